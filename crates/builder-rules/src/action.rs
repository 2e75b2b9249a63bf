use rules::{CardId, Part, Seat, Telling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Face, Picture, Refusal};

/// Numbers the questions that the game asks. It stays the same while several answers are due
/// (a roll for who starts, a teller's ticks, a vote), and never goes back, even on an undo.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderStep")]
pub struct Step(pub u32);

/// A device. The default one only watches.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Actor {
    /// The adult may act for any seat.
    pub adult: bool,
    pub seats: Vec<Seat>,
}

impl Actor {
    pub const ADULT: Self = Self {
        adult: true,
        seats: Vec::new(),
    };

    pub fn child(seat: Seat) -> Self {
        Self {
            adult: false,
            seats: vec![seat],
        }
    }

    pub fn plays(&self, seat: Seat) -> bool {
        self.adult || self.seats.contains(&seat)
    }

    pub(super) fn must_play(&self, seat: Seat) -> Result<(), Refusal> {
        self.plays(seat)
            .then_some(())
            .ok_or(Refusal::NotYourTurn { seat })
    }

    pub(super) fn must_be_adult(&self) -> Result<(), Refusal> {
        self.adult.then_some(()).ok_or(Refusal::AdultOnly)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    pub by: Actor,
    /// The step that was on screen. A second tap therefore cannot play the next child's turn.
    pub step: Step,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "BuilderAction")]
pub enum Action {
    PickCommon {
        card: CardId,
    },
    Roll {
        seat: Seat,
    },
    /// Rolls to see who starts, for each of this device's seats that has yet to.
    RollAll,
    /// The adult enters the roll of a real die, or corrects it.
    EnterRoll {
        seat: Seat,
        face: Face,
    },
    /// Fills an empty slot with a face-up card, or with one stolen from another board.
    Take {
        card: CardId,
    },
    /// Trades one's own card for a face-up card, or for one on another board.
    Trade {
        give: CardId,
        take: CardId,
    },
    Keep,
    /// Makes this solution the try that fails.
    TryFirst {
        card: CardId,
    },
    Tick {
        card: CardId,
        used: bool,
    },
    /// The same, for a part that has no card.
    TickPart {
        part: Part,
        used: bool,
    },
    /// The adult makes this story a model, or the child's again, or sets a retelling's fading.
    ChooseTelling {
        seat: Seat,
        telling: Telling,
    },
    /// Lays a picture at the end of the teller's line. Offered for their cards, and any word goes with them.
    Point {
        picture: Picture,
    },
    /// Takes the last picture off the line.
    TakeBack,
    PickFeeling {
        card: CardId,
    },
    /// Offered with no words, which stands for a feeling said aloud. Any words are accepted.
    NameFeeling {
        words: String,
    },
    EndStory,
    SkipStory,
    ChooseTeller {
        seat: Seat,
    },
    /// Offered for each story and for none. Several may be named at once.
    NameBest {
        seats: Vec<Seat>,
    },
    OpenVote,
    Vote {
        seat: Seat,
        best: Seat,
    },
    CloseVote,
    Undo,
}
