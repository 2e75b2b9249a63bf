//! The data in PostgreSQL, which any number of servers may share.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the host's side"
)]

mod appender;
mod backup;
mod certificate;
mod error;
mod nodes;
mod scrub;
mod session;
mod statistics;
mod tls;
mod url;

use std::sync::Arc;
use std::time::Duration;

use deadpool_postgres::{Hook, HookError, Manager, Pool, Runtime};

use appender::Appender;
pub use backup::{backup, is_outdated, restore};
pub use nodes::{Beat, Node, Nodes};
use session::{Borrowed, Session};
pub use url::{DatabaseUrl, UrlError};

use crate::blocking::Pace;
use crate::sql::Sql;
use crate::values;
use crate::{Error, OpenError, schema};

/// For reading and for shelves. Moves and heartbeats have one more each, so they never queue here.
const CONNECTIONS: usize = 6;
/// How long a connection or an answer is waited for.
const PATIENCE: Duration = Duration::from_secs(10);

/// Writes take turns on one lock, as they do in SQLite. A server that freezes with it loses it.
const BEGIN_WRITING: &str = "BEGIN;
    SET LOCAL idle_in_transaction_session_timeout = '3s';
    SELECT pg_advisory_xact_lock(x'7665696c6c6565'::bigint)";
const BEGIN_APART: &str = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'";
/// A move that is acknowledged must be on disk, whatever the database's own default. It is a statement
/// and no start-up option, since PgBouncer refuses those.
const DURABLE: &str = "SELECT set_config(name, 'on', false) FROM pg_settings
    WHERE name = 'synchronous_commit' AND setting <> 'remote_apply' AND source <> 'client'";
/// For one that takes its time.
const NO_HURRY: &str = "SET LOCAL idle_in_transaction_session_timeout = 0";

#[derive(Clone)]
pub struct Postgres {
    pool: Pool,
    heartbeats: Pool,
    appender: Appender,
    pace: Arc<Pace>,
}

impl Postgres {
    pub(crate) async fn connect(url: &DatabaseUrl) -> Result<Self, OpenError> {
        let shared = pool(url, CONNECTIONS)?;
        let connection = Borrowed::from(&shared).await?;
        connection
            .run(None, |session| {
                session.transaction(BEGIN_WRITING, || migrate(session, schema::LATEST))
            })
            .await?;
        Ok(Self {
            pool: shared,
            heartbeats: pool(url, 1)?,
            appender: Appender::start(pool(url, 1)?),
            pace: Arc::default(),
        })
    }

    pub fn nodes(&self) -> Nodes {
        Nodes::new(self.pool.clone(), self.heartbeats.clone())
    }

    pub async fn append(
        &self,
        code: String,
        seq: u32,
        at: i64,
        record: String,
    ) -> Result<(), Error> {
        self.appender.append(code, seq, at, record).await
    }

    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.transact(BEGIN_WRITING, work).await
    }

    /// For a write that touches only one table's own rows, and so need not wait for its turn.
    pub async fn write_apart<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.transact(BEGIN_APART, work).await
    }

    async fn transact<T: Send + 'static>(
        &self,
        begin: &'static str,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let whole = move |session: Session<'_>| {
            session.transaction(begin, || work(&Sql::Postgres(&session)))
        };
        let connection = Borrowed::from(&self.pool).await?;
        connection.run(Some(PATIENCE), whole).await
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let work = |session: Session<'_>| work(&Sql::Postgres(&session));
        let connection = Borrowed::from(&self.pool).await?;
        connection.run(Some(PATIENCE), work).await
    }

    pub(crate) async fn scrub(&self) -> Result<(), Error> {
        let connection = Borrowed::from(&self.pool).await?;
        self.pace.run(connection.run(None, scrub::scrub)).await
    }

    /// In bytes.
    pub async fn size(&self) -> Result<u64, Error> {
        let select = "SELECT pg_database_size(current_database())";
        let size = self.read(|sql| sql.row(select, values![])).await?;
        Ok(size.unwrap_or_default())
    }
}

fn pool(url: &DatabaseUrl, size: usize) -> Result<Pool, OpenError> {
    let manager = Manager::new(url.config().clone(), tls::connector(url)?);
    let make_durable = Hook::async_fn(|client, _| {
        Box::pin(async { (client.batch_execute(DURABLE).await).map_err(HookError::Backend) })
    });
    let pool = Pool::builder(manager)
        .post_create(make_durable)
        .max_size(size)
        .runtime(Runtime::Tokio1)
        .wait_timeout(Some(PATIENCE))
        .create_timeout(Some(PATIENCE));
    Ok(pool.build().expect("it has a runtime for its timeouts"))
}

/// The version of a database that this release can read. An empty one has 0.
fn version(session: Session<'_>) -> Result<u32, OpenError> {
    let sql = Sql::Postgres(&session);
    let there = "SELECT 1 WHERE to_regclass('veillee_schema') IS NOT NULL";
    if !sql.exists(there, values![])? {
        return Ok(0);
    }
    let found = sql.row("SELECT version FROM veillee_schema", values![])?;
    schema::readable(found.ok_or(Error::Damaged)?)
}

/// To be called in a transaction, which makes it whole or nothing.
fn migrate(session: Session<'_>, to: u32) -> Result<(), OpenError> {
    let found = version(session)?;
    if found == 0 {
        session.batch("CREATE TABLE veillee_schema AS SELECT 0::bigint AS version")?;
        session.batch(nodes::SCHEMA)?;
    }
    let alive = "SELECT 1 FROM nodes WHERE alive_until > now()";
    if found < to && Sql::Postgres(&session).exists(alive, values![])? {
        return Err(OpenError::OlderServers);
    }
    for (version, step) in schema::steps(found, to) {
        // Text is compared byte by byte, as in SQLite, whatever the database's language.
        let step = step
            .replace(" INTEGER", " BIGINT")
            .replace(" BLOB", " BYTEA")
            .replace(" TEXT", " TEXT COLLATE \"C\"")
            .replace(") STRICT", ")");
        session.batch(&step)?;
        session.batch(&format!("UPDATE veillee_schema SET version = {version}"))?;
    }
    if found < to && to == schema::LATEST {
        statistics::leave_out_words(session)?;
    }
    Ok(())
}
