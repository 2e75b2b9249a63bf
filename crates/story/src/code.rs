use std::str::{self, FromStr};

use rand::Rng;
use serde::{Serialize, Serializer};
use ts_rs::TS;

use crate::BadInput;

/// Without vowels no code is a word. G, N and W are left out: said aloud they are taken for J, M and V.
const LETTERS: &[u8] = b"BCDFHJKLMPQRSTVXZ";
const LENGTH: usize = 6;

/// A table's code: six consonants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, TS)]
pub struct Code(#[ts(type = "string")] [u8; LENGTH]);

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| {
            LETTERS[rng.random_range(0..LETTERS.len())]
        }))
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Code {
    type Err = BadInput;

    /// Ignores case, spaces and dashes.
    fn from_str(typed: &str) -> Result<Self, BadInput> {
        let letters: String = typed
            .chars()
            .filter(|c| !c.is_whitespace() && *c != '-')
            .collect();
        let letters = <[u8; LENGTH]>::try_from(letters.to_ascii_uppercase().into_bytes()).ok();
        letters
            .filter(|letters| letters.iter().all(u8::is_ascii_uppercase))
            .map(Self)
            .ok_or(BadInput::BadCode { length: LENGTH })
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}
