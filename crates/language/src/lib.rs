//! What Veillée knows of French and English text. It knows nothing of games, decks or storage.

mod fold;
mod lang;
mod tidy;

pub use fold::{fold, sort_key};
pub use lang::{Bilingual, Lang};
pub use tidy::{length, tidy_line, tidy_prose};
