use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::postgres::{self, Postgres};
use crate::sql::Sql;
use crate::sqlite::{self, Sqlite};
use crate::{CopyError, DatabaseUrl, Error, Nodes, OpenError};

/// Up to this many bytes, a scrub writes the data afresh. Every table waits for it meanwhile.
const LARGEST_REWRITE: i64 = 64_000_000;

#[derive(Clone, Debug)]
pub enum Location {
    Folder(PathBuf),
    Database(Box<DatabaseUrl>),
}

impl fmt::Display for Location {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Folder(folder) => folder.display().fmt(formatter),
            Self::Database(url) => url.fmt(formatter),
        }
    }
}

impl Location {
    pub async fn open(&self) -> Result<Store, OpenError> {
        match self {
            Self::Folder(folder) => Store::open(folder),
            Self::Database(url) => Ok(Store(Backend::Postgres(Postgres::connect(url).await?))),
        }
    }

    /// Opens data that a server may be using.
    pub async fn visit(&self) -> Result<Store, OpenError> {
        match self {
            Self::Folder(folder) => Ok(Store(Backend::Sqlite(Arc::new(Sqlite::visit(folder)?)))),
            Self::Database(_) => self.open().await,
        }
    }

    /// Copies everything, as it is at one instant, to one SQLite file. Servers may be running.
    pub async fn backup(&self, file: &Path, replace: bool) -> Result<(), CopyError> {
        match self {
            Self::Folder(folder) => sqlite::backup(folder, file, replace),
            Self::Database(url) => postgres::backup(url, file, replace).await,
        }
    }

    /// Makes a backup the whole content. A failure changes nothing.
    pub async fn restore(&self, file: &Path, replace: bool) -> Result<(), CopyError> {
        match self {
            Self::Folder(folder) => sqlite::restore(file, folder, replace),
            Self::Database(url) => postgres::restore(file, url, replace).await,
        }
    }
}

/// A handle on the data. A folder is released when the last clone is dropped.
#[derive(Clone)]
pub struct Store(pub(crate) Backend);

#[derive(Clone)]
pub(crate) enum Backend {
    Sqlite(Arc<Sqlite>),
    Postgres(Postgres),
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        Ok(Self(Backend::Sqlite(Arc::new(Sqlite::open(folder)?))))
    }

    /// Who runs which table, where several servers can share the data.
    pub fn nodes(&self) -> Option<Nodes> {
        match &self.0 {
            Backend::Sqlite(_) => None,
            Backend::Postgres(postgres) => Some(postgres.nodes()),
        }
    }

    /// Clears what was deleted out of the database's files. docs/hosting.md says how far that goes.
    pub async fn scrub(&self) -> Result<(), Error> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.scrub(LARGEST_REWRITE).await,
            Backend::Postgres(postgres) => postgres.scrub(LARGEST_REWRITE).await,
        }
    }

    /// Runs `work` whole or not at all, and returns once it is on disk. No other `work` runs
    /// meanwhile, on any server.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.write(Default::default(), work).await,
            Backend::Postgres(postgres) => postgres.write(work).await,
        }
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        match &self.0 {
            Backend::Sqlite(sqlite) => sqlite.read(work).await,
            Backend::Postgres(postgres) => postgres.read(work).await,
        }
    }
}

/// Runs `work` where it may block.
pub(crate) async fn blocking<T: Send + 'static, E: From<Error> + Send + 'static>(
    work: impl FnOnce() -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let outcome = tokio::task::spawn_blocking(work).await;
    outcome.map_err(|error| Error::Failed(error.to_string()))?
}
