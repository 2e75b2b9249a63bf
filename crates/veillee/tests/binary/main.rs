//! The real binary, as an operator runs it.

mod backup;
mod crashes;
mod crowd;
mod decks;
mod fixtures;
mod recording;
mod scarcity;
mod serve;
mod simulate;
mod support;
mod tape;
mod watching;
