use platform::{Fault, wrap};
use serde::Serialize;
use story::BadInput;
use ts_rs::TS;

/// Why a command changed nothing, whatever the game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "RoomRefusal")]
pub enum Refusal {
    TableLocked,
    TableFull {
        max: usize,
    },
    TooManySpectators {
        max: usize,
    },
    NotHost,
    NotSeated,
    NotYourSeat,
    NoSuchSeat,
    NoSuchClaim,
    /// The seats changed while the host was ordering them.
    SeatsChanged,
    GameRunning,
    NoGame,
    #[serde(untagged)]
    Input(BadInput),
}

/// Why the cards that were asked for cannot be had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum PackError {
    NoSuchDeck,
    /// About the decks that come from a shelf.
    Shelf {
        refusal: OwnDecksRefusal,
    },
    #[serde(untagged)]
    Input(BadInput),
    #[serde(untagged)]
    Storage(Fault),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum OwnDecksRefusal {
    TooManyDecks { max: usize },
}

wrap!(Refusal: Input(BadInput));
wrap!(PackError: Input(BadInput), Storage(Fault));
