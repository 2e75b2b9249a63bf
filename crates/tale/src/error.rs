use platform::{Fault, wrap};
use room::{PackError, Refusal};
use rules::tale;
use serde::Serialize;
use story::BadInput;
use ts_rs::TS;

/// Why a command or a keystroke changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "TaleError")]
pub enum Error {
    /// Computer tellers play only in typed games.
    TellersNeedTyping,
    TooManyTellers {
        max: usize,
    },
    /// A challenge, or the hand of the day, is for one person alone.
    GoalIsSolo,
    NoBlankLeft {
        max: usize,
    },
    BlankTwice,
    /// A young teller's partner is another person at the table.
    OwnPartner,
    TooMuchAtOnce {
        max: u32,
    },
    TaleTooLong {
        max: usize,
    },
    #[serde(untagged)]
    Rules(tale::Refusal),
    #[serde(untagged)]
    Setup(tale::SetupError),
    #[serde(untagged)]
    Room(Refusal),
    #[serde(untagged)]
    Packs(PackError),
}

wrap!(Error: Rules(tale::Refusal), Setup(tale::SetupError), Room(Refusal), Room(BadInput), Packs(PackError), Packs(Fault));
