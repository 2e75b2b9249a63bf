//! Each crate's errors, as the wire has them.

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use platform::{Fault, Overload, wrap};
use room::{OwnDecksRefusal, PackError};
use serde::Serialize;
use story::BadInput;
use ts_rs::TS;

/// Of a socket's message, and of most requests' bodies.
pub const MAX_MESSAGE_BYTES: usize = 16 * 1024;

/// Why a request changed nothing, as a code and values. The client words it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "RouteProblem")]
pub enum Problem {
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
    TooManyTables {
        max: usize,
    },
    /// The request comes from another site's page, or through a proxy that hides this one's name.
    ForeignOrigin,
    /// A passphrase, or the key of a named shelf or of the operator, has crossed a network in clear.
    NeedsHttps,
    NotOperator,
    /// Only the host by right may delete a table.
    NotTheTablesHost,
    BackupDamaged,
    /// A request for the socket lacks WebSocket's headers. `detail` says which.
    NoUpgrade {
        detail: String,
    },
    Shelf {
        refusal: ShelfRefusal,
    },
    Media {
        refusal: MediaRefusal,
    },
    #[serde(untagged)]
    Table(table::Refusal),
    /// From a table that the follow-up sets up.
    #[serde(untagged)]
    Builder(builder::Error),
    /// From a deal with no table.
    #[serde(untagged)]
    Deal(rules::tale::SetupError),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum ShelfRefusal {
    ShelfFull {
        #[ts(type = "number")]
        max_bytes: u64,
    },
    ShelvesFull {
        #[ts(type = "number")]
        max_bytes: u64,
    },
    TooManyNewShelves {
        per_minute: u32,
    },
    Busy,
    WorkFailed,
    #[serde(untagged)]
    Owner(shelf::Refusal),
    #[serde(untagged)]
    Follow(follow::Refusal),
    #[serde(untagged)]
    Decks(OwnDecksRefusal),
}

/// Why a voice or a drawing was not stored, read or taken out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum MediaRefusal {
    NoSuchStory,
    /// Or it was taken out, and cannot be put again.
    NoSuchMedium,
    NotAllowed,
    /// The operator has had the server take no sound.
    SwitchedOff,
    StoryTooLong {
        minutes: u32,
    },
    TooMany {
        max: usize,
    },
    #[serde(untagged)]
    Sound(sound::Refusal),
}

impl MediaRefusal {
    fn status(&self) -> StatusCode {
        match self {
            Self::NoSuchStory | Self::NoSuchMedium => StatusCode::NOT_FOUND,
            Self::NotAllowed | Self::SwitchedOff => StatusCode::FORBIDDEN,
            Self::Sound(sound::Refusal::Silent) => StatusCode::BAD_REQUEST,
            _ => StatusCode::PAYLOAD_TOO_LARGE,
        }
    }
}

impl Problem {
    pub const TOO_LONG: Self = Self::MessageTooLong {
        max_bytes: MAX_MESSAGE_BYTES,
    };

    pub fn malformed(detail: impl ToString) -> Self {
        BadInput::malformed(detail).into()
    }

