//! The bin: decks, books, tables and whole shelves that were deleted, and can be brought back.

use serde::Serialize;
use store::{BinKind, Binned, Cause, ItemKind};
use story::{ItemId, require};
use ts_rs::TS;

use crate::owner::{Owner, Shelves};
use crate::{Error, Refusal, items};

pub const DAYS_IN_BIN: i64 = 30;

#[derive(Serialize, TS)]
pub struct BinEntry {
    id: String,
    kind: BinnedKind,
    /// A table's is its code, and a story's is its child's name. An unnamed shelf has none.
    title: String,
    /// When a story was told.
    #[ts(type = "number | null")]
    pub told_at: Option<i64>,
    #[ts(type = "number")]
    deleted_at: i64,
    /// Whether it went for its age, and not by someone's hand.
    aged: bool,
}

#[derive(Clone, Copy, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum BinnedKind {
    Deck,
    Book,
    Table,
    Shelf,
    Child,
    Story,
    Group,
    Lesson,
    Model,
}

impl BinEntry {
    pub fn new(binned: &Binned, kind: BinnedKind, title: String, today: i64) -> Self {
        Self {
            id: binned.thing.clone(),
            kind,
            title,
            told_at: None,
            deleted_at: binned.since.min(today),
            aged: binned.cause == Cause::Age,
        }
    }
}

impl Shelves {
    /// Decks, books, tables and shelves. What has nothing left to show is passed over.
    pub async fn describe_binned(&self, bin: Vec<Binned>) -> Result<Vec<BinEntry>, Error> {
        let mut entries = Vec::new();
        for binned in bin {
            let found = match binned.kind {
                BinKind::Table => Some((BinnedKind::Table, binned.thing.clone())),
                BinKind::Shelf => (self.store.shelf(&binned.keeper).await?)
                    .map(|shelf| (BinnedKind::Shelf, shelf.name.unwrap_or_default())),
                BinKind::Item => self
                    .store
                    .binned_item(&binned)
                    .await
                    .ok()
                    .flatten()
                    .and_then(|item| {
                        let kind = match item.entry.kind {
                            ItemKind::Deck => BinnedKind::Deck,
                            ItemKind::Book => BinnedKind::Book,
                        };
                        Some((kind, items::entry(&item).ok()??.summary.title))
                    }),
                BinKind::Record => None,
            };
            let today = self.platform.date();
            entries.extend(found.map(|(kind, title)| BinEntry::new(&binned, kind, title, today)));
        }
        Ok(entries)
    }

    pub async fn bring_back(&self, binned: Binned) -> Result<(), Error> {
        let date = self.platform.date();
        Ok(self.store.bring_back(vec![binned], date).await.map(drop)?)
    }
}

pub async fn list(owner: &Owner) -> Result<Vec<BinEntry>, Error> {
    let bin = owner.store().bin_of(&owner.shelf.id).await?;
    owner.shelves.describe_binned(bin).await
}

/// A deck, a book or a table in this shelf's bin.
pub async fn find(owner: &Owner, thing: &str) -> Result<Binned, Error> {
    let is_own = |binned: &Binned| {
        binned.keeper == owner.shelf.id && matches!(binned.kind, BinKind::Item | BinKind::Table)
    };
    let found = owner.store().binned(thing).await?;
    Ok(found.filter(is_own).ok_or(Refusal::NotInBin)?)
}

pub async fn delete_item(owner: &Owner, id: &ItemId) -> Result<(), Error> {
    owner.item(id).await?;
    delete(owner, BinKind::Item, id.as_str()).await
}

/// Its keys and links open nothing until it is brought back.
pub async fn delete_shelf(owner: &Owner) -> Result<(), Error> {
    delete(owner, BinKind::Shelf, owner.shelf.id.as_str()).await
}

async fn delete(owner: &Owner, kind: BinKind, thing: &str) -> Result<(), Error> {
    let (things, shelf) = ((kind, vec![thing.into()]), &owner.shelf.id);
    let deleted = (owner.store()).put_in_bin(things, shelf, Cause::Owner, owner.date());
    Ok(deleted.await.map(drop)?)
}

/// For its owner. One that is not in the bin is left as it is.
pub async fn bring_shelf_back(shelves: &Shelves, shelf: &story::ShelfId) -> Result<(), Error> {
    let Some(binned) = shelves.store.binned(shelf.as_str()).await? else {
        return Ok(());
    };
    require(binned.cause != Cause::Operator, Refusal::in_bin(&binned))?;
    shelves.bring_back(binned).await
}
