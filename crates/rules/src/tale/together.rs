//! All together: open hands, one ending, and no winner (T35).

use rand::Rng;
use serde::Serialize;
use ts_rs::TS;

use super::decide::Draft;
use super::refusal::require;
use super::{ClockKind, Game, News, Presence, Refusal, Turn};
use crate::{CardId, Seat};

/// What lies face up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct TogetherView {
    pub ending: CardId,
    /// In the order of the circle.
    pub hands: Vec<OpenHand>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct OpenHand {
    pub seat: Seat,
    pub cards: Vec<CardId>,
}

impl Game {
    pub(super) fn together_view(&self) -> Option<TogetherView> {
        let hands = self.still_seated().map(|seated| OpenHand {
            seat: seated.player.seat,
            cards: seated.hand.clone(),
        });
        Some(TogetherView {
            ending: self.shared_ending?,
            hands: hands.collect(),
        })
    }

    pub(super) fn has_done_their_part(&self, seat: Seat) -> bool {
        self.shared_ending.is_some() && self.story_cards(seat) == 0
    }

    pub(super) fn check_hand_on(&self, seat: Seat, turn: Turn, to: Seat) -> Result<(), Refusal> {
        require(self.shared_ending.is_some(), Refusal::MayNotHandOn)?;
        require(seat == self.teller, Refusal::NotYourTurn)?;
        require(turn == self.turn, Refusal::TooLate)?;
        self.check_undisputed()?;
        let has_played = self.last_card.is_some() || self.began_by_interrupt;
        require(
            has_played || self.has_done_their_part(seat),
            Refusal::MayNotHandOn,
        )?;
        require(to != seat, Refusal::OwnTurn)?;
        require(
            self.presence(to) == Some(Presence::Present),
            Refusal::NotPlaying,
        )
    }

    /// The hand of someone who is away does not keep the others waiting (T30).
    pub(super) fn check_shared_ending(&self, turn: Turn, card: CardId) -> Result<(), Refusal> {
        require(turn == self.turn, Refusal::TooLate)?;
        self.check_undisputed()?;
        require(self.shared_ending == Some(card), Refusal::NotInHand)?;
        let count = (self.present().map(|player| self.story_cards(player.seat))).sum();
        require(count == 0, Refusal::StoryCardsLeft { count })?;
        require(!self.has_clock(ClockKind::Beat), Refusal::Beat)
    }
}

impl<R: Rng> Draft<'_, R> {
    pub fn hand_on(&mut self, seat: Seat, to: Seat) {
        self.emit(News::HandedOn { seat, to });
        self.emit(News::TurnBegan { seat: to });
    }
}
