//! Making and changing a deck.

use axum::Json;
use axum::extract::Request;
use decks::{Card, Deck, GameKind, limits};
use language::tidy_line;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ShelfRefusal;
use super::items::ShelfItem;
use super::owner::Owner;
use super::refusal::{WordedFault, worded};
use super::spool::Spool;
use super::work::{MAX_BYTES, Work};
use crate::http::{Path, Query};
use crate::problem::{Problem, require};
use crate::text::Field;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "ShelfDeck")]
pub(super) struct OwnCards {
    pub title: String,
    pub game: GameKind,
    pub cards: Vec<Card>,
}

#[derive(Deserialize, TS)]
pub(super) struct DeckChange {
    /// The one that these cards were edited from.
    revision: u32,
    cards: Vec<Card>,
}

/// A file's cards, which are on no deck yet.
#[derive(Serialize, TS)]
pub(super) struct DeckPreview {
    /// A sheet has none.
    title: Option<String>,
    game: GameKind,
    cards: Vec<Card>,
    warnings: Vec<WordedFault>,
}

#[derive(Deserialize)]
pub(super) struct Wanted {
    game: Option<GameKind>,
}

impl OwnCards {
    pub fn deck(&self) -> Deck {
        Deck {
            game: self.game,
            cards: self.cards.clone(),
        }
    }

    pub fn check(&mut self) -> Result<(), Problem> {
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

pub(super) async fn built_in(Path(name): Path<String>) -> Result<Json<&'static Deck>, Problem> {
    decks::built_in(&name).map(Json).ok_or(Problem::NoSuchDeck)
}

pub(super) async fn create(owner: Owner, body: Request) -> Result<Json<ShelfItem>, Problem> {
    let body = Spool::receive(&owner.app, body, MAX_BYTES).await?;
    let creating = owner.heavy(async move |owner| {
        let work = owner.accept(body.json()?).await?;
        owner.shown(&owner.add(work, None).await?).await
    });
    creating.await
}

pub(super) async fn replace(
    owner: Owner,
    Path(id): Path<String>,
    body: Request,
) -> Result<Json<ShelfItem>, Problem> {
    let body = Spool::receive(&owner.app, body, MAX_BYTES).await?;
    let replacing = owner.heavy(async move |owner| {
        let DeckChange { revision, cards } = body.json()?;
        let deck = OwnCards {
            cards,
            ..owner.deck(&id).await?.0
        };
        owner
            .replace(&id, revision, owner.accept(deck).await?)
            .await?;
        owner.shown(&id).await
    });
    replacing.await
}

/// Reads a sheet or a deck's file. Its pictures become uploads; no deck is made or changed.
pub(super) async fn preview(
    owner: Owner,
    Query(wanted): Query<Wanted>,
    body: Request,
) -> Result<Json<DeckPreview>, Problem> {
    let max_bytes = owner
        .app
        .config
        .limits
        .shelves
        .shelf
        .min(limits::BUNDLE_BYTES as u64);
    let body = Spool::receive(&owner.app, body, max_bytes).await?;
    let reading = owner.heavy(async move |owner| {
        let decks::Imported {
            deck,
            name,
            mut photos,
            warnings,
        } = decks::import(&body.bytes()?, wanted.game)?;
        let Deck { game, mut cards } = deck;
        let mut added = Vec::new();
        let photo = |id: &str| Ok(photos.remove(id));
        if let Err(problem) = owner
            .adopt_photos(cards.iter_mut().collect(), photo, &mut added)
            .await
        {
            owner.app.store.drop_uploads(&owner.shelf.id, added).await?;
            return Err(problem);
        }
        Ok(Json(DeckPreview {
            title: name,
            game,
            cards,
            warnings: worded(warnings),
        }))
    });
    reading.await
}

impl Owner {
    /// With its revision.
    pub(super) async fn deck(&self, id: &str) -> Result<(OwnCards, u32), Problem> {
        let item = self.item(id).await?;
        match Work::of(&item)? {
            Work::Deck(deck) => Ok((deck, item.entry.revision)),
            Work::Story(_) => Err(ShelfRefusal::NoSuchItem.into()),
        }
    }

    /// A deck may show only the pictures that are on its own shelf.
    async fn accept(&self, deck: OwnCards) -> Result<Work, Problem> {
        let mut work = Work::Deck(deck);
        work.check()?;
        let held = self.app.store.pictures_on(&self.shelf.id).await?;
        let all_held = work.photos().iter().all(|id| held.contains(id));
        require(all_held, ShelfRefusal::PictureGone.into())?;
        Ok(work)
    }
}
