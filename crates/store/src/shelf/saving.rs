//! Adding, changing and deleting decks and stories.

use super::items::LISTED;
use super::pictures::{end_uploads, hold};
use super::quota::OVERHEAD;
use super::{Content, ItemKind, Quota};
use crate::sql::{Sql, values};
use crate::{Error, Store};

/// A row of `items` that is about to be added.
pub(super) struct Place {
    pub shelf: String,
    pub id: String,
    pub kind: &'static str,
    pub origin: Option<String>,
    pub at: i64,
}

impl Content {
    fn size(&self) -> u64 {
        OVERHEAD + (self.summary.len() + self.words.len() + self.body.len()) as u64
    }
}

impl Place {
    pub fn fill(&self, sql: &Sql<'_>, content: &Content) -> Result<(), Error> {
        let Self {
            shelf,
            id,
            kind,
            origin,
            at,
        } = self;
        let Content {
            summary,
            words,
            body,
            pictures,
        } = content;
        let insert = "INSERT INTO items VALUES (?, ?, ?, ?, NULL, 1, ?, ?, ?, ?, ?)";
        let size = content.size();
        sql.execute(
            insert,
            values![id, shelf, kind, origin, at, size, summary, words, body],
        )?;
        hold(sql, id, pictures)
    }
}

pub(super) fn delete(sql: &Sql<'_>, id: &str) -> Result<(), Error> {
    sql.execute("DELETE FROM items WHERE id = ?", values![id])?;
    hold(sql, id, &[])
}

impl Store {
    /// `origin` says what it was made from: a shelf that has that already gives a `Conflict`.
    /// A picture that is not stored is `Missing`.
    pub async fn add_item(
        &self,
        shelf: &str,
        (kind, id): (ItemKind, &str),
        origin: Option<String>,
        content: Content,
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let (shelf, id, kind) = (shelf.to_owned(), id.to_owned(), kind.name());
        let place = Place {
            shelf,
            id,
            kind,
            origin,
            at,
        };
        self.write(move |sql| {
            let select = "SELECT 1 FROM items WHERE shelf = ? AND kind = ? AND origin = ?";
            if sql.exists(select, values![place.shelf, kind, place.origin])? {
                return Err(Error::Conflict);
            }
            place.fill(sql, &content)?;
            end_uploads(sql, &place.shelf, &content.pictures)?;
            quota.weigh(sql, &place.shelf)
        })
        .await
    }

    /// `revision` is the one that was read: if the item has changed or gone since, it is a `Conflict`.
    pub async fn replace_item(
        &self,
        shelf: &str,
        id: &str,
        revision: u32,
        content: Content,
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        self.write(move |sql| {
            let update = "UPDATE items SET revision = revision + 1, changed_at = ?, size = ?,
                summary = ?, words = ?, body = ? WHERE shelf = ? AND id = ? AND revision = ?";
            let Content {
                summary,
                words,
                body,
                pictures,
            } = &content;
            let size = content.size();
            let values = values![at, size, summary, words, body, shelf, id, revision];
            if sql.execute(update, values)? == 0 {
                return Err(Error::Conflict);
            }
            hold(sql, &id, pictures)?;
            end_uploads(sql, &shelf, pictures)?;
            quota.weigh(sql, &shelf)
        })
        .await
    }

    /// Its pictures go with it, unless something else holds them.
    pub async fn delete_item(&self, shelf: &str, id: &str) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        self.write(move |sql| {
            let select = format!("SELECT 1 FROM items WHERE shelf = ? AND id = ? AND {LISTED}");
            if !sql.exists(&select, values![shelf, id])? {
                return Err(Error::Missing);
            }
            delete(sql, &id)?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }

    /// Gives an item this link unless it has one, or with `None` takes its link away.
    pub async fn set_link(&self, shelf: &str, id: &str, link: Option<String>) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        self.write(move |sql| {
            let update = format!(
                "UPDATE items SET link = CASE WHEN ?1 IS NOT NULL THEN coalesce(link, ?1) END
                WHERE shelf = ?2 AND id = ?3 AND {LISTED}"
            );
            match sql.execute(&update, values![link, shelf, id])? {
                0 => Err(Error::Missing),
                _ => Ok(()),
            }
        })
        .await
    }
}
