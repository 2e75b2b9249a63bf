//! What can be wrong with whatever a client sends, whichever part of the core reads it.

use serde::Serialize;
use ts_rs::TS;

/// Room for the longest emoji, and none for a letter under a tower of accents.
const BYTES_PER_CHARACTER: usize = 35;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum BadInput {
    /// `detail` is for the client's programmer.
    Malformed {
        detail: String,
    },
    BadCode {
        length: usize,
    },
    BadToken,
    Empty {
        field: Field,
    },
    TooLong {
        field: Field,
        max: usize,
    },
    StoryTooLong {
        max: usize,
    },
}

/// The short texts that people type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Field {
    Name,
    Label,
    Ending,
    Title,
}

impl BadInput {
    pub fn malformed(detail: impl ToString) -> Self {
        Self::Malformed {
            detail: detail.to_string().chars().take(200).collect(),
        }
    }

    /// Refuses a story of this many characters if it is past the limit.
    pub fn check_story_length(characters: usize) -> Result<(), Self> {
        let max = language::LONGEST_STORY;
        require(characters <= max, Self::StoryTooLong { max })
    }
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
    pub fn read(self, typed: &str) -> Result<String, BadInput> {
        let (text, max) = (language::tidy_line(typed), self.max());
        if text.is_empty() {
            Err(BadInput::Empty { field: self })
        } else if language::length(&text) > max || text.len() > max * BYTES_PER_CHARACTER {
            Err(BadInput::TooLong { field: self, max })
        } else {
            Ok(text)
        }
    }
}

pub fn require<E>(holds: bool, otherwise: E) -> Result<(), E> {
    if holds { Ok(()) } else { Err(otherwise) }
}
