//! What Veillée knows of French and English text. It knows nothing of games, decks or storage.

mod lang;

pub use lang::{Bilingual, Lang};
