use std::collections::BTreeSet;

use story::{Code, ItemId, ShelfId, StoryId};

use crate::pictures::hold;
use crate::{Error, Quota, media_links};
use database::{Sql, values};

/// The table is gone.
pub(crate) fn leave_table(sql: &Sql<'_>, code: Code) -> Result<(), Error> {
    let told = sql.rows(
        "UPDATE stories SET code = NULL WHERE code = ? RETURNING id",
        values![code],
    )?;
    told.iter().try_for_each(|id| delete_if_unheld(sql, id))
}

/// The book is gone.
pub(crate) fn unbind(sql: &Sql<'_>, book: &str) -> Result<(), Error> {
    let bound = sql.rows(
        "DELETE FROM chapters WHERE book = ? RETURNING story",
        values![book],
    )?;
    bound.iter().try_for_each(|id| delete_if_unheld(sql, id))
}

/// A book's chapter becomes another story's, with what the book had changed in it.
pub(crate) fn rebind(
    sql: &Sql<'_>,
    book: &ItemId,
    old: &StoryId,
    new: &StoryId,
) -> Result<(), Error> {
    let point = "INSERT INTO chapters SELECT book, ?, place, changes FROM chapters
        WHERE book = ? AND story = ? ON CONFLICT DO NOTHING";
    sql.execute(point, values![new, book, old])?;
    sql.execute(
        "DELETE FROM chapters WHERE book = ? AND story = ?",
        values![book, old],
    )?;
    delete_if_unheld(sql, old)
}

/// Deletes the stories that are filed under these ids, imported ones included, with whatever a book
/// has changed in them. A book that is left with no chapter goes too.
pub(crate) fn erase(sql: &Sql<'_>, filed: &[StoryId]) -> Result<(), Error> {
    let mut shelves = BTreeSet::<ShelfId>::new();
    for filed in filed {
        let select = "SELECT id, revision FROM stories WHERE filed = ?";
        for (id, revision) in sql.rows::<(StoryId, u32)>(select, values![filed])? {
            delete(sql, &id)?;
            let tear = "DELETE FROM chapters WHERE story = ? RETURNING book";
            for book in sql.rows::<ItemId>(tear, values![id])? {
                // A book's revision counts its stories', and must not go back.
                let update =
                    "UPDATE items SET revision = revision + ? + 1 WHERE id = ? RETURNING shelf";
                shelves.extend(sql.row::<ShelfId>(update, values![revision, book])?);
                delete_book_if_empty(sql, &book)?;
            }
        }
    }
    shelves
        .iter()
        .try_for_each(|shelf| Quota::NONE.weigh(sql, shelf))
}

/// Returns whether it had no chapter.
pub(crate) fn delete_book_if_empty(sql: &Sql<'_>, book: &ItemId) -> Result<bool, Error> {
    let delete = "DELETE FROM items
        WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM chapters WHERE book = ?1)";
    let was_empty = sql.execute(delete, values![book])? > 0;
    if was_empty {
        sql.execute("DELETE FROM bin WHERE thing = ?", values![book])?;
    }
    Ok(was_empty)
}

fn delete_if_unheld(sql: &Sql<'_>, id: &StoryId) -> Result<(), Error> {
    let holders = "SELECT 1 FROM stories WHERE id = ?1 AND code IS NOT NULL
        UNION ALL SELECT 1 FROM chapters WHERE story = ?1
        UNION ALL SELECT 1 FROM follow WHERE id = ?1";
    match sql.exists(holders, values![id])? {
        true => media_links::release_unheld(sql, id),
        false => delete(sql, id),
    }
}

/// Its own row goes first: in PostgreSQL, that waits for a move that is writing its episodes.
fn delete(sql: &Sql<'_>, id: &StoryId) -> Result<(), Error> {
    sql.execute("DELETE FROM stories WHERE id = ?", values![id])?;
    sql.execute("DELETE FROM episodes WHERE story = ?", values![id])?;
    media_links::release_all(sql, id)?;
    hold(sql, id.as_str(), &[])
}
