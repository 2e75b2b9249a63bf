//! Drawing, from piles that never run dry while a card is to be had (T29).

use rand::Rng;

use super::decide::Draft;
use super::{Game, Motion, Phase, Pile, Presence, Reason, Secret};
use crate::pile::shuffled;
use crate::{CardId, Seat};

impl Game {
    /// The last of `cards` that `seat` may draw (T34).
    fn top_for(&self, seat: Seat, cards: &[CardId]) -> Option<CardId> {
        let young = self.is_young(seat);
        (cards.iter().copied()).rfind(|&card| !young || self.card(card).is_easy())
    }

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
            if self
                .game
                .top_for(seat, &self.game.stock(pile).pile)
                .is_none()
            {
                self.remake(seat, pile);
            }
            let Some(card) = self.game.top_for(seat, &self.game.stock(pile).pile) else {
                return drawn;
            };
            self.emit(Secret::Drew { seat, card });
        }
        count
    }

    /// A pile that has nothing for a young teller takes in the discards, if they have something.
    fn remake(&mut self, seat: Seat, pile: Pile) {
        let stock = self.game.stock(pile);
        let mut cards = [stock.pile.as_slice(), &stock.discards].concat();
        if cards.is_empty() && pile == Pile::Story {
            // The older half, so that the cards still in everyone's mind do not come straight back.
            let settled = self.game.table.len() - usize::from(self.game.newest_card_is_disputed());
            cards = self.game.table[..settled.div_ceil(2)].to_vec();
        }
        if self.game.top_for(seat, &cards).is_some() {
            let cards = shuffled(cards, self.rng);
            self.emit(Secret::PileRemade { pile, cards });
        }
    }
}
