use rand::Rng;
use rules::Part;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A part of a story, in the order of the piles and of a board's slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderCategory")]
pub enum Category {
    Time,
    Place,
    Character,
    Problem,
    Solution,
}

impl Category {
    pub const ALL: [Self; 5] = [
        Self::Time,
        Self::Place,
        Self::Character,
        Self::Problem,
        Self::Solution,
    ];

    /// The number on its cards' backs, and the face of the die that gives it.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    pub fn part(self) -> Part {
        match self {
            Self::Time => Part::Time,
            Self::Place => Part::Place,
            Self::Character => Part::Character,
            Self::Problem => Part::Problem,
            Self::Solution => Part::Solution,
        }
    }
}

/// All that the rules know of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Part(Category),
    /// Picked to end a story, by any number of tellers. Never dealt.
    Feeling,
    /// A blank, or a card of the other game. It holds its number and stays in the box.
    Unused,
}

/// What a die shows, from 1 to 6.
pub type Face = u8;

pub(super) const FACES: std::ops::RangeInclusive<Face> = 1..=6;

pub(super) fn roll_die(rng: &mut impl Rng) -> Face {
    rng.random_range(FACES)
}
