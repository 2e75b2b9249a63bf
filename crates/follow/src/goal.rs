//! What one child is working towards. Later versions must read it: add variants only.

use serde::{Deserialize, Serialize};
use story::{BadInput, Field, require};
use ts_rs::TS;

use crate::error::Listed;
use crate::kind::StoryKind;
use crate::notes::StoryPart;
use crate::{Error, Refusal};

const HIGHEST_COUNT: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ChildGoal")]
pub struct Goal {
    /// The stories that can show it.
    pub kind: StoryKind,
    pub aim: Aim,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "GoalAim")]
pub enum Aim {
    /// To give it with no help, in speech or by pointing.
    Part { part: StoryPart },
    /// To give at least so many parts with no help.
    Parts { count: u32 },
    /// To say it, in any of its forms.
    Word { word: String },
    /// At least so many words in a story.
    Words { count: u32 },
    /// At least so many words in an utterance, on average.
    Length { count: u32 },
    /// At least so many links of time or of cause in a story.
    Links { count: u32 },
}

/// Each once.
pub(crate) fn checked(goals: Vec<Goal>) -> Result<Vec<Goal>, Error> {
    Listed::Goals.allows(goals.len())?;
    let mut kept = Vec::new();
    for mut goal in goals {
        let no_model = BadInput::malformed("a model is not the child's story");
        require(goal.kind != StoryKind::Model, no_model)?;
        let within = |count: u32, max: u32| {
            require((1..=max).contains(&count), Refusal::BadGoalCount { max })
        };
        match &mut goal.aim {
            Aim::Part { .. } => {}
            Aim::Word { word } => *word = Field::Label.read(word)?,
            Aim::Parts { count } => within(*count, StoryPart::ALL.len() as u32)?,
            Aim::Words { count } | Aim::Length { count } | Aim::Links { count } => {
                within(*count, HIGHEST_COUNT)?;
            }
        }
        if !kept.contains(&goal) {
            kept.push(goal);
        }
    }
    Ok(kept)
}
