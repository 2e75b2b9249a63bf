//! What a typed game sends and takes outside commands and states.

use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::page::{Keys, Mark, Piece};

/// Seen by everyone at once, and never acknowledged.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TaleSignal {
    Write(Keys),
    React { seat: Seat, reaction: Reaction },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Laugh,
    Gasp,
    Applaud,
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum TaleMessage {
    /// Before a connection's first state, in a game that has text. States then carry only additions.
    Page {
        page: WholePage,
    },
    /// The teller's open text is now this.
    Typing {
        open: String,
    },
    /// To a beginner alone: their cards that the teller has just mentioned.
    Glow {
        cards: Vec<CardId>,
    },
    Reaction {
        seat: Seat,
        reaction: Reaction,
    },
}

/// All the settled text.
#[derive(Debug, Serialize, TS)]
pub struct WholePage {
    /// The game's number.
    pub game: u32,
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
}

impl TaleSignal {
    pub fn seat(&self) -> Seat {
        match self {
            Self::Write(Keys { seat, .. }) | Self::React { seat, .. } => *seat,
        }
    }
}
