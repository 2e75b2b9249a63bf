//! Cards, the built-in decks and their pictures. It knows no rule of either game.
//!
//! ```
//! let deck = decks::built_in("tale").unwrap();
//! let card = &deck.cards[0];
//! let svg = decks::art::face(deck.game, card.kind, card.interrupt, card.picture.as_deref());
//! assert!(svg.starts_with("<svg"));
//! ```

pub mod art;
mod built_in;
mod card;
mod card_file;
pub mod icons;
mod scene;
mod source;
mod toml_files;

pub use built_in::{BUILT_IN, built_in};
pub use card::{Card, Deck, GameKind, Kind};
pub use source::{Source, SourceError};
