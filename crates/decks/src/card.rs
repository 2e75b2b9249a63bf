use language::Bilingual;
use serde::{Deserialize, Serialize};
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
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Deck {
    pub game: GameKind,
    pub cards: Vec<Card>,
}
