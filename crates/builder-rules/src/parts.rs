//! How many parts a board has, and the way through them (B21).

use rules::Part;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Category;

/// Those that prompt, in the order in which a longer story gains them.
const FURTHER: [Part; 4] = [Part::Reaction, Part::Goal, Part::Attempt, Part::Outcome];

/// Three, or five to nine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderParts")]
pub struct Parts(pub u8);

/// One part of a story, as its teller comes to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderStop")]
pub struct Stop {
    pub part: Part,
    /// Where its card lies on the board. With none, it is a pictogram that prompts.
    pub slot: Option<usize>,
}

impl Default for Parts {
    fn default() -> Self {
        Self(5)
    }
}

impl Parts {
    pub const ALL: [Self; 6] = [Self(3), Self(5), Self(6), Self(7), Self(8), Self(9)];

    pub fn is_usual(&self) -> bool {
        *self == Self::default()
    }

    /// The piles that cards are gathered from.
    pub fn categories(self) -> &'static [Category] {
        match self.0 {
            3 => &Category::ALL[Category::Character as usize..],
            _ => &Category::ALL,
        }
    }

    /// Whether a model's picture for this part is among those to order and retell.
    pub fn has(self, part: Part) -> bool {
        // A model ends on its feeling, where a board of nine has the outcome.
        let part = match part {
            Part::Feeling => Part::Outcome,
            other => other,
        };
        (self.path(self.categories()).iter()).any(|stop| stop.part == part)
    }

    /// Through a board that has these slots.
    pub(super) fn path(self, slots: &[Category]) -> Vec<Stop> {
        let further = usize::from(self.0).saturating_sub(Category::ALL.len());
        let prompts = FURTHER.into_iter().take(further).map(|part| (part, None));
        let cards = (slots.iter().enumerate()).map(|(slot, of)| (of.part(), Some(slot)));
        let mut path = Vec::new();
        for (part, slot) in cards.chain(prompts) {
            let place = path.partition_point(|stop: &Stop| stop.part <= part);
            path.insert(place, Stop { part, slot });
        }
        path
    }
}
