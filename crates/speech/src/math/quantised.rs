//! Weights kept in eight bits. What they multiply stays in 32, since Whisper's activations have
//! outliers that eight bits would flatten.

use std::ops::Range;

use rten_simd::ops::{BitOps, IntOps, NumOps, ToFloat};
use rten_simd::{Isa, SimdOp};

use super::Matrix;
use super::product::{Panels, View, product};

/// The weights that share a scale.
const BLOCK: usize = 32;
/// The weights in one `i32`.
const WORD: usize = 4;
const WORDS_IN_BLOCK: usize = BLOCK / WORD;
/// A weight is read as the top byte of an `i32`, which makes it this much too large.
const TOP_BYTE: f32 = (1 << 24) as f32;

/// A layer's weights, in strips of as many outputs as a vector has lanes. A strip is read from
/// start to end, and each vector of it holds four inputs' weights for each of those outputs.
pub struct Quantised {
    words: Vec<i32>,
    scales: Vec<f32>,
    outputs: usize,
    /// For each output.
    blocks: usize,
    lanes: usize,
}

struct Lanes;

impl SimdOp for Lanes {
    type Output = usize;

    fn eval<I: Isa>(self, isa: I) -> usize {
        isa.f32().len()
    }
}

impl Quantised {
    /// Asks for one output's weights at a time, so the whole is never held in 32 bits.
    pub fn new<E>(
        outputs: usize,
        inputs: usize,
        next: impl FnMut(&mut [f32]) -> Result<(), E>,
    ) -> Result<Self, E> {
        Self::with_lanes(Lanes.dispatch(), outputs, inputs, next)
    }

    pub(super) fn with_lanes<E>(
        lanes: usize,
        outputs: usize,
        inputs: usize,
        mut next: impl FnMut(&mut [f32]) -> Result<(), E>,
    ) -> Result<Self, E> {
        let blocks = inputs.div_ceil(BLOCK);
        let scales = outputs.next_multiple_of(2 * lanes) * blocks;
        let mut this = Self {
            words: vec![0; scales * WORDS_IN_BLOCK],
            scales: vec![0.0; scales],
            outputs,
            blocks,
            lanes,
        };
        let mut weights = vec![0.0; blocks * BLOCK];
        for output in 0..outputs {
            next(&mut weights[..inputs])?;
            for (block, weights) in weights.as_chunks().0.iter().enumerate() {
                let (scale, bytes) = quantise(weights);
                let (scale_at, words_at) = this.place(output, block);
                this.scales[scale_at] = scale / TOP_BYTE;
                for (index, &word) in bytes.as_chunks().0.iter().enumerate() {
                    this.words[words_at + index * lanes] = i32::from_le_bytes(word);
                }
            }
        }
        Ok(this)
    }

    /// Where a block's scale is, and its first word.
    #[inline(always)]
    fn place(&self, output: usize, block: usize) -> (usize, usize) {
        let (strip, lane) = (output / self.lanes, output % self.lanes);
        let start = (strip * self.blocks + block) * self.lanes;
        (start + lane, start * WORDS_IN_BLOCK + lane)
    }

    /// The weights of one output.
    pub fn row(&self, output: usize) -> impl Iterator<Item = f32> {
        (0..self.blocks).flat_map(move |block| {
            let (scale_at, words_at) = self.place(output, block);
            (0..WORDS_IN_BLOCK)
                .flat_map(move |index| self.words[words_at + index * self.lanes].to_le_bytes())
                .map(move |byte| f32::from(byte.cast_signed()) * TOP_BYTE * self.scales[scale_at])
        })
    }

    /// The outputs for each row of inputs.
    pub fn apply(&self, inputs: &Matrix) -> Matrix {
        let weights = self;
        match inputs.height() {
            1 => FewRows::<1> { weights, inputs }.dispatch(),
            2 => FewRows::<2> { weights, inputs }.dispatch(),
            3 => FewRows::<3> { weights, inputs }.dispatch(),
            4 => FewRows::<4> { weights, inputs }.dispatch(),
            _ => product(View::of(inputs), self),
        }
    }
}

