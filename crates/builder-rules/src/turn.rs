//! What follows a move: whose turn it is, and when one stage of the game gives way to the next.

use rules::{CardId, Seat};

use super::state::{FACE_UP, State};
use super::{Board, Category, Deal, Event, Mode, Progress, Variant};

/// A copy of the game on which a move and all that it sets off are played out.
pub(super) struct Play<'a> {
    pub deal: &'a Deal,
    pub state: State,
    pub events: Vec<Event>,
}

impl<'a> Play<'a> {
    pub fn new(deal: &'a Deal, state: State) -> Self {
        Self {
            deal,
            state,
            events: Vec::new(),
        }
    }

    pub fn emit(&mut self, event: Event) {
        self.state.apply(&event);
        self.events.push(event);
    }

    pub fn open(&mut self) {
        match self.deal.rules.mode {
            Mode::Draft => {
                self.show_cards();
                if self.has(Variant::InOrder) {
                    self.next_round();
                } else {
                    self.emit(Event::TurnOpened {
                        seat: self.state.first,
                    });
                }
            }
            Mode::Deal if self.has(Variant::CommonCard) => {}
            Mode::Deal => self.deal_boards(),
        }
    }

    /// Plays an event that a player asked for, and what follows from it.
    pub fn follow(&mut self, event: Event) {
        self.emit(event.clone());
        match event {
            Event::CommonPicked { .. } => self.deal_boards(),
            Event::Rolled { seat, face } | Event::RollEntered { seat, face } => {
                self.after_roll(seat, face);
            }
            Event::CardsTraded {
                seat,
                take,
                with: Some(owner),
                ..
            } if self.deal.rules.mode == Mode::Deal => {
                self.emit(Event::CardLost {
                    seat: owner,
                    card: take,
                });
                self.end_turn(seat);
            }
            Event::CardTaken { seat, .. } => {
                self.show_cards();
                self.end_turn(seat);
            }
            Event::CardStolen { seat, .. }
            | Event::CardsTraded { seat, .. }
            | Event::CardsKept { seat } => self.end_turn(seat),
            Event::StoryEnded { seat } | Event::StorySkipped { seat } => self.next_story(seat),
            Event::Voted { .. } => self.after_vote(),
            _ => {}
        }
    }

    /// Opens a turn in a game that is played in rounds.
    pub fn open_choice(&mut self, seat: Seat) {
        let slot = usize::from(self.state.round) - 1;
        let category = self
            .has(Variant::InOrder)
            .then(|| self.deal.rules.slots()[slot]);
        self.emit(Event::ChoiceOpened { seat, category });
    }

    fn has(&self, variant: Variant) -> bool {
        self.deal.rules.has(variant)
    }

    fn deal_boards(&mut self) {
        self.fill_gaps();
        self.next_round();
    }

    pub fn end_turn(&mut self, seat: Seat) {
        if self.deal.rules.round_count(self.state.boards.len()) > 0 {
            let left = self.state.after(seat).next().map(|board| board.seat);
            return match left.filter(|&left| left != self.state.starter) {
                Some(left) => self.open_choice(left),
                None => self.next_round(),
            };
        }
        let goes_on = self.has(Variant::AllBoards) || !self.state.boards.iter().any(Board::is_full);
        let next = self
            .state
            .after(seat)
            .find(|board| !board.is_full())
            .map(|board| board.seat);
        match next.filter(|_| goes_on) {
            Some(seat) => self.emit(Event::TurnOpened { seat }),
            None => {
                self.fill_gaps();
                self.emit(Event::StoryOpened {
                    seat: self.state.first,
                });
            }
        }
    }

    pub fn next_round(&mut self) {
        let seats = self.state.seats();
        if self.state.round >= self.deal.rules.round_count(seats.len()) {
            // A latecomer has missed some rounds.
            self.fill_gaps();
            return self.emit(Event::StoryOpened {
                seat: self.state.first,
            });
        }
        self.emit(Event::RoundOpened {
            round: self.state.round + 1,
        });
        match seats[..] {
            [alone] => self.open_choice(alone),
            _ => self.emit(Event::RollOffOpened { seats }),
        }
    }

    pub fn next_story(&mut self, teller: Seat) {
        let next = self
            .state
            .after(teller)
            .find(|board| board.story == Progress::Untold);
        self.emit(match next {
            Some(board) => Event::StoryOpened { seat: board.seat },
            None => Event::GalleryOpened { best: Vec::new() },
        });
    }

    fn show_cards(&mut self) {
        for &category in self.deal.rules.parts.categories() {
            for place in 0..FACE_UP {
                if self.state.face_up[category as usize][place].is_none() {
                    let card = self.top(category);
                    self.emit(Event::CardShown {
                        card,
                        category,
                        place,
                    });
                }
            }
        }
    }

    pub fn fill_gaps(&mut self) {
        for seat in self.state.seats() {
            for slot in self.state.board(seat).gaps().collect::<Vec<_>>() {
                let card = self.top(self.deal.rules.slots()[slot]);
                self.emit(Event::CardDealt { seat, slot, card });
            }
        }
    }

    fn top(&self, category: Category) -> CardId {
        let top = self.state.piles[category as usize].last();
        *top.expect("the set-up refuses a deck that could run out")
    }
}
