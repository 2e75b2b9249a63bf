//! A story as it is stored. Later versions must read it: add defaulted fields only.

use decks::{Card, GameKind};
use language::Lang;
use serde::{Deserialize, Serialize};

use crate::{Spot, StoryId, Telling};

/// One tale of Le Conte, or what one child made of their board in La Fabrique.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub id: StoryId,
    /// When it was begun, in milliseconds since 1970.
    pub date: i64,
    pub changed_at: i64,
    /// One more at each change.
    pub revision: u32,
    /// Its id in a follow-up, by which it is erased. An imported story keeps its original's.
    pub filed: Option<StoryId>,
    pub head: Head,
    pub episodes: Vec<Episode>,
}

/// What is true of a whole story.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Head {
    pub game: GameKind,
    pub lang: Lang,
    /// As they were named when they told it.
    pub tellers: Vec<String>,
    /// The ending that won, or the hero's feeling.
    pub ending: Option<Card>,
    /// What was said round it, as for an [episode](Episode::spots).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ending_spots: Vec<Spot>,
    pub stage: Stage,
    /// Whether it was told to its end.
    pub finished: bool,
    /// Whether its table named it the best.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub favourite: bool,
    /// Whether its teller has the floor now.
    pub under_way: bool,
    /// A model, a retelling with its fading, or an invention.
    #[serde(default, skip_serializing_if = "Telling::is_invention")]
    pub telling: Telling,
    /// The title of the model that it retells, if that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub model: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Nothing has been told from its cards. No book shows it yet.
    Untold,
    /// Its game ended without it. It has its page in the book, and is not counted as a child's.
    PassedOver,
    Told,
}

/// A card, or a sentence's cards, with the words that go with them. Words that go with no card are
/// an episode too. It is stored by its story and its place there.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Episode {
    pub teller: String,
    pub cards: Vec<Card>,
    /// Who took the tale over with one of these cards.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub interrupters: Vec<String>,
    /// Where its voices and its drawing are. They move with it, which its place does not.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub spots: Vec<Spot>,
    /// The pictures that its teller laid in a line (B24). They are not speech, so not among its words.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pointed: Vec<Card>,
    /// Empty where they were only spoken. They are stored apart, since a list does not read them.
    #[serde(skip)]
    pub words: String,
}

impl Story {
    /// Without the ending.
    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.episodes.iter().flat_map(|episode| &episode.cards)
    }

    /// What was told by pointing, in order.
    pub fn pointed(&self) -> impl Iterator<Item = &Card> {
        self.episodes.iter().flat_map(|episode| &episode.pointed)
    }

    pub fn is_pointed(&self) -> bool {
        self.pointed().next().is_some()
    }

    /// All of its words, tidied, with a line for each episode that has any.
    pub fn text(&self) -> String {
        let words = self.episodes.iter().map(|episode| episode.words.as_str());
        let words: Vec<&str> = words.filter(|words| !words.is_empty()).collect();
        language::tidy_prose(&words.join("\n")).trim().to_owned()
    }
}
