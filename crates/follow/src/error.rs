use platform::{Fault, Overload, wrap};
use room::PackError;
use serde::Serialize;
use story::{BadInput, require};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    Shelf(shelf::Error),
    Builder(builder::Error),
    Table(table::Refusal),
}

wrap!(Error: Refused(Refusal), Builder(builder::Error), Builder(builder_rules::SetupError), Table(table::Refusal), Table(Fault));
wrap!(Error: Shelf(shelf::Error), Shelf(shelf::Refusal), Shelf(BadInput), Shelf(PackError), Shelf(store::Error));
wrap!(Error: Shelf(Overload), Shelf(std::io::Error), Shelf(print::Error));

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "FollowRefusal")]
pub enum Refusal {
    /// The follow-up is closed to this device until its code is typed, or the passphrase if it has none.
    Locked {
        has_code: bool,
    },
    WrongLockCode,
    /// After several wrong ones, on any device.
    LockCodeWaits {
        seconds: u32,
    },
    /// In this shelf's: whether another has it is never told.
    NotInFollowUp,
    TooMany {
        of: Listed,
        max: usize,
    },
    /// The month of birth given for this child.
    BadMonth {
        name: String,
    },
    NoteTooLong {
        max: usize,
    },
    /// The number that a goal aims at is from 1 to this.
    BadGoalCount {
        max: u32,
    },
    /// A lesson needs cards to play with.
    NoDeck,
    /// A lesson's aim, or what it gives to do at home.
    RemarkTooLong {
        max: usize,
    },
    /// A lesson's model story has been deleted.
    ModelGone,
    /// There is nobody to report on.
    EmptyGroup,
}

/// What a follow-up has only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FollowListed")]
pub enum Listed {
    Children,
    Groups,
    Lessons,
    Members,
    Targets,
    Cards,
    Goals,
    Models,
}

impl Listed {
    pub(crate) fn allows(self, count: usize) -> Result<(), Error> {
        let max = match self {
            Self::Children => 500,
            Self::Groups | Self::Lessons | Self::Models => 100,
            Self::Goals => 3,
            Self::Members => 64,
            Self::Targets => 40,
            Self::Cards => 200,
        };
        require(count <= max, Refusal::TooMany { of: self, max }.into())
    }
}
