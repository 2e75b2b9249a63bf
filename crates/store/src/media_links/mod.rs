//! Which stories and shelves have each voice and drawing. One lasts as long as a story holds it.
//!
//! What is made at a table is there for all who have the story. What a shelf adds is its own, like
//! a book's corrections: a therapist's voice note must not reach a child's tablet.

mod removal;

use database::{Sql, ToValue, values};
use story::{ItemId, ShelfId, StoryId};

use crate::{Error, Quota, Store};

#[cfg(feature = "folder")]
pub(crate) use removal::withdraw;
pub(crate) use removal::{release, release_all, release_unheld};

/// The shelves that hold the story `?1`.
pub(crate) const HOLDERS: &str =
    "SELECT shelf FROM chapters JOIN items ON id = book WHERE story = ?1
    UNION SELECT shelf FROM follow WHERE id = ?1";

/// Gives a story's copy what is on the story: that of the table or, if one is named, of a shelf.
pub(crate) fn share(
    sql: &Sql<'_>,
    story: &StoryId,
    copy: &StoryId,
    shelf: Option<&ShelfId>,
) -> Result<(), Error> {
    let insert = "INSERT INTO story_media SELECT ?, medium, shelf FROM story_media
        WHERE story = ? AND shelf = ? ON CONFLICT DO NOTHING";
    let shelf = shelf.map_or("", ShelfId::as_str);
    sql.execute(insert, values![copy, story, shelf]).map(drop)
}

/// From now on, this shelf may take out whatever that token or that other shelf may.
pub(crate) fn entrust(sql: &Sql<'_>, shelf: &ShelfId, keeper: impl ToValue) -> Result<(), Error> {
    let insert = "INSERT INTO media_keepers SELECT medium, ? FROM media_keepers WHERE keeper = ?
        ON CONFLICT DO NOTHING";
    sql.execute(insert, values![shelf, keeper]).map(drop)
}

/// One shelf hands all that it has to another.
pub(crate) fn hand_over(sql: &Sql<'_>, from: &ShelfId, to: &ShelfId) -> Result<(), Error> {
    let insert = "INSERT INTO story_media SELECT story, medium, ? FROM story_media WHERE shelf = ?
        ON CONFLICT DO NOTHING";
    sql.execute(insert, values![to, from])?;
    sql.execute("DELETE FROM story_media WHERE shelf = ?", values![from])?;
    entrust(sql, to, from)
}

impl Store {
    /// Gives a shelf that has copied a book what the book's own shelf had added to its stories.
    pub async fn copy_media(
        &self,
        book: &ItemId,
        to: &ShelfId,
        voices: bool,
        quota: Quota,
    ) -> Result<(), Error> {
        let (book, to) = (book.clone(), to.clone());
        let insert = "INSERT INTO story_media
            SELECT story, medium, ?2 FROM chapters JOIN story_media USING (story)
            WHERE book = ?1 AND shelf IN (SELECT shelf FROM items WHERE id = ?1)
                AND story IN (SELECT story FROM chapters JOIN items ON id = book WHERE shelf = ?2)
                AND EXISTS (SELECT 1 FROM media WHERE id = medium AND kind IN ('drawing', ?3))
            ON CONFLICT DO NOTHING";
        self.write(move |sql| {
            sql.execute(insert, values![book, to, if voices { "voice" } else { "" }])?;
            quota.weigh(sql, &to)
        })
        .await
    }
}

/// Weighs the shelves that hold a story whose media have changed. Only `payer` can be refused. With
/// no quota, it is left to be weighed later.
pub(crate) fn reweigh(
    sql: &Sql<'_>,
    story: &StoryId,
    payer: Option<(&ShelfId, Option<Quota>)>,
) -> Result<(), Error> {
    let update = "UPDATE stories SET revision = revision + 1 WHERE id = ?";
    sql.execute(update, values![story])?;
    for shelf in sql.rows::<ShelfId>(HOLDERS, values![story])? {
        let quota = payer.filter(|(payer, _)| **payer == shelf);
        if let Some(quota) = quota.map_or(Some(Quota::NONE), |(_, quota)| quota) {
            quota.weigh(sql, &shelf)?;
        }
    }
    Ok(())
}
