//! The real binary, as an operator runs it.

mod decks;
mod serve;
mod simulate;
mod support;
