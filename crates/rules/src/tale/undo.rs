//! The host takes back the last move, with all that came of it (T33).

use std::sync::Arc;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::decide::Draft;
use super::{Action, ClockKind, Game, News, Pile, Refusal, Secret};
use crate::Seat;
use crate::pile::shuffled;

/// What the table calls a move. An objection, a vote and a draw belong to the move that caused them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MoveKind {
    Card,
    Ending,
    Pass,
    Discard,
    Interrupt,
    Challenge,
    HandOn,
    Silence,
    /// The host's record of one. It is `seat` who was judged.
    ShowOfHands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct LastMove {
    /// An undo names it, so that a late one cannot hit the next move.
    pub step: u32,
    pub what: MoveKind,
    pub seat: Seat,
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Checkpoint {
    last_move: LastMove,
    /// The game before that move, with no checkpoint and no clock.
    before: Game,
    /// The clocks that it had. They start again in full.
    clocks: Vec<ClockKind>,
}

impl Game {
    pub(super) fn last_move(&self) -> Option<LastMove> {
        self.checkpoint.as_ref().map(|point| point.last_move)
    }

    pub(super) fn move_begun_by(&self, seat: Seat, action: Action) -> Option<MoveKind> {
        let is_their_pass = |last: LastMove| (last.what, last.seat) == (MoveKind::Pass, seat);
        match action {
            Action::PlayCard { .. } => Some(MoveKind::Card),
            Action::PlayEnding { .. } => Some(MoveKind::Ending),
            Action::Pass { .. } | Action::TradeEnding { .. } => Some(MoveKind::Pass),
            Action::Discard { .. } if !self.last_move().is_some_and(is_their_pass) => {
                Some(MoveKind::Discard)
            }
            Action::Interrupt { .. } => Some(MoveKind::Interrupt),
            Action::Challenge { .. } => Some(MoveKind::Challenge),
            Action::HandOn { .. } => Some(MoveKind::HandOn),
            _ => None,
        }
    }

    pub(super) fn set_checkpoint(&mut self, what: MoveKind, seat: Seat) {
        self.moves_begun += 1;
        let before = Self {
            checkpoint: None,
            clocks: Vec::new(),
            // It is no part of a log, so a game that is read again would have another checkpoint.
            microphone_works: false,
            ..self.clone()
        };
        self.checkpoint = Some(Arc::new(Checkpoint {
            last_move: LastMove {
                step: self.moves_begun,
                what,
                seat,
            },
            before,
            clocks: self.clocks.iter().map(|clock| clock.kind).collect(),
        }));
    }

    /// Who is there stays as it is. The turn and the vote get new numbers, so what answered the move is late.
    pub(super) fn return_to_checkpoint(&mut self) {
        let Some(point) = self.checkpoint.take() else {
            return;
        };
        let mut game = Self {
            microphone_works: self.microphone_works,
            paused: self.paused,
            turns_begun: self.turns_begun,
            votes_called: self.votes_called + 1,
            ..point.before.clone()
        };
        for (then, now) in game.circle.iter_mut().zip(&self.circle) {
            (then.player, then.presence) = (now.player, now.presence);
        }
        for &clock in &point.clocks {
            let comes_back = match clock {
                ClockKind::Beat => false,
                ClockKind::Discard { seat } => {
                    seat == point.last_move.seat || self.has_clock(clock)
                }
                _ => true,
            };
            if comes_back {
                game.set_clock(clock);
            }
        }
        game.give_floor(game.teller);
        *self = game;
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn undo(&mut self, step: u32) -> Result<(), Refusal> {
        let point = self.game.checkpoint.clone();
        let point = (point.filter(|point| point.last_move.step == step)).ok_or(Refusal::TooLate)?;
        let (before, now) = (&point.before, &self.game);
        let was_drawn_from = |&pile: &Pile| now.stock(pile).pile != before.stock(pile).pile;
        let drawn_from = Vec::from_iter(
            [Pile::Story, Pile::Endings]
                .into_iter()
                .filter(was_drawn_from),
        );
        self.emit(News::Undone {
            what: point.last_move.what,
            seat: point.last_move.seat,
            teller: before.teller,
            lifted: now.played.get(before.played.len()).copied(),
            restored: before.played.get(now.played.len()).copied(),
        });
        for pile in drawn_from {
            let cards = shuffled(self.game.stock(pile).pile.clone(), self.rng);
            self.emit(Secret::PileShuffled { pile, cards });
        }
        Ok(())
    }
}
