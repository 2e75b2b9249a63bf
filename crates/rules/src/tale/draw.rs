//! Drawing, from piles that never run dry while a card is to be had (T29).

use rand::Rng;

use super::decide::Draft;
use super::{Game, Motion, Phase, Pile, Presence, Reason, Secret};
use crate::Seat;
use crate::pile::shuffled;

impl Game {
    /// Whether the card that came last to the table may yet be sent off it (T17, T20).
    fn newest_card_is_disputed(&self) -> bool {
        let motion = self.vote.as_ref().map(|vote| vote.motion);
        let reason = Reason::LastCard;
        matches!(self.phase, Phase::Interrupt { .. })
            || motion == Some(Motion::Challenge { reason })
    }
}

impl<R: Rng> Draft<'_, R> {
    /// Returns how many cards were really drawn.
    pub fn draw(&mut self, seat: Seat, pile: Pile, count: usize) -> usize {
        if self.game.presence(seat) == Some(Presence::Left) {
            return 0;
        }
        for drawn in 0..count {
            if self.game.stock(pile).pile.is_empty() {
                self.remake(pile);
            }
            let Some(&card) = self.game.stock(pile).pile.last() else {
                return drawn;
            };
            self.emit(Secret::Drew { seat, card });
        }
        count
    }

    fn remake(&mut self, pile: Pile) {
        let mut cards = self.game.stock(pile).discards.clone();
        if cards.is_empty() && pile == Pile::Story {
            // The older half, so that the cards still in everyone's mind do not come straight back.
            let settled = self.game.table.len() - usize::from(self.game.newest_card_is_disputed());
            cards = self.game.table[..settled.div_ceil(2)].to_vec();
        }
        if !cards.is_empty() {
            let cards = shuffled(cards, self.rng);
            self.emit(Secret::PileRemade { pile, cards });
        }
    }
}
