//! How the next game of La Fabrique will be played.

use std::sync::Arc;

use builder_rules::{Card, Category, Mode, Parts, Rules, Setup};
use decks::{Deck, Kind};
use language::Lang;
use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use room::{OwnDeck, Room};

pub(crate) const BUILT_IN: &str = "builder";

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderSettings")]
pub struct Settings {
    pub rules: Rules,
    /// The youngest. With none, or one who has left, the first child starts.
    pub first: Option<Seat>,
    pub set_aside: Vec<CardId>,
    pub prompts: Prompts,
    /// Whether the adult's device asks what a real die shows, in place of rolling.
    pub real_die: bool,
    /// Whether the children may record their voices, on any device that is let in.
    #[serde(default)]
    pub recording: bool,
    /// The built-in decks that are played: `builder`, its themes, or neither.
    #[serde(default = "built_in")]
    pub decks: Vec<String>,
    /// Decks from a shelf, which are shuffled in with it.
    #[serde(default)]
    pub own: Vec<OwnDeck>,
    /// The next game's stories are in this language. With none, they are in the room's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub lang: Option<Lang>,
}

fn built_in() -> Vec<String> {
    vec![BUILT_IN.into()]
}

/// The help that a teller is shown.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderPrompts")]
pub enum Prompts {
    None,
    Questions,
    Starters,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            rules: Rules {
                mode: Mode::Draft,
                variants: Vec::new(),
                rounds: 2,
                parts: Parts::default(),
            },
            first: None,
            set_aside: Vec::new(),
            prompts: Prompts::Questions,
            real_die: false,
            recording: false,
            decks: built_in(),
            own: Vec::new(),
            lang: None,
        }
    }
}

impl Settings {
    pub(crate) fn setup(&self, room: &Room) -> Setup {
        let seats: Vec<Seat> = room.seats.iter().map(|sitter| sitter.seat).collect();
        let first = self
            .first
            .filter(|seat| seats.contains(seat))
            .or(seats.first().copied());
        Setup {
            rules: self.rules.clone(),
            first: first.unwrap_or(Seat(0)),
            seats,
            set_aside: self.set_aside.clone(),
        }
    }
}

/// The cards of these decks, end to end, as La Fabrique's rules see them.
pub fn builder_cards<'a>(decks: impl IntoIterator<Item = &'a Deck>) -> Arc<[Card]> {
    let convert = |card: &decks::Card| match card.kind {
        _ if card.blank => Card::Unused,
        Kind::Time => Card::Part(Category::Time),
        Kind::Place => Card::Part(Category::Place),
        Kind::Character => Card::Part(Category::Character),
        Kind::Problem => Card::Part(Category::Problem),
        Kind::Solution => Card::Part(Category::Solution),
        Kind::Feeling => Card::Feeling,
        Kind::Item | Kind::Aspect | Kind::Event | Kind::Ending | Kind::Word => Card::Unused,
    };
    decks
        .into_iter()
        .flat_map(|deck| &deck.cards)
        .map(convert)
        .collect()
}
