//! What is done to a whole shelf: listing it among the others, merging it, deleting it.

use database::{Sql, values};
use story::ShelfId;

use super::packs::PACK;
use super::saving::delete;
use crate::quota::NOT_IN_BIN;
use crate::{Error, Quota, Store, media_links};

#[derive(Clone, Copy, Debug, Default, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ShelfOrder {
    #[default]
    Latest,
    Largest,
}

/// Its id, its name, its bytes, and the date of its last change.
type Listed = (ShelfId, Option<String>, u64, i64);

impl Store {
    /// Those that have a name or hold something.
    pub async fn shelves(
        &self,
        order: ShelfOrder,
        skip: u32,
        take: u32,
    ) -> Result<Vec<Listed>, Error> {
        let column = match order {
            ShelfOrder::Latest => 4,
            ShelfOrder::Largest => 3,
        };
        let select = format!(
            "SELECT id, name, size + binned,
                coalesce((SELECT max(changed_at) FROM items WHERE shelf = shelves.id), named_at)
            FROM shelves WHERE {NOT_IN_BIN}
                AND (name IS NOT NULL OR EXISTS (SELECT 1 FROM items WHERE shelf = shelves.id))
            ORDER BY {column} DESC, id LIMIT ? OFFSET ?"
        );
        self.read(move |sql| sql.rows(&select, values![take, skip]))
            .await
    }

    /// `absorbed` hands over all that it holds, and is no more.
    pub async fn merge_shelves(
        &self,
        id: &ShelfId,
        absorbed: &ShelfId,
        quota: Quota,
    ) -> Result<(), Error> {
        let (id, absorbed) = (id.clone(), absorbed.clone());
        self.write(move |sql| absorb(sql, &id, &absorbed, quota))
            .await
    }

    /// For good. Its children are to be erased first.
    pub async fn delete_shelf(&self, id: &ShelfId) -> Result<(), Error> {
        let id = id.clone();
        self.make_room(u64::MAX);
        self.write(move |sql| {
            // A table may still be playing with these. They go once none does.
            let leave = "UPDATE items SET shelf = '' WHERE shelf = ? AND kind = ?";
            sql.execute(leave, values![id, PACK])?;
            for item in sql.rows::<String>("SELECT id FROM items WHERE shelf = ?", values![id])? {
                delete(sql, &item)?;
            }
            let models = "SELECT id FROM follow WHERE shelf = ? AND kind = 'model'";
            for model in sql.rows::<String>(models, values![id])? {
                crate::pictures::hold(sql, &model, &[])?;
            }
            let leave = "UPDATE bin SET keeper = '' WHERE keeper = ? AND kind = 'table'";
            sql.execute(leave, values![id])?;
            sql.execute("DELETE FROM bin WHERE keeper = ?", values![id])?;
            for table in ["follow", "table_shelves", "recovery_codes", "lock_codes"] {
                sql.execute(&format!("DELETE FROM {table} WHERE shelf = ?"), values![id])?;
            }
            forget(sql, &id)
        })
        .await
    }
}

pub(super) fn absorb(
    sql: &Sql<'_>,
    id: &ShelfId,
    absorbed: &ShelfId,
    quota: Quota,
) -> Result<(), Error> {
    for (table, column) in [
        ("items", "shelf"),
        ("table_shelves", "shelf"),
        ("bin", "keeper"),
    ] {
        let update = format!("UPDATE {table} SET {column} = ? WHERE {column} = ?");
        sql.execute(&update, values![id, absorbed])?;
    }
    media_links::hand_over(sql, absorbed, id)?;
    forget(sql, absorbed)?;
    quota.weigh(sql, id)
}

fn forget(sql: &Sql<'_>, id: &ShelfId) -> Result<(), Error> {
    for statement in [
        "UPDATE all_shelves
        SET size = size - coalesce((SELECT size + binned FROM shelves WHERE id = ?), 0)",
        "DELETE FROM shelf_keys WHERE shelf = ?",
        "DELETE FROM bin WHERE thing = ?",
        "DELETE FROM shelves WHERE id = ?",
    ] {
        sql.execute(statement, values![id])?;
    }
    Ok(())
}
