//! Making and changing a deck.

use std::io::{Read, Seek};

use decks::{Card, Deck, GameKind, bundle};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use room::OwnDeck;
use story::{ItemId, PackId, require};

use crate::deck::OwnCards;
use crate::error::{WordedFault, worded};
use crate::items::{self, ShelfItem};
use crate::owner::Owner;
use crate::photos::{self, Adoption};
use crate::work::Work;
use crate::{Error, Refusal};

#[derive(Deserialize, TS)]
pub struct DeckChange {
    /// The one that these cards were edited from.
    revision: u32,
    cards: Vec<Card>,
}

/// A file's cards, which are on no deck yet.
#[derive(Serialize, TS)]
pub struct DeckPreview {
    /// A sheet has none.
    title: Option<String>,
    game: GameKind,
    cards: Vec<Card>,
    warnings: Vec<WordedFault>,
}

pub async fn create(owner: &Owner, deck: OwnCards) -> Result<ShelfItem, Error> {
    let id = owner
        .add(
            accept(owner, deck)
                .await?
                .content(&owner.shelves.platform)?,
        )
        .await?;
    items::read(owner, &id).await
}

pub async fn replace(owner: &Owner, id: &ItemId, change: DeckChange) -> Result<ShelfItem, Error> {
    let DeckChange { revision, cards } = change;
    let deck = accept(
        owner,
        OwnCards {
            cards,
            ..deck(owner, id).await?.0
        },
    )
    .await?;
    owner
        .replace(id, revision, deck.content(&owner.shelves.platform)?.1)
        .await?;
    items::read(owner, id).await
}

/// Reads a sheet or a deck's file. Its pictures become uploads; no deck is made or changed.
pub async fn preview(
    owner: &Owner,
    mut file: impl Read + Seek,
    game: Option<GameKind>,
) -> Result<DeckPreview, Error> {
    let decks::Imported {
        deck,
        name,
        warnings,
        ..
    } = decks::import_cards(&mut file, game)?;
    let (Deck { game, mut cards }, mut adoption) = (deck, Adoption::default());
    let (names, mut photo) = (
        photos::of_cards(cards.iter_mut().collect()),
        bundle::photos_in(file),
    );
    let adopted = async {
        adoption.adopt(owner, names, |id| Ok(photo(id))).await?;
        owner.weigh().await
    };
    if let Err(error) = adopted.await {
        let (store, shelf) = (owner.store(), &owner.shelf.id);
        store.drop_uploads(shelf, adoption.added).await?;
        return Err(error);
    }
    Ok(DeckPreview {
        title: name,
        game,
        cards,
        warnings: worded(warnings),
    })
}

/// A copy for a table, which no later edit touches.
pub async fn freeze(owner: &Owner, item: ItemId) -> Result<OwnDeck, Error> {
    let (deck, revision) = deck(owner, &item).await?;
    let cards = serde_json::to_string(&deck.deck()).expect("decks have only string keys");
    // With the deck's id in the hash, a pack is one shelf's alone, even if its cards are not.
    let pack = PackId::of(&format!("{}{cards}", item.as_str()));
    let (title, photos) = (deck.title.clone(), Work::Deck(deck).photos());
    let (store, shelf) = (owner.store(), &owner.shelf.id);
    store
        .add_shelf_pack(
            shelf,
            &pack,
            cards,
            photos,
            owner.date(),
            owner.shelves.quota,
        )
        .await?;
    Ok(OwnDeck {
        pack,
        title,
        item,
        revision,
    })
}

/// With its revision.
async fn deck(owner: &Owner, id: &ItemId) -> Result<(OwnCards, u32), Error> {
    let item = owner.item(id).await?;
    Ok((OwnCards::of(&item)?, item.entry.revision))
}

/// A deck may show only the pictures that are on its own shelf.
async fn accept(owner: &Owner, deck: OwnCards) -> Result<Work, Error> {
    let mut work = Work::Deck(deck);
    work.check()?;
    let held = owner.store().pictures_on(&owner.shelf.id).await?;
    require(
        work.photos().iter().all(|id| held.contains(id)),
        Refusal::PictureGone,
    )?;
    Ok(work)
}
