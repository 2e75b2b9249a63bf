//! A deck or a book, as the wire and an archive have it.

use std::sync::Arc;

use decks::{Card, GameKind, upload_of};
use language::{Lang, fold};
use serde::{Deserialize, Serialize};
use store::{Content, Item, ItemKind};
use ts_rs::TS;

use platform::Platform;
use story::{PictureId, require};

use crate::book::{Binding, Book, Open};
use crate::deck::OwnCards;
use crate::{Error, Refusal};

/// Of a work as JSON.
pub const MAX_BYTES: u64 = 5_000_000;
const CARDS_ON_A_COVER: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Work {
    Deck(OwnCards),
    #[serde(rename = "story")]
    Book(Book),
}

/// What a list shows of a work.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "WorkSummary")]
pub struct Summary {
    pub(crate) title: String,
    game: GameKind,
    cards: usize,
    cover: Vec<Card>,
    pub(crate) tellers: Vec<String>,
}

impl OwnCards {
    pub fn of(item: &Item) -> Result<Self, Error> {
        match Work::of(item)? {
            Work::Deck(deck) => Ok(deck),
            Work::Book(_) => Err(Refusal::NoSuchItem.into()),
        }
    }

    pub fn built_in(name: &str) -> Option<Self> {
        let decks::Deck { game, cards } = decks::built_in(name)?.clone();
        let title = game.title().to_owned();
        Some(Self { title, game, cards })
    }
}

impl Work {
    pub fn of(item: &Item) -> Result<Self, Error> {
        match item.entry.kind {
            ItemKind::Deck => {
                Ok(serde_json::from_str(&item.body).map_err(|_| store::Error::Damaged)?)
            }
            ItemKind::Book => Ok(Self::Book(Open::of(item)?.book())),
        }
    }

    fn title(&self) -> &str {
        match self {
            Self::Deck(deck) => &deck.title,
            Self::Book(book) => &book.title,
        }
    }

    pub fn cards(&mut self) -> Vec<&mut Card> {
        match self {
            Self::Deck(deck) => deck.cards.iter_mut().collect(),
            Self::Book(book) => book.cards().collect(),
        }
    }

    /// The uploaded pictures on its cards, each once.
    pub fn photos(&mut self) -> Vec<PictureId> {
        PictureId::all_on(self.cards().into_iter().map(|card| &*card))
    }

    /// Tidies what comes from outside, and holds it to the limits.
    pub fn check(&mut self) -> Result<(), Error> {
        match self {
            Self::Deck(deck) => deck.check(),
            Self::Book(book) => book.check_words().and(book.check_cards()),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("works have only string keys")
    }

    /// As a new item. A book that comes from outside brings its own stories.
    pub(crate) fn content(
        mut self,
        platform: &Arc<dyn Platform>,
    ) -> Result<(ItemKind, Content), Error> {
        let (body, max_bytes) = (self.json(), MAX_BYTES);
        require(
            body.len() as u64 <= max_bytes,
            Refusal::FileTooLarge { max_bytes },
        )?;
        if let Self::Book(book) = self {
            return Ok((ItemKind::Book, Binding::of_import(book, &[], platform)));
        }
        let summary =
            serde_json::to_string(&self.summary()).expect("summaries have only string keys");
        let (words, pictures) = (self.words(), self.photos());
        Ok((
            ItemKind::Deck,
            Content {
                summary,
                words,
                body,
                pictures,
                ..Content::default()
            },
        ))
    }

    /// What a search looks in.
    pub(crate) fn words(&mut self) -> String {
        let mut words = match &self {
            Self::Deck(deck) => deck.title.clone(),
            Self::Book(book) => format!(
                "{} {} {}",
                book.title,
                book.tellers().join(" "),
                book.words()
            ),
        };
        for card in self.cards() {
            words.extend(
                Lang::ALL
                    .iter()
                    .flat_map(|&lang| [" ", card.label.get(lang)]),
            );
        }
        fold(&words)
    }

    pub(crate) fn summary(&mut self) -> Summary {
        let (game, tellers) = match &self {
            Self::Deck(deck) => (deck.game, Vec::new()),
            Self::Book(book) => (book.game, book.tellers()),
        };
        let (title, mut cards) = (self.title().to_owned(), self.cards());
        // One card of each kind, photos first: they tell one work from another best.
        let count = cards.len();
        cards.sort_by_key(|card| card.picture.as_deref().and_then(upload_of).is_none());
        let mut kinds = std::collections::HashSet::new();
        let (mut cover, rest): (Vec<_>, Vec<_>) = cards
            .into_iter()
            .filter(|card| !card.blank)
            .partition(|card| kinds.insert(card.kind));
        cover.extend(rest);
        let cover = cover
            .into_iter()
            .take(CARDS_ON_A_COVER)
            .map(|card| card.clone())
            .collect();
        Summary {
            title,
            game,
            cards: count,
            cover,
            tellers,
        }
    }
}
