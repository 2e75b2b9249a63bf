//! The files of a data folder.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use super::partial;
use crate::{OpenError, schema, sqlite};

pub const DATABASE: &str = "veillee.db";
/// SQLite's header, and the least that it takes for a database rather than for a new file.
const SMALLEST: u64 = 100;

/// Makes a folder if need be, for its owner's eyes only.
pub fn make_private(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

pub(crate) struct Lock(File);

impl Drop for Lock {
    /// Closing is not enough: a process that is being started shares the file for a moment.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

/// Clears the folder of copies that were cut short. It is ours until the lock is dropped.
pub(crate) fn claim(folder: &Path) -> Result<Lock, OpenError> {
    make_private(folder)?;
    let lock = File::create(folder.join("veillee.lock"))?;
    lock.try_lock().map_err(|error| match error {
        TryLockError::WouldBlock => OpenError::InUse,
        TryLockError::Error(error) => OpenError::Folder(error),
    })?;
    partial::remove_partial_copies(&folder.join(DATABASE))?;
    partial::remove_hidden_copies(folder)?;
    Ok(Lock(lock))
}

/// Makes a database unless there is one. It has its schema before its name, so a file that is found
/// with none has lost what it held.
pub(crate) fn create_if_missing(database: &Path) -> Result<(), OpenError> {
    if database.try_exists()? {
        return Ok(());
    }
    // Its last moves are in there.
    if fs::metadata(&journals(database)[0]).is_ok_and(|journal| journal.len() > 0) {
        return Err(OpenError::Damaged);
    }
    let new = partial::beside(database)?;
    sqlite::migrate(&mut Connection::open(new.path())?, schema::LATEST)?;
    Ok(partial::settle(new, database)?)
}

/// To be asked before SQLite sees the file: it would take it for a new one, and delete its journal.
pub(crate) fn is_emptied(database: &Path) -> io::Result<bool> {
    Ok(fs::metadata(database)?.len() < SMALLEST)
}

/// The folder may be open to all, since someone else may have made it. SQLite gives a new journal
/// the database's permissions.
pub(crate) fn keep_private(database: &Path) {
    #[cfg(unix)]
    for file in journals(database)
        .iter()
        .map(PathBuf::as_path)
        .chain([database])
    {
        // A journal may not be there, and a memory stick has no permissions.
        let _ = fs::set_permissions(file, std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    #[cfg(not(unix))]
    let _ = database;
}

/// What SQLite keeps beside a database.
pub(crate) fn journals(database: &Path) -> [PathBuf; 2] {
    ["db-wal", "db-shm"].map(|extension| database.with_extension(extension))
}
