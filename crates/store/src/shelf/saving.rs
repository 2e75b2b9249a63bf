//! Adding, changing and deleting decks and books.

use story::{ItemId, PictureId, ShelfId};

use super::items::LISTED;
use super::{Content, ItemKind};
use crate::pictures::hold;
use crate::quota::{NOT_IN_BIN, OVERHEAD};
use crate::{Error, Quota, Store, stories};
use database::{Sql, values};

/// The kind of row that holds a picture from its upload until a deck does.
pub(super) const UPLOAD: &str = "upload";

/// A row of `items` that is about to be added.
pub(super) struct Place {
    pub shelf: ShelfId,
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
            ..
        } = content;
        let insert = "INSERT INTO items VALUES (?, ?, ?, ?, NULL, 1, ?, ?, ?, ?, ?)";
        let size = content.size();
        sql.execute(
            insert,
            values![id, shelf, kind, origin, at, size, summary, words, body],
        )?;
        stories::bind(sql, id, &content.stories, &content.chapters)?;
        hold(sql, id, pictures)
    }
}

pub(super) fn delete(sql: &Sql<'_>, id: &str) -> Result<(), Error> {
    sql.execute("DELETE FROM items WHERE id = ?", values![id])?;
    sql.execute("DELETE FROM bin WHERE thing = ?", values![id])?;
    stories::unbind(sql, id)?;
    hold(sql, id, &[])
}

pub(crate) fn end_uploads(
    sql: &Sql<'_>,
    shelf: &ShelfId,
    pictures: &[PictureId],
) -> Result<(), Error> {
    let select = "SELECT id FROM items WHERE shelf = ? AND kind = ? AND origin = ?";
    for picture in pictures {
        if let Some(id) = sql.row::<String>(select, values![shelf, UPLOAD, picture])? {
            delete(sql, &id)?;
        }
    }
    Ok(())
}

impl Store {
    /// A picture that is not stored is `Missing`. With no quota, it is to be [weighed](Self::weigh) later.
    pub async fn add_item(
        &self,
        shelf: &ShelfId,
        (kind, id): (ItemKind, &ItemId),
        content: Content,
        at: i64,
        quota: impl Into<Option<Quota>>,
    ) -> Result<(), Error> {
        let quota = quota.into();
        let (shelf, id, kind) = (shelf.clone(), id.as_str().to_owned(), kind.name());
        let place = Place {
            shelf,
            id,
            kind,
            origin: None,
            at,
        };
        self.write(move |sql| {
            place.fill(sql, &content)?;
            end_uploads(sql, &place.shelf, &content.pictures)?;
            quota.map_or(Ok(()), |quota| quota.weigh(sql, &place.shelf))
        })
        .await
    }

    /// `revision` is the one that was read: if the item has changed or gone since, it is a `Conflict`.
    pub async fn replace_item(
        &self,
        shelf: &ShelfId,
        id: &ItemId,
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
                chapters,
                ..
            } = &content;
            let size = content.size();
            let values = values![at, size, summary, words, body, shelf, id, revision];
            if sql.execute(update, values)? == 0 {
                return Err(Error::Conflict);
            }
            for (story, changes) in chapters {
                let update = "UPDATE chapters SET changes = ? WHERE book = ? AND story = ?";
                sql.execute(update, values![changes, id, story])?;
            }
            hold(sql, id.as_str(), pictures)?;
            end_uploads(sql, &shelf, pictures)?;
            quota.weigh(sql, &shelf)
        })
        .await
    }

    /// For good. Its pictures and its stories go with it, unless something else holds them.
    pub async fn delete_item(&self, shelf: &ShelfId, id: &ItemId) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        self.make_room_for_a_tap();
        self.write(move |sql| {
            let select = format!("SELECT 1 FROM items WHERE shelf = ? AND id = ? AND {LISTED}");
            if !sql.exists(&select, values![shelf, id])? {
                return Err(Error::Missing);
            }
            delete(sql, id.as_str())?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }

    /// Takes back items that have just been added.
    pub async fn drop_items(&self, shelf: &ShelfId, ids: Vec<ItemId>) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.make_room_for_a_tap();
        self.write(move |sql| {
            ids.iter().try_for_each(|id| delete(sql, id.as_str()))?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }

    /// Gives an item this link unless it has one, or with `None` takes its link away.
    pub async fn set_link(
        &self,
        shelf: &ShelfId,
        id: &ItemId,
        link: Option<String>,
    ) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        self.write(move |sql| {
            let update = format!(
                "UPDATE items SET link = CASE WHEN ?1 IS NOT NULL THEN coalesce(link, ?1) END
                WHERE shelf = ?2 AND id = ?3 AND {LISTED} AND {NOT_IN_BIN}"
            );
            match sql.execute(&update, values![link, shelf, id])? {
                0 => Err(Error::Missing),
                _ => Ok(()),
            }
        })
        .await
    }
}
