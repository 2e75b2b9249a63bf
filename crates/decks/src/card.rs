use language::{Bilingual, Lang};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use ts_rs::TS;

/// The game that a deck is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// Le Conte.
    Tale,
    /// La Fabrique.
    Builder,
}

/// A card's family in Le Conte, or its category in La Fabrique. Both have characters and places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Character,
    Item,
    Place,
    Aspect,
    Event,
    Ending,
    Time,
    Problem,
    Solution,
    /// How La Fabrique's hero feels at the end. Feelings are picked, never dealt.
    Feeling,
    /// A verb or a little word of a story that is told by pointing. No deck holds any.
    Word,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Card {
    pub kind: Kind,
    /// Empty on a blank.
    pub label: Bilingual<String>,
    pub interrupt: bool,
    /// A blank stays out of the game until a player writes on it.
    pub blank: bool,
    /// The name of a built-in scene or icon, or an emoji.
    pub picture: Option<String>,
    /// Other words for the element, for the referee.
    pub words: Bilingual<Vec<String>>,
    /// Our mark on a built-in card that a child can name from the picture. Ask [`Card::suits_young`].
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub nameable: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Deck {
    pub game: GameKind,
    pub cards: Vec<Card>,
}

/// Uploaded pictures as JPEG, by the hash that [`upload_of`] finds in a card's picture.
pub type Photos = BTreeMap<String, Vec<u8>>;

/// The hash in `upload:HASH`. It is safe as a file's name.
pub fn upload_of(picture: &str) -> Option<&str> {
    picture.strip_prefix("upload:").filter(|hash| {
        (1..=64).contains(&hash.len()) && hash.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

impl GameKind {
    /// Its kinds of card, in their usual order.
    pub fn kinds(self) -> [Kind; 6] {
        use Kind::*;
        match self {
            Self::Tale => [Character, Item, Place, Aspect, Event, Ending],
            Self::Builder => [Time, Place, Character, Problem, Solution, Feeling],
        }
    }

    /// Its name, in every language.
    pub fn title(self) -> &'static str {
        match self {
            Self::Tale => "Le Conte",
            Self::Builder => "La Fabrique",
        }
    }
}

impl Kind {
    /// The word on its cards.
    pub fn name(self, lang: Lang) -> &'static str {
        let (fr, en) = match self {
            Self::Character => ("Personnage", "Character"),
            Self::Item => ("Objet", "Item"),
            Self::Place => ("Lieu", "Place"),
            Self::Aspect => ("Aspect", "Aspect"),
            Self::Event => ("Événement", "Event"),
            Self::Ending => ("Dénouement", "Ending"),
            Self::Time => ("Temps", "Time"),
            Self::Problem => ("Problème", "Problem"),
            Self::Solution => ("Solution", "Solution"),
            Self::Feeling => ("Émotion", "Feeling"),
            Self::Word => ("Mot", "Word"),
        };
        Bilingual { fr, en }.get(lang)
    }
}
