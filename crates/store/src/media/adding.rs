use database::{Sql, values};
use story::{Code, Medium, MediumId, ShelfId, StoryId, TokenHash};

use super::reading::{media_of, name};
use crate::media_links::{HOLDERS, release, reweigh};
use crate::{Error, Quota, Store, books};

const MOST_MINUTES: u32 = 60;
const MOST_IN_A_STORY: usize = 2000;

pub struct NewMedium {
    pub story: StoryId,
    pub medium: Medium,
    pub bytes: Vec<u8>,
    pub maker: Maker,
    /// They leave the story as it comes in, or not at all.
    pub replaces: Vec<MediumId>,
}

pub enum Maker {
    Table {
        code: Code,
        /// Its shelf's quota is the one that is asked.
        host: Option<TokenHash>,
        /// The other devices that may take it out.
        keepers: Vec<TokenHash>,
    },
    Shelf(ShelfId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotAdded {
    NoSuchStory,
    /// Its id is another story's, or it was taken out for good.
    IdTaken,
    StoryTooLong {
        minutes: u32,
    },
    TooMany {
        max: usize,
    },
}

impl Maker {
    fn shelf(&self) -> Option<&ShelfId> {
        match self {
            Self::Table { .. } => None,
            Self::Shelf(shelf) => Some(shelf),
        }
    }
}

fn obstacle(sql: &Sql<'_>, new: &NewMedium) -> Result<Option<NotAdded>, Error> {
    let mut others = media_of(sql, &new.story, new.maker.shelf())?;
    others.retain(|other| !new.replaces.contains(&other.id));
    let millis = others
        .iter()
        .chain([&new.medium])
        .map(|one| u64::from(one.millis));
    let taken = "SELECT 1 FROM media WHERE id = ?1 UNION ALL SELECT 1 FROM withdrawn WHERE id = ?1";
    let story = "SELECT 1 FROM stories WHERE id = ?";
    Ok(if !sql.exists(story, values![new.story])? {
        Some(NotAdded::NoSuchStory)
    } else if sql.exists(taken, values![new.medium.id])? {
        Some(NotAdded::IdTaken)
    } else if others.len() >= MOST_IN_A_STORY {
        Some(NotAdded::TooMany {
            max: MOST_IN_A_STORY,
        })
    } else if new.medium.millis > 0 && millis.sum::<u64>() > u64::from(MOST_MINUTES) * 60_000 {
        Some(NotAdded::StoryTooLong {
            minutes: MOST_MINUTES,
        })
    } else {
        None
    })
}

fn add(sql: &Sql<'_>, new: &NewMedium, date: i64, quota: Option<Quota>) -> Result<(), Error> {
    let NewMedium { story, medium, .. } = new;
    let (id, keep) = (
        &medium.id,
        "INSERT INTO media_keepers VALUES (?, ?) ON CONFLICT DO NOTHING",
    );
    let payer = match &new.maker {
        Maker::Shelf(shelf) => sql
            .execute(keep, values![id, shelf])
            .map(|_| Some(shelf.clone()))?,
        Maker::Table {
            code,
            host,
            keepers,
        } => {
            // A story that was only spoken is told too, and so comes to its books.
            let told = "UPDATE stories SET stage = 2, changed_at = ? WHERE id = ?";
            sql.execute(told, values![date, story])?;
            books::serve_readers(sql, *code, None, date)?;
            let shelves = "SELECT shelf FROM table_shelves WHERE code = ?1 AND token = ?2
                UNION SELECT kept_on FROM readers WHERE code = ?1 AND token = ?2 AND kept_on IS NOT NULL";
            for token in host.iter().chain(keepers) {
                sql.execute(keep, values![id, token])?;
                for shelf in sql.rows::<ShelfId>(shelves, values![code, token])? {
                    sql.execute(keep, values![id, shelf])?;
                }
            }
            let holders = sql.rows::<ShelfId>(HOLDERS, values![story])?;
            let hosts = sql.rows::<ShelfId>(shelves, values![code, host])?;
            hosts.into_iter().find(|shelf| holders.contains(shelf))
        }
    };
    (new.replaces.iter()).try_for_each(|old| release(sql, "medium = ?2", values![story, old]))?;
    let Medium {
        kind,
        spot,
        seat,
        at,
        millis,
        size,
        ..
    } = medium;
    let (seat, loose) = (
        seat.map(|seat| u32::from(seat.0)),
        u32::from(payer.is_none()),
    );
    let (spot, shelf) = (spot.as_str(), new.maker.shelf().map_or("", ShelfId::as_str));
    sql.execute(
        "INSERT INTO media VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        values![id, name(*kind), spot, seat, at, millis, size, loose],
    )?;
    sql.execute(
        "INSERT INTO story_media VALUES (?, ?, ?)",
        values![story, id, shelf],
    )?;
    if let (None, Some(quota)) = (&payer, quota) {
        require_room_for_loose(sql, quota)?;
    }
    reweigh(sql, story, payer.as_ref().map(|shelf| (shelf, quota)))?;
    sql.execute(
        "INSERT INTO media_bytes VALUES (?, ?)",
        values![id, new.bytes],
    )
    .map(drop)
}

/// Anyone can open a table with no shelf, so all of those together have the room of one.
fn require_room_for_loose(sql: &Sql<'_>, quota: Quota) -> Result<(), Error> {
    let select = "SELECT CAST(coalesce(sum(size), 0) AS BIGINT) FROM media WHERE loose = 1";
    let size: u64 = sql.row(select, values![])?.unwrap_or_default();
    story::require(size <= quota.shelf, Error::ShelvesFull { max: quota.shelf })
}

impl Store {
    /// Unlike words, it is refused for lack of room: the device that made it still has it.
    pub async fn add_medium(
        &self,
        new: NewMedium,
        date: i64,
        quota: impl Into<Option<Quota>>,
    ) -> Result<Result<(), NotAdded>, Error> {
        let quota = quota.into();
        self.write(move |sql| match obstacle(sql, &new)? {
            Some(obstacle) => Ok(Err(obstacle)),
            None => add(sql, &new, date, quota).map(Ok),
        })
        .await
    }
}
