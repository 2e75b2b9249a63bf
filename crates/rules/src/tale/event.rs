use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;
use ts_rs::TS;

use super::{ClockKind, InterruptBy, MoveKind, Played, Player, Reason};
use crate::{CardId, Seat};

/// What happened. Only `News` has a way to a client.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    News(News),
    Secret(Secret),
}

/// What everyone at the table sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "TaleNews")]
pub enum News {
    TurnBegan {
        seat: Seat,
    },
    CardPlayed {
        seat: Seat,
        card: CardId,
    },
    Passed {
        seat: Seat,
        traded_ending: bool,
    },
    DiscardOffered {
        seat: Seat,
    },
    DiscardEnded {
        seat: Seat,
    },
    /// `seat` takes the floor from `teller`.
    Interrupted {
        seat: Seat,
        card: CardId,
        teller: Seat,
        by: InterruptBy,
    },
    InterruptStood {
        seat: Seat,
        card: CardId,
    },
    InterruptFell {
        seat: Seat,
        card: CardId,
    },
    /// `seat` contests what `against` did.
    VoteCalled {
        seat: Seat,
        against: Seat,
        motion: Motion,
    },
    Voted {
        seat: Seat,
        overturn: bool,
    },
    VoteWithdrawn {
        seat: Seat,
    },
    VoteEnded {
        against: Seat,
        motion: Motion,
        overturned: bool,
        verdict: Verdict,
    },
    CardTakenBack {
        seat: Seat,
        card: CardId,
    },
    /// The sentence of `seat`'s last card was nothing but its name (T10).
    NameAlone {
        seat: Seat,
    },
    FellSilent {
        seat: Seat,
    },
    EndingPlayed {
        seat: Seat,
        card: CardId,
    },
    Applauded {
        seat: Seat,
    },
    EndingRefused {
        seat: Seat,
        card: CardId,
    },
    Won {
        seat: Seat,
        card: CardId,
    },
    /// `seat` has told the ending of a tale that was told all together (T35).
    Told {
        seat: Seat,
        card: CardId,
    },
    HandedOn {
        seat: Seat,
        to: Seat,
    },
    /// The host holds the floor for `seat` (T33).
    FloorHeld {
        seat: Seat,
    },
    FloorReleased {
        seat: Seat,
    },
    /// The host has taken back the last move, and `teller` has the floor (T33).
    Undone {
        what: MoveKind,
        seat: Seat,
        teller: Seat,
        /// The card that leaves the end of the tale, or the one that comes back to it.
        lifted: Option<Played>,
        restored: Option<Played>,
    },
    TimeRanOut {
        clock: ClockKind,
    },
    WentAway {
        seat: Seat,
    },
    CameBack {
        seat: Seat,
    },
    Joined {
        player: Player,
    },
    Left {
        seat: Seat,
    },
    GentleSet {
        seat: Seat,
        gentle: bool,
    },
    Paused,
    Resumed,
    Stopped,
}

/// What only the game may know.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Secret {
    Drew {
        seat: Seat,
        card: CardId,
    },
    Discarded {
        seat: Seat,
        card: CardId,
    },
    /// These cards, with the discards or some of the table's among them, are now the pile (T29).
    PileRemade {
        pile: Pile,
        cards: Vec<CardId>,
    },
    /// An interrupt that fell goes from the discards back to its player (T35).
    Recovered {
        seat: Seat,
        card: CardId,
    },
    /// The pile's new order, after an undo (T33).
    PileShuffled {
        pile: Pile,
        cards: Vec<CardId>,
    },
    /// An undo comes back to here.
    MoveBegan {
        what: MoveKind,
        seat: Seat,
    },
    /// In the logs of 0.2.0, where the referee could decide.
    RefereeSure {
        mentioned: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pile {
    Story,
    Endings,
}

/// What a vote may overturn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Motion {
    Interrupt { card: CardId },
    Challenge { reason: Reason },
    Ending { card: CardId },
}

/// What decided a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Ballots,
    GaveIn,
    /// In the logs of 0.2.0.
    Referee,
    /// One against one, and neither gave way.
    NoVoter,
    ShowOfHands,
}

impl Event {
    pub fn news(&self) -> Option<News> {
        match self {
            Self::News(news) => Some(*news),
            Self::Secret(_) => None,
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::News(news) => news.into(),
            Self::Secret(secret) => secret.into(),
        }
    }
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        Self::News(news)
    }
}

impl From<Secret> for Event {
    fn from(secret: Secret) -> Self {
        Self::Secret(secret)
    }
}
