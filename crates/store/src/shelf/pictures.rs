//! Uploaded pictures. Each is stored once, and lasts as long as a row of `items` holds it.

use std::collections::HashSet;

use super::saving::{Place, delete};
use super::{Content, Quota};
use crate::sql::{Sql, values};
use crate::{Error, Store};

/// Holds a picture from its upload until a deck does.
pub(super) const UPLOAD: &str = "upload";

/// Makes these the pictures that an item holds, and deletes those that nothing holds any more.
pub(super) fn hold(sql: &Sql<'_>, item: &str, pictures: &[String]) -> Result<(), Error> {
    let select = "SELECT picture FROM item_pictures WHERE item = ?";
    let held: HashSet<String> = sql.rows(select, values![item])?.into_iter().collect();
    let wanted: HashSet<String> = pictures.iter().cloned().collect();
    for picture in wanted.difference(&held) {
        let insert = "INSERT INTO item_pictures SELECT ?, id FROM pictures WHERE id = ?";
        if sql.execute(insert, values![item, picture])? == 0 {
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

fn upload(sql: &Sql<'_>, shelf: &str, picture: &str) -> Result<Option<String>, Error> {
    let select = "SELECT id FROM items WHERE shelf = ? AND kind = ? AND origin = ?";
    sql.row(select, values![shelf, UPLOAD, picture])
}

pub(super) fn end_uploads(sql: &Sql<'_>, shelf: &str, pictures: &[String]) -> Result<(), Error> {
    for picture in pictures {
        if let Some(id) = upload(sql, shelf, picture)? {
            delete(sql, &id)?;
        }
    }
    Ok(())
}

impl Store {
    /// `id` is the hash of `jpeg`. Unless an item takes it up, `sweep_shelves` deletes it.
    pub async fn add_picture(
        &self,
        shelf: &str,
        id: &str,
        jpeg: Vec<u8>,
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let place = Place {
            shelf: shelf.to_owned(),
            id: format!("{shelf}/{id}"),
            kind: UPLOAD,
            origin: Some(id.to_owned()),
            at,
        };
        let content = Content {
            pictures: vec![id.to_owned()],
            ..Content::default()
        };
        self.write(move |sql| {
            end_uploads(sql, &place.shelf, &content.pictures)?;
            let insert = "INSERT INTO pictures VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
            sql.execute(insert, values![place.origin, jpeg.len(), jpeg])?;
            place.fill(sql, &content)?;
            quota.weigh(sql, &place.shelf)
        })
        .await
    }

    /// Takes back uploads that no item is going to use.
    pub async fn drop_uploads(&self, shelf: &str, pictures: Vec<String>) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.write(move |sql| {
            end_uploads(sql, &shelf, &pictures)?;
            Quota::NONE.weigh(sql, &shelf)
        })
        .await
    }

    pub async fn picture(&self, id: &str) -> Result<Option<Vec<u8>>, Error> {
        let id = id.to_owned();
        self.read(move |sql| sql.row("SELECT jpeg FROM pictures WHERE id = ?", values![id]))
            .await
    }

    /// The pictures that anything on this shelf holds.
    pub async fn pictures_on(&self, shelf: &str) -> Result<HashSet<String>, Error> {
        let shelf = shelf.to_owned();
        self.read(move |sql| {
            let select =
                "SELECT picture FROM item_pictures JOIN items ON id = item WHERE shelf = ?";
            Ok(sql.rows(select, values![shelf])?.into_iter().collect())
        })
        .await
    }
}
