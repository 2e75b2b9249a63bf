use std::sync::Arc;
use std::time::Duration;

use rusqlite::Connection;

#[cfg(feature = "folder")]
use crate::folder::Folder;
use crate::inline::Inline;
#[cfg(feature = "postgres")]
use crate::postgres::{Nodes, Postgres};
use crate::sql::Sql;
use crate::{Error, OpenError};

/// Up to this many bytes, a scrub writes the data afresh. Every table waits for it meanwhile.
const LARGEST_REWRITE: i64 = 64_000_000;

/// A handle on the data. A folder is released when the last clone is dropped.
#[derive(Clone)]
pub struct Store(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Inline(Arc<Inline>),
    #[cfg(feature = "folder")]
    Folder(Arc<Folder>),
    #[cfg(feature = "postgres")]
    Postgres(Postgres),
}

impl Store {
    /// Keeps the data in a database that the host has opened, and brings its schema up to date.
    ///
    /// It needs no thread, clock or runtime: a read or a write is done when it is first polled.
    /// A write is as durable as the host has made the connection's commits.
    pub fn within(connection: Connection) -> Result<Self, OpenError> {
        Ok(Self(Backend::Inline(Arc::new(Inline::new(connection)?))))
    }

    /// An empty store, which lasts as long as its last clone.
    pub fn in_memory() -> Result<Self, OpenError> {
        Self::within(Connection::open_in_memory()?)
    }

    #[cfg(feature = "folder")]
    pub fn open(folder: &std::path::Path) -> Result<Self, OpenError> {
        Ok(Self(Backend::Folder(Arc::new(Folder::open(folder)?))))
    }

    /// Who runs which table, where several servers can share the data.
    #[cfg(feature = "postgres")]
    pub fn nodes(&self) -> Option<Nodes> {
        match &self.0 {
            Backend::Inline(_) | Backend::Folder(_) => None,
            Backend::Postgres(postgres) => Some(postgres.nodes()),
        }
    }

    /// Clears what was deleted out of the database's files. docs/hosting.md says how far that goes.
    pub async fn scrub(&self) -> Result<(), Error> {
        match &self.0 {
            Backend::Inline(inline) => inline.scrub(LARGEST_REWRITE),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.scrub(LARGEST_REWRITE).await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.scrub(LARGEST_REWRITE).await,
        }
    }

    /// Runs `work` whole or not at all, and returns once it is on disk. No other `work` runs
    /// meanwhile, on any server.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.write_within(Duration::ZERO, work).await
    }

    /// The same, but it may wait up to `patience` for another write whose commit it can share.
    pub(crate) async fn write_within<T: Send + 'static>(
        &self,
        #[cfg_attr(not(feature = "folder"), expect(unused_variables))] patience: Duration,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        match &self.0 {
            Backend::Inline(inline) => inline.write(work),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.write(patience, work).await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.write(work).await,
        }
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        match &self.0 {
            Backend::Inline(inline) => inline.read(work),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.read(work).await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.read(work).await,
        }
    }
}
