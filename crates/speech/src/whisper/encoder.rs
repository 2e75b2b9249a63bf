//! From sound to what the decoder attends to.
//!
//! Whisper was trained on 30 s at a time, padded with silence, and most of its cost is that
//! padding. Simply leaving it out makes the model repeat itself. So a few silent positions are
//! kept, spread over the rest of the 30 s, and attention counts each for all that it stands for.

use super::files::Tensors;
use super::layers::{Attention, FeedForward, Linear, Norm};
use super::spectrogram::{BANDS, HOP, Spectrogram};
use super::{ModelError, Shape};
use crate::math::{Matrix, add};

/// Samples to a position.
pub const STRIDE: usize = 2 * HOP;
/// The positions in 30 s.
pub const POSITIONS: usize = 1500;
/// The silent positions that are all kept, just after the sound.
const MARGIN: usize = 16;
/// Beyond those, one is kept in this many.
const SPACING: usize = 12;
/// The frames that a convolution sees.
const KERNEL: usize = 3;

pub struct Encoder {
    spectrogram: Spectrogram,
    convolutions: [Linear; 2],
    positions: Matrix,
    layers: Vec<(Attention, FeedForward)>,
    norm: Norm,
}

pub struct Encoded {
    pub state: Matrix,
    pub emphasis: Vec<f32>,
}

impl Encoder {
    pub fn load(tensors: &mut Tensors, shape: &Shape) -> Result<Self, ModelError> {
        let width = shape.d_model;
        let convolutions = [
            Linear::load(tensors, "model.encoder.conv1", &[width, BANDS, KERNEL])?,
            Linear::load(tensors, "model.encoder.conv2", &[width, width, KERNEL])?,
        ];
        let layer = |index| {
            let name = format!("model.encoder.layers.{index}");
            Ok((
                Attention::load(tensors, &format!("{name}.self_attn"), width)?,
                FeedForward::load(tensors, &name, width)?,
            ))
        };
        Ok(Self {
            spectrogram: Spectrogram::new(),
            convolutions,
            layers: (0..shape.encoder_layers)
                .map(layer)
                .collect::<Result<_, ModelError>>()?,
            positions: tensors.matrix("model.encoder.embed_positions.weight", POSITIONS, width)?,
            norm: Norm::load(tensors, "model.encoder.layer_norm", width)?,
        })
    }

    pub fn encode(&self, samples: &[f32]) -> Encoded {
        let heard = (samples.len().div_ceil(STRIDE) + MARGIN).min(POSITIONS);
        // Two more: the last sees the edge, and the one before it is plain silence.
        let levels = self.spectrogram.of(samples, 2 * (heard + 2));
        let [first, second] = &self.convolutions;
        let features = first.activate(&neighbourhoods(&levels, 1));
        let features = second.activate(&neighbourhoods(&features, 2));

        let kept = kept_positions(heard);
        let mut state = Matrix::zeros(kept.len(), features.width);
        for (row, &(position, _)) in state.rows_mut().zip(&kept) {
            row.copy_from_slice(features.row(position.min(heard)));
            add(row, self.positions.row(position));
        }
        let emphasis: Vec<f32> = kept.iter().map(|&(_, count)| (count as f32).ln()).collect();
        for (attention, feed_forward) in &self.layers {
            attention.update(&mut state, |normalised, queries| {
                attention
                    .remember(normalised, &emphasis)
                    .answer_all(queries)
            });
            feed_forward.update(&mut state);
        }
        Encoded {
            state: self.norm.apply(&state),
            emphasis,
        }
    }
}

/// Each position that is computed, and how many it stands for.
fn kept_positions(heard: usize) -> Vec<(usize, usize)> {
    let stand_ins = (heard..POSITIONS).step_by(SPACING).map(|start| {
        let count = SPACING.min(POSITIONS - start);
        (start + count / 2, count)
    });
    (0..heard).map(|at| (at, 1)).chain(stand_ins).collect()
}

/// Every `step`th frame with the one on each side, so that a convolution is a product.
fn neighbourhoods(frames: &Matrix, step: usize) -> Matrix {
    let height = frames.height();
    let mut result = Matrix::zeros(height / step, frames.width * KERNEL);
    for (index, row) in result.rows_mut().enumerate() {
        for tap in 0..KERNEL {
            if let Some(frame) = (index * step + tap)
                .checked_sub(1)
                .filter(|&at| at < height)
            {
                let cells = row.as_chunks_mut::<KERNEL>().0;
                for (cell, &value) in cells.iter_mut().zip(frames.row(frame)) {
                    cell[tap] = value;
                }
            }
        }
    }
    result
}
