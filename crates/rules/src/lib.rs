//! The games as pure functions: no I/O, clock, JSON or human language.

mod units;

pub use units::{CardId, Millis, Seat};
