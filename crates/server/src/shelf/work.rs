//! A deck or a story as a shelf stores it. Later versions must read it: add defaulted fields only.

use decks::{Card, GameKind, upload_of};
use language::{Lang, fold};
use serde::{Deserialize, Serialize};
use store::{Content, Item, ItemKind};
use ts_rs::TS;

use super::deck::OwnCards;
use super::owner::{Owner, secret};
use super::{ShelfRefusal, Story};
use crate::app::date;
use crate::problem::Problem;

/// Of a work as JSON.
pub(super) const MAX_BYTES: u64 = 5_000_000;
const CARDS_ON_A_COVER: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(super) enum Work {
    Deck(OwnCards),
    Story(Story),
}

/// What a list shows of a work.
#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "WorkSummary")]
pub(super) struct Summary {
    title: String,
    game: GameKind,
    cards: usize,
    cover: Vec<Card>,
    tellers: Vec<String>,
}

impl Work {
    pub fn of(item: &Item) -> Result<Self, Problem> {
        serde_json::from_str(&item.body).map_err(|_| Problem::StorageFailed)
    }

    pub fn title(&mut self) -> &mut String {
        match self {
            Self::Deck(deck) => &mut deck.title,
            Self::Story(story) => &mut story.title,
        }
    }

    pub fn cards(&mut self) -> Vec<&mut Card> {
        match self {
            Self::Deck(deck) => deck.cards.iter_mut().collect(),
            Self::Story(story) => story.cards().collect(),
        }
    }

    /// The uploaded pictures on its cards, each once.
    pub fn photos(&mut self) -> Vec<String> {
        let id = |card: &mut Card| Some(upload_of(card.picture.as_deref()?)?.to_owned());
        let mut ids: Vec<String> = self.cards().into_iter().filter_map(id).collect();
        ids.sort_unstable();
        ids.dedup();
        ids
    }

    /// Tidies what comes from outside, and holds it to the limits.
    pub fn check(&mut self) -> Result<(), Problem> {
        match self {
            Self::Deck(deck) => deck.check(),
            Self::Story(story) => story.check(),
        }
    }

    pub fn json(&self) -> String {
        serde_json::to_string(self).expect("works have only string keys")
    }

    pub fn content(mut self) -> Result<Content, Problem> {
        let body = self.json();
        if body.len() as u64 > MAX_BYTES {
            return Err(ShelfRefusal::FileTooLarge {
                max_bytes: MAX_BYTES,
            }
            .into());
        }
        let (game, tellers, mut words) = match &self {
            Self::Deck(deck) => (deck.game, Vec::new(), String::new()),
            Self::Story(story) => (story.game, story.tellers(), story.words()),
        };
        let (title, pictures) = (self.title().clone(), self.photos());
        let mut cards = self.cards();
        for card in &cards {
            words.extend(
                Lang::ALL
                    .iter()
                    .flat_map(|&lang| [" ", card.label.get(lang)]),
            );
        }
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
        let words = fold(&format!("{title} {} {words}", tellers.join(" ")));
        let summary = Summary {
            title,
            game,
            cards: count,
            cover,
            tellers,
        };
        let summary = serde_json::to_string(&summary).expect("summaries have only string keys");
        Ok(Content {
            summary,
            words,
            body,
            pictures,
        })
    }
}

impl Owner {
    pub(super) async fn item(&self, id: &str) -> Result<Item, Problem> {
        let item = self.app.store.item(&self.shelf.id, id).await?;
        Ok(item.ok_or(ShelfRefusal::NoSuchItem)?)
    }

    /// Returns its id.
    pub(super) async fn add(&self, work: Work, origin: Option<String>) -> Result<String, Problem> {
        let (kind, chapters) = match &work {
            Work::Deck(_) => (ItemKind::Deck, &[][..]),
            Work::Story(story) => (ItemKind::Story, &story.chapters[..]),
        };
        let filed = chapters.iter().filter_map(|chapter| chapter.filed.clone());
        let filed: Vec<String> = filed.collect();
        let (id, quota, content) = (secret(), self.app.config.limits.shelves, work.content()?);
        if !filed.is_empty() {
            self.app.store.note_book(&id, filed, date()).await?;
        }
        let adding =
            self.app
                .store
                .add_item(&self.shelf.id, (kind, &id), origin, content, date(), quota);
        adding.await.map_err(not_saved)?;
        Ok(id)
    }

    pub(super) async fn replace(&self, id: &str, revision: u32, work: Work) -> Result<(), Problem> {
        let (quota, content) = (self.app.config.limits.shelves, work.content()?);
        let replacing =
            self.app
                .store
                .replace_item(&self.shelf.id, id, revision, content, date(), quota);
        replacing.await.map_err(not_saved)
    }

    /// Runs heavy work on this shelf.
    pub(super) async fn heavy<T: Send + 'static>(
        self,
        work: impl AsyncFnOnce(&Self) -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let app = self.app.clone();
        app.heavy.run(move || crate::heavy::wait(work(&self))).await
    }
}

fn not_saved(error: store::Error) -> Problem {
    match error {
        store::Error::Conflict => ShelfRefusal::ItemChanged.into(),
        store::Error::Missing => ShelfRefusal::PictureGone.into(),
        other => other.into(),
    }
}
