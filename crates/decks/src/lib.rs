//! Cards, the built-in decks and their pictures. It knows no rule of either game.
//!
//! ```
//! let deck = decks::built_in("tale").unwrap();
//! let card = &deck.cards[0];
//! let svg = decks::art::face(deck.game, card.kind, card.interrupt, card.picture.as_deref());
//! assert!(svg.starts_with("<svg"));
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

pub mod archive;
pub mod art;
mod built_in;
pub mod bundle;
mod card;
mod card_file;
mod check;
mod fault;
pub mod icons;
mod import;
mod imported;
pub mod limits;
mod model;
pub mod models;
mod scene;
pub mod sheet;
mod source;
mod story_part;
mod young;
mod zipped;

pub use built_in::{BUILDER_THEMES, BUILT_IN, built_in, numbered_tale, tale_cards};
pub use card::{Card, Deck, GameKind, Kind, Photos, upload_of};
pub use check::check;
pub use fault::{Cause, Fault};
pub use import::{import, import_cards};
pub use imported::Imported;
pub use model::{ModelFault, ModelPart, ModelQuestion, ModelStory, Pictured, QuestionKind};
pub use source::{Source, SourceError};
pub use story_part::StoryPart;
