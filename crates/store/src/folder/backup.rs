//! Whole copies of a database. They name no table, so they carry whatever the schema holds.

use std::fs::{self, File};
use std::io;
use std::path::{self, Path};

use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::files::{self, DATABASE};
use crate::{CopyError, sqlite};

/// Copies a data folder, as it is at one instant, to one file. A server may be running on it.
pub(crate) fn backup(folder: &Path, file: &Path, replace: bool) -> Result<(), CopyError> {
    let source = read(&folder.join(DATABASE))?;
    if file.exists() {
        let own = fs::canonicalize(folder)?.join(DATABASE);
        let file = fs::canonicalize(file)?;
        if file == own || files::journals(&own).contains(&file) {
            return Err(CopyError::OntoItself);
        } else if !replace {
            return Err(CopyError::Exists);
        }
    }
    settle(copy_beside(&source, file)?, file)
}

/// Makes a backup the content of a data folder. Until its last step, a failure changes nothing.
pub(crate) fn restore(file: &Path, folder: &Path, replace: bool) -> Result<(), CopyError> {
    let source = read_backup(file)?;
    let _lock = files::claim(folder)?;
    let database = folder.join(DATABASE);
    if database.exists() && !replace {
        return Err(CopyError::Exists);
    }
    let copy = copy_beside(&source, &database)?;
    drop(source);
    if database.exists() {
        // The old database is made whole without its journal, if it can still be read at all.
        let _ =
            Connection::open(&database).and_then(|old| old.execute_batch("PRAGMA wal_checkpoint"));
    }
    // A journal that a crash left would be played over the new database.
    for journal in files::journals(&database)
        .iter()
        .filter(|path| path.exists())
    {
        fs::remove_file(journal)?;
    }
    settle(copy, &database)
}

/// Opens a file, if it is a whole backup that this release can read.
pub(crate) fn read_backup(file: &Path) -> Result<Connection, CopyError> {
    let source = read(file)?;
    let verdict: String = source.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    // SQLite reads a last page that was cut short as if it ended in zeros.
    let page: u64 = source.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let whole = verdict == "ok" && fs::metadata(file)?.len().is_multiple_of(page);
    if !whole || !source.table_exists(None, "log")? || sqlite::version(&source)? == 0 {
        return Err(CopyError::Damaged);
    }
    Ok(source)
}

fn read(database: &Path) -> Result<Connection, CopyError> {
    if !database.try_exists()? || database.is_dir() {
        return Err(CopyError::Missing);
    }
    let database = path::absolute(database)?;
    Ok(Connection::open_with_flags(
        database,
        OpenFlags::SQLITE_OPEN_READ_ONLY,
    )?)
}

/// A copy takes its name only once it is whole. Like any temporary file, it is its owner's alone.
pub(crate) fn blank_beside(target: &Path) -> io::Result<NamedTempFile> {
    let target = path::absolute(target)?;
    NamedTempFile::new_in(target.parent().unwrap_or(&target))
}

fn copy_beside(source: &Connection, target: &Path) -> Result<NamedTempFile, CopyError> {
    let copy = blank_beside(target)?;
    let name = copy.path().as_os_str().as_encoded_bytes();
    source.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    Ok(copy)
}

pub(crate) fn settle(copy: NamedTempFile, target: &Path) -> Result<(), CopyError> {
    copy.as_file().sync_all()?;
    let folder = copy.path().with_file_name("");
    copy.persist(target).map_err(io::Error::from)?;
    // Not every system can flush a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}
