use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Category;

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
    pub feeling: Option<Feeling>,
    pub story: Progress,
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
    pub(super) fn empty(seat: Seat, slots: usize) -> Self {
        Self {
            seat,
            slots: vec![None; slots],
            lost: Vec::new(),
            ticked: Vec::new(),
            feeling: None,
            story: Progress::Untold,
        }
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
        self.gaps()
            .find(|&slot| Category::of_slot(slot) == category)
    }
}
