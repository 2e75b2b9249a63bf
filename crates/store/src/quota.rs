use story::ShelfId;

use crate::Error;
use crate::sql::{Sql, values};

/// What a shelf or an item weighs before it holds anything, so that none is without limit.
pub(crate) const OVERHEAD: u64 = 512;

/// Those that the books and the follow-up of the shelf `?1` point to.
const STORIES_ON_SHELF: &str = "SELECT story FROM chapters JOIN items ON id = book WHERE shelf = ?1
    UNION SELECT id FROM follow WHERE shelf = ?1 AND kind IN ('story', 'unmarked')";

/// Those that anything on the shelf `?1` holds.
pub(crate) fn pictures_on_shelf() -> String {
    format!(
        "SELECT picture FROM item_pictures
        WHERE item IN (SELECT id FROM items WHERE shelf = ?1 UNION {STORIES_ON_SHELF})"
    )
}

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub shelf: u64,
    pub all: u64,
}

impl Quota {
    pub const NONE: Self = Self {
        shelf: u64::MAX,
        all: u64::MAX,
    };

    /// Weighs a shelf after a change, and refuses growth past a limit. Shrinking is always allowed.
    pub(crate) fn weigh(self, sql: &Sql<'_>, shelf: &ShelfId) -> Result<(), Error> {
        let select = format!(
            "SELECT size, (SELECT size FROM all_shelves),
            CAST((SELECT coalesce(sum(size), 0) FROM items WHERE shelf = ?1)
            + (SELECT coalesce(sum(size), 0) FROM follow WHERE shelf = ?1)
            + (SELECT coalesce(sum(octet_length(changes)), 0)
                FROM chapters JOIN items ON id = book WHERE shelf = ?1)
            + (SELECT coalesce(sum(size), 0) FROM stories WHERE id IN ({STORIES_ON_SHELF}))
            + (SELECT coalesce(sum(size), 0) FROM pictures WHERE id IN ({}))
            AS BIGINT)
            FROM shelves WHERE id = ?1",
            pictures_on_shelf()
        );
        let (before, all, held): (u64, u64, u64) =
            sql.row(&select, values![shelf])?.ok_or(Error::Missing)?;
        let size = held + OVERHEAD;
        let all = (all + size).saturating_sub(before);
        if size > before && size > self.shelf {
            return Err(Error::ShelfFull { max: self.shelf });
        }
        // Shelves share pictures and stories, so their sum is only the most that they can weigh.
        if size > before && all > self.all && really_stored(sql)? > self.all {
            return Err(Error::ShelvesFull { max: self.all });
        }
        let update = "UPDATE shelves SET size = ? WHERE id = ?";
        sql.execute(update, values![size, shelf])?;
        sql.execute("UPDATE all_shelves SET size = ?", values![all])?;
        Ok(())
    }
}

/// What all shelves hold, with each picture and each story counted once.
fn really_stored(sql: &Sql<'_>) -> Result<u64, Error> {
    let select = "SELECT CAST((SELECT count(*) * ? FROM shelves)
        + (SELECT coalesce(sum(size), 0) FROM items)
        + (SELECT coalesce(sum(size), 0) FROM follow)
        + (SELECT coalesce(sum(octet_length(changes)), 0) FROM chapters)
        + (SELECT coalesce(sum(size), 0) FROM stories
            WHERE id IN (SELECT story FROM chapters UNION SELECT id FROM follow))
        + (SELECT coalesce(sum(size), 0) FROM pictures)
        AS BIGINT)";
    sql.row(select, values![OVERHEAD])?.ok_or(Error::Damaged)
}
