//! A game takes in another seat, at any moment before its last story ends.

use rules::{CardId, Seat};

use super::state::State;
use super::turn::Play;
use super::{Board, Card, Category, Event, Game, MAX_BOARDS, Mode, Phase, SetupError, Shortage};

impl Game {
    /// The events that give this seat a board: an empty one while cards are still chosen, and
    /// otherwise one that is dealt. A pile that is too short takes cards from `reserve`, in order.
    pub fn with(&self, seat: Seat, reserve: &[CardId]) -> Result<Vec<Event>, SetupError> {
        let (boards, max) = (self.state.boards.len() + 1, MAX_BOARDS);
        if boards > max {
            return Err(SetupError::Boards { boards, max });
        }
        if self.state.seats().contains(&seat) {
            return Err(SetupError::SeatTwice { seat });
        }
        let mut play = Play::new(&self.deal, self.state.clone());
        play.emit(Event::SeatAdded { seat });
        let (in_play, mut shortages) = (self.census(), Vec::new());
        for category in Category::ALL {
            let need = play.state.gaps_of(category);
            let fits = |card: &&CardId| {
                self.cards.get(usize::from(card.0)) == Some(&Card::Part(category))
                    && !in_play.contains(card)
            };
            let lacking = need.saturating_sub(play.state.piles[category as usize].len());
            for &card in reserve.iter().filter(fits).take(lacking) {
                play.emit(Event::CardAdded { card, category });
            }
            let have = play.state.piles[category as usize].len();
            shortages.extend((have < need).then_some(Shortage {
                category,
                have,
                need,
            }));
        }
        if !shortages.is_empty() {
            return Err(SetupError::DeckTooSmall { shortages });
        }
        match (&self.state.phase, self.deal.rules.mode) {
            (Phase::PickCommon, _) => {}
            (Phase::Roll { .. } | Phase::RollOff { .. } | Phase::Choose { .. }, Mode::Draft) => {}
            _ => play.fill_gaps(),
        }
        Ok(play.events)
    }
}

impl State {
    pub(super) fn add(&mut self, seat: Seat) {
        let mut board = Board {
            seat,
            ..self.blank.clone()
        };
        for (slot, &card) in board.slots.iter_mut().zip(&self.boards[0].slots) {
            *slot = slot.or(card.filter(|_| card == self.common));
        }
        self.boards.push(board);
    }

    /// On all the boards.
    fn gaps_of(&self, category: Category) -> usize {
        let gaps = |board: &Board| {
            let slots = board.slots_for(category);
            slots.filter(|&slot| board.slots[slot].is_none()).count()
        };
        self.boards.iter().map(gaps).sum()
    }
}
