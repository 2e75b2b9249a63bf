//! The curtain: once the game is over, no ending is a secret (T7, T36).

use serde::Serialize;
use ts_rs::TS;

use super::game::Seated;
use super::refusal::require;
use super::{Game, Phase, Pile, Refusal};
use crate::{CardId, Seat};

/// Where one player was steering the tale.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct CurtainCall {
    pub seat: Seat,
    /// The winner's first is the one that won.
    pub endings: Vec<CardId>,
    /// Whether they may tell how their tale would have ended.
    pub may_tell: bool,
}

impl Game {
    /// Nothing all together, where the only ending was always face up.
    pub(super) fn curtain(&self) -> Option<Vec<CurtainCall>> {
        let call = |seated: &Seated| {
            let won = match self.phase {
                Phase::Won { seat, card } if seat == seated.player.seat => Some(card),
                _ => None,
            };
            CurtainCall {
                seat: seated.player.seat,
                endings: won
                    .into_iter()
                    .chain(self.held(seated, Pile::Endings))
                    .collect(),
                may_tell: won.is_none() && !seated.player.computer,
            }
        };
        let is_down = self.is_over() && self.shared_ending.is_none();
        is_down.then(|| self.still_seated().map(call).collect())
    }

    pub fn check_epilogue(&self, seat: Seat) -> Result<(), Refusal> {
        let mut calls = self.curtain().into_iter().flatten();
        require(
            calls.any(|call| call.seat == seat && call.may_tell),
            Refusal::NoEpilogue,
        )
    }
}
