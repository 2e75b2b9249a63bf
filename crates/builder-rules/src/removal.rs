//! A game goes on without one of its seats, from any moment.

use rules::{CardId, Seat};

use super::state::State;
use super::turn::Play;
use super::{Category, Event, Game, Mode, Phase};

impl Game {
    /// The events that take this seat out of the game. `None` if it has no board, or the only one.
    pub fn without(&self, seat: Seat) -> Option<Vec<Event>> {
        let state = &self.state;
        state.seats().contains(&seat).then_some(())?;
        let others = state.after(seat).filter(|board| board.seat != seat);
        let previous = others.last()?.seat;
        let mut play = Play::new(&self.deal, state.clone());
        play.emit(Event::SeatRemoved { seat });
        play.go_on_without(seat, previous, state.starter == seat);
        Some(play.events)
    }
}

impl Play<'_> {
    fn go_on_without(&mut self, gone: Seat, previous: Seat, started_round: bool) {
        let nobody_to_trade_with =
            self.deal.rules.mode == Mode::Deal && self.state.boards.len() == 1;
        match self.state.phase.clone() {
            Phase::RollOff { .. } | Phase::Choose { .. } if nobody_to_trade_with => {
                self.next_round();
            }
            Phase::RollOff { waiting } => {
                let dice = self.state.dice.iter();
                let mut rolled = dice.filter(|die| !die.out && !waiting.contains(&die.seat));
                match (&waiting[..], rolled.next()) {
                    ([], _) => self.settle_roll_off(),
                    (&[seat], None) => {
                        self.emit(Event::RollOffWon { seat });
                        self.open_choice(seat);
                    }
                    _ => {}
                }
            }
            Phase::Roll { seat } | Phase::Choose { seat, .. } if seat == gone => {
                match started_round && self.state.round > 0 {
                    true => self.open_choice(self.state.starter),
                    false => self.end_turn(previous),
                }
            }
            Phase::Tell { seat } if seat == gone => self.next_story(previous),
            Phase::Vote { .. } if self.state.told().len() < 2 => {
                self.emit(Event::GalleryOpened { best: Vec::new() });
            }
            Phase::Vote { .. } => self.after_vote(),
            _ => {}
        }
    }
}

impl State {
    /// If it was this seat's turn, the next event says whose it is now.
    pub(super) fn remove(&mut self, gone: Seat) {
        let position = self.position(gone);
        let board = self.boards.remove(position);
        // The common card, and a model's pictures, stay on the other boards.
        let is_own = |&card: &CardId| !self.boards.iter().any(|other| other.holds(card));
        for category in Category::ALL {
            for slot in board.slots_for(category) {
                if let Some(card) = board.slots[slot].filter(is_own) {
                    self.piles[category as usize].insert(0, card);
                }
            }
        }
        let next = self.boards[position % self.boards.len()].seat;
        for role in [&mut self.first, &mut self.starter] {
            if *role == gone {
                *role = next;
            }
        }
        self.dice.retain(|die| die.seat != gone);
        self.votes.retain(|vote| vote.0 != gone && vote.1 != gone);
        let mut yet_to_vote = self.seats();
        yet_to_vote.retain(|&seat| self.votes.iter().all(|vote| vote.0 != seat));
        match &mut self.phase {
            Phase::RollOff { waiting: seats } | Phase::Gallery { best: seats } => {
                seats.retain(|&seat| seat != gone);
            }
            Phase::Vote { waiting } => *waiting = yet_to_vote,
            _ => {}
        }
        self.news = None;
    }
}
