//! The short texts that players type.

use serde::Serialize;
use ts_rs::TS;

use crate::problem::Problem;

/// Room for the longest emoji, and none for a letter under a tower of accents.
const BYTES_PER_CHARACTER: usize = 35;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Field {
    Name,
    Label,
    Ending,
    Title,
}

impl Field {
    fn max(self) -> usize {
        match self {
            Self::Name => 24,
            Self::Label | Self::Title => decks::limits::LABEL,
            Self::Ending => decks::limits::ENDING,
        }
    }

    /// The text as it is kept, or why it cannot be.
    pub fn read(self, typed: &str) -> Result<String, Problem> {
        let (text, max) = (language::tidy_line(typed), self.max());
        if text.is_empty() {
            Err(Problem::Empty { field: self })
        } else if language::length(&text) > max || text.len() > max * BYTES_PER_CHARACTER {
            Err(Problem::TooLong { field: self, max })
        } else {
            Ok(text)
        }
    }
}
