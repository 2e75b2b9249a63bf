use rules::{CardId, Fading, Part, Seat, Telling};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Category, Stop};

/// One player's cards, and how far their story has got. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderBoard")]
pub struct Board {
    pub seat: Seat,
    /// In the order of the categories. Of two solutions, the first is the try that fails.
    pub slots: Vec<Option<CardId>>,
    /// Cards that were taken from this board in a trade, and may never be taken back.
    pub lost: Vec<CardId>,
    /// The cards that the teller has used so far.
    pub ticked: Vec<CardId>,
    /// What was told by pointing.
    pub line: Vec<Picture>,
    pub feeling: Option<Feeling>,
    pub story: Progress,
    /// Its parts in the order of the story, those with no card among them.
    pub path: Vec<Stop>,
    /// The parts with no card that the teller has told so far.
    pub prompted: Vec<Part>,
    pub telling: Telling,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "BuilderFeeling")]
pub enum Feeling {
    Picture {
        card: CardId,
    },
    /// Empty when it was only said aloud.
    Named {
        words: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderPicture")]
pub enum Picture {
    Card(CardId),
    /// By its id. The rules do not know which words there are.
    Word(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderProgress")]
pub enum Progress {
    Untold,
    Told,
    /// The adult let this player off telling.
    Skipped,
}

impl Board {
    /// The parts of its story, each with its card if it has one.
    pub fn parts(&self) -> impl Iterator<Item = (Part, Option<CardId>)> {
        let card = |stop: &Stop| self.slots[stop.slot?];
        self.path.iter().map(move |stop| (stop.part, card(stop)))
    }

    /// Whether its teller has nothing before them, not even the feelings to end on.
    pub(super) fn is_unaided(&self) -> bool {
        let fading = Fading::Nothing;
        self.telling == Telling::Retelling { fading }
    }

    pub(super) fn slots_for(&self, category: Category) -> impl Iterator<Item = usize> {
        let stops = self.path.iter();
        stops.filter_map(move |stop| stop.slot.filter(|_| stop.part == category.part()))
    }

    pub fn cards(&self) -> impl Iterator<Item = CardId> {
        self.slots.iter().flatten().copied()
    }

    pub fn is_full(&self) -> bool {
        self.slots.iter().all(Option::is_some)
    }

    pub(super) fn holds(&self, card: CardId) -> bool {
        self.slots.contains(&Some(card))
    }

    pub(super) fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(|&slot| self.slots[slot].is_none())
    }

    pub(super) fn gap_for(&self, category: Category) -> Option<usize> {
        self.slots_for(category)
            .find(|&slot| self.slots[slot].is_none())
    }
}
