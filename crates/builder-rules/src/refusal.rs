use rules::{CardId, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Category, Face};

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "BuilderRefusal")]
pub enum Refusal {
    /// The step that it answers is over.
    TooLate,
    NotNow,
    /// Only this seat's device, or the adult's, may do that.
    NotYourTurn {
        seat: Seat,
    },
    AdultOnly,
    NoRollDue {
        seat: Seat,
    },
    NoSuchFace {
        face: Face,
    },
    /// It is neither face up nor on another board, or is not a card for this step.
    OutOfReach {
        card: CardId,
    },
    NotYourCard {
        card: CardId,
    },
    WrongCategory {
        wanted: Category,
    },
    /// An empty slot is filled before anything is kept or traded.
    MustFill,
    AlreadyFilled {
        category: Category,
    },
    NoStealing,
    FullBoard {
        seat: Seat,
    },
    TakenFromYou {
        card: CardId,
    },
    CommonCard,
    LineFull {
        max: usize,
    },
    FeelingMissing,
    FeelingTooLong {
        max: usize,
    },
    /// This seat has no story to tell, or none to be named best.
    NoSuchStory {
        seat: Seat,
    },
    TooFewStories,
    OwnStory,
    NoVoteDue {
        seat: Seat,
    },
    NothingToUndo,
}
