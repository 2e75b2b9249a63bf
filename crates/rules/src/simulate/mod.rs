//! Whole games of random legal moves, with the cards counted after each.

mod tale;

use std::collections::BTreeMap;

use serde::Serialize;

pub use tale::tale;

/// A game that is not over after this many inputs is given up as unfinished.
pub const MOST_INPUTS: u64 = 100_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Report {
    pub games: u64,
    pub finished: u64,
    /// Players' actions, without time-outs.
    pub actions: u64,
    /// By seat.
    pub wins: Vec<u64>,
    pub events: BTreeMap<&'static str, u64>,
}

impl Report {
    pub fn new(players: usize) -> Self {
        Self {
            wins: vec![0; players],
            ..Self::default()
        }
    }

    pub fn count(&mut self, event: &'static str) {
        *self.events.entry(event).or_default() += 1;
    }
}

/// Why a simulation stopped. All but `Setup` are faults in the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure<E> {
    Setup(E),
    OfferRefused,
    CardMisplaced,
}
