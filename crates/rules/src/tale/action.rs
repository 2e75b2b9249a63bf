use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ClockKind, Player};
use crate::{CardId, Seat};

/// One teller's turn. An action names the turn that it answers, so a late one cannot hit another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Turn(pub u32);

/// Anything that can move a game on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Player {
        seat: Seat,
        action: Action,
    },
    Host(HostAction),
    /// A latecomer sits down, on the right of the first seat (T30).
    Join(Player),
    Leave(Seat),
    GoAway(Seat),
    ComeBack(Seat),
    SetGentle {
        seat: Seat,
        gentle: bool,
    },
    /// The sentence of the teller's last card is finished, and is nothing but its name (T10).
    NameAlone(CardId),
    /// The clock that `Game::next_deadline` named has run out.
    Timeout(ClockKind),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    PlayCard {
        turn: Turn,
        card: CardId,
    },
    PlayEnding {
        turn: Turn,
        card: CardId,
    },
    Pass {
        turn: Turn,
    },
    /// Passes, and gives up this ending (T27).
    TradeEnding {
        turn: Turn,
        card: CardId,
    },
    Discard {
        card: CardId,
    },
    /// Declines the discard that follows a pass.
    KeepCards,
    Interrupt {
        turn: Turn,
        card: CardId,
        by: InterruptBy,
    },
    Challenge {
        turn: Turn,
        reason: Reason,
    },
    /// To the open interrupt, or to the ending.
    Object {
        turn: Turn,
    },
    Applaud {
        turn: Turn,
    },
    /// Takes back one's interrupt, or admits a challenge.
    GiveIn {
        turn: Turn,
    },
    Vote {
        vote: u32,
        overturn: bool,
    },
    Withdraw {
        vote: u32,
    },
    /// Gives up the floor that the host holds for this player (T33).
    GiveUp {
        turn: Turn,
    },
    /// T35.
    HandOn {
        turn: Turn,
        to: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum InterruptBy {
    /// T13.
    Mention,
    /// T14.
    Family,
}

/// Why the teller is challenged (T20).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Nonsense,
    Contradiction,
    LostThread,
    Silence,
    /// The last card broke T10.
    LastCard,
}

impl Reason {
    pub const ALL: [Reason; 5] = [
        Self::Nonsense,
        Self::Contradiction,
        Self::LostThread,
        Self::Silence,
        Self::LastCard,
    ];
}

/// T31 to T33.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HostAction {
    Pause,
    Resume,
    Stop,
    /// Records a show of hands.
    Settle {
        vote: u32,
        overturn: bool,
    },
    /// Takes back the move that the view gives this number.
    Undo {
        step: u32,
    },
    /// Holds the floor for a player who has called an interrupt aloud.
    Hold {
        turn: Turn,
        seat: Seat,
    },
    Release,
}
