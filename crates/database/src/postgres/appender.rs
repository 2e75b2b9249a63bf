//! Adds records to logs. Whatever arrives during one statement goes into the next.

use std::collections::HashSet;

use deadpool_postgres::Pool;
use tokio::sync::{mpsc, oneshot};

use super::PATIENCE;
use super::session::Borrowed;
use crate::Error;

const LARGEST_BATCH: usize = 1024;

/// It is a transaction by itself, so a server that freezes holds no lock. The record before is
/// locked so that a table cannot be deleted from under its next one.
const APPEND: &str = "INSERT INTO log
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::bigint[], $4::text[]) AS new (code, seq, at, record)
    WHERE seq = 0
       OR EXISTS (SELECT 1 FROM log WHERE code = new.code AND seq = new.seq - 1 FOR KEY SHARE)
    ON CONFLICT DO NOTHING
    RETURNING code, seq";

#[derive(Clone)]
pub(super) struct Appender(mpsc::UnboundedSender<Append>);

struct Append {
    key: (String, i64),
    at: i64,
    record: String,
    reply: oneshot::Sender<Result<(), Error>>,
}

impl Appender {
    pub fn start(pool: Pool) -> Self {
        // Each table waits for one record at most, which bounds the queue.
        let (sender, mut waiting) = mpsc::unbounded_channel();
        tokio::spawn(async move {
            let mut batch = Vec::new();
            while waiting.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
                commit(&pool, std::mem::take(&mut batch)).await;
            }
        });
        Self(sender)
    }

    pub async fn append(
        &self,
        code: String,
        seq: u32,
        at: i64,
        record: String,
    ) -> Result<(), Error> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send(Append {
            key: (code, seq.into()),
            at,
            record,
            reply,
        });
        let stopped = |_| Error::Unreachable("the writer has stopped".into());
        answer.await.map_err(stopped)?
    }
}

async fn commit(pool: &Pool, mut batch: Vec<Append>) {
    // A table that has stopped no longer wants its record.
    batch.retain(|append| !append.reply.is_closed());
    // Two servers that take the same keys take them in the same order, and cannot deadlock.
    batch.sort_by(|one, other| one.key.cmp(&other.key));
    let (codes, seqs, moments, records): (Vec<&str>, Vec<i64>, Vec<i64>, Vec<&str>) = batch
        .iter()
        .map(|append| (&*append.key.0, append.key.1, append.at, &*append.record))
        .collect();
    let added = Borrowed::query(pool, PATIENCE, APPEND, &[&codes, &seqs, &moments, &records]).await;
    let mut added: Result<HashSet<(String, i64)>, _> =
        added.map(|rows| rows.iter().map(|row| (row.get(0), row.get(1))).collect());
    for append in batch {
        let _ = append.reply.send(match &mut added {
            Ok(added) => added.take(&append.key).map(drop).ok_or(Error::Conflict),
            Err(error) => Err(error.clone()),
        });
    }
}
