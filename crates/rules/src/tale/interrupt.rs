//! Interrupts, and objections to them (T13 to T18).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{ClockKind, Family, Game, InterruptBy, News, Phase, Pile, Refusal, Secret, Turn};
use crate::{CardId, Seat};

impl Game {
    pub(super) fn check_interrupt(
        &self,
        seat: Seat,
        turn: Turn,
        card: CardId,
        by: InterruptBy,
    ) -> Result<(), Refusal> {
        require(turn == self.turn, Refusal::LostRace)?;
        require(seat != self.teller, Refusal::OwnTurn)?;
        require(self.phase == Phase::Telling, Refusal::LostRace)?;
        require(self.vote.is_none(), Refusal::VoteOpen)?;
        require(
            self.held_for.is_none_or(|held| held == seat),
            Refusal::FloorHeld,
        )?;
        self.check_holds(seat, card, Pile::Story)?;
        if by == InterruptBy::Family {
            require(self.card(card).is_interrupt(), Refusal::NotAnInterruptCard)?;
            let family = self.answerable_family()?;
            require(
                self.card(card).family() == Some(family),
                Refusal::WrongFamily { family },
            )?;
        }
        Ok(())
    }

    /// The family that an interrupt card may answer now. It depends on nobody's hand.
    pub(super) fn answerable_family(&self) -> Result<Family, Refusal> {
        let family = self
            .last_card
            .and_then(|card| self.card(card).family())
            .ok_or(Refusal::NoCardToAnswer)?;
        require(
            self.phase == Phase::Telling && self.has_clock(ClockKind::Family),
            Refusal::TooLate,
        )?;
        Ok(family)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn interrupt(&mut self, seat: Seat, card: CardId, by: InterruptBy) {
        self.emit(News::Interrupted {
            seat,
            card,
            teller: self.game.teller,
            by,
        });
        if by == InterruptBy::Family {
            self.let_interrupt_stand();
        }
    }

    pub fn let_interrupt_stand(&mut self) {
        if let Phase::Interrupt { card, from, .. } = self.game.phase {
            self.emit(News::InterruptStood {
                seat: self.game.teller,
                card,
            });
            if self.game.shared_ending.is_none() {
                self.draw(from, Pile::Story, 1);
            }
        }
    }

    pub fn overturn_interrupt(&mut self) {
        if let Phase::Interrupt { card, .. } = self.game.phase {
            let seat = self.game.teller;
            self.emit(News::InterruptFell { seat, card });
            if self.game.shared_ending.is_none() {
                let cost = if self.game.is_young(seat) { 1 } else { 2 };
                self.draw(seat, Pile::Story, cost);
            } else if self.game.playing(seat).is_ok() {
                self.emit(Secret::Recovered { seat, card });
            }
        }
    }
}
