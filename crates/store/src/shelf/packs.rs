//! Packs frozen from a shelf's decks. One counts against its shelf, and keeps its pictures, for as
//! long as a table names it.

use rusqlite::params;

use super::pictures::UPLOAD;
use super::saving::{Place, delete};
use super::{Content, Quota};
use crate::{Error, Store};

const PACK: &str = "pack";

impl Store {
    /// `id` is a hash of the shelf and the cards, so freezing them again only renews the date.
    pub async fn add_shelf_pack(
        &self,
        shelf: &str,
        id: &str,
        cards: String,
        pictures: Vec<String>,
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let (shelf, id) = (shelf.to_owned(), id.to_owned());
        let place = Place {
            shelf,
            id,
            kind: PACK,
            origin: None,
            at,
        };
        self.write(move |connection| {
            let id = &place.id;
            if connection.execute(
                "UPDATE items SET changed_at = ? WHERE id = ?",
                params![at, id],
            )? > 0
            {
                return Ok(());
            }
            connection.execute("INSERT INTO packs VALUES (?, ?)", [id, &cards])?;
            place.fill(
                connection,
                &Content {
                    pictures,
                    ..Content::default()
                },
            )?;
            connection.execute(
                "UPDATE items SET size = size + ? WHERE id = ?",
                params![cards.len(), id],
            )?;
            quota.weigh(connection, &place.shelf)
        })
        .await
    }

    /// Notes that a table's log is about to name this pack, which must still be there.
    pub async fn lend_pack(&self, id: &str, code: &str) -> Result<(), Error> {
        let (id, code) = (id.to_owned(), code.to_owned());
        self.write(move |connection| {
            let insert = "INSERT OR REPLACE INTO table_packs SELECT id, ? FROM packs WHERE id = ?";
            match connection.execute(insert, [code, id])? {
                0 => Err(Error::Missing),
                _ => Ok(()),
            }
        })
        .await
    }

    /// Deletes the uploads that no item took up and the packs that no table names, if they date
    /// from before `moment`.
    pub async fn sweep_shelves(&self, moment: i64) -> Result<(), Error> {
        self.write(move |connection| {
            let forget = "DELETE FROM table_packs
                WHERE NOT EXISTS (SELECT 1 FROM log WHERE log.code = table_packs.code)";
            connection.execute(forget, [])?;
            let select = "SELECT id, shelf FROM items WHERE kind IN (?, ?) AND changed_at < ?
                AND id NOT IN (SELECT pack FROM table_packs)";
            let mut select = connection.prepare(select)?;
            let unused = select.query_map(params![UPLOAD, PACK, moment], |row| row.try_into())?;
            for (id, shelf) in unused.collect::<Result<Vec<(String, String)>, _>>()? {
                connection.execute("DELETE FROM packs WHERE id = ?", [&id])?;
                delete(connection, &id)?;
                Quota::NONE.weigh(connection, &shelf)?;
            }
            Ok(())
        })
        .await
    }
}
