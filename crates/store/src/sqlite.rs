use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use rusqlite::Connection;

use crate::writer::Writer;
use crate::{Error, OpenError, schema};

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
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("veillee.lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => OpenError::Folder(error),
        })?;
        let path = folder.join("veillee.db");
        let mut connection = Connection::open(&path)?;
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;",
        )?;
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
        self.0.writer.run(work).await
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
