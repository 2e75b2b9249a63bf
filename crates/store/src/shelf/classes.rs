//! A shelf's classes. They are rows of `items`, so they are weighed, merged and deleted with it, but no list of its
//! decks and books has them.

use database::values;
use story::{ItemId, ShelfId};

use super::Content;
use super::saving::Place;
use crate::quota::OVERHEAD;
use crate::{Error, Quota, Store};

const CLASS: &str = "class";

/// Its two halves are saved apart, so that changing one never undoes a change to the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassRow {
    pub id: ItemId,
    pub body: String,
    /// Empty until it has had some.
    pub tables: String,
}

impl Store {
    /// The last changed first.
    pub async fn classes(&self, shelf: &ShelfId) -> Result<Vec<ClassRow>, Error> {
        let shelf = shelf.clone();
        let select = "SELECT id, body, summary FROM items WHERE shelf = ? AND kind = ?
            ORDER BY changed_at DESC, id";
        self.read(move |sql| {
            let rows = sql.rows(select, values![shelf, CLASS])?.into_iter();
            Ok(rows
                .map(|(id, body, tables)| ClassRow { id, body, tables })
                .collect())
        })
        .await
    }

    /// Adds it if the shelf lacks it. With no `tables`, it keeps those that it has; likewise for its `body`.
    pub async fn save_class(
        &self,
        (shelf, id): (&ShelfId, &ItemId),
        (body, tables): (Option<String>, Option<String>),
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let place = Place {
            shelf: shelf.clone(),
            id: id.as_str().to_owned(),
            kind: CLASS,
            origin: None,
            at,
        };
        self.write(move |sql| {
            let Place { shelf, id, .. } = &place;
            let select = "SELECT body, summary FROM items WHERE shelf = ? AND id = ? AND kind = ?";
            let old = sql.row::<(String, String)>(select, values![shelf, id, CLASS])?;
            let (old_body, old_tables) = old.unzip();
            let is_new = old_body.is_none();
            let body = body.clone().or(old_body).ok_or(Error::Missing)?;
            let summary = tables.clone().or(old_tables).unwrap_or_default();
            if is_new {
                let content = Content {
                    summary,
                    body,
                    ..Content::default()
                };
                place.fill(sql, &content)?;
            } else {
                let size = OVERHEAD + (body.len() + summary.len()) as u64;
                let update = "UPDATE items SET body = ?, summary = ?, size = ?, changed_at = ?
                    WHERE id = ?";
                sql.execute(update, values![body, summary, size, at, id])?;
            }
            quota.weigh(sql, shelf)
        })
        .await
    }

    pub async fn delete_class(&self, shelf: &ShelfId, id: &ItemId) -> Result<(), Error> {
        let (shelf, id) = (shelf.clone(), id.clone());
        self.write(move |sql| {
            let delete = "DELETE FROM items WHERE shelf = ? AND id = ? AND kind = ?";
            sql.execute(delete, values![shelf, id, CLASS])?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }
}
