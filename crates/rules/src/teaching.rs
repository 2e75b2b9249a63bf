//! The words of teaching (B21 to B23), which the rules, the model stories and stored stories share.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A part of a story, in the order in which they are told.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    TS,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[ts(rename = "BuilderPart")]
pub enum Part {
    Time,
    Place,
    Character,
    Problem,
    Reaction,
    Goal,
    Attempt,
    Solution,
    Outcome,
    /// How the hero feels at the end. No board counts it among its parts.
    Feeling,
}

/// What a child has before them while they retell.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS,
)]
#[serde(rename_all = "snake_case")]
pub enum Fading {
    #[default]
    Pictures,
    Pictograms,
    Nothing,
}

impl Fading {
    pub const ALL: [Self; 3] = [Self::Pictures, Self::Pictograms, Self::Nothing];
}

/// Every story is one of these.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Telling {
    /// Told to a child, and never counted as theirs.
    Model,
    Retelling {
        fading: Fading,
    },
    #[default]
    Invention,
}

impl Telling {
    pub fn is_invention(&self) -> bool {
        *self == Self::Invention
    }
}
