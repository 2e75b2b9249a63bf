use rules::{CardId, Fading, Part, Seat, Telling};
use serde::{Deserialize, Serialize};

use super::{Board, Event, Progress, Rules, Stop};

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

/// What every board of a retelling holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Retelling {
    /// The model's parts, in its order. One with no picture is a pictogram.
    pub parts: Vec<(Part, Option<CardId>)>,
    /// Until the adult chooses another for a child.
    pub fading: Fading,
}

impl Deal {
    /// A board is empty, unless it holds a model to retell.
    pub(super) fn board(&self, seat: Seat) -> Board {
        let slots = self.rules.slots();
        let mut board = Board {
            seat,
            slots: vec![None; slots.len()],
            lost: Vec::new(),
            ticked: Vec::new(),
            line: Vec::new(),
            feeling: None,
            story: Progress::Untold,
            path: self.rules.parts.path(&slots),
            prompted: Vec::new(),
            telling: Telling::Invention,
        };
        if let Some(retelling) = &self.retelling {
            let fading = retelling.fading;
            (board.slots, board.path) = (Vec::new(), Vec::new());
            board.telling = Telling::Retelling { fading };
            for &(part, card) in &retelling.parts {
                let slot = card.map(|_| board.slots.len());
                board.path.push(Stop { part, slot });
                board.slots.extend(card.map(Some));
            }
        }
        board
    }
}
