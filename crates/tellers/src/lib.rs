//! Computer players of Le Conte: pure and seeded, with no I/O and no clock.
//!
//! A [`Tale`] is what anyone could know of a game: its deck, and a model of the story that is read
//! from the public text. A [`Teller`] adds one seat's view and hand, and answers with the moves of a
//! person: letters typed, and the actions that its hand offers. Neither needs to be stored.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod book;
mod persona;
mod plan;
mod play;
pub mod simulate;
mod tale;
mod wording;

pub use persona::{Persona, Strength};
pub use play::{Brief, Move, Pace, Sight, Teller};
pub use tale::{Pattern, REMEMBERED, Tale};
