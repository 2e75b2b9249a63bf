use database::{Sql, Value, values};
use story::ShelfId;

use crate::{Error, Store};

/// What a shelf or an item weighs before it holds anything, so that none is without limit.
pub(crate) const OVERHEAD: u64 = 512;

const OWN: &str = "shelf = ?1";
/// On a row that has an `id`.
pub(crate) const NOT_IN_BIN: &str = "NOT EXISTS (SELECT 1 FROM bin WHERE thing = id)";

/// In bytes.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub shelf: u64,
    pub all: u64,
}

/// Those that the items and the follow-up's rows of which `rows` is true point to.
fn stories(rows: &str) -> String {
    format!(
        "SELECT story FROM chapters JOIN items ON id = book WHERE {rows}
        UNION SELECT id FROM follow WHERE {rows} AND kind IN ('story', 'unmarked')"
    )
}

fn pictures(rows: &str) -> String {
    let stories = stories(rows);
    format!(
        "SELECT picture FROM item_pictures
        WHERE item IN (SELECT id FROM items WHERE {rows} UNION {stories}
            UNION SELECT id FROM follow WHERE {rows} AND kind = 'model')"
    )
}

/// Those that anything on the shelf `?1` holds.
pub(crate) fn pictures_on_shelf() -> String {
    pictures(OWN)
}

/// With each picture, story, voice and drawing counted once.
fn weight(sql: &Sql<'_>, rows: &str, values: &[Value<'_>]) -> Result<u64, Error> {
    let (stories, pictures) = (stories(rows), pictures(rows));
    let select = format!(
        "SELECT CAST((SELECT coalesce(sum(size), 0) FROM items WHERE {rows})
        + (SELECT coalesce(sum(size), 0) FROM follow WHERE {rows})
        + (SELECT coalesce(sum(octet_length(changes)), 0)
            FROM chapters JOIN items ON id = book WHERE {rows})
        + (SELECT coalesce(sum(size), 0) FROM stories WHERE id IN ({stories}))
        + (SELECT coalesce(sum(size), 0) FROM pictures WHERE id IN ({pictures}))
        + (SELECT coalesce(sum(size), 0) FROM media WHERE id IN (SELECT id
            FROM (SELECT medium AS id, story, shelf FROM story_media) AS links
            WHERE story IN ({stories}) AND (shelf = '' OR {rows})))
        AS BIGINT)"
    );
    sql.row(&select, values)?.ok_or(Error::Damaged)
}

/// What is really stored for the shelves of which `condition` is true.
fn pool(sql: &Sql<'_>, condition: &str) -> Result<u64, Error> {
    let shelves = format!("FROM shelves WHERE {condition}");
    let count: Option<u64> = sql.row(&format!("SELECT count(*) {shelves}"), values![])?;
    let held = weight(sql, &format!("shelf IN (SELECT id {shelves})"), values![])?;
    Ok(held + OVERHEAD * count.unwrap_or_default())
}

impl Store {
    /// Weighing reads the whole shelf. So whoever adds many things gives no quota with each, and calls
    /// this afterwards with what the shelf `held` before. If it refuses, they take those things out.
    pub async fn weigh(&self, shelf: &ShelfId, held: u64, quota: Quota) -> Result<(), Error> {
        let shelf = shelf.clone();
        self.write(move |sql| quota.weigh_since(sql, &shelf, held))
            .await
    }
}

impl Quota {
    pub const NONE: Self = Self {
        shelf: u64::MAX,
        all: u64::MAX,
    };

    /// Weighs a shelf after a change, and refuses growth past a limit. Shrinking is always allowed.
    /// Its bin may hold as much again as it does, so that deleting makes room at once.
    pub(crate) fn weigh(self, sql: &Sql<'_>, shelf: &ShelfId) -> Result<(), Error> {
        self.weigh_since(sql, shelf, u64::MAX)
    }

    /// It has also grown if it holds more than `held`, whoever has weighed it since.
    fn weigh_since(self, sql: &Sql<'_>, shelf: &ShelfId, held: u64) -> Result<(), Error> {
        let select = "SELECT size, size + binned, (SELECT size FROM all_shelves),
            (SELECT count(*) FROM bin WHERE keeper = ?1) FROM shelves WHERE id = ?1";
        let (size_before, before, all, in_bin): (u64, u64, u64, u64) =
            sql.row(select, values![shelf])?.ok_or(Error::Missing)?;
        let whole = OVERHEAD + weight(sql, OWN, values![shelf])?;
        let size = match in_bin {
            0 => whole,
            _ => OVERHEAD + weight(sql, &format!("{OWN} AND {NOT_IN_BIN}"), values![shelf])?,
        };
        if size > size_before.min(held) && (size > self.shelf || whole / 2 > self.shelf) {
            return Err(Error::ShelfFull { max: self.shelf });
        }
        // Shelves share pictures and stories, so their sum is only the most that they can weigh.
        let all = (all + whole).saturating_sub(before);
        if (whole > before || size > held) && all > self.all / 2 {
            self.require_share(sql, shelf, whole, before == 0)?;
        }
        let update = "UPDATE shelves SET size = ?, binned = ? WHERE id = ?";
        sql.execute(update, values![size, whole - size, shelf])?;
        sql.execute("UPDATE all_shelves SET size = ?", values![all])?;
        Ok(())
    }

    /// Unnamed shelves have half of the room. Anyone can name a shelf too, so the first that were
    /// named are sure of theirs, whatever comes after them.
    fn require_share(
        self,
        sql: &Sql<'_>,
        shelf: &ShelfId,
        size: u64,
        is_new: bool,
    ) -> Result<(), Error> {
        let (half, full) = (self.all / 2, |max| Err(Error::ShelvesFull { max }));
        let share = self.shelf.min(half).max(1);
        let rank = "SELECT (SELECT count(*) FROM shelves
                WHERE name IS NOT NULL AND (named_at, id) < (own.named_at, own.id))
            FROM shelves AS own WHERE id = ? AND name IS NOT NULL";
        let rank: Option<u64> = sql.row(rank, values![shelf])?;
        if rank.is_some_and(|rank| rank < half / share) && size <= share {
            return Ok(());
        }
        let (named, unnamed) = (pool(sql, "name IS NOT NULL")?, pool(sql, "name IS NULL")?);
        match rank {
            // What is told is never refused, so the unnamed ones can hold more than their half.
            Some(_) if named + unnamed.min(half) > self.all => full(self.all),
            None if named + unnamed > self.all => full(self.all),
            // A shelf has to be made before it can be named.
            None if unnamed > half && !is_new => full(half),
            _ => Ok(()),
        }
    }
}
