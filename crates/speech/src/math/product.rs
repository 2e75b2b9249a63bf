//! The product of two matrices, in tiles that stay in the processor's registers.

use std::ops::Range;

use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp};

use super::{Matrix, add};

/// With two vectors to a row, a tile takes 12 of the 16 registers that AVX2 has.
const TILE_ROWS: usize = 6;
/// The depth that is summed in one pass: its panel fits the first-level cache.
const PASS: usize = 256;
/// Two of the widest vectors.
const WIDEST_TILE: usize = 32;

/// The right-hand side of a product.
pub trait Panels {
    fn width(&self) -> usize;

    /// Writes two vectors of each row of `depth`, starting at `column`. Past the last column it may
    /// write anything finite.
    fn fill<I: Isa>(&self, isa: I, depth: Range<usize>, column: usize, panel: &mut [f32]);
}

/// Part of a matrix, perhaps transposed.
#[derive(Clone, Copy)]
pub struct View<'a> {
    values: &'a [f32],
    height: usize,
    width: usize,
    row_step: usize,
    column_step: usize,
}

impl<'a> View<'a> {
    pub fn of(matrix: &'a Matrix) -> Self {
        Self::columns(matrix, 0..matrix.width)
    }

    pub fn columns(matrix: &'a Matrix, columns: Range<usize>) -> Self {
        Self {
            values: &matrix.values[columns.start..],
            height: matrix.height(),
            width: columns.len(),
            row_step: matrix.width,
            column_step: 1,
        }
    }

    pub fn transposed(self) -> Self {
        Self {
            values: self.values,
            height: self.width,
            width: self.height,
            row_step: self.column_step,
            column_step: self.row_step,
        }
    }

    #[inline(always)]
    fn at(&self, row: usize, column: usize) -> f32 {
        self.values[row * self.row_step + column * self.column_step]
    }
}

impl Panels for View<'_> {
    fn width(&self) -> usize {
        self.width
    }

    #[inline(always)]
    fn fill<I: Isa>(&self, isa: I, depth: Range<usize>, column: usize, panel: &mut [f32]) {
        for (row, cells) in depth.zip(panel.chunks_exact_mut(2 * isa.f32().len())) {
            for (column, cell) in (column..self.width).zip(cells) {
                *cell = self.at(row, column);
            }
        }
    }
}

pub fn product(left: View<'_>, right: &impl Panels) -> Matrix {
    Product { left, right }.dispatch()
}

pub(super) struct Product<'a, P> {
    pub left: View<'a>,
    pub right: &'a P,
}

impl<P: Panels> SimdOp for Product<'_, P> {
    type Output = Matrix;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Matrix {
        let Self { left, right } = self;
        let (width, tile_width) = (right.width(), 2 * isa.f32().len());
        let mut result = Matrix::zeros(left.height, width);
        let mut bands = Vec::new();
        let mut room = vec![0.0_f32; (PASS + 1) * tile_width];
        let misalignment = room.as_ptr().align_offset(tile_width * size_of::<f32>());
        let panel = &mut room[misalignment.min(tile_width)..];
        for start in (0..left.width).step_by(PASS) {
            let depth = start..left.width.min(start + PASS);
            interleave(left, depth.clone(), &mut bands);
            for column in (0..width).step_by(tile_width) {
                right.fill(isa, depth.clone(), column, panel);
                let results = result.values.chunks_mut(TILE_ROWS * width);
                for (band, rows) in bands.chunks_exact(depth.len()).zip(results) {
                    let sums = tile(isa, band, panel);
                    for (row, sums) in rows.chunks_exact_mut(width).zip(&sums) {
                        match row.get_mut(column..column + tile_width) {
                            Some(whole) => add(whole, &sums[..tile_width]),
                            None => add(&mut row[column..], sums),
                        }
                    }
                }
            }
        }
        result
    }
}

/// Lays out each band of rows in the order in which a tile reads it.
fn interleave(left: View<'_>, depth: Range<usize>, bands: &mut Vec<[f32; TILE_ROWS]>) {
    bands.resize(
        left.height.div_ceil(TILE_ROWS) * depth.len(),
        [0.0; TILE_ROWS],
    );
    for row in 0..left.height {
        let band = &mut bands[row / TILE_ROWS * depth.len()..];
        for (cells, column) in band.iter_mut().zip(depth.clone()) {
            cells[row % TILE_ROWS] = left.at(row, column);
        }
    }
}

#[inline(always)]
fn tile<I: Isa>(
    isa: I,
    band: &[[f32; TILE_ROWS]],
    panel: &[f32],
) -> [[f32; WIDEST_TILE]; TILE_ROWS] {
    let ops = isa.f32();
    let lanes = ops.len();
    let mut sums = [[ops.zero(); 2]; TILE_ROWS];
    for (factors, line) in band.iter().zip(panel.chunks_exact(2 * lanes)) {
        let (low, high) = (ops.load(line), ops.load(&line[lanes..]));
        for (sum, &factor) in sums.iter_mut().zip(factors) {
            let factor = ops.splat(factor);
            sum[0] = ops.mul_add(factor, low, sum[0]);
            sum[1] = ops.mul_add(factor, high, sum[1]);
        }
    }
    let mut result = [[0.0; WIDEST_TILE]; TILE_ROWS];
    for (row, [low, high]) in result.iter_mut().zip(sums) {
        ops.store(low, row);
        ops.store(high, &mut row[lanes..]);
    }
    result
}
