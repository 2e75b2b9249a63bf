//! Which server runs which table. A server that misses its heartbeats is struck off by another,
//! and its tables go with its row. Nothing here needs to be right for a log to stay whole.

use std::time::Duration;

use deadpool_postgres::Pool;
use tokio_postgres::Row;

use super::PATIENCE;
use super::session::Borrowed;
use crate::Error;

/// Unlogged, so that a heartbeat waits for no disk. After a crash they are empty, and every
/// server joins again.
pub(super) const SCHEMA: &str = "
    CREATE UNLOGGED TABLE nodes (
        id TEXT PRIMARY KEY,
        address TEXT NOT NULL,
        version TEXT NOT NULL,
        alive_until TIMESTAMPTZ NOT NULL
    );
    CREATE UNLOGGED TABLE runners (
        code TEXT PRIMARY KEY,
        node TEXT NOT NULL REFERENCES nodes ON DELETE CASCADE,
        evicted BOOLEAN NOT NULL DEFAULT false
    );
    CREATE INDEX runners_by_node ON runners (node, evicted);
";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    /// New each time that it joins. Only those who can read the database know it.
    pub id: String,
    /// Where the others reach it: a host and a port.
    pub address: String,
    pub version: String,
}

/// What a heartbeat learns.
#[derive(Debug)]
pub struct Beat {
    pub others: Vec<Node>,
    /// Its tables whose logs were changed behind its back.
    pub evicted: Vec<String>,
}

#[derive(Clone)]
pub struct Nodes {
    pool: Pool,
    heartbeats: Pool,
}

fn node(row: &Row) -> Node {
    Node {
        id: row.get("id"),
        address: row.get("address"),
        version: row.get("version"),
    }
}

impl Nodes {
    pub(super) fn new(pool: Pool, heartbeats: Pool) -> Self {
        Self { pool, heartbeats }
    }

    /// It is a member for `lease`, and as long again after each `beat`.
    pub async fn join(&self, node: &Node, lease: Duration) -> Result<(), Error> {
        let insert = "INSERT INTO nodes VALUES ($1, $2, $3, now() + make_interval(secs => $4))";
        let (
            Node {
                id,
                address,
                version,
            },
            seconds,
        ) = (node, lease.as_secs_f64());
        Borrowed::query(
            &self.heartbeats,
            lease,
            insert,
            &[id, address, version, &seconds],
        )
        .await
        .map(drop)
    }

    /// Renews a lease, and strikes off those that have run out. `None` if this one was struck off.
    pub async fn beat(&self, id: &str, lease: Duration) -> Result<Option<Beat>, Error> {
        let renew = "UPDATE nodes SET alive_until = now() + make_interval(secs => $2) WHERE id = $1
            RETURNING ARRAY(SELECT code FROM runners WHERE node = $1 AND evicted)";
        let strike = "WITH struck AS (
                DELETE FROM nodes WHERE id IN (
                    SELECT id FROM nodes WHERE id <> $1 AND alive_until < now() FOR UPDATE SKIP LOCKED
                ) RETURNING id
            ) SELECT * FROM nodes WHERE id <> $1 AND id NOT IN (SELECT id FROM struck)";
        let seconds = lease.as_secs_f64();
        let renewed = Borrowed::query(&self.heartbeats, lease, renew, &[&id, &seconds]).await?;
        let Some(renewed) = renewed.first() else {
            return Ok(None);
        };
        let others = Borrowed::query(&self.heartbeats, lease, strike, &[&id]).await?;
        Ok(Some(Beat {
            others: others.iter().map(node).collect(),
            evicted: renewed.get(0),
        }))
    }

    /// Gives up all of its tables at once.
    pub async fn leave(&self, id: &str) -> Result<(), Error> {
        self.run("DELETE FROM nodes WHERE id = $1", &[id])
            .await
            .map(drop)
    }

    pub async fn runner(&self, code: &str) -> Result<Option<Node>, Error> {
        let select = "SELECT nodes.* FROM runners JOIN nodes ON id = node WHERE code = $1";
        Ok(self.run(select, &[code]).await?.first().map(node))
    }

    /// Whether the table is now this node's, which it is unless another runs it.
    pub async fn claim(&self, code: &str, id: &str) -> Result<bool, Error> {
        let insert = "INSERT INTO runners SELECT $1, id FROM nodes WHERE id = $2 FOR KEY SHARE
            ON CONFLICT (code) DO UPDATE SET evicted = false WHERE runners.node = $2
            RETURNING code";
        Ok(!self.run(insert, &[code, id]).await?.is_empty())
    }

    pub async fn release(&self, code: &str, id: &str) -> Result<(), Error> {
        let delete = "DELETE FROM runners WHERE code = $1 AND node = $2";
        self.run(delete, &[code, id]).await.map(drop)
    }

    /// Asks whoever runs the table to stop, at their next heartbeat.
    pub async fn evict(&self, code: &str) -> Result<(), Error> {
        let update = "UPDATE runners SET evicted = true WHERE code = $1";
        self.run(update, &[code]).await.map(drop)
    }

    async fn run(&self, statement: &str, values: &[&str]) -> Result<Vec<Row>, Error> {
        let values: Vec<_> = values.iter().map(|value| value as _).collect();
        Borrowed::query(&self.pool, PATIENCE, statement, &values).await
    }
}
