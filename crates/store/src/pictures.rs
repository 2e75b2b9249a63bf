//! An uploaded picture is stored once, and lasts as long as an item, a story or a model story holds it.

use std::collections::HashSet;

use story::PictureId;

use crate::Error;
use database::{Sql, values};

/// Returns whether the picture is there to be held.
pub(crate) fn hold_one(sql: &Sql<'_>, holder: &str, picture: &PictureId) -> Result<bool, Error> {
    let insert = "INSERT INTO item_pictures SELECT ?1, id FROM pictures WHERE id = ?2
        ON CONFLICT (item, picture) DO UPDATE SET item = ?1";
    Ok(sql.execute(insert, values![holder, picture])? > 0)
}

/// Makes these the pictures that an item holds, and deletes those that nothing holds any more.
pub(crate) fn hold(sql: &Sql<'_>, item: &str, pictures: &[PictureId]) -> Result<(), Error> {
    let select = "SELECT picture FROM item_pictures WHERE item = ?";
    let held: HashSet<PictureId> = sql.rows(select, values![item])?.into_iter().collect();
    let wanted: HashSet<PictureId> = pictures.iter().cloned().collect();
    for picture in wanted.difference(&held) {
        if !hold_one(sql, item, picture)? {
            return Err(Error::Missing);
        }
    }
    for picture in held.difference(&wanted) {
        sql.execute(
            "DELETE FROM item_pictures WHERE item = ? AND picture = ?",
            values![item, picture],
        )?;
        let delete = "DELETE FROM pictures WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM item_pictures WHERE picture = ?1)";
        sql.execute(delete, values![picture])?;
    }
    Ok(())
}
