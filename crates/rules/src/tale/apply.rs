//! Events into state. No rule is checked here, so a stored game replays whatever the rules become.

use super::game::{Seated, Stock};
use super::vote::Vote;
use super::{ClockKind, Event, Game, Motion, News, Phase, Pile, Played, Presence, Secret, Turn};
use crate::pile::take;
use crate::{CardId, Millis, Seat};

impl Game {
    pub fn apply(&mut self, event: &Event, now: Millis) {
        match event {
            Event::News(news) => self.apply_news(*news),
            Event::Secret(secret) => self.apply_secret(secret),
        }
        self.sync_clocks(now);
    }

    fn apply_news(&mut self, news: News) {
        match news {
            News::TurnBegan { seat } => {
                self.give_floor(seat);
                self.forget_last_turn();
                self.began_by_interrupt = false;
                self.drop_clocks(&[ClockKind::Beat]);
            }
            News::CardPlayed { seat, card } => {
                self.lay(Played {
                    seat,
                    card,
                    interrupt: None,
                });
                self.last_card = Some(card);
                self.set_clock(ClockKind::Family);
            }
            News::DiscardOffered { seat } => self.set_clock(ClockKind::Discard { seat }),
            News::DiscardEnded { seat } => self.drop_clocks(&[ClockKind::Discard { seat }]),
            News::Interrupted {
                seat,
                card,
                teller,
                by,
            } => {
                self.lay(Played {
                    seat,
                    card,
                    interrupt: Some(by),
                });
                self.enter(Phase::Interrupt {
                    card,
                    from: teller,
                    from_turn: self.turn,
                });
                self.give_floor(seat);
                self.set_clock(ClockKind::Objection);
            }
            News::InterruptStood { .. } => {
                self.enter(Phase::Telling);
                self.forget_last_turn();
                self.began_by_interrupt = true;
            }
            News::InterruptFell { card, .. } => {
                if let Phase::Interrupt {
                    from, from_turn, ..
                } = self.phase
                {
                    (self.teller, self.turn) = (from, from_turn);
                }
                self.enter(Phase::Telling);
                self.lift(card);
                self.story.discards.push(card);
            }
            News::VoteCalled {
                seat,
                against,
                motion,
            } => {
                match motion {
                    Motion::Challenge { .. } => self.challengers.push(seat),
                    Motion::Interrupt { .. } | Motion::Ending { .. } => self.objectors.push(seat),
                }
                self.votes_called += 1;
                self.vote = Some(Vote {
                    caller: seat,
                    against,
                    motion,
                    ballots: Vec::new(),
                });
            }
            News::Voted { seat, overturn } => {
                if let Some(vote) = &mut self.vote {
                    vote.ballots.push((seat, overturn));
                }
            }
            News::VoteWithdrawn { .. } | News::VoteEnded { .. } => self.vote = None,
            News::CardTakenBack { seat, card } => {
                self.lift(card);
                self.change(seat, |seated| seated.hand.push(card));
                self.last_card = None;
                self.drop_clocks(&[ClockKind::Family]);
            }
            // It has undone the move already.
            News::NameAlone { .. } => self.checkpoint = None,
            News::EndingPlayed { seat, card } => {
                self.change(seat, |seated| take(&mut seated.hand, card));
                self.enter(Phase::Ending { card });
                self.drop_clocks(&[ClockKind::Family]);
                self.set_clock(ClockKind::Ending);
            }
            News::Applauded { seat } => self.applause.push(seat),
            News::EndingRefused { card, .. } => {
                self.enter(Phase::Telling);
                self.endings.discards.push(card);
            }
            News::Won { seat, card } => self.finish(Phase::Won { seat, card }),
            News::Told { seat, card } => self.finish(Phase::Told { seat, card }),
            News::FloorHeld { seat } => self.held_for = Some(seat),
            News::FloorReleased { .. } => self.held_for = None,
            News::Undone { .. } => self.return_to_checkpoint(),
            News::Stopped => {
                if let (Phase::Ending { card }, None) = (self.phase, self.shared_ending) {
                    self.change(self.teller, |seated| seated.hand.push(card));
                }
                self.finish(Phase::Stopped);
            }
            News::TimeRanOut { clock } => {
                self.drop_clocks(&[clock]);
                if clock == ClockKind::Absence {
                    self.checkpoint = None;
                }
            }
            News::WentAway { seat } => self.change(seat, |seated| seated.presence = Presence::Away),
            News::CameBack { seat } => {
                self.change(seat, |seated| seated.presence = Presence::Present)
            }
            News::Left { seat } => {
                self.change(seat, |seated| seated.presence = Presence::Left);
                self.checkpoint = None;
            }
            News::Joined { player } => {
                self.checkpoint = None;
                self.circle.push(Seated {
                    player,
                    presence: Presence::Present,
                    hand: Vec::new(),
                });
            }
            News::GentleSet { seat, gentle } => {
                self.change(seat, |seated| seated.player.gentle = gentle)
            }
            News::Paused => self.paused = true,
            News::Resumed => self.paused = false,
            // These say why the events that follow them happen.
            News::Passed { .. } | News::FellSilent { .. } | News::HandedOn { .. } => {}
        }
    }

