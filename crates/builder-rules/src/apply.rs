//! Events carry every decision, so this only moves things. A fix to a rule then leaves stored
//! games as they were played.

use rules::{CardId, Seat, Telling};

use super::state::State;
use super::{Die, Event, News, Phase, Progress};

impl State {
    pub fn apply(&mut self, event: &Event) {
        match *event {
            Event::CardShown {
                card,
                category,
                place,
            } => {
                self.lift(card);
                self.face_up[category as usize][place] = Some(card);
            }
            Event::CardDealt { seat, slot, card } => {
                self.lift(card);
                self.board_mut(seat).slots[slot] = Some(card);
            }
            Event::CommonPicked { card, slot } => {
                self.lift(card);
                self.common = Some(card);
                self.boards
                    .iter_mut()
                    .for_each(|board| board.slots[slot] = Some(card));
            }
            Event::RoundOpened { round } => {
                self.round = round;
                self.dice.clear();
            }
            Event::RollOffOpened { ref seats } => {
                self.dice
                    .iter_mut()
                    .for_each(|die| die.out = !seats.contains(&die.seat));
                self.ask(Phase::RollOff {
                    waiting: seats.clone(),
                });
            }
            Event::RollOffWon { seat } => {
                self.dice
                    .iter_mut()
                    .for_each(|die| die.out = die.seat != seat);
                self.starter = seat;
                self.news = Some(News::Starts { seat });
            }
            Event::TurnOpened { seat } => {
                self.dice.clear();
                self.ask(Phase::Roll { seat });
            }
            Event::Rolled { seat, face } | Event::RollEntered { seat, face } => {
                self.dice.retain(|die| die.seat != seat);
                self.dice.push(Die {
                    seat,
                    face,
                    out: false,
                });
                self.news = None;
                if let Phase::RollOff { waiting } = &mut self.phase {
                    waiting.retain(|&other| other != seat);
                }
            }
            Event::ChoiceOpened { seat, category } => self.ask(Phase::Choose { seat, category }),
            Event::CardTaken { seat, slot, card } => {
                self.lift(card);
                self.board_mut(seat).slots[slot] = Some(card);
                self.news = Some(News::Took { seat, card });
            }
            Event::CardStolen {
                seat,
                slot,
                card,
                from,
            } => {
                self.lift(card);
                self.board_mut(seat).slots[slot] = Some(card);
                self.news = Some(News::Stole { seat, card, from });
            }
            Event::CardsTraded {
                seat,
                give,
                take,
                with,
            } => {
                for card in self
                    .places()
                    .flatten()
                    .filter(|card| [give, take].contains(card))
                {
                    *card = if *card == give { take } else { give };
                }
                self.news = Some(News::Traded {
                    seat,
                    give,
                    take,
                    with,
                });
            }
            Event::CardLost { seat, card } => self.board_mut(seat).lost.push(card),
            Event::CardsKept { seat } => self.news = Some(News::Kept { seat }),
            Event::StoryOpened { seat } => {
                self.dice.clear();
                self.ask(Phase::Tell { seat });
            }
            Event::SolutionsSwapped { seat } => {
                if let [.., first, second] = &mut self.board_mut(seat).slots[..] {
                    std::mem::swap(first, second);
                }
            }
            Event::PartTicked { seat, part, used } => {
                let prompted = &mut self.board_mut(seat).prompted;
                prompted.retain(|&other| other != part);
                prompted.extend(used.then_some(part));
            }
            Event::TellingChosen { seat, telling } => self.choose_telling(seat, telling),
            Event::CardTicked { seat, card, used } => {
                let ticked = &mut self.board_mut(seat).ticked;
                ticked.retain(|&other| other != card);
                ticked.extend(used.then_some(card));
            }
            Event::PictureLaid { seat, ref picture } => {
                self.board_mut(seat).line.push(picture.clone())
            }
            Event::PictureTakenBack { seat } => _ = self.board_mut(seat).line.pop(),
            Event::FeelingChosen { seat, ref feeling } => {
                self.board_mut(seat).feeling = Some(feeling.clone());
            }
            Event::StoryEnded { seat } => {
                self.board_mut(seat).story = Progress::Told;
                self.news = None;
            }
            Event::StorySkipped { seat } => {
                self.board_mut(seat).story = Progress::Skipped;
                self.news = None;
            }
            Event::GalleryOpened { ref best } => {
                self.votes.clear();
                self.ask(Phase::Gallery { best: best.clone() });
            }
            Event::VoteOpened => self.ask(Phase::Vote {
                waiting: self.seats(),
            }),
            Event::Voted { seat, best } => {
                self.votes.push((seat, best));
                if let Phase::Vote { waiting } = &mut self.phase {
                    waiting.retain(|&other| other != seat);
                }
            }
            // The game has put an earlier state back by now.
            Event::MoveUndone => {
                self.news = Some(News::Undone);
                self.step.0 += 1;
            }
            Event::SeatRemoved { seat } => self.remove(seat),
            Event::SeatAdded { seat } => self.add(seat),
            Event::CardAdded { card, category } => self.piles[category as usize].insert(0, card),
        }
    }

    fn choose_telling(&mut self, seat: Seat, telling: Telling) {
        self.board_mut(seat).telling = telling;
        if let (Telling::Model, Phase::Gallery { best }) = (telling, &mut self.phase) {
            best.retain(|&other| other != seat);
        }
    }

    fn ask(&mut self, phase: Phase) {
        self.phase = phase;
        self.step.0 += 1;
    }

    /// Takes a card from wherever it lies.
    fn lift(&mut self, card: CardId) {
        self.piles
            .iter_mut()
            .for_each(|pile| pile.retain(|&other| other != card));
        self.places()
            .filter(|place| **place == Some(card))
            .for_each(|place| *place = None);
    }

    fn places(&mut self) -> impl Iterator<Item = &mut Option<CardId>> {
        let slots = self.boards.iter_mut().flat_map(|board| &mut board.slots);
        self.face_up.iter_mut().flatten().chain(slots)
    }
}
