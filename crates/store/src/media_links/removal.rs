use database::{Sql, Value, values};
use story::{MediumId, StoryId};

use super::{HOLDERS, reweigh};
use crate::{Error, Store};

/// A story lets go of those of which `condition` is true. Its frozen copies keep what they have.
pub(crate) fn release(sql: &Sql<'_>, condition: &str, values: &[Value<'_>]) -> Result<(), Error> {
    let delete =
        format!("DELETE FROM story_media WHERE story = ?1 AND {condition} RETURNING medium");
    for id in sql.rows::<MediumId>(&delete, values)? {
        if !sql.exists("SELECT 1 FROM story_media WHERE medium = ?", values![id])? {
            delete_rows(sql, &id)?;
        }
    }
    Ok(())
}

pub(crate) fn release_all(sql: &Sql<'_>, story: &StoryId) -> Result<(), Error> {
    release(sql, "TRUE", values![story])
}

/// What a shelf had added goes when that shelf no longer has the story.
pub(crate) fn release_unheld(sql: &Sql<'_>, story: &StoryId) -> Result<(), Error> {
    release(
        sql,
        &format!("shelf <> '' AND shelf NOT IN ({HOLDERS})"),
        values![story],
    )
}

/// From every story that has it, and for good.
pub(crate) fn withdraw(sql: &Sql<'_>, id: &MediumId) -> Result<(), Error> {
    sql.execute(
        "INSERT INTO withdrawn VALUES (?) ON CONFLICT DO NOTHING",
        values![id],
    )?;
    delete_rows(sql, id)?;
    let stories = sql.rows(
        "DELETE FROM story_media WHERE medium = ? RETURNING story",
        values![id],
    )?;
    stories
        .iter()
        .try_for_each(|story| reweigh(sql, story, None))
}

fn delete_rows(sql: &Sql<'_>, id: &MediumId) -> Result<(), Error> {
    [
        "DELETE FROM media WHERE id = ?",
        "DELETE FROM media_bytes WHERE id = ?",
        "DELETE FROM media_keepers WHERE medium = ?",
    ]
    .iter()
    .try_for_each(|delete| sql.execute(delete, values![id]).map(drop))
}

impl Store {
    /// It goes from frozen copies too, and to no bin: it is someone's voice, and they want it out.
    pub async fn withdraw_medium(&self, id: &MediumId) -> Result<(), Error> {
        let id = id.clone();
        self.make_room_for_a_tap();
        self.write(move |sql| withdraw(sql, &id)).await
    }
}
