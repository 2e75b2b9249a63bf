//! Uploaded pictures. Each is stored once, and lasts as long as a row of `items` holds it.

use std::collections::HashSet;

use rusqlite::{Connection, OptionalExtension, params};

use super::saving::{Place, delete};
use super::{Content, Quota};
use crate::{Error, Store};

/// Holds a picture from its upload until a deck does.
pub(super) const UPLOAD: &str = "upload";

/// Makes these the pictures that an item holds, and deletes those that nothing holds any more.
pub(super) fn hold(connection: &Connection, item: &str, pictures: &[String]) -> Result<(), Error> {
    let execute = |sql, values: &[&str]| {
        let values = rusqlite::params_from_iter(values);
        connection.prepare_cached(sql)?.execute(values)
    };
    let mut select =
        connection.prepare_cached("SELECT picture FROM item_pictures WHERE item = ?")?;
    let held: HashSet<String> = select
        .query_map([item], |row| row.get(0))?
        .collect::<Result<_, _>>()?;
    let wanted: HashSet<String> = pictures.iter().cloned().collect();
    for picture in wanted.difference(&held) {
        let insert = "INSERT INTO item_pictures SELECT ?, id FROM pictures WHERE id = ?";
        if execute(insert, &[item, picture])? == 0 {
            return Err(Error::Missing);
        }
    }
    for picture in held.difference(&wanted) {
        execute(
            "DELETE FROM item_pictures WHERE item = ? AND picture = ?",
            &[item, picture],
        )?;
        let delete = "DELETE FROM pictures WHERE id = ?1
            AND NOT EXISTS (SELECT 1 FROM item_pictures WHERE picture = ?1)";
        execute(delete, &[picture])?;
    }
    Ok(())
}

fn upload(connection: &Connection, shelf: &str, picture: &str) -> rusqlite::Result<Option<String>> {
    let select = "SELECT id FROM items WHERE shelf = ? AND kind = ? AND origin = ?";
    let mut select = connection.prepare_cached(select)?;
    select
        .query_row([shelf, UPLOAD, picture], |row| row.get(0))
        .optional()
}

pub(super) fn end_uploads(
    connection: &Connection,
    shelf: &str,
    pictures: &[String],
) -> Result<(), Error> {
    for picture in pictures {
        if let Some(id) = upload(connection, shelf, picture)? {
            delete(connection, &id)?;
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
        self.write(move |connection| {
            end_uploads(connection, &place.shelf, &content.pictures)?;
            let insert = "INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)";
            connection.execute(insert, params![place.origin, jpeg.len(), jpeg])?;
            place.fill(connection, &content)?;
            quota.weigh(connection, &place.shelf)
        })
        .await
    }

    /// Takes back uploads that no item is going to use.
    pub async fn drop_uploads(&self, shelf: &str, pictures: Vec<String>) -> Result<(), Error> {
        let shelf = shelf.to_owned();
        self.write(move |connection| {
            end_uploads(connection, &shelf, &pictures)?;
            Quota::NONE.weigh(connection, &shelf)
        })
        .await
    }

    pub async fn picture(&self, id: &str) -> Result<Option<Vec<u8>>, Error> {
        let id = id.to_owned();
        self.read(move |connection| {
            let mut select = connection.prepare_cached("SELECT jpeg FROM pictures WHERE id = ?")?;
            select.query_row([id], |row| row.get(0)).optional()
        })
        .await
    }

    /// The pictures that anything on this shelf holds.
    pub async fn pictures_on(&self, shelf: &str) -> Result<HashSet<String>, Error> {
        let shelf = shelf.to_owned();
        self.read(move |connection| {
            let select =
                "SELECT picture FROM item_pictures JOIN items ON id = item WHERE shelf = ?";
            let mut select = connection.prepare_cached(select)?;
            select.query_map([shelf], |row| row.get(0))?.collect()
        })
        .await
    }
}
