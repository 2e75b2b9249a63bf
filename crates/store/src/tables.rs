//! Tables' logs, and the packs of cards that their games were dealt from.

use std::ops::Range;
use std::time::Duration;

use story::{Code, PackId, ShelfId, TokenHash, Writing};

use crate::{Error, Store, books, stories};
use database::{Sql, values};

/// The first record of each table that is not in the bin.
const OPEN: &str =
    "log AS opening WHERE seq = 0 AND NOT EXISTS (SELECT 1 FROM bin WHERE thing = opening.code)";
const LAST_MOVE: &str = "(SELECT at FROM log WHERE code = opening.code ORDER BY seq DESC LIMIT 1)";

fn is_open(sql: &Sql<'_>, code: Code) -> Result<bool, Error> {
    // Any record will do: a log that has lost its first is damaged, and not missing.
    let select =
        "SELECT 1 FROM log WHERE code = ?1 AND NOT EXISTS (SELECT 1 FROM bin WHERE thing = ?1)";
    sql.exists(select, values![code])
}

fn log(sql: &Sql<'_>, code: Code) -> Result<Vec<String>, Error> {
    records(sql, code, 0..u32::MAX)
}

/// A log with a gap is `Damaged`.
fn records(sql: &Sql<'_>, code: Code, wanted: Range<u32>) -> Result<Vec<String>, Error> {
    let select = "SELECT seq, record FROM log WHERE code = ? AND seq >= ? ORDER BY seq LIMIT ?";
    let rows = sql.rows::<(u32, String)>(select, values![code, wanted.start, wanted.len()])?;
    let in_place = |(place, (seq, record))| (place == seq).then_some(record);
    let records: Option<_> = wanted.zip(rows).map(in_place).collect();
    records.ok_or(Error::Damaged)
}

fn append(
    sql: &Sql<'_>,
    (code, seq, at): (Code, u32, i64),
    record: &str,
    writing: &Writing,
) -> Result<(), Error> {
    let insert = match sql {
        Sql::Sqlite(_) => "INSERT INTO log SELECT ?1, ?2, ?3, ?4
            WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM log WHERE code = ?1 AND seq = ?2 - 1)",
        // The record before is locked so that a table cannot be deleted from under its next one.
        #[cfg(feature = "postgres")]
        Sql::Postgres(_) => "INSERT INTO log SELECT ?1, ?2, ?3, ?4
            WHERE ?2 = 0 OR EXISTS (SELECT 1 FROM log WHERE code = ?1 AND seq = ?2 - 1 FOR KEY SHARE)",
    };
    if sql.execute(insert, values![code, seq, at, record])? == 0 {
        return Err(Error::Conflict);
    }
    (writing.changes.iter()).try_for_each(|change| stories::change(sql, code, change, at))
}

impl Store {
    /// Adds record number `seq`, counted from 0, to a table's log. Any number but the next is a
    /// `Conflict`, which is what stops a server that only thinks that it still runs the table.
    pub async fn append(&self, code: Code, seq: u32, at: i64, record: String) -> Result<(), Error> {
        self.append_within(Duration::ZERO, code, seq, at, record, Writing::default())
            .await
    }

    /// The same, with what the move does to stories. It may wait up to `patience` for another write
    /// whose commit it can share.
    pub async fn append_within(
        &self,
        patience: Duration,
        code: Code,
        seq: u32,
        at: i64,
        record: String,
        writing: Writing,
    ) -> Result<(), Error> {
        let is_plain = stories::changes_only_episodes(&writing);
        #[cfg(feature = "postgres")]
        if let Some(postgres) = self.postgres() {
            if writing.is_empty() {
                return postgres.append(code.as_str().into(), seq, at, record).await;
            } else if is_plain {
                let write = move |sql: &Sql<'_>| append(sql, (code, seq, at), &record, &writing);
                return postgres.write_apart(write).await;
            }
        }
        self.write_within(patience, move |sql| {
            append(sql, (code, seq, at), &record, &writing)?;
            match is_plain {
                true => Ok(()),
                false => books::serve_readers(sql, code, writing.readers.as_ref(), at),
            }
        })
        .await
    }

    /// A table's records in order: none, if there is no such table. A log with a gap is `Damaged`.
    pub async fn log(&self, code: Code) -> Result<Vec<String>, Error> {
        self.read(move |sql| log(sql, code)).await
    }

