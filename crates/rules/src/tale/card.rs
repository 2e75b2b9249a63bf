use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    Character,
    Item,
    Place,
    Aspect,
    Event,
}

impl Family {
    pub const ALL: [Family; 5] = [
        Self::Character,
        Self::Item,
        Self::Place,
        Self::Aspect,
        Self::Event,
    ];
}

/// All that the rules know of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Story {
        family: Family,
        interrupt: bool,
        /// Where its label comes in the alphabet (T8).
        rank: u16,
        /// A child can name it from its picture (T34).
        easy: bool,
    },
    Ending {
        easy: bool,
    },
    /// A blank that nobody wrote (T5).
    Unwritten,
}

impl Card {
    pub fn family(self) -> Option<Family> {
        match self {
            Self::Story { family, .. } => Some(family),
            Self::Ending { .. } | Self::Unwritten => None,
        }
    }

    pub fn is_ending(self) -> bool {
        matches!(self, Self::Ending { .. })
    }

    pub fn is_easy(self) -> bool {
        matches!(
            self,
            Self::Story { easy: true, .. } | Self::Ending { easy: true }
        )
    }

    pub fn is_interrupt(self) -> bool {
        matches!(
            self,
            Self::Story {
                interrupt: true,
                ..
            }
        )
    }
}
