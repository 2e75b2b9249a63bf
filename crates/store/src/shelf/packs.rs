//! Packs frozen from a shelf's decks. One counts against its shelf, and keeps its pictures, for as
//! long as a table names it.

use story::{Code, PackId, PictureId, ShelfId};

use super::Content;
use super::saving::{Place, UPLOAD, delete};
use crate::{Error, Quota, Store};
use database::values;

pub(super) const PACK: &str = "pack";

impl Store {
    /// `id` is a hash of the shelf and the cards, so freezing them again only renews the date.
    pub async fn add_shelf_pack(
        &self,
        shelf: &ShelfId,
        id: &PackId,
        cards: String,
        pictures: Vec<PictureId>,
        at: i64,
        quota: Quota,
    ) -> Result<(), Error> {
        let (shelf, id) = (shelf.clone(), id.as_str().to_owned());
        let place = Place {
            shelf,
            id,
            kind: PACK,
            origin: None,
            at,
        };
        self.write(move |sql| {
            let id = &place.id;
            if sql.execute(
                "UPDATE items SET changed_at = ? WHERE id = ?",
                values![at, id],
            )? > 0
            {
                return Ok(());
            }
            sql.execute("INSERT INTO packs VALUES (?, ?)", values![id, cards])?;
            place.fill(
                sql,
                &Content {
                    pictures,
                    ..Content::default()
                },
            )?;
            sql.execute(
                "UPDATE items SET size = size + ? WHERE id = ?",
                values![cards.len(), id],
            )?;
            quota.weigh(sql, &place.shelf)
        })
        .await
    }

    /// Notes that a table's log is about to name this pack, which must still be there.
    pub async fn lend_pack(&self, id: &PackId, code: Code) -> Result<(), Error> {
        let id = id.clone();
        self.write(move |sql| {
            let insert = "INSERT INTO table_packs SELECT id, ?1 FROM packs WHERE id = ?2
                ON CONFLICT (pack, code) DO UPDATE SET code = ?1";
            match sql.execute(insert, values![code, id])? {
                0 => Err(Error::Missing),
                _ => Ok(()),
            }
        })
        .await
    }

    /// Deletes the uploads that no item took up and the packs that no table names, if they date
    /// from before `moment`.
    pub async fn sweep_shelves(&self, moment: i64) -> Result<(), Error> {
        self.write(move |sql| {
            let forget = "DELETE FROM table_packs
                WHERE NOT EXISTS (SELECT 1 FROM log WHERE log.code = table_packs.code)";
            sql.execute(forget, values![])?;
            let select = "SELECT id, shelf FROM items WHERE kind IN (?, ?) AND changed_at < ?
                AND id NOT IN (SELECT pack FROM table_packs)";
            for (id, shelf) in
                sql.rows::<(String, ShelfId)>(select, values![UPLOAD, PACK, moment])?
            {
                sql.execute("DELETE FROM packs WHERE id = ?", values![id])?;
                delete(sql, &id)?;
                if !shelf.as_str().is_empty() {
                    Quota::NONE.weigh(sql, &shelf)?;
                }
            }
            let unused = "SELECT id FROM written_packs
                WHERE at < ? AND id NOT IN (SELECT pack FROM table_packs)";
            for table in ["packs", "written_packs"] {
                sql.execute(
                    &format!("DELETE FROM {table} WHERE id IN ({unused})"),
                    values![moment],
                )?;
            }
            Ok(())
        })
        .await
    }
}
