use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// After Stein and Glenn's story grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StoryPart {
    Time,
    Place,
    Character,
    Problem,
    Reaction,
    Goal,
    Attempt,
    Outcome,
    Feeling,
}

impl StoryPart {
    pub const ALL: [Self; 9] = [
        Self::Time,
        Self::Place,
        Self::Character,
        Self::Problem,
        Self::Reaction,
        Self::Goal,
        Self::Attempt,
        Self::Outcome,
        Self::Feeling,
    ];
}
