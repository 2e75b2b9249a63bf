//! Finding decks and books.

use story::{Code, ItemId, ShelfId};

use super::{Entry, Item, ItemKind};
use crate::quota::NOT_IN_BIN;
use crate::stories::{self, Words};
use crate::{Binned, Error, Store};
use database::{Sql, ToValue, Value, values};

const ENTRY: &str = "id, kind, revision, changed_at, link, summary";
/// For the other rows, see `pictures`, `packs` and `classes`.
pub(super) const LISTED: &str = "kind IN ('deck', 'story')";

type Row = (ItemId, String, u32, i64, Option<String>, String, String);

fn item((id, kind, revision, changed_at, link, summary, body): Row) -> Item {
    let kind = match kind == ItemKind::Deck.name() {
        true => ItemKind::Deck,
        false => ItemKind::Book,
    };
    Item {
        entry: Entry {
            id,
            kind,
            revision,
            changed_at,
            link,
            summary,
        },
        body,
        chapters: Vec::new(),
    }
}

fn find(sql: &Sql<'_>, condition: &str, values: &[Value<'_>]) -> Result<Option<Item>, Error> {
    let select = format!("SELECT {ENTRY}, body FROM items WHERE {LISTED} AND {condition}");
    let Some(mut item) = sql.row(&select, values)?.map(item) else {
        return Ok(None);
    };
    let mut books = stories::chapters(sql, "book = ?", values![item.entry.id], Words::With)?;
    item.chapters = books.remove(&item.entry.id).unwrap_or_default();
    Ok(Some(item))
}

impl Store {
    /// Every book, without the words of its stories, and the decks whose words contain all of
    /// `terms`, without their bodies.
    pub async fn items(&self, shelf: &ShelfId, terms: Vec<String>) -> Result<Vec<Item>, Error> {
        let matching = " AND replace(words, ?, '') <> words".repeat(terms.len());
        let select = format!(
            "SELECT {ENTRY}, CASE WHEN kind = 'story' THEN body ELSE '' END FROM items
            WHERE shelf = ? AND {NOT_IN_BIN} AND (kind = 'story' OR kind = 'deck'{matching})"
        );
        let shelf = shelf.clone();
        self.read(move |sql| {
            let terms = terms.iter().map(String::to_value);
            let values: Vec<_> = [shelf.to_value()].into_iter().chain(terms).collect();
            let mut items: Vec<Item> = sql.rows(&select, &values)?.into_iter().map(item).collect();
            let on_shelf = "book IN (SELECT id FROM items WHERE shelf = ?)";
            let mut books = stories::chapters(sql, on_shelf, values![shelf], Words::Without)?;
            for item in &mut items {
                item.chapters = books.remove(&item.entry.id).unwrap_or_default();
            }
            Ok(items)
        })
        .await
    }

    /// For a shelf that cannot be listed at one go: its rows' ids, and how many cannot be read.
    pub async fn readable_item_ids(&self, shelf: &ShelfId) -> Result<(Vec<String>, usize), Error> {
        let (shelf, condition) = (shelf.clone(), format!("shelf = ? AND {LISTED}"));
        self.read(move |sql| sql.readable_ids("items", &condition, values![shelf]))
            .await
    }

    pub async fn item(&self, shelf: &ShelfId, id: &ItemId) -> Result<Option<Item>, Error> {
        let (shelf, id) = (shelf.clone(), id.clone());
        let condition = format!("shelf = ? AND id = ? AND {NOT_IN_BIN}");
        self.read(move |sql| find(sql, &condition, values![shelf, id]))
            .await
    }

    pub async fn binned_item(&self, binned: &Binned) -> Result<Option<Item>, Error> {
        let (shelf, id) = (binned.keeper.clone(), binned.thing.clone());
        self.read(move |sql| find(sql, "shelf = ? AND id = ?", values![shelf, id]))
            .await
    }

    pub async fn linked_item(&self, link: &str) -> Result<Option<Item>, Error> {
        let link = link.to_owned();
        let condition = "link = ? AND NOT EXISTS (SELECT 1 FROM bin WHERE thing IN (id, shelf))";
        self.read(move |sql| find(sql, condition, values![link]))
            .await
    }

    /// On whichever shelf, if all its stories were told at this table.
    pub async fn book_told_at(&self, id: &ItemId, code: Code) -> Result<Option<Item>, Error> {
        let id = id.clone();
        let condition = "id = ?1 AND kind = 'story'
            AND NOT EXISTS (SELECT 1 FROM bin WHERE thing IN (id, shelf))
            AND NOT EXISTS (SELECT 1 FROM chapters JOIN stories ON stories.id = story
                WHERE book = ?1 AND coalesce(code, '') <> ?2)";
        self.read(move |sql| find(sql, condition, values![id, code]))
            .await
    }
}
