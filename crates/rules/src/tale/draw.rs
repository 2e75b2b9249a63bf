//! Drawing, from piles that never run dry while a card is to be had (T29).

use rand::Rng;

use super::decide::Draft;
use super::{Phase, Pile, Presence, Secret};
use crate::Seat;
use crate::pile::shuffled;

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
            let disputed = usize::from(matches!(self.game.phase, Phase::Interrupt { .. }));
            let settled = self.game.table.len() - disputed;
            cards = self.game.table[..settled.div_ceil(2)].to_vec();
        }
        if !cards.is_empty() {
            let cards = shuffled(cards, self.rng);
            self.emit(Secret::PileRemade { pile, cards });
        }
    }
}
