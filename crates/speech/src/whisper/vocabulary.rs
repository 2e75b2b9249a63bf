//! Tokens, and the text that they stand for.

use std::collections::HashMap;
use std::path::Path;

use language::{Bilingual, Lang};
use serde::Deserialize;

use super::ModelError;
use super::files::json;
use crate::catalogue::{GENERATION, VOCABULARY};

pub type Token = usize;

#[derive(Deserialize)]
struct Generation {
    decoder_start_token_id: Token,
    eos_token_id: Token,
    no_timestamps_token_id: Token,
    lang_to_id: HashMap<String, Token>,
    task_to_id: HashMap<String, Token>,
    suppress_tokens: Vec<Token>,
}

pub struct Vocabulary {
    /// The bytes of each token of text. They all come before `end`.
    pieces: Vec<Vec<u8>>,
    openings: Bilingual<[Token; 4]>,
    /// Tokens of text that nobody says: brackets, musical notes, other alphabets.
    pub unspoken: Vec<Token>,
    pub end: Token,
    pub no_speech: Token,
}

impl Vocabulary {
    pub fn load(folder: &Path, size: usize) -> Result<Self, ModelError> {
        let generation = json(&folder.join(GENERATION))?;
        let spellings = json(&folder.join(VOCABULARY))?;
        Self::new(generation, &spellings, size).ok_or(ModelError::Damaged)
    }

    fn new(
        generation: Generation,
        spellings: &HashMap<String, Token>,
        size: usize,
    ) -> Option<Self> {
        let opening = |language: &str| {
            let tokens = [
                generation.decoder_start_token_id,
                *generation.lang_to_id.get(language)?,
                *generation.task_to_id.get("transcribe")?,
                generation.no_timestamps_token_id,
            ];
            tokens.iter().all(|&token| token < size).then_some(tokens)
        };
        let openings = Bilingual {
            fr: opening("<|fr|>")?,
            en: opening("<|en|>")?,
        };
        let end = generation.eos_token_id;
        if end >= size || end > spellings.len() {
            return None;
        }
        let bytes = bytes_by_letter();
        let mut pieces = vec![Vec::new(); end];
        for (spelling, &token) in spellings.iter().filter(|(_, token)| **token < end) {
            let piece = spelling
                .chars()
                .map(|letter| bytes.get(letter as usize).copied());
            pieces[token] = piece.collect::<Option<_>>()?;
        }
        let mut unspoken = generation.suppress_tokens;
        unspoken.retain(|&token| token < end);
        unspoken.extend((0..end).filter(|&token| is_foreign(&pieces[token])));
        unspoken.sort_unstable();
        unspoken.dedup();
        Some(Self {
            pieces,
            openings,
            unspoken,
            end,
            no_speech: generation.no_timestamps_token_id.checked_sub(1)?,
        })
    }

    /// What the decoder reads first: the language and the task, and never any words.
    pub fn opening(&self, lang: Lang) -> &[Token] {
        self.openings.get(lang)
    }

    pub fn language(&self, lang: Lang) -> Token {
        self.openings.get(lang)[1]
    }

    pub fn text(&self, tokens: &[Token]) -> String {
        let pieces = tokens.iter().flat_map(|&token| &self.pieces[token]);
        let bytes: Vec<u8> = pieces.copied().collect();
        bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
    }
}

/// The vocabulary spells a printable byte as itself, and the others as the letters from U+0100 on.
fn bytes_by_letter() -> Vec<u8> {
    let unprintable = |byte: &u8| matches!(byte, 0..=0x20 | 0x7f..=0xa0 | 0xad);
    (0..=255).chain((0..=255).filter(unprintable)).collect()
}

/// Whether a piece starts a character that is neither Latin nor punctuation.
fn is_foreign(piece: &[u8]) -> bool {
    piece
        .iter()
        .any(|byte| matches!(byte, 0xc6..=0xe1 | 0xe3..))
}
