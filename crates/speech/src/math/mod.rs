//! The arithmetic of a neural network, in the widest vector instructions that this processor has.
//!
//! Whatever runs inside a `SimdOp` is `inline(always)`: only code that is inlined into the
//! dispatcher is compiled for those instructions.

mod attention;
mod product;
mod quantised;

use std::hint::black_box;
use std::time::Instant;

use rten_simd::SimdOp;
use rten_vecmath::{Normalize, NormalizeOptions, Sum, SumSquareSub};

pub use attention::{HEAD, Memory};
pub use product::{View, product};
pub use quantised::Quantised;

/// Rows of equal length, one after another.
#[derive(Clone)]
pub struct Matrix {
    pub values: Vec<f32>,
    pub width: usize,
}

impl Matrix {
    pub fn zeros(height: usize, width: usize) -> Self {
        Self {
            values: vec![0.0; height * width],
            width,
        }
    }

    pub fn from_fn(height: usize, width: usize, value: impl Fn(usize, usize) -> f32) -> Self {
        let mut matrix = Self::zeros(height, width);
        for (row, cells) in matrix.rows_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                *cell = value(row, column);
            }
        }
        matrix
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn row(&self, index: usize) -> &[f32] {
        &self.values[index * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width)
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.width)
    }

    pub fn add_to_rows(&mut self, terms: &[f32]) {
        self.rows_mut().for_each(|row| add(row, terms));
    }

    /// Each row with a mean of 0 and a variance of 1, then scaled and shifted.
    pub fn normalised(&self, scale: &[f32], shift: &[f32]) -> Self {
        let mut result = self.clone();
        for row in result.rows_mut() {
            let count = row.len() as f32;
            let mean = Sum::new(row).dispatch() / count;
            let variance = SumSquareSub::new(row, mean).dispatch() / count;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + 1e-5).sqrt().recip(),
                element_scale: Some(scale),
                bias: 0.0,
                element_bias: Some(shift),
            };
            Normalize::new_mut(row, options).dispatch();
        }
        result
    }
}

pub fn add(sums: &mut [f32], terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term;
    }
}

/// The multiplications a second that one core does in a product like the encoder's. It is the
/// best of several short tries, so that a busy moment does not count.
pub fn speed() -> f64 {
    const ROWS: usize = 96;
    const SIDE: usize = 512;
    let rows = Matrix::from_fn(ROWS, SIDE, |_, _| 1.0);
    let weights = Matrix::from_fn(SIDE, SIDE, |_, _| 1.0);
    let one_try = |_| {
        let began = Instant::now();
        black_box(product(View::of(black_box(&rows)), &View::of(&weights)));
        (ROWS * SIDE * SIDE) as f64 / began.elapsed().as_secs_f64()
    };
    (0..16).map(one_try).fold(0.0, f64::max)
}

#[cfg(test)]
mod tests;
