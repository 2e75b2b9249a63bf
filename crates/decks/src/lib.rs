//! Cards, the built-in decks and their pictures. It knows no rule of either game.

mod card;

pub use card::{Card, Deck, GameKind, Kind};
