use serde::Serialize;
use ts_rs::TS;

use super::Family;

/// Why an input changed nothing. None carries a penalty.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Refusal {
    GameOver,
    Paused,
    WaitingForPlayers,
    NotPlaying,
    AlreadyPlaying,
    TableFull {
        max: usize,
    },
    NoEndingLeft,
    NotYourTurn,
    /// The teller cannot interrupt, challenge, applaud or object to themselves.
    OwnTurn,
    NotInHand,
    /// T10.
    OneCardToASentence,
    /// T10: the sentence is nothing but the card's name.
    NameAlone,
    /// A card needs words of its teller's to go with.
    NothingWritten,
    /// T11.
    Beat,
    InterruptOpen,
    VoteOpen,
    EndingOpen,
    /// T18.
    LostRace,
    /// What the action answered is over.
    TooLate,
    NotAnInterruptCard,
    /// The teller has played no card of their own in this turn.
    NoCardToAnswer,
    WrongFamily {
        family: Family,
    },
    StoryCardsLeft {
        count: usize,
    },
    NoTrading,
    AlreadyChallenged,
    AlreadyAnswered,
    MayNotVote,
    NotTheCaller,
    /// The host holds the floor for another player (T33).
    FloorHeld,
    /// The host records only a show of hands (T32).
    NoShowOfHands,
    /// The tale is handed on only all together, and after a card (T35).
    MayNotHandOn,
    /// Only a loser tells how their tale would have ended, once the game is over (T36).
    NoEpilogue,
}

pub(super) fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(otherwise) }
}
