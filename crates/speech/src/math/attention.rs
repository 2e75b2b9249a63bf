use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp};
use rten_vecmath::Softmax;

use super::{Matrix, View, product};

/// The width of a head of attention, in every size of Whisper.
pub const HEAD: usize = 64;
/// One over the square root of that.
const SCALE: f32 = 0.125;
/// A score this far below the best counts for nothing. Any lower, and its share would be a
/// subnormal number, which many processors multiply a hundred times more slowly.
const NEGLIGIBLE: f32 = 40.0;

/// What queries attend to: a key and a value for each position.
pub struct Memory {
    pub keys: Matrix,
    pub values: Matrix,
    /// The logarithm of the number of positions that each one stands for.
    pub emphasis: Vec<f32>,
}

impl Memory {
    pub fn empty(width: usize) -> Self {
        Self {
            keys: Matrix::zeros(0, width),
            values: Matrix::zeros(0, width),
            emphasis: Vec::new(),
        }
    }

    pub fn extend(&mut self, more: Self) {
        self.keys.values.extend(more.keys.values);
        self.values.values.extend(more.values.values);
        self.emphasis.extend(more.emphasis);
    }

    /// Many queries, each of which sees every position.
    pub fn answer_all(&self, queries: &Matrix) -> Matrix {
        let mut answers = Matrix::zeros(queries.height(), queries.width);
        for start in (0..queries.width).step_by(HEAD) {
            let head = |matrix| View::columns(matrix, start..start + HEAD);
            let mut scores = product(head(queries), &head(&self.keys).transposed());
            for row in scores.rows_mut() {
                share_out(row, &self.emphasis);
            }
            let mixed = product(View::of(&scores), &head(&self.values));
            for (answer, mixed) in answers.rows_mut().zip(mixed.rows()) {
                answer[start..start + HEAD].copy_from_slice(mixed);
            }
        }
        answers
    }

    /// One query, which sees only some positions.
    pub fn answer(&self, query: &[f32], positions: &[usize]) -> Vec<f32> {
        OneQuery {
            memory: self,
            query,
            positions,
        }
        .dispatch()
    }
}

/// Turns scores into shares that add up to 1.
fn share_out(scores: &mut [f32], emphasis: &[f32]) {
    for (score, emphasis) in scores.iter_mut().zip(emphasis) {
        *score = *score * SCALE + emphasis;
    }
    let floor = rten_vecmath::MaxNum::new(&*scores).dispatch() - NEGLIGIBLE;
    for score in scores.iter_mut() {
        *score = score.max(floor);
    }
    Softmax::new_mut(scores).dispatch();
}

struct OneQuery<'a> {
    memory: &'a Memory,
    query: &'a [f32],
    positions: &'a [usize],
}

impl SimdOp for OneQuery<'_> {
    type Output = Vec<f32>;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Vec<f32> {
        let Self {
            memory,
            query,
            positions,
        } = self;
        let ops = isa.f32();
        let lanes = ops.len();
        let heads = query.as_chunks::<HEAD>().0;
        let mut shares = Matrix::zeros(heads.len(), positions.len());
        for (index, &position) in positions.iter().enumerate() {
            let keys = memory.keys.row(position).as_chunks::<HEAD>().0;
            for (head, (query, key)) in heads.iter().zip(keys).enumerate() {
                let mut sum = ops.zero();
                for (query, key) in query.chunks_exact(lanes).zip(key.chunks_exact(lanes)) {
                    sum = ops.mul_add(ops.load(query), ops.load(key), sum);
                }
                shares.values[head * positions.len() + index] = ops.sum(sum);
            }
        }
        let emphasis: Vec<f32> = positions.iter().map(|&at| memory.emphasis[at]).collect();
        for scores in shares.rows_mut() {
            share_out(scores, &emphasis);
        }
        let mut answer = vec![0.0; query.len()];
        for (index, &position) in positions.iter().enumerate() {
            let values = memory.values.row(position).as_chunks::<HEAD>().0;
            let sums = answer.as_chunks_mut::<HEAD>().0;
            for (head, (sums, values)) in sums.iter_mut().zip(values).enumerate() {
                let share = ops.splat(shares.values[head * positions.len() + index]);
                for (sum, value) in sums.chunks_exact_mut(lanes).zip(values.chunks_exact(lanes)) {
                    ops.store(ops.mul_add(share, ops.load(value), ops.load(sum)), sum);
                }
            }
        }
        answer
    }
}
