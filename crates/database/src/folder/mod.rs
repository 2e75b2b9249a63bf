//! The data in a folder, for one server.

#![allow(
    clippy::disallowed_methods,
    clippy::disallowed_types,
    reason = "the host's side"
)]

mod backup;
mod checkpoints;
mod files;
pub mod partial;
mod queue;
mod reserve;
mod salvage;
mod writer;

use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB};

pub use backup::{backup, is_new, is_outdated, peek, restore};
pub(crate) use backup::{open_to_change, read_backup};
use checkpoints::Checkpoints;
pub use files::{DATABASE, make_private};
use reserve::Reserve;
pub use reserve::free_space;
use writer::Writer;

use crate::blocking::{Pace, blocking};
use crate::sql::Sql;
use crate::sqlite::{STATEMENTS, migrate, replace, scrub, version};
use crate::{Error, OpenError, schema};

/// A commit is flushed to the disk, and what is deleted is overwritten. The journal, which grows
/// during a backup, shrinks again. A write waits for a scrub to end.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216;
    PRAGMA busy_timeout = 600000;
";

/// What undoes one write of a batch is kept in memory, and not in a file made for each batch.
const WRITERS_SETTINGS: &str = "
    PRAGMA wal_autocheckpoint = 0;
    PRAGMA temp_store = MEMORY;
";

pub(crate) struct Folder {
    reader: Mutex<Connection>,
    writer: Writer,
    pace: Pace,
    pub reserve: Reserve,
    /// Last, so that it is released after the connections are closed.
    _lock: Option<files::Lock>,
}

impl Folder {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = files::claim(folder)?;
        files::create_if_missing(&folder.join(DATABASE))?;
        Self::with_lock(folder, Some(lock))
    }

    /// For a command that may run beside a server. It makes no database.
    pub fn visit(folder: &Path) -> Result<Self, OpenError> {
        if !folder.join(DATABASE).try_exists()? {
            return Err(OpenError::Empty);
        }
        Self::with_lock(folder, None)
    }

    fn with_lock(folder: &Path, lock: Option<files::Lock>) -> Result<Self, OpenError> {
        let path = std::path::absolute(folder.join(DATABASE))?;
        if files::is_emptied(&path)? {
            return Err(OpenError::Damaged);
        }
        let mut connection = Connection::open(&path)?;
        // SQLite falls back to reading a file that it may not write, and every move would then fail.
        if connection.is_readonly(MAIN_DB)? {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        version(&connection)?;
        files::keep_private(&path);
        connection.execute_batch(SETTINGS)?;
        // The server that a visitor may be running beside can be of an earlier release.
        if lock.is_some() {
            migrate(&mut connection, schema::LATEST)?;
        }
        connection.execute_batch(WRITERS_SETTINGS)?;
        let (reader, copier) = (Connection::open(&path)?, Connection::open(&path)?);
        reader.execute_batch(SETTINGS)?;
        copier.execute_batch(SETTINGS)?;
        for connection in [&connection, &reader, &copier] {
            connection.set_prepared_statement_cache_capacity(STATEMENTS);
            // The journal's index then stays on the disk. A full one would have no room for another,
            // and without it nothing can be read: neither by the next start, nor by a backup.
            connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        }
        Ok(Self {
            reader: Mutex::new(reader),
            writer: Writer::start(connection, Checkpoints::start(copier)?)?,
            pace: Pace::default(),
            reserve: Reserve::beside(&path),
            _lock: lock,
        })
    }

    /// It waits up to `patience` for another write whose commit it can share.
    pub async fn write<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let work = |connection: &Connection| work(&Sql::Sqlite(connection));
        self.writer.run(patience, work).await
    }

    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let this = self.clone();
        blocking(move || work(&Sql::Sqlite(&this.reader()))).await
    }

    pub async fn scrub(self: &Arc<Self>) -> Result<(), Error> {
        let this = self.clone();
        self.pace.run(blocking(move || scrub(&this.reader()))).await
    }

    pub async fn replace_with(self: &Arc<Self>, source: Connection) -> Result<(), Error> {
        let this = self.clone();
        blocking(move || replace(&mut this.reader(), &source)).await
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
