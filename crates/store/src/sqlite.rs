use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB};

use crate::writer::Writer;
use crate::{Error, OpenError, folder, schema};

/// A commit is flushed to the disk, and what is deleted is overwritten. The journal, which grows
/// during a backup, shrinks again.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216;
";

/// A handle on the data folder. The folder is released when the last clone is dropped.
#[derive(Clone)]
pub struct Store(Arc<Open>);

struct Open {
    reader: Mutex<Connection>,
    writer: Writer,
    /// Last, so that it is released after the connections are closed.
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        let lock = folder::claim(folder)?;
        let path = std::path::absolute(folder.join(folder::DATABASE))?;
        let mut connection = Connection::open(&path)?;
        // SQLite falls back to reading a file that it may not write, and every move would then fail.
        if connection.is_readonly(MAIN_DB)? {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        schema::version(&connection)?;
        connection.execute_batch(SETTINGS)?;
        schema::migrate(&mut connection)?;
        let reader = Mutex::new(Connection::open(&path)?);
        Ok(Self(Arc::new(Open {
            reader,
            writer: Writer::start(connection)?,
            _lock: lock,
        })))
    }

    /// Runs `work` whole or not at all, and returns once it is on disk.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.write_within(Duration::ZERO, work).await
    }

    /// The same, but it waits up to `patience` for another write whose commit it can share.
    pub(crate) async fn write_within<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce(&Connection) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        self.0.writer.run(patience, work).await
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Error> {
        let open = self.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            work(&open.reader.lock().unwrap_or_else(PoisonError::into_inner))
        });
        Ok(task
            .await
            .map_err(|error| Error::Failed(error.to_string()))??)
    }
}