fn quantise(weights: &[f32; BLOCK]) -> (f32, [u8; BLOCK]) {
    /// Adding this leaves the nearest integer in the low bits, with no call to `round`.
    const ROUNDER: f32 = (3 << 22) as f32;
    let magnitudes = weights.iter().map(|weight| weight.abs().to_bits());
    let scale = f32::from_bits(magnitudes.fold(0, u32::max)) / 127.0;
    let inverse = if scale.is_normal() {
        scale.recip()
    } else {
        0.0
    };
    let bytes = weights.map(|weight| (weight * inverse + ROUNDER).to_bits() as u8);
    (scale, bytes)
}

#[inline(always)]
fn unpack<I: Isa>(isa: I, words: &[i32]) -> [I::F32; WORD] {
    let ops = isa.i32();
    let (words, top) = (ops.load(words), ops.splat(-1 << 24));
    [
        ops.to_float(ops.shift_left::<24>(words)),
        ops.to_float(ops.and(ops.shift_left::<16>(words), top)),
        ops.to_float(ops.and(ops.shift_left::<8>(words), top)),
        ops.to_float(ops.and(words, top)),
    ]
}

impl Panels for Quantised {
    fn width(&self) -> usize {
        self.outputs
    }

    #[inline(always)]
    fn fill<I: Isa>(&self, isa: I, depth: Range<usize>, column: usize, panel: &mut [f32]) {
        let ops = isa.f32();
        let lanes = ops.len();
        let blocks = depth.len().div_ceil(BLOCK);
        for offset in [0, lanes] {
            let (scale_at, words_at) = self.place(column + offset, depth.start / BLOCK);
            let scales = self.scales[scale_at..].chunks_exact(lanes).take(blocks);
            let words = self.words[words_at..].chunks_exact(WORDS_IN_BLOCK * lanes);
            let lines = panel.chunks_exact_mut(BLOCK * 2 * lanes);
            for ((scale, words), lines) in scales.zip(words).zip(lines) {
                let scale = ops.load(scale);
                let lines = lines.chunks_exact_mut(WORD * 2 * lanes);
                for (words, lines) in words.chunks_exact(lanes).zip(lines) {
                    for (index, weights) in unpack(isa, words).into_iter().enumerate() {
                        let line = &mut lines[index * 2 * lanes + offset..];
                        ops.store(ops.mul(weights, scale), line);
                    }
                }
            }
        }
    }
}

/// The decoder's case: with so few rows, a weight is used as it is unpacked.
pub(super) struct FewRows<'a, const ROWS: usize> {
    pub weights: &'a Quantised,
    pub inputs: &'a Matrix,
}

impl<const ROWS: usize> SimdOp for FewRows<'_, ROWS> {
    type Output = Matrix;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Matrix {
        let Self { weights, inputs } = self;
        let ops = isa.f32();
        let lanes = ops.len();
        let mut factors = vec![[[0.0; BLOCK]; ROWS]; weights.blocks];
        for (row, inputs) in inputs.rows().enumerate() {
            for (block, inputs) in factors.iter_mut().zip(inputs.chunks(BLOCK)) {
                block[row][..inputs.len()].copy_from_slice(inputs);
            }
        }
        let mut result = Matrix::zeros(ROWS, weights.outputs);
        let mut spare = vec![0.0; lanes];
        for column in (0..weights.outputs).step_by(lanes) {
            let (scale_at, words_at) = weights.place(column, 0);
            let scales = weights.scales[scale_at..].chunks_exact(lanes);
            let words = weights.words[words_at..].chunks_exact(WORDS_IN_BLOCK * lanes);
            let mut sums = [ops.zero(); ROWS];
            for ((factors, scale), words) in factors.iter().zip(scales).zip(words) {
                let mut parts = [ops.zero(); ROWS];
                for index in 0..WORDS_IN_BLOCK {
                    let unpacked = unpack(isa, &words[index * lanes..]);
                    for (input, weights) in (index * WORD..).zip(unpacked) {
                        for (part, factors) in parts.iter_mut().zip(factors) {
                            *part = ops.mul_add(weights, ops.splat(factors[input]), *part);
                        }
                    }
                }
                for (sum, part) in sums.iter_mut().zip(parts) {
                    *sum = ops.mul_add(part, ops.load(scale), *sum);
                }
            }
            for (row, sum) in result.values.chunks_exact_mut(weights.outputs).zip(sums) {
                let cells = &mut row[column..];
                if cells.len() >= lanes {
                    ops.store(sum, cells);
                } else {
                    ops.store(sum, &mut spare);
                    cells.copy_from_slice(&spare[..cells.len()]);
                }
            }
        }
        result
    }
}
