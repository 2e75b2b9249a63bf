//! The files of a data folder.

use std::fs::{DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};

use crate::OpenError;

pub(crate) const DATABASE: &str = "veillee.db";

/// Makes the folder if need be, for its owner's eyes only. It is ours until the file is dropped.
pub(crate) fn claim(folder: &Path) -> Result<File, OpenError> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    let lock = File::create(folder.join("veillee.lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => OpenError::Folder(error),
    })?;
    Ok(lock)
}

/// What SQLite keeps beside a database.
pub(crate) fn journals(database: &Path) -> [PathBuf; 2] {
    ["db-wal", "db-shm"].map(|extension| database.with_extension(extension))
}
