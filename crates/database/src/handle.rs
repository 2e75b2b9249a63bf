use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use rusqlite::Connection;

#[cfg(feature = "folder")]
use crate::folder::Folder;
use crate::inline::Inline;
#[cfg(feature = "postgres")]
use crate::postgres::{DatabaseUrl, Postgres};
use crate::sql::Sql;
use crate::{Error, OpenError};

/// A handle on the data. A folder is released when the last clone is dropped.
#[derive(Clone)]
pub struct Database {
    backend: Backend,
    damaged: Arc<AtomicBool>,
}

#[derive(Clone)]
enum Backend {
    Inline(Arc<Inline>),
    #[cfg(feature = "folder")]
    Folder(Arc<Folder>),
    #[cfg(feature = "postgres")]
    Postgres(Postgres),
}

impl Database {
    fn of(backend: Backend) -> Self {
        let damaged = Arc::default();
        Self { backend, damaged }
    }

    /// Keeps the data in a database that the host has opened, and brings its schema up to date.
    ///
    /// It needs no thread, clock or runtime: a read or a write is done when it is first polled.
    /// A write is as durable as the host has made the connection's commits.
    pub fn within(connection: Connection) -> Result<Self, OpenError> {
        let inline = Arc::new(Inline::new(connection)?);
        Ok(Self::of(Backend::Inline(inline)))
    }

    #[cfg(feature = "folder")]
    pub fn open(folder: &std::path::Path) -> Result<Self, OpenError> {
        Ok(Self::of(Backend::Folder(Arc::new(Folder::open(folder)?))))
    }

    /// For a command that may run beside a server.
    #[cfg(feature = "folder")]
    pub fn visit(folder: &std::path::Path) -> Result<Self, OpenError> {
        Ok(Self::of(Backend::Folder(Arc::new(Folder::visit(folder)?))))
    }

    /// Opens a backup in order to change it, which brings its schema up to date.
    #[cfg(feature = "folder")]
    pub fn open_copy(file: &std::path::Path) -> Result<Self, OpenError> {
        Self::within(crate::folder::open_to_change(file)?)
    }

    #[cfg(feature = "postgres")]
    pub async fn connect(url: &DatabaseUrl) -> Result<Self, OpenError> {
        Ok(Self::of(Backend::Postgres(Postgres::connect(url).await?)))
    }

    #[cfg(feature = "postgres")]
    pub fn postgres(&self) -> Option<&Postgres> {
        match &self.backend {
            Backend::Inline(_) | Backend::Folder(_) => None,
            Backend::Postgres(postgres) => Some(postgres),
        }
    }

    /// Whether a read or a write has met something that cannot be read.
    pub fn has_met_damage(&self) -> bool {
        self.damaged.load(Relaxed)
    }

    pub fn note_damage(&self) {
        self.damaged.store(true, Relaxed);
    }

    /// Writes the data afresh, so that its files hold nothing that was deleted. Moves wait meanwhile.
    pub async fn scrub(&self) -> Result<(), Error> {
        self.watched(match &self.backend {
            Backend::Inline(inline) => inline.scrub(),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.scrub().await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.scrub().await,
        })
    }

    /// On a disk that is full, gives up to this many bytes of the room that was kept for deleting.
    pub fn make_room(&self, #[cfg_attr(not(feature = "folder"), expect(unused))] bytes: u64) {
        #[cfg(feature = "folder")]
        if let Backend::Folder(folder) = &self.backend {
            folder.reserve.release(bytes);
        }
    }

    /// Takes that room back, and more if the data has grown.
    pub fn keep_room(&self) {
        #[cfg(feature = "folder")]
        if let Backend::Folder(folder) = &self.backend {
            folder.reserve.fill();
        }
    }

    /// Makes a backup of today's schema the whole content, while it is in use. A failure changes nothing.
    #[cfg(feature = "folder")]
    pub async fn replace_with(&self, file: &std::path::Path) -> Result<(), crate::CopyError> {
        let source = crate::folder::read_backup(file)?;
        match &self.backend {
            Backend::Inline(inline) => inline.replace_with(&source)?,
            Backend::Folder(folder) => folder.replace_with(source).await?,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.replace_with(source).await?,
        }
        self.damaged.store(false, Relaxed);
        Ok(())
    }

    /// Runs `work` whole or not at all, and returns once it is on disk. No other `work` runs
    /// meanwhile, on any server.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.write_within(Duration::ZERO, work).await
    }

    /// The same, but it may wait up to `patience` for another write whose commit it can share.
    pub async fn write_within<T: Send + 'static>(
        &self,
        #[cfg_attr(not(feature = "folder"), expect(unused_variables))] patience: Duration,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.watched(match &self.backend {
            Backend::Inline(inline) => inline.write(work),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.write(patience, work).await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.write(work).await,
        })
    }

    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.watched(match &self.backend {
            Backend::Inline(inline) => inline.read(work),
            #[cfg(feature = "folder")]
            Backend::Folder(folder) => folder.read(work).await,
            #[cfg(feature = "postgres")]
            Backend::Postgres(postgres) => postgres.read(work).await,
        })
    }

    fn watched<T>(&self, outcome: Result<T, Error>) -> Result<T, Error> {
        if matches!(outcome, Err(Error::Damaged)) {
            self.note_damage();
        }
        outcome
    }
}
