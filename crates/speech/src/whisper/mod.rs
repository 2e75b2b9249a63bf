//! OpenAI's Whisper, read from the files that the hub has.

mod decoder;
mod encoder;
mod files;
mod layers;
mod search;
mod spectrogram;
mod text;
mod vocabulary;

use std::path::Path;

use language::Lang;
use serde::Deserialize;

use crate::catalogue::CONFIG;
use crate::detector::has_voice;
use crate::math::HEAD;
use crate::{checksum, in_range, samples_in};
use decoder::Decoder;
use encoder::{Encoder, POSITIONS, STRIDE};
use files::Tensors;
use vocabulary::Vocabulary;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    #[error("the speech model, or one of its files, is missing")]
    Missing,
    #[error("the speech model is damaged, or is not a multilingual Whisper")]
    Damaged,
}

#[derive(Deserialize)]
struct Shape {
    d_model: usize,
    encoder_layers: usize,
    decoder_layers: usize,
    vocab_size: usize,
}

/// One copy serves any number of threads.
pub struct Model {
    encoder: Encoder,
    decoder: Decoder,
    vocabulary: Vocabulary,
}

impl Model {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        let shape: Shape = files::json(&folder.join(CONFIG))?;
        let vocabulary = Vocabulary::load(folder, shape.vocab_size)?;
        let mut tensors = Tensors::open(folder)?;
        let is_intact = checksum::still_hold(folder).map_err(|error| files::unreadable(&error))?;
        if !is_intact || !shape.d_model.is_multiple_of(HEAD) {
            return Err(ModelError::Damaged);
        }
        Ok(Self {
            encoder: Encoder::load(&mut tensors, &shape)?,
            decoder: Decoder::load(&mut tensors, &shape)?,
            vocabulary,
        })
    }

    /// The words of an utterance, on one line: none if nobody spoke. Past 30 s, it is cut
    /// blindly, so give a longer recording to [`passages`](crate::passages) first.
    pub fn transcribe(&self, utterance: &[f32], lang: Lang) -> String {
        let parts = utterance.chunks(POSITIONS * STRIDE).map(|window| {
            let samples: Vec<f32> = window.iter().copied().map(in_range).collect();
            self.hear(&samples, lang)
        });
        let parts: Vec<String> = parts.filter(|part| !part.is_empty()).collect();
        parts.join(" ")
    }

    fn hear(&self, samples: &[f32], lang: Lang) -> String {
        if !has_voice(samples) {
            return String::new();
        }
        // Nobody says ten tokens a second.
        let most_tokens = 12 + samples.len() / samples_in(100);
        let decoding = self.decoder.begin(&self.encoder.encode(samples));
        let tokens = search::search(decoding, &self.vocabulary, lang, most_tokens);
        text::polish(&self.vocabulary.text(&tokens), lang)
    }
}
