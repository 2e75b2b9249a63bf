//! What Veillée knows of French and English text. It knows nothing of games, decks or storage.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod decode;
mod family;
mod fold;
pub mod inflection;
mod lang;
mod sentences;
mod tidy;
mod words;

pub use decode::decode;
pub use family::Family;
pub use fold::{fold, is_accent, is_apostrophe, is_hyphen, push_folded, sort_key};
pub use lang::{Bilingual, Lang};
pub use sentences::{Sentences, sentences};
pub use tidy::{length, tidy_line, tidy_prose};
pub use words::{Link, Piece, pieces, words};

/// In characters, wherever a story is typed, stored or read.
pub const LONGEST_STORY: usize = 100_000;
