use std::io;
use std::path::PathBuf;

use rusqlite::{ErrorCode, ffi};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the data folder cannot be written: {0}")]
    Folder(#[from] io::Error),
    #[error("a server is using the data")]
    InUse,
    #[error("there is no data")]
    Empty,
    #[error("the database is damaged")]
    Damaged,
    #[error("the database has schema {found}, and this version reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error("the database has schema {found}, which no release ever had")]
    Unreleased { found: u32 },
    /// They would go on writing what this version has converted.
    #[error("servers of an earlier version are using the database")]
    OlderServers,
    #[error("the authorities' certificates cannot be read: {1}")]
    Authorities(PathBuf, io::Error),
    #[error(transparent)]
    Sqlite(rusqlite::Error),
    #[error(transparent)]
    Database(#[from] Error),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match is_damage(&error) {
            true => Self::Damaged,
            false => Self::Sqlite(error),
        }
    }
}

fn is_damage(error: &rusqlite::Error) -> bool {
    let code = error.sqlite_error_code();
    matches!(
        code,
        Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
    )
}

#[cfg(feature = "folder")]
#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error("there is nothing to copy")]
    Missing,
    #[error("the copy would replace something")]
    Exists,
    #[error("the copy would replace the database itself")]
    OntoItself,
    #[error("this is not a whole database of Veillée's")]
    Damaged,
    #[error("the database is damaged, and what is whole of it is in {0}")]
    Salvaged(PathBuf),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error(transparent)]
    Database(#[from] Error),
}

#[cfg(feature = "folder")]
impl From<rusqlite::Error> for CopyError {
    fn from(error: rusqlite::Error) -> Self {
        match is_damage(&error) {
            true => Self::Damaged,
            false => Self::Database(error.into()),
        }
    }
}

/// A write that fails has changed nothing, unless the database was `Unreachable`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("that key is taken")]
    Conflict,
    #[error("there is no such thing")]
    Missing,
    #[error("the shelf may hold {max} bytes")]
    ShelfFull { max: u64 },
    #[error("all shelves together may hold {max} bytes")]
    ShelvesFull { max: u64 },
    #[error("the disk is full")]
    Full,
    #[error("part of the database cannot be read")]
    Damaged,
    /// It cannot be done now, and is to be asked again.
    #[error("it has to wait: {0}")]
    Postponed(&'static str),
    /// Nobody knows whether the write was made.
    #[error("the database cannot be reached: {0}")]
    Unreachable(String),
    #[error("the database failed: {0}")]
    Failed(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let extended = error.sqlite_error().map(|error| error.extended_code.get());
        match error.sqlite_error_code() {
            Some(ErrorCode::ConstraintViolation) => Self::Conflict,
            Some(ErrorCode::DiskFull) => Self::Full,
            // The journal's index could not grow.
            _ if extended == Some(ffi::SQLITE_IOERR_SHMSIZE) => Self::Full,
            Some(ErrorCode::DatabaseCorrupt) => Self::Damaged,
            _ => Self::Failed(error.to_string()),
        }
    }
}
