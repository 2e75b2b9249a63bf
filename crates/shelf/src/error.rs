use decks::Fault;
use language::{Bilingual, Lang};
use serde::Serialize;
use ts_rs::TS;

use platform::{Overload, wrap};
use room::PackError;
use story::BadInput;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    Refused(Refusal),
    Input(BadInput),
    Packs(PackError),
    Store(store::Error),
    Overload(Overload),
}

wrap!(Error: Refused(Refusal), Input(BadInput), Packs(PackError), Store(store::Error), Overload(Overload));

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "OwnerRefusal")]
pub enum Refusal {
    /// The key is absent, or opens no shelf.
    NoShelf,
    /// Its owner can bring it back, unless the operator put it there.
    ShelfInBin {
        by_operator: bool,
    },
    NotInBin,
    WrongTicket,
    /// Only its passphrase opens it.
    Named,
    /// The archive needs its passphrase.
    ArchiveSealed,
    WrongArchivePassphrase,
    /// On this shelf: whether another has it is never told.
    NoSuchItem,
    NoSuchLink,
    /// Another page saved it first.
    ItemChanged,
    PictureGone,
    FileTooLarge {
        #[ts(type = "number")]
        max_bytes: u64,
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
    TooManyChapters {
        max: usize,
    },
    TalesStandAlone,
    TooManyClasses {
        max: usize,
    },
    TooManyPupils {
        max: usize,
    },
    /// New ones take their place only if the request says so.
    ClassHasTables,
    NotAnArchive,
    NewerArchive,
    /// Following children takes a shelf that has one.
    NeedsPassphrase,
    WrongRecoveryCode,
    #[serde(untagged)]
    Picture(pictures::Refusal),
}

/// A deck's fault, with the words that the command line gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct WordedFault {
    #[serde(flatten)]
    fault: Fault,
    words: Bilingual<String>,
}

pub fn worded(faults: Vec<Fault>) -> Vec<WordedFault> {
    let word = |fault: Fault| {
        let [fr, en] = Lang::ALL.map(|lang| fault.words(lang));
        let words = Bilingual { fr, en };
        WordedFault { fault, words }
    };
    faults.into_iter().map(word).collect()
}

impl Refusal {
    pub(crate) fn in_bin(shelf: &store::Binned) -> Self {
        let by_operator = shelf.cause == store::Cause::Operator;
        Self::ShelfInBin { by_operator }
    }

    /// For `map_err`: this refusal in place of the store's `expected` error.
    pub fn on(self, expected: store::Error) -> impl FnOnce(store::Error) -> Error {
        move |error| {
            if error == expected {
                self.into()
            } else {
                error.into()
            }
        }
    }
}

/// A file that is being made or read.
impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Store(match error.kind() {
            std::io::ErrorKind::StorageFull => store::Error::Full,
            _ => store::Error::Failed(format!("a temporary file: {error}")),
        })
    }
}

impl From<print::Error> for Error {
    fn from(error: print::Error) -> Self {
        tracing::error!(%error, "a PDF failed");
        Overload::Failed.into()
    }
}

impl From<pictures::Refusal> for Error {
    fn from(refusal: pictures::Refusal) -> Self {
        Refusal::Picture(refusal).into()
    }
}

impl From<Vec<Fault>> for Error {
    fn from(faults: Vec<Fault>) -> Self {
        let faults = worded(faults);
        Refusal::BadDeck { faults }.into()
    }
}
