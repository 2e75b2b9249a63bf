//! Challenging the teller (T20).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{Game, News, Reason, Refusal, Turn};
use crate::Seat;

impl Game {
    pub(super) fn check_challenge(
        &self,
        seat: Seat,
        turn: Turn,
        reason: Reason,
    ) -> Result<(), Refusal> {
        require(turn == self.turn, Refusal::TooLate)?;
        require(seat != self.teller, Refusal::OwnTurn)?;
        require(!self.is_young(seat), Refusal::MayNotVote)?;
        self.check_undisputed()?;
        require(
            !self.challengers.contains(&seat),
            Refusal::AlreadyChallenged,
        )?;
        require(
            reason != Reason::LastCard || self.last_card.is_some(),
            Refusal::NoCardToAnswer,
        )
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn uphold_challenge(&mut self, reason: Reason) {
        if let (Reason::LastCard, Some(card)) = (reason, self.game.last_card) {
            self.emit(News::CardTakenBack {
                seat: self.game.teller,
                card,
            });
        }
        self.lose_turn();
    }
}
