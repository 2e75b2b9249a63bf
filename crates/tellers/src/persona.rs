//! Who a teller is, and how well it plays.

use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A name, a portrait and a voice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Persona {
    Grandmother,
    Sailor,
    Owl,
    Fox,
    Fairy,
    Bear,
}

impl Persona {
    pub const ALL: [Self; 6] = [
        Self::Grandmother,
        Self::Sailor,
        Self::Owl,
        Self::Fox,
        Self::Fairy,
        Self::Bear,
    ];

    pub fn name(self, lang: Lang) -> &'static str {
        let (fr, en) = match self {
            Self::Grandmother => ("Mère-Grand", "Granny"),
            Self::Sailor => ("Bigorneau", "Winkle"),
            Self::Owl => ("Hulotte", "Tawny"),
            Self::Fox => ("Goupil", "Reynard"),
            Self::Fairy => ("Luciole", "Glimmer"),
            Self::Bear => ("Bourru", "Bruin"),
        };
        match lang {
            Lang::Fr => fr,
            Lang::En => en,
        }
    }

    /// Its section in `data/words.txt`.
    pub(crate) fn voice(self) -> &'static str {
        match self {
            Self::Grandmother => "grandmother",
            Self::Sailor => "sailor",
            Self::Owl => "owl",
            Self::Fox => "fox",
            Self::Fairy => "fairy",
            Self::Bear => "bear",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Strength {
    Gentle,
    Lively,
    Sharp,
}

/// What a strength changes. None of it touches the prose.
pub(crate) struct Habits {
    /// The chance of noticing a mention of a card in hand.
    pub notices: f64,
    /// The chance of answering a card with an interrupt card.
    pub answers: f64,
    /// The chance that a sentence brings in an element from outside the hand, as an opening.
    pub strays: f64,
    /// The most cards that it plays in one turn.
    pub run: usize,
    /// What a card adds to the worth of a sentence.
    pub greed: i32,
    /// The shortest time that it takes to interrupt a person, in milliseconds.
    pub reflex: u64,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Lively, Self::Sharp];

    pub(crate) fn habits(self) -> Habits {
        let (notices, answers, strays, run, greed, reflex) = match self {
            Self::Gentle => (0.3, 0.15, 0.35, 1, 22, 2600),
            Self::Lively => (0.6, 0.45, 0.2, 2, 30, 1800),
            Self::Sharp => (0.9, 0.8, 0.04, 3, 50, 1100),
        };
        Habits {
            notices,
            answers,
            strays,
            run,
            greed,
            reflex,
        }
    }
}
