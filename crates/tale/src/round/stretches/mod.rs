//! How a spoken tale is cut, for whoever records it. A stretch is what one teller says between two
//! cards or changes of teller. Late words and cards that are taken back move episodes about, but a
//! stretch keeps its number, so no sound is ever lost or stored again.

mod placing;
#[cfg(test)]
mod tests;

use rules::tale::{Game, Phase};
use rules::{CardId, Seat};
use serde::Serialize;
use story::{Spot, StoryId};
use ts_rs::TS;

#[derive(Debug, Default)]
pub(crate) struct Stretches {
    /// The last is going on.
    all: Vec<Stretch>,
    /// How many cards were down when they last followed the game.
    cards: usize,
    /// Whether the teller's voice may be kept now, and whether anyone's ever could.
    is_keeping: bool,
    is_recorded: bool,
}

#[derive(Clone, Copy, Debug)]
struct Stretch {
    number: usize,
    seat: Seat,
    /// The card that it led to, for as long as that card is in the tale.
    card: Option<CardId>,
    /// Whether an ending was on the table.
    concludes: bool,
    /// Whether it may have been recorded.
    kept: bool,
}

/// Where a microphone's sound goes now.
#[derive(Debug, Serialize, TS)]
pub(crate) struct TaleVoice {
    story: StoryId,
    /// The teller's. `None` while nothing is to be kept.
    spot: Option<Spot>,
}

impl Stretch {
    fn spot(&self) -> Spot {
        format!("told:{}", self.number).into()
    }
}

impl Stretches {
    /// After any event. `keeps` says whose voice may be kept. Returns whether the story may have changed.
    pub fn follow(&mut self, game: &Game, keeps: impl Fn(Seat) -> bool) -> bool {
        if game.is_over() {
            self.is_keeping = false;
            return false;
        }
        let cards = game.played().iter().skip(self.cards);
        let laid = cards.map(|played| played.card).next();
        let lifted = self.cards.saturating_sub(game.played().len());
        self.cards = game.played().len();
        let concludes = matches!(game.phase(), Phase::Ending { .. });
        (0..lifted).for_each(|_| self.lift());
        let is_cut = self.tell(laid, game.teller(), concludes);
        let is_newly_kept = self.keep(keeps(game.teller()));
        self.is_recorded && (is_cut || is_newly_kept)
    }

    pub fn is_recorded(&self) -> bool {
        self.is_recorded
    }

    /// `None` for a tale of which nothing could be recorded. A vote or a pause is no part of it.
    pub fn voice(&self, story: &StoryId, game: &Game, voting: bool) -> Option<TaleVoice> {
        let present = self.all.last().filter(|_| self.is_recorded)?;
        let concludes = present.concludes && !game.is_halted() && !voting;
        Some(TaleVoice {
            story: story.clone(),
            spot: (self.is_keeping && (concludes || game.teller_may_speak()))
                .then(|| present.spot()),
        })
    }

    /// Returns whether a stretch begins.
    fn tell(&mut self, laid: Option<CardId>, seat: Seat, concludes: bool) -> bool {
        if let Some(present) = self.all.last_mut() {
            present.card = laid;
            if laid.is_none() && (present.seat, present.concludes) == (seat, concludes) {
                return false;
            }
        }
        self.all.push(Stretch {
            number: self.all.len(),
            seat,
            card: None,
            concludes,
            kept: false,
        });
        true
    }

    fn lift(&mut self) {
        (self.all.iter_mut().rev()).find_map(|stretch| stretch.card.take());
    }

    /// Returns whether the present stretch was not kept until now.
    fn keep(&mut self, keeping: bool) -> bool {
        self.is_keeping = keeping;
        self.is_recorded |= keeping;
        let present = self.all.last_mut().filter(|_| keeping);
        present.is_some_and(|present| !std::mem::replace(&mut present.kept, true))
    }
}