    fn apply_secret(&mut self, secret: &Secret) {
        match *secret {
            Secret::Drew { seat, card } => {
                take(&mut self.stock_mut(self.pile_of(card)).pile, card);
                self.change(seat, |seated| seated.hand.push(card));
            }
            Secret::Discarded { seat, card } => {
                self.change(seat, |seated| take(&mut seated.hand, card));
                self.stock_mut(self.pile_of(card)).discards.push(card);
            }
            Secret::PileRemade { pile, ref cards } => {
                self.table.retain(|card| !cards.contains(card));
                self.last_card.take_if(|card| cards.contains(card));
                *self.stock_mut(pile) = Stock {
                    pile: cards.clone(),
                    discards: Vec::new(),
                };
            }
            Secret::Recovered { seat, card } => {
                take(&mut self.story.discards, card);
                self.change(seat, |seated| seated.hand.push(card));
            }
            Secret::PileShuffled { pile, ref cards } => self.stock_mut(pile).pile.clone_from(cards),
            Secret::MoveBegan { what, seat } => self.set_checkpoint(what, seat),
            Secret::RefereeSure { .. } => {}
        }
    }

    fn stock_mut(&mut self, pile: Pile) -> &mut Stock {
        match pile {
            Pile::Story => &mut self.story,
            Pile::Endings => &mut self.endings,
        }
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Seated)) {
        if let Some(seated) = self
            .circle
            .iter_mut()
            .find(|seated| seated.player.seat == seat)
        {
            change(seated);
        }
    }

    pub(super) fn give_floor(&mut self, seat: Seat) {
        self.teller = seat;
        self.held_for = None;
        self.turns_begun += 1;
        self.turn = Turn(self.turns_begun);
        self.drop_clocks(&[ClockKind::Absence, ClockKind::Silence]);
    }

    fn forget_last_turn(&mut self) {
        self.last_card = None;
        self.challengers.clear();
        self.drop_clocks(&[ClockKind::Family]);
    }

    fn enter(&mut self, phase: Phase) {
        self.phase = phase;
        self.objectors.clear();
        self.applause.clear();
        self.drop_clocks(&[ClockKind::Objection, ClockKind::Ending]);
    }

    fn finish(&mut self, phase: Phase) {
        self.enter(phase);
        self.vote = None;
        self.paused = false;
        self.held_for = None;
        self.checkpoint = None;
        self.clocks.clear();
    }

    fn lay(&mut self, played: Played) {
        self.change(played.seat, |seated| take(&mut seated.hand, played.card));
        self.table.push(played.card);
        self.played.push(played);
        self.set_clock(ClockKind::Beat);
    }

    /// Takes the last card off the table and out of the tale.
    fn lift(&mut self, card: CardId) {
        take(&mut self.table, card);
        self.played.pop_if(|played| played.card == card);
    }
}
