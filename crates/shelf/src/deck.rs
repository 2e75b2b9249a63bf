use decks::{Card, Deck, GameKind, limits};
use language::tidy_line;
use serde::{Deserialize, Serialize};
use story::{Field, require};
use ts_rs::TS;

use crate::Error;

/// A deck as a shelf stores it. Later versions must read it: add defaulted fields only.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "ShelfDeck")]
pub struct OwnCards {
    pub title: String,
    pub game: GameKind,
    pub cards: Vec<Card>,
}

impl OwnCards {
    pub fn deck(&self) -> Deck {
        Deck {
            game: self.game,
            cards: self.cards.clone(),
        }
    }

    pub(crate) fn check(&mut self) -> Result<(), Error> {
        self.title = Field::Title.read(&self.title)?;
        for card in self.cards.iter_mut().take(limits::CARDS) {
            let words = card.words.fr.iter_mut().chain(&mut card.words.en);
            for text in words.chain([&mut card.label.fr, &mut card.label.en]) {
                *text = tidy_line(text);
            }
        }
        let faults = decks::check(&self.deck());
        require(faults.is_empty(), faults.into())
    }
}
