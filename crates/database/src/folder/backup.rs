//! Whole copies of a database. They name no table, so they carry whatever the schema holds.

use std::fs;
use std::path::{self, Path, PathBuf};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use tempfile::NamedTempFile;

use super::files::{self, DATABASE};
use super::partial;
use super::salvage::salvage;
use crate::sql::Sql;
use crate::{CopyError, Error, OpenError, schema, sqlite};

/// Copies a data folder, as it is at one instant, to one file. A server may be running on it.
pub fn backup(folder: &Path, file: &Path, replace: bool) -> Result<(), CopyError> {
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
    partial::remove_partial_copies(file)?;
    // SQLite would copy some damage without a word.
    if !is_sound(&source)? {
        return Err(CopyError::Salvaged(save_what_is_whole(&source, file)?));
    }
    Ok(partial::settle(copy_beside(&source, file)?, file)?)
}

/// Makes a backup the content of a data folder. Until its last step, a failure changes nothing.
pub fn restore(file: &Path, folder: &Path, replace: bool) -> Result<(), CopyError> {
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
    Ok(partial::settle(copy, &database)?)
}

pub fn is_new(folder: &Path) -> bool {
    !folder.join(DATABASE).exists()
}

/// Whether opening this folder would migrate its database.
pub fn is_outdated(folder: &Path) -> bool {
    let version = read(&folder.join(DATABASE)).and_then(|source| Ok(sqlite::version(&source)?));
    version.is_ok_and(|version| version < schema::LATEST)
}

pub(crate) fn open_to_change(file: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)
}

/// Reads a backup as it is, whatever its schema.
pub fn peek<T>(
    file: &Path,
    work: impl FnOnce(&Sql<'_>) -> Result<T, Error>,
) -> Result<T, CopyError> {
    Ok(work(&Sql::Sqlite(&read(file)?))?)
}

/// Opens a file, if it is a whole backup that this release can read.
pub(crate) fn read_backup(file: &Path) -> Result<Connection, CopyError> {
    let source = read(file)?;
    // SQLite reads a last page that was cut short as if it ended in zeros.
    let page: u64 = source.pragma_query_value(None, "page_size", |row| row.get(0))?;
    let whole = is_sound(&source)? && fs::metadata(file)?.len().is_multiple_of(page);
    if !whole || !source.table_exists(None, "log")? {
        return Err(CopyError::Damaged);
    }
    Ok(source)
}

/// Opens a database that has a schema of ours.
fn read(database: &Path) -> Result<Connection, CopyError> {
    if !database.try_exists()? || database.is_dir() {
        return Err(CopyError::Missing);
    } else if files::is_emptied(database)? {
        return Err(CopyError::Damaged);
    }
    let database = path::absolute(database)?;
    let source = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // Without this, SQLite reads nothing of a file that is shorter than its header says.
    source.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true)?;
    match sqlite::version(&source) {
        Ok(0) | Err(OpenError::Damaged) => Err(CopyError::Damaged),
        version => Ok(version.map(|_| source)?),
    }
}

fn copy_beside(source: &Connection, target: &Path) -> Result<NamedTempFile, CopyError> {
    let copy = partial::beside(target)?;
    let name = copy.path().as_os_str().as_encoded_bytes();
    source.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
    Ok(copy)
}

fn is_sound(database: &Connection) -> Result<bool, CopyError> {
    let verdict = database.query_row("PRAGMA integrity_check(1)", [], |row| {
        row.get::<_, String>(0)
    });
    match verdict.map_err(CopyError::from) {
        Err(CopyError::Damaged) => Ok(false),
        verdict => Ok(verdict? == "ok"),
    }
}

/// What is already at `file` may be the last whole backup, so it stays. Returns where the copy is.
fn save_what_is_whole(source: &Connection, file: &Path) -> Result<PathBuf, CopyError> {
    let copy = partial::beside(file)?;
    salvage(source, copy.path())?;
    let target = match file.exists() {
        true => file.with_added_extension("salvaged"),
        false => file.into(),
    };
    partial::settle(copy, &target)?;
    Ok(target)
}
