//! Le Conte as pure functions: no I/O, clock, JSON or human language. La Fabrique, in
//! `builder_rules`, shares its units and piles.
//!
//! Each game has the same shape. `deal` checks a set-up and shuffles. `Game::decide` turns an
//! input into events or a refusal, and changes nothing. `Game::apply` takes the events, which
//! hold the outcome of every shuffle and roll, so a stored game replays without chance.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

pub mod pile;
pub mod simulate;
pub mod tale;
mod teaching;
mod units;

pub use teaching::{Fading, Part, Telling};
pub use units::{CardId, Millis, Seat};
