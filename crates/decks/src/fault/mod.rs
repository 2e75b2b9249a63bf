mod wording;

use crate::limits::MEGABYTE;
use crate::{GameKind, Kind};
use serde::Serialize;
use ts_rs::TS;

/// Something wrong with a deck or its file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SheetFault")]
pub struct Fault {
    /// The sheet's row or, where there is no sheet, the card's number. Both start at 1.
    pub row: Option<u32>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "SheetCause")]
pub enum Cause {
    TooLarge {
        max_megabytes: usize,
    },
    TooLargeUnzipped {
        max_megabytes: usize,
    },
    TooManyCells {
        max: usize,
    },
    TooManyCards {
        max: usize,
    },
    /// A file of another kind, such as "PDF" or "Numbers".
    OtherFormat {
        format: String,
    },
    /// Excel's `.xls`, or a workbook with a password: they look alike.
    OldOrLocked,
    Unreadable,
    NewerVersion,
    OtherGame {
        game: GameKind,
    },
    NoCards,
    NoHeader,
    NoKindColumn,
    NoLabelColumn,
    TwoColumns {
        first: String,
        second: String,
    },
    SeveralSheets {
        names: Vec<String>,
    },
    UnclosedQuote,
    /// Text beyond the header's last column, most often after a separator inside a label.
    StrayCell {
        value: String,
    },
    NoKind,
    UnknownKind {
        value: String,
    },
    KindOfOtherGame {
        kind: Kind,
        game: GameKind,
    },
    NoLabel,
    LabelOnBlank,
    TooLong {
        length: usize,
        max: usize,
    },
    TooManyWords {
        max: usize,
    },
    /// The spreadsheet made a date or an error of a label, or a program lost its accents.
    SpoiltLabel {
        value: String,
    },
    NotYesOrNo {
        column: String,
        value: String,
    },
    CannotInterrupt {
        kind: Kind,
    },
    BadPhoto,
    /// The card shows its family's picture. In a sheet this is only a warning.
    UnknownPicture {
        value: String,
    },
    /// A warning: the card names an uploaded picture that the file does not hold.
    PhotoElsewhere,
    /// A warning, on the first card of a sheet that has no kind of its own.
    KindFromAbove,
    /// A warning.
    IgnoredColumn {
        name: String,
    },
}

impl Cause {
    pub(crate) fn at(self, row: u32) -> Fault {
        Fault {
            row: Some(row),
            cause: self,
        }
    }

    pub(crate) fn within(length: usize, limit: usize) -> Result<(), Self> {
        if length > limit {
            return Err(Self::too_large(limit));
        }
        Ok(())
    }

    pub(crate) fn too_large(bytes: usize) -> Self {
        Self::TooLarge {
            max_megabytes: bytes / MEGABYTE,
        }
    }
}

/// A fault of the whole file.
impl From<Cause> for Vec<Fault> {
    fn from(cause: Cause) -> Self {
        vec![Fault { row: None, cause }]
    }
}

/// Enough of someone's text to find it again, and safe to show on a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    const MOST: usize = 40;
    let start = language::tidy_line(&text.chars().take(MOST).collect::<String>());
    match text.chars().nth(MOST) {
        Some(_) => start + "…",
        None => start,
    }
}
