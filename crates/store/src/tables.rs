//! Tables' logs, and the packs of cards that their games were dealt from.

use std::time::Duration;

use rusqlite::{OptionalExtension, Row, params};

use crate::{Error, Store};

impl Store {
    /// Adds record number `seq`, counted from 0, to a table's log. A number that is taken is a `Conflict`.
    pub async fn append(&self, code: &str, seq: u32, at: i64, record: String) -> Result<(), Error> {
        self.append_within(Duration::ZERO, code, seq, at, record)
            .await
    }

    /// The same, but it waits up to `patience` for another write whose commit it can share.
    pub async fn append_within(
        &self,
        patience: Duration,
        code: &str,
        seq: u32,
        at: i64,
        record: String,
    ) -> Result<(), Error> {
        let code = code.to_owned();
        self.write_within(patience, move |connection| {
            let mut insert = connection.prepare_cached("INSERT INTO log VALUES (?, ?, ?, ?)")?;
            insert.execute(params![code, seq, at, record])?;
            Ok(())
        })
        .await
    }

    /// A table's records in order: none, if there is no such table. A log with a gap is `Damaged`.
    pub async fn log(&self, code: &str) -> Result<Vec<String>, Error> {
        let code = code.to_owned();
        let records = self.read(move |connection| {
            let mut select = connection
                .prepare_cached("SELECT seq, record FROM log WHERE code = ? ORDER BY seq")?;
            let mut expected = 0..;
            let read = |row: &Row<'_>| {
                let in_place = expected.next() == Some(row.get::<_, i64>(0)?);
                Ok(row.get(1).ok().filter(|_| in_place))
            };
            select
                .query_map([code], read)?
                .collect::<Result<Option<_>, _>>()
        });
        records.await?.ok_or(Error::Damaged)
    }

    pub async fn has_table(&self, code: &str) -> Result<bool, Error> {
        let code = code.to_owned();
        self.read(move |connection| {
            connection
                .prepare_cached("SELECT 1 FROM log WHERE code = ?")?
                .exists([code])
        })
        .await
    }

    /// When a table that exists was opened.
    pub async fn opened_at(&self, code: &str) -> Result<i64, Error> {
        let code = code.to_owned();
        let select = "SELECT at FROM log WHERE code = ? AND seq = 0";
        self.read(move |connection| connection.query_row(select, [code], |row| row.get(0)))
            .await
    }

    /// The tables with no record since `moment`.
    pub async fn idle_since(&self, moment: i64) -> Result<Vec<String>, Error> {
        self.read(move |connection| {
            // It reads two records of each table that was opened before then, and nothing of the others.
            let mut select = connection.prepare_cached(
                "SELECT code FROM log AS first INDEXED BY openings WHERE seq = 0 AND at < ?1
                 AND (SELECT at FROM log WHERE code = first.code ORDER BY seq DESC LIMIT 1) < ?1",
            )?;
            select.query_map([moment], |row| row.get(0))?.collect()
        })
        .await
    }

    /// Deletes a table, unless it has had a record since `moment`.
    pub async fn delete_if_idle_since(&self, code: &str, moment: i64) -> Result<(), Error> {
        let code = code.to_owned();
        self.write(move |connection| {
            let delete = "DELETE FROM log WHERE code = ?1 AND (SELECT max(at) FROM log WHERE code = ?1) < ?2";
            connection.execute(delete, params![code, moment])?;
            Ok(())
        })
        .await
    }

    /// `id` is the hash of `cards`, so saving a pack again changes nothing.
    pub async fn save_pack(&self, id: &str, cards: &str) -> Result<(), Error> {
        let (id, cards) = (id.to_owned(), cards.to_owned());
        self.write(move |connection| {
            connection.execute("INSERT OR IGNORE INTO packs VALUES (?, ?)", [id, cards])?;
            Ok(())
        })
        .await
    }

    pub async fn pack(&self, id: &str) -> Result<Option<String>, Error> {
        let id = id.to_owned();
        self.read(move |connection| {
            connection
                .query_row("SELECT cards FROM packs WHERE id = ?", [id], |row| {
                    row.get(0)
                })
                .optional()
        })
        .await
    }
}
