//! Finding decks and stories.

use super::{Entry, Item, ItemKind};
use crate::sql::{ToValue, values};
use crate::{Error, Store};

const ENTRY: &str = "id, kind, revision, changed_at, link, summary";
/// Other rows only hold pictures for a while: see `pictures` and `packs`.
pub(super) const LISTED: &str = "kind IN ('deck', 'story')";

type EntryRow = (String, String, u32, i64, Option<String>, String);

fn entry((id, kind, revision, changed_at, link, summary): EntryRow) -> Entry {
    Entry {
        id,
        kind: match kind == ItemKind::Deck.name() {
            true => ItemKind::Deck,
            false => ItemKind::Story,
        },
        revision,
        changed_at,
        link,
        summary,
    }
}

impl Store {
    /// The items whose words contain all of `terms`, the last changed first.
    pub async fn entries(&self, shelf: &str, terms: Vec<String>) -> Result<Vec<Entry>, Error> {
        let matching = " AND replace(words, ?, '') <> words".repeat(terms.len());
        let select = format!(
            "SELECT {ENTRY} FROM items WHERE shelf = ? AND {LISTED}{matching} ORDER BY changed_at DESC, id"
        );
        let values = [vec![shelf.to_owned()], terms].concat();
        self.read(move |sql| {
            let values: Vec<_> = values.iter().map(String::to_value).collect();
            Ok(sql.rows(&select, &values)?.into_iter().map(entry).collect())
        })
        .await
    }

    pub async fn item(&self, shelf: &str, id: &str) -> Result<Option<Item>, Error> {
        self.item_where("shelf = ? AND id = ?", &[shelf, id]).await
    }

    pub async fn story_from(&self, shelf: &str, origin: &str) -> Result<Option<Item>, Error> {
        self.item_where(
            "shelf = ? AND kind = 'story' AND origin = ?",
            &[shelf, origin],
        )
        .await
    }

    pub async fn linked_item(&self, link: &str) -> Result<Option<Item>, Error> {
        self.item_where("link = ?", &[link]).await
    }

    /// Whether the shelf has an item with this very body.
    pub async fn has_copy(&self, shelf: &str, body: &str) -> Result<bool, Error> {
        let (shelf, body) = (shelf.to_owned(), body.to_owned());
        self.read(move |sql| {
            let select =
                "SELECT 1 FROM items WHERE shelf = ? AND octet_length(body) = ? AND body = ?";
            sql.exists(select, values![shelf, body.len(), body])
        })
        .await
    }

    async fn item_where(&self, condition: &str, values: &[&str]) -> Result<Option<Item>, Error> {
        let select = format!("SELECT {ENTRY}, body FROM items WHERE {LISTED} AND {condition}");
        let values: Vec<String> = values.iter().map(|&value| value.to_owned()).collect();
        self.read(move |sql| {
            let values: Vec<_> = values.iter().map(String::to_value).collect();
            let found = sql.row(&select, &values)?;
            Ok(found.map(
                |(id, kind, revision, changed_at, link, summary, body)| Item {
                    entry: entry((id, kind, revision, changed_at, link, summary)),
                    body,
                },
            ))
        })
        .await
    }
}
