use rules::{builder, tale};
use serde::Serialize;
use ts_rs::TS;

use crate::shelf::ShelfRefusal;
use crate::text::Field;

/// Why a request changed nothing, as a code and values. The client words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Problem {
    /// `detail` is for the client's programmer.
    Malformed {
        detail: String,
    },
    ProtocolVersion {
        supported: u32,
    },
    MessageTooLong {
        max_bytes: usize,
    },
    TooManyMessages {
        per_second: u32,
    },
    TooManyNewTables {
        per_minute: u32,
    },
    TooManyWrongCodes {
        per_minute: u32,
    },
    TooManySpectators {
        max: usize,
    },
    TooManyTables {
        max: usize,
    },
    BadCode {
        length: usize,
    },
    BadToken,
    /// The request comes from another site's page, or through a proxy that hides this one's name.
    ForeignOrigin,
    /// A request for the socket lacks WebSocket's headers. `detail` says which.
    NoUpgrade {
        detail: String,
    },
    NoSuchTable,
    NotFound,
    TableDamaged,
    DiskFull,
    StorageFailed,
    Empty {
        field: Field,
    },
    TooLong {
        field: Field,
        max: usize,
    },
    TableLocked,
    NotHost,
    NotSeated,
    NotYourSeat,
    NoSuchSeat,
    NoSuchClaim,
    /// The seats changed while the host was ordering them.
    SeatsChanged,
    GameRunning,
    /// Computer tellers play only in typed games.
    TellersNeedTyping,
    TooManyTellers {
        max: usize,
    },
    NoGame,
    NoSuchDeck,
    NoBlankLeft {
        max: usize,
    },
    BlankTwice,
    TooMuchAtOnce {
        max: u32,
    },
    TaleTooLong {
        max: usize,
    },
    AnimalTaken,
    /// The seat of a child who is followed cannot become another's.
    SeatFollowed,
    /// Another device wrote in the story first.
    StoryChanged,
    StoryTooLong {
        max: usize,
    },
    Builder {
        refusal: builder::Refusal,
    },
    BuilderSetup {
        error: builder::SetupError,
    },
    Shelf {
        refusal: ShelfRefusal,
    },
    #[serde(untagged)]
    Tale(tale::Refusal),
    #[serde(untagged)]
    TaleSetup(tale::SetupError),
}

impl Problem {
    pub fn malformed(detail: impl ToString) -> Self {
        Self::Malformed {
            detail: detail.to_string().chars().take(200).collect(),
        }
    }
}

pub(crate) fn require(holds: bool, otherwise: Problem) -> Result<(), Problem> {
    if holds { Ok(()) } else { Err(otherwise) }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        if !matches!(error, store::Error::ShelfFull { .. }) {
            tracing::error!(%error, "the store failed");
        }
        match error {
            store::Error::ShelfFull { max } => ShelfRefusal::ShelfFull { max_bytes: max }.into(),
            store::Error::ShelvesFull { max } => {
                ShelfRefusal::ShelvesFull { max_bytes: max }.into()
            }
            store::Error::Missing => Self::NotFound,
            store::Error::Full => Self::DiskFull,
            store::Error::Damaged => Self::TableDamaged,
            store::Error::Conflict | store::Error::Unreachable(_) | store::Error::Failed(_) => {
                Self::StorageFailed
            }
        }
    }
}

impl From<builder::Refusal> for Problem {
    fn from(refusal: builder::Refusal) -> Self {
        Self::Builder { refusal }
    }
}

impl From<builder::SetupError> for Problem {
    fn from(error: builder::SetupError) -> Self {
        Self::BuilderSetup { error }
    }
}

impl From<tale::Refusal> for Problem {
    fn from(refusal: tale::Refusal) -> Self {
        Self::Tale(refusal)
    }
}

impl From<tale::SetupError> for Problem {
    fn from(error: tale::SetupError) -> Self {
        Self::TaleSetup(error)
    }
}
