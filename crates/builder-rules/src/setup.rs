use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Category, Parts};

pub const MAX_BOARDS: usize = 8;
pub const MAX_ROUNDS: u8 = 5;

/// How the boards get their cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderMode")]
pub enum Mode {
    /// One card at a time, as the die decides.
    Draft,
    /// Dealt at random, then traded.
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderVariant")]
pub enum Variant {
    AllBoards,
    InOrder,
    NoTrading,
    CommonCard,
    TwoSolutions,
}

impl Mode {
    pub const ALL: [Self; 2] = [Self::Draft, Self::Deal];

    pub fn variants(self) -> [Variant; 3] {
        match self {
            Self::Draft => [Variant::AllBoards, Variant::InOrder, Variant::TwoSolutions],
            Self::Deal => [
                Variant::NoTrading,
                Variant::CommonCard,
                Variant::TwoSolutions,
            ],
        }
    }

    /// Every set of variants that this game can be played with, the empty one first.
    pub fn combinations(self) -> Vec<Vec<Variant>> {
        let mut sets: Vec<Vec<Variant>> = vec![vec![]];
        for variant in self.variants() {
            let larger: Vec<_> = sets
                .iter()
                .map(|set| [set, &[variant][..]].concat())
                .collect();
            sets.extend(larger.into_iter().filter(|set| self.check(set).is_ok()));
        }
        sets
    }

    fn check(self, variants: &[Variant]) -> Result<(), SetupError> {
        if let Some(&variant) = variants.iter().find(|v| !self.variants().contains(v)) {
            return Err(SetupError::VariantOfOtherGame { variant });
        }
        // Playing in order already fills every board, and has no stealing for all-boards to limit.
        let (one, other) = (Variant::AllBoards, Variant::InOrder);
        if variants.contains(&one) && variants.contains(&other) {
            return Err(SetupError::VariantsClash { one, other });
        }
        Ok(())
    }
}

/// What the adult chooses to play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderRules")]
pub struct Rules {
    pub mode: Mode,
    pub variants: Vec<Variant>,
    /// Rounds of trading, when cards are dealt.
    pub rounds: u8,
    #[serde(default, skip_serializing_if = "Parts::is_usual")]
    #[ts(as = "Option<Parts>", optional)]
    pub parts: Parts,
}

impl Rules {
    pub fn has(&self, variant: Variant) -> bool {
        self.variants.contains(&variant)
    }

    pub fn check(&self) -> Result<(), SetupError> {
        self.mode.check(&self.variants)?;
        if !Parts::ALL.contains(&self.parts) {
            return Err(SetupError::Parts { parts: self.parts });
        }
        if !(1..=MAX_ROUNDS).contains(&self.rounds) {
            return Err(SetupError::Rounds {
                rounds: self.rounds,
                max: MAX_ROUNDS,
            });
        }
        Ok(())
    }

    /// How many rounds open with a roll for who starts. Turns with the die are not in rounds.
    pub(super) fn round_count(&self, boards: usize) -> u8 {
        match self.mode {
            Mode::Draft if self.has(Variant::InOrder) => self.slots().len() as u8,
            Mode::Deal if boards > 1 && !self.has(Variant::NoTrading) => self.rounds,
            _ => 0,
        }
    }

    /// What each slot of a board holds.
    pub(super) fn slots(&self) -> Vec<Category> {
        let mut slots = self.parts.categories().to_vec();
        slots.extend(
            self.has(Variant::TwoSolutions)
                .then_some(Category::Solution),
        );
        slots
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    /// One for each board, clockwise.
    pub seats: Vec<Seat>,
    /// The youngest, who rolls first and tells first.
    pub first: Seat,
    pub set_aside: Vec<CardId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
#[ts(rename = "BuilderSetupError")]
pub enum SetupError {
    Boards { boards: usize, max: usize },
    SeatTwice { seat: Seat },
    FirstNotSeated { seat: Seat },
    Rounds { rounds: u8, max: u8 },
    Parts { parts: Parts },
    VariantOfOtherGame { variant: Variant },
    VariantsClash { one: Variant, other: Variant },
    DeckTooLarge { cards: usize, max: usize },
    DeckTooSmall { shortages: Vec<Shortage> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderShortage")]
pub struct Shortage {
    pub category: Category,
    pub have: usize,
    pub need: usize,
}