    /// Replaces the records of a log that was read as `old` with as many `new` ones, then `seal`.
    /// The seal takes the next number, so whoever runs the table can add nothing to what they knew.
    /// A log that has grown since is a `Conflict`.
    pub async fn rewrite_log(
        &self,
        code: Code,
        old: Vec<String>,
        new: Vec<String>,
        seal: String,
    ) -> Result<(), Error> {
        self.write(move |sql| {
            if old.len() != new.len() || log(sql, code)? != old {
                return Err(Error::Conflict);
            }
            let append = "INSERT INTO log SELECT code, seq + 1, at, ? FROM log
                WHERE code = ? AND seq + 1 = ?";
            sql.execute(append, values![seal, code, old.len()])?;
            for (seq, (old, new)) in old.iter().zip(&new).enumerate() {
                if old != new {
                    let update = "UPDATE log SET record = ? WHERE code = ? AND seq = ?";
                    sql.execute(update, values![new, code, seq])?;
                }
            }
            Ok(())
        })
        .await
    }

    /// Some of a table's records, and none if it is in the bin.
    pub async fn open_log(&self, code: Code, wanted: Range<u32>) -> Result<Vec<String>, Error> {
        self.read(move |sql| match is_open(sql, code)? {
            true => records(sql, code, wanted),
            false => Ok(Vec::new()),
        })
        .await
    }

    pub async fn has_table(&self, code: Code) -> Result<bool, Error> {
        self.read(move |sql| is_open(sql, code)).await
    }

    /// The tables with no record since `moment`.
    pub async fn idle_since(&self, moment: i64) -> Result<Vec<Code>, Error> {
        // It reads two records of each table that was opened before then, and nothing of the others.
        let select = format!("SELECT code FROM {OPEN} AND at < ?1 AND {LAST_MOVE} < ?1");
        self.read(move |sql| sql.rows(&select, values![moment]))
            .await
    }

    /// With the date of each one's last move, the latest first.
    pub async fn latest_tables(&self, skip: u32, take: u32) -> Result<Vec<(Code, i64)>, Error> {
        let select =
            format!("SELECT code, {LAST_MOVE} FROM {OPEN} ORDER BY 2 DESC, 1 LIMIT ? OFFSET ?");
        self.read(move |sql| sql.rows(&select, values![take, skip]))
            .await
    }

    /// The shelf that the device with this token has at the table.
    pub async fn shelf_at(&self, code: Code, token: TokenHash) -> Result<Option<ShelfId>, Error> {
        let select = "SELECT shelf FROM table_shelves WHERE code = ? AND token = ?";
        self.read(move |sql| sql.row(select, values![code, token]))
            .await
    }

    /// For good. The stories that a book or a follow-up points to stay.
    pub async fn delete_table(&self, code: Code) -> Result<(), Error> {
        self.write(move |sql| {
            // Twice: in PostgreSQL, a record may have been added while the first statement ran.
            for table in ["log", "log", "readers", "table_shelves"] {
                sql.execute(
                    &format!("DELETE FROM {table} WHERE code = ?"),
                    values![code],
                )?;
            }
            sql.execute("DELETE FROM bin WHERE thing = ?", values![code])?;
            stories::leave_table(sql, code)
        })
        .await
    }

    /// `id` is the hash of `cards`, so saving a pack again changes nothing. It is kept for good.
    pub async fn save_pack(&self, id: &PackId, cards: &str) -> Result<(), Error> {
        let (id, cards) = (id.to_owned(), cards.to_owned());
        self.write(move |sql| save_pack(sql, &id, &cards)).await
    }

    /// A pack of players' own words, which `sweep_shelves` deletes once no table names it.
    pub async fn save_written_pack(&self, id: &PackId, cards: &str, at: i64) -> Result<(), Error> {
        let (id, cards) = (id.to_owned(), cards.to_owned());
        self.write(move |sql| {
            let note = "INSERT INTO written_packs VALUES (?1, ?2)
                ON CONFLICT (id) DO UPDATE SET at = ?2";
            sql.execute(note, values![id, at])?;
            save_pack(sql, &id, &cards)
        })
        .await
    }

    pub async fn pack(&self, id: &PackId) -> Result<Option<String>, Error> {
        let id = id.to_owned();
        self.read(move |sql| sql.row("SELECT cards FROM packs WHERE id = ?", values![id]))
            .await
    }
}

fn save_pack(sql: &Sql<'_>, id: &PackId, cards: &str) -> Result<(), Error> {
    let insert = "INSERT INTO packs VALUES (?, ?) ON CONFLICT DO NOTHING";
    sql.execute(insert, values![id, cards]).map(drop)
}
