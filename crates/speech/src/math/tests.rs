//! The vector code against the same sums written plainly, at sizes that fill no tile.

use std::convert::Infallible;

use rten_simd::SimdOp;
use rten_simd::isa::GenericIsa;

use super::product::Product;
use super::quantised::FewRows;
use super::{HEAD, Matrix, Memory, Quantised, View, product};

fn scattered(height: usize, width: usize) -> Matrix {
    Matrix::from_fn(height, width, |row, column| {
        ((row * 7919 + column * column * 31 + height) as f32).sin()
    })
}

/// `inputs` times the transpose of `weights`.
fn plainly(inputs: &Matrix, weights: &Matrix) -> Matrix {
    Matrix::from_fn(inputs.height(), weights.height(), |row, output| {
        let pairs = inputs.row(row).iter().zip(weights.row(output));
        pairs.map(|(input, weight)| input * weight).sum()
    })
}

#[track_caller]
fn assert_near(found: &[f32], expected: &[f32], tolerance: f32) {
    assert_eq!(found.len(), expected.len());
    for (found, expected) in found.iter().zip(expected) {
        assert!((found - expected).abs() <= tolerance, "{found}, {expected}");
    }
}

fn feed(weights: &Matrix) -> impl FnMut(&mut [f32]) -> Result<(), Infallible> {
    let mut rows = weights.rows();
    move |row| {
        row.copy_from_slice(rows.next().unwrap());
        Ok(())
    }
}

fn restored(quantised: &Quantised, like: &Matrix) -> Matrix {
    let rows = (0..like.height()).flat_map(|output| quantised.row(output).take(like.width));
    Matrix {
        values: rows.collect(),
        width: like.width,
    }
}

#[test]
fn a_product_is_right_at_any_size() {
    for (rows, depth, outputs) in [(1, 1, 1), (7, 300, 33), (13, 513, 70)] {
        let (inputs, weights) = (scattered(rows, depth), scattered(outputs, depth));
        let found = product(View::of(&inputs), &View::of(&weights).transposed());
        assert_near(&found.values, &plainly(&inputs, &weights).values, 1e-3);
    }
}

#[test]
fn a_quantised_weight_is_within_half_a_step_and_multiplies_as_it_reads() {
    let mut weights = scattered(37, 300);
    weights.values[..32].fill(0.0);
    let Ok(quantised) = Quantised::new(37, 300, feed(&weights));
    let restored = restored(&quantised, &weights);
    assert_near(&restored.values, &weights.values, 0.501 / 127.0);
    for rows in 1..=8 {
        let inputs = scattered(rows, 300);
        let expected = plainly(&inputs, &restored);
        assert_near(&quantised.apply(&inputs).values, &expected.values, 1e-3);
    }
}

#[test]
fn a_processor_without_vector_instructions_gets_the_same() {
    let (inputs, weights) = (scattered(3, 300), scattered(37, 300));
    let Ok(quantised) = Quantised::with_lanes(4, 37, 300, feed(&weights));
    let expected = plainly(&inputs, &restored(&quantised, &weights));
    let tiled = Product {
        left: View::of(&inputs),
        right: &quantised,
    };
    let few = FewRows::<3> {
        weights: &quantised,
        inputs: &inputs,
    };
    for found in [tiled.eval(GenericIsa::new()), few.eval(GenericIsa::new())] {
        assert_near(&found.values, &expected.values, 1e-3);
    }
}

#[test]
fn an_emphasised_position_counts_as_that_many_copies_of_it() {
    let both = scattered(10, 2 * HEAD);
    let half = |rows: &[f32]| Matrix {
        values: rows.to_vec(),
        width: both.width,
    };
    let (keys, values) = both.values.split_at(5 * both.width);
    let memory = |emphasis| Memory {
        keys: half(keys),
        values: half(values),
        emphasis,
    };
    let queries = scattered(7, 2 * HEAD);
    let found = memory(vec![0.0, 0.0, 0.0, 0.0, 3_f32.ln()]).answer_all(&queries);
    let even = memory(vec![0.0; 5]);
    for (query, found) in queries.rows().zip(found.rows()) {
        assert_near(found, &even.answer(query, &[0, 1, 2, 3, 4, 4, 4]), 1e-4);
    }
}
