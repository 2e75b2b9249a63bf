//! What one person plays for against computer tellers: the hand of the day, or a challenge.
//! A goal sets its own company and hand, and changes no rule.

mod attempt;
mod challenge;

use serde::{Deserialize, Serialize};
use tellers::Strength;
use ts_rs::TS;

pub(crate) use attempt::{Attempt, GoalView};
pub(crate) use challenge::Hand;

use self::challenge::{Aim, Challenge, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "SoloGoal")]
pub enum Goal {
    /// Every host deals the same cards for the same day.
    Daily {
        /// Since 1970, by the player's own calendar.
        day: u32,
    },
    Challenge {
        challenge: Challenge,
    },
}

impl Goal {
    pub(crate) fn terms(self) -> Terms {
        match self {
            Self::Daily { .. } => Terms {
                company: &[Strength::Lively; 2],
                hand: Hand::AsDealt,
                aim: Aim::Win,
                need: 1,
            },
            Self::Challenge { challenge } => challenge.terms(),
        }
    }
}
