use axum::http::StatusCode;
use decks::Fault;
use language::{Bilingual, Lang};
use serde::Serialize;
use ts_rs::TS;

use crate::follow::Listed;
use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum ShelfRefusal {
    /// The key is absent, or opens no shelf.
    NoShelf,
    /// On this shelf: whether another has it is never told.
    NoSuchItem,
    NoSuchLink,
    /// Another page saved it first.
    ItemChanged,
    PictureGone,
    ShelfFull {
        #[ts(type = "number")]
        max_bytes: u64,
    },
    ShelvesFull {
        #[ts(type = "number")]
        max_bytes: u64,
    },
    FileTooLarge {
        #[ts(type = "number")]
        max_bytes: u64,
    },
    TooManyNewShelves {
        per_minute: u32,
    },
    TooManyWrongPassphrases {
        per_minute: u32,
    },
    WrongPassphrase,
    PassphraseLength {
        min: usize,
        max: usize,
    },
    NameTaken,
    /// Closing it would lose it.
    Unnamed,
    BadDeck {
        faults: Vec<WordedFault>,
    },
    EmptyDeck,
    TooManyDecks {
        max: usize,
    },
    TooManyChapters {
        max: usize,
    },
    TalesStandAlone,
    NotAnArchive,
    NewerArchive,
    /// Following children takes a shelf that has one.
    NeedsPassphrase,
    /// The follow-up is closed to this device until the passphrase is typed.
    Locked,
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
    WrongRecoveryCode,
    Busy,
    WorkFailed,
    #[serde(untagged)]
    Picture(pictures::Refusal),
}

/// A deck's fault, with the words that the command line gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub(crate) struct WordedFault {
    #[serde(flatten)]
    fault: Fault,
    words: Bilingual<String>,
}

pub(super) fn worded(faults: Vec<Fault>) -> Vec<WordedFault> {
    let word = |fault: Fault| {
        let [fr, en] = Lang::ALL.map(|lang| fault.words(lang));
        let words = Bilingual { fr, en };
        WordedFault { fault, words }
    };
    faults.into_iter().map(word).collect()
}

impl ShelfRefusal {
    pub fn status(&self) -> StatusCode {
        match self {
            Self::NoShelf
            | Self::WrongPassphrase
            | Self::WrongRecoveryCode
            | Self::NeedsPassphrase
            | Self::Locked => StatusCode::FORBIDDEN,
            Self::NoSuchItem | Self::NoSuchLink | Self::NotInFollowUp => StatusCode::NOT_FOUND,
            Self::ItemChanged | Self::NameTaken => StatusCode::CONFLICT,
            Self::ShelfFull { .. } | Self::ShelvesFull { .. } => StatusCode::INSUFFICIENT_STORAGE,
            Self::FileTooLarge { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooManyNewShelves { .. } | Self::TooManyWrongPassphrases { .. } => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::WorkFailed => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        }
    }

    /// For `map_err`: this refusal in place of the store's `expected` error.
    pub fn on(self, expected: store::Error) -> impl FnOnce(store::Error) -> Problem {
        move |error| {
            if error == expected {
                self.into()
            } else {
                error.into()
            }
        }
    }
}

impl From<ShelfRefusal> for Problem {
    fn from(refusal: ShelfRefusal) -> Self {
        Self::Shelf { refusal }
    }
}

impl From<pictures::Refusal> for Problem {
    fn from(refusal: pictures::Refusal) -> Self {
        ShelfRefusal::Picture(refusal).into()
    }
}

impl From<Vec<Fault>> for Problem {
    fn from(faults: Vec<Fault>) -> Self {
        let faults = worded(faults);
        ShelfRefusal::BadDeck { faults }.into()
    }
}
