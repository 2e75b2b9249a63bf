use std::io;

use rusqlite::{ErrorCode, ffi};

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the data folder cannot be written: {0}")]
    Folder(#[from] io::Error),
    #[error("another server is using the data folder")]
    InUse,
    #[error("the database has schema {found}, and this version reads up to {known}")]
    Newer { found: u32, known: u32 },
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
}

/// A write that fails has changed nothing.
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
    #[error("the database failed: {0}")]
    Failed(String),
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        let extended = error.sqlite_error().map(|error| error.extended_code);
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
