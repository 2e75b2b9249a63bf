//! From the tokens so far to the odds of the next one, for several wordings at once.

use super::encoder::Encoded;
use super::files::Tensors;
use super::layers::{Attention, FeedForward, Norm};
use super::vocabulary::Token;
use super::{ModelError, Shape};
use crate::math::{Matrix, Memory, Quantised};

/// The most tokens that the model can read.
const POSITIONS: usize = 448;

pub struct Decoder {
    embeddings: Quantised,
    positions: Matrix,
    layers: Vec<Layer>,
    norm: Norm,
}

struct Layer {
    to_text: Attention,
    to_sound: Attention,
    feed_forward: FeedForward,
}

impl Decoder {
    pub fn load(tensors: &mut Tensors, shape: &Shape) -> Result<Self, ModelError> {
        let width = shape.d_model;
        let layer = |index| {
            let name = format!("model.decoder.layers.{index}");
            Ok(Layer {
                to_text: Attention::load(tensors, &format!("{name}.self_attn"), width)?,
                to_sound: Attention::load(tensors, &format!("{name}.encoder_attn"), width)?,
                feed_forward: FeedForward::load(tensors, &name, width)?,
            })
        };
        Ok(Self {
            layers: (0..shape.decoder_layers)
                .map(layer)
                .collect::<Result<_, ModelError>>()?,
            embeddings: tensors.quantised(
                "model.decoder.embed_tokens.weight",
                &[shape.vocab_size, width],
            )?,
            positions: tensors.matrix("model.decoder.embed_positions.weight", POSITIONS, width)?,
            norm: Norm::load(tensors, "model.decoder.layer_norm", width)?,
        })
    }

    pub fn begin(&self, sound: &Encoded) -> Decoding<'_> {
        let memories = self.layers.iter().map(|layer| Memories {
            sound: layer.to_sound.remember(&sound.state, &sound.emphasis),
            text: Memory::empty(sound.state.width),
        });
        Decoding {
            decoder: self,
            memories: memories.collect(),
            all_sound: (0..sound.state.height()).collect(),
            tokens_read: 0,
        }
    }
}

struct Memories {
    sound: Memory,
    text: Memory,
}

/// The work on one utterance. Every token that it reads gets the next place in its memory, so
/// wordings that begin alike share those places.
pub struct Decoding<'a> {
    decoder: &'a Decoder,
    memories: Vec<Memories>,
    all_sound: Vec<usize>,
    tokens_read: usize,
}

/// The places of one wording's tokens.
#[derive(Clone, Default)]
pub struct Trail(Vec<usize>);

impl Decoding<'_> {
    /// Reads the first tokens. The scores have a row for what may follow each.
    pub fn open(&mut self, tokens: &[Token]) -> (Trail, Matrix) {
        let mut steps: Vec<(Trail, Token)> = (tokens.iter().enumerate())
            .map(|(index, &token)| (Trail((0..index).collect()), token))
            .collect();
        let scores = self.advance(&mut steps);
        (steps.pop().unwrap_or_default().0, scores)
    }

    /// Adds a token to each trail. The scores have a row for each.
    pub fn advance(&mut self, steps: &mut [(Trail, Token)]) -> Matrix {
        let decoder = self.decoder;
        let width = decoder.positions.width;
        let mut state = Matrix::zeros(0, width);
        for (Trail(places), token) in steps.iter_mut() {
            let position = decoder.positions.row(places.len());
            let embedding = decoder.embeddings.row(*token).zip(position);
            state.values.extend(embedding.map(|(a, b)| a + b));
            places.push(self.tokens_read);
            self.tokens_read += 1;
        }
        let even = vec![0.0; steps.len()];
        for (layer, Memories { sound, text }) in decoder.layers.iter().zip(&mut self.memories) {
            layer.to_text.update(&mut state, |normalised, queries| {
                text.extend(layer.to_text.remember(normalised, &even));
                let answers = (queries.rows().zip(steps.iter()))
                    .flat_map(|(query, (trail, _))| text.answer(query, &trail.0));
                let values = answers.collect();
                Matrix { values, width }
            });
            layer.to_sound.update(&mut state, |_, queries| {
                let answers =
                    (queries.rows()).flat_map(|query| sound.answer(query, &self.all_sound));
                let values = answers.collect();
                Matrix { values, width }
            });
            layer.feed_forward.update(&mut state);
        }
        decoder.embeddings.apply(&decoder.norm.apply(&state))
    }
}
