//! Playing a card, passing, and the turn moving left (T9, T11, T12, T27).

use rand::Rng;

use super::decide::Draft;
use super::refusal::require;
use super::{ClockKind, Game, News, Phase, Pile, Presence, Refusal, Secret, Turn};
use crate::{CardId, Seat};

impl Game {
    /// Whether the tale is being told, with nothing in dispute.
    pub(super) fn check_undisputed(&self) -> Result<(), Refusal> {
        require(self.vote.is_none(), Refusal::VoteOpen)?;
        require(self.held_for.is_none(), Refusal::FloorHeld)?;
        match self.phase {
            Phase::Telling => Ok(()),
            Phase::Interrupt { .. } => Err(Refusal::InterruptOpen),
            Phase::Ending { .. } => Err(Refusal::EndingOpen),
            Phase::Won { .. } | Phase::Told { .. } | Phase::Stopped => Err(Refusal::GameOver),
        }
    }

    /// Whether `seat` may play or pass now.
    pub(super) fn check_floor(&self, seat: Seat, turn: Turn) -> Result<(), Refusal> {
        require(seat == self.teller, Refusal::NotYourTurn)?;
        require(turn == self.turn, Refusal::TooLate)?;
        self.check_undisputed()?;
        require(!self.has_clock(ClockKind::Beat), Refusal::Beat)
    }

    pub(super) fn check_play(&self, seat: Seat, turn: Turn, card: CardId) -> Result<(), Refusal> {
        self.check_floor(seat, turn)?;
        self.check_holds(seat, card, Pile::Story)
    }

    pub(super) fn check_trade(
        &self,
        seat: Seat,
        turn: Turn,
        ending: CardId,
    ) -> Result<(), Refusal> {
        require(self.settings.trade_ending, Refusal::NoTrading)?;
        self.check_floor(seat, turn)?;
        self.check_holds(seat, ending, Pile::Endings)
    }

    pub(super) fn check_discard(&self, seat: Seat) -> Result<(), Refusal> {
        require(
            self.has_clock(ClockKind::Discard { seat }),
            Refusal::TooLate,
        )?;
        require(self.vote.is_none(), Refusal::VoteOpen)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn pass(&mut self, seat: Seat) {
        self.emit(News::Passed {
            seat,
            traded_ending: false,
        });
        // All together, a player who has done their part is not given more to do.
        if !self.game.has_done_their_part(seat) {
            self.draw(seat, Pile::Story, 1);
        }
        if self.game.story_cards(seat) > 0 {
            self.emit(News::DiscardOffered { seat });
        }
        self.move_left();
    }

    pub fn trade_ending(&mut self, seat: Seat, ending: CardId) {
        self.emit(News::Passed {
            seat,
            traded_ending: true,
        });
        // Drawing first gives another ending wherever one exists.
        let drawn = self.draw(seat, Pile::Endings, 1);
        if drawn > 0 {
            self.emit(Secret::Discarded { seat, card: ending });
        }
        self.draw(seat, Pile::Story, 2);
        self.move_left();
    }

    pub fn end_discard(&mut self, seat: Seat) {
        if self.game.has_clock(ClockKind::Discard { seat }) {
            self.emit(News::DiscardEnded { seat });
        }
    }

    /// The teller draws a card, and the player on their left goes on.
    pub fn lose_turn(&mut self) {
        self.draw(self.game.teller, Pile::Story, 1);
        self.move_left();
    }

    /// Skips those who are away, unless everyone is (T30).
    pub fn move_left(&mut self) {
        let first = |presence| {
            self.game
                .round_from(self.game.teller)
                .find(|seated| seated.presence == presence)
        };
        if let Some(next) = first(Presence::Present).or_else(|| first(Presence::Away)) {
            self.emit(News::TurnBegan {
                seat: next.player.seat,
            });
        }
    }
}