    fn status(&self) -> StatusCode {
        match self {
            Self::Shelf { refusal } => refusal.status(),
            Self::Media { refusal } => refusal.status(),
            Self::Table(table::Refusal::NoSuchTable | table::Refusal::Storage(Fault::NotFound))
            | Self::Builder(builder::Error::Packs(PackError::NoSuchDeck)) => StatusCode::NOT_FOUND,
            Self::Table(table::Refusal::Storage(Fault::DiskFull | Fault::LogFull)) => {
                StatusCode::INSUFFICIENT_STORAGE
            }
            Self::Table(table::Refusal::Storage(_)) => StatusCode::INTERNAL_SERVER_ERROR,
            Self::TooManyNewTables { .. } | Self::TooManyWrongCodes { .. } => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::MessageTooLong { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::ForeignOrigin | Self::NeedsHttps | Self::NotOperator | Self::NotTheTablesHost => {
                StatusCode::FORBIDDEN
            }
            Self::NoUpgrade { .. } => StatusCode::UPGRADE_REQUIRED,
            Self::TooManyTables { .. } => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl ShelfRefusal {
    fn status(&self) -> StatusCode {
        use follow::Refusal::{LockCodeWaits, Locked, NotInFollowUp, WrongLockCode};
        use shelf::Refusal::*;
        match self {
            Self::Owner(
                NoShelf | ShelfInBin { .. } | WrongPassphrase | WrongRecoveryCode | NeedsPassphrase,
            )
            | Self::Owner(WrongTicket | ArchiveSealed | WrongArchivePassphrase)
            | Self::Follow(Locked { .. } | WrongLockCode) => StatusCode::FORBIDDEN,
            Self::Owner(NoSuchItem | NoSuchLink | NotInBin) | Self::Follow(NotInFollowUp) => {
                StatusCode::NOT_FOUND
            }
            Self::Owner(ItemChanged | NameTaken | ClassHasTables) => StatusCode::CONFLICT,
            Self::ShelfFull { .. } | Self::ShelvesFull { .. } => StatusCode::INSUFFICIENT_STORAGE,
            Self::Owner(FileTooLarge { .. }) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooManyNewShelves { .. }
            | Self::Owner(TooManyWrongPassphrases { .. })
            | Self::Follow(LockCodeWaits { .. }) => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::WorkFailed => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Json(self)).into_response()
    }
}

/// The cause goes to the log, and never to a client.
pub(crate) fn fault_of(error: store::Error) -> Fault {
    tracing::error!(%error, "the store failed");
    match error {
        store::Error::Missing => Fault::NotFound,
        store::Error::Full => Fault::DiskFull,
        store::Error::Damaged => Fault::TableDamaged,
        _ => Fault::StorageFailed,
    }
}

wrap!(Problem: Table(table::Refusal), Table(BadInput), Table(Fault));

impl From<ShelfRefusal> for Problem {
    fn from(refusal: ShelfRefusal) -> Self {
        Self::Shelf { refusal }
    }
}

impl From<MediaRefusal> for Problem {
    fn from(refusal: MediaRefusal) -> Self {
        Self::Media { refusal }
    }
}

impl From<sound::Refusal> for Problem {
    fn from(refusal: sound::Refusal) -> Self {
        MediaRefusal::Sound(refusal).into()
    }
}

impl From<store::NotAdded> for Problem {
    fn from(cause: store::NotAdded) -> Self {
        Self::from(match cause {
            store::NotAdded::NoSuchStory => MediaRefusal::NoSuchStory,
            store::NotAdded::IdTaken => MediaRefusal::NoSuchMedium,
            store::NotAdded::StoryTooLong { minutes } => MediaRefusal::StoryTooLong { minutes },
            store::NotAdded::TooMany { max } => MediaRefusal::TooMany { max },
        })
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::ShelfFull { max } => ShelfRefusal::ShelfFull { max_bytes: max }.into(),
            store::Error::ShelvesFull { max } => {
                ShelfRefusal::ShelvesFull { max_bytes: max }.into()
            }
            other => fault_of(other).into(),
        }
    }
}

impl From<Overload> for Problem {
    fn from(overload: Overload) -> Self {
        match overload {
            Overload::Busy => ShelfRefusal::Busy.into(),
            Overload::Failed => ShelfRefusal::WorkFailed.into(),
        }
    }
}

impl From<PackError> for Problem {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Storage(fault) => fault.into(),
            PackError::Shelf { refusal } => ShelfRefusal::Decks(refusal).into(),
            other => Self::Builder(other.into()),
        }
    }
}

impl From<shelf::Error> for Problem {
    fn from(error: shelf::Error) -> Self {
        match error {
            shelf::Error::Refused(refusal) => ShelfRefusal::Owner(refusal).into(),
            shelf::Error::Input(input) => input.into(),
            shelf::Error::Packs(error) => error.into(),
            shelf::Error::Store(error) => error.into(),
            shelf::Error::Overload(overload) => overload.into(),
        }
    }
}

impl From<follow::Error> for Problem {
    fn from(error: follow::Error) -> Self {
        match error {
            follow::Error::Refused(refusal) => ShelfRefusal::Follow(refusal).into(),
            follow::Error::Shelf(error) => error.into(),
            follow::Error::Builder(builder::Error::Packs(error)) => error.into(),
            follow::Error::Builder(error) => Self::Builder(error),
            follow::Error::Table(refusal) => refusal.into(),
        }
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Self {
        shelf::Error::from(error).into()
    }
}
