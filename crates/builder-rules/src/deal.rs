use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};

use super::{Event, Retelling, Rules};

/// How a game starts, with the outcome of every shuffle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub rules: Rules,
    pub seats: Vec<Seat>,
    pub first: Seat,
    /// One for each category, the top card last.
    pub piles: [Vec<CardId>; 5],
    pub feelings: Vec<CardId>,
    /// What happens before anyone acts.
    pub opening: Vec<Event>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retelling: Option<Retelling>,
}
