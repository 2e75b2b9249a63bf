//! The data in a folder, for one server.

mod backup;
mod folder;
mod queue;
mod writer;

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, MAIN_DB, ToSql, params_from_iter};

pub(crate) use backup::{backup, blank_beside, read_backup, restore, settle};
use writer::Writer;

use crate::sql::{Sql, Value, Visit};
use crate::store::blocking;
use crate::{Error, OpenError, schema};

/// A commit is flushed to the disk, and what is deleted is overwritten. The journal, which grows
/// during a backup, shrinks again. A write waits for a scrub to end.
const SETTINGS: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA journal_size_limit = 16777216;
    PRAGMA busy_timeout = 30000;
";
/// A backup holds on to the journal. Moves wait with the scrub, so it soon gives up.
const JOURNAL_WAIT: Duration = Duration::from_secs(1);

pub(crate) struct Sqlite {
    reader: Mutex<Connection>,
    writer: Writer,
    /// Last, so that it is released after the connections are closed.
    _lock: Option<File>,
}

impl Sqlite {
    pub fn open(folder: &Path) -> Result<Self, OpenError> {
        Self::with_lock(folder, Some(folder::claim(folder)?))
    }

    /// For a command that may run beside a server. It makes no database.
    pub fn visit(folder: &Path) -> Result<Self, OpenError> {
        if !folder.join(folder::DATABASE).try_exists()? {
            return Err(OpenError::Empty);
        }
        Self::with_lock(folder, None)
    }

    fn with_lock(folder: &Path, lock: Option<File>) -> Result<Self, OpenError> {
        let path = std::path::absolute(folder.join(folder::DATABASE))?;
        let mut connection = Connection::open(&path)?;
        // SQLite falls back to reading a file that it may not write, and every move would then fail.
        if connection.is_readonly(MAIN_DB)? {
            return Err(io::Error::from(io::ErrorKind::PermissionDenied).into());
        }
        version(&connection)?;
        connection.execute_batch(SETTINGS)?;
        migrate(&mut connection, schema::LATEST)?;
        let reader = Connection::open(&path)?;
        reader.execute_batch(SETTINGS)?;
        for connection in [&connection, &reader] {
            connection.set_prepared_statement_cache_capacity(128);
        }
        Ok(Self {
            reader: Mutex::new(reader),
            writer: Writer::start(connection)?,
            _lock: lock,
        })
    }

    /// It waits up to `patience` for another write whose commit it can share.
    pub async fn write<T: Send + 'static>(
        &self,
        patience: Duration,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let work = |connection: &Connection| work(&Sql::Sqlite(connection));
        self.writer.run(patience, work).await
    }

    pub async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Sql<'_>) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        let this = self.clone();
        blocking(move || work(&Sql::Sqlite(&this.reader()))).await
    }

    pub async fn scrub(self: &Arc<Self>, largest_rewrite: i64) -> Result<(), Error> {
        let this = self.clone();
        blocking(move || {
            let connection = this.reader();
            let number = |select| connection.query_row(select, [], |row| row.get::<_, i64>(0));
            // `secure_delete` misses the copy that a row leaves behind when its page is rebuilt.
            if number("PRAGMA page_count")? * number("PRAGMA page_size")? <= largest_rewrite {
                connection.execute_batch("VACUUM")?;
            }
            let usual = Duration::from_millis(number("PRAGMA busy_timeout")?.unsigned_abs());
            connection.busy_timeout(JOURNAL_WAIT)?;
            let busy = number("PRAGMA wal_checkpoint(TRUNCATE)");
            connection.busy_timeout(usual)?;
            match busy? {
                0 => Ok(()),
                _ => Err(Error::Failed("the journal is being read".into())),
            }
        })
        .await
    }

    fn reader(&self) -> MutexGuard<'_, Connection> {
        self.reader.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The version of a database that this release can read. An empty one has 0.
pub(crate) fn version(connection: &Connection) -> Result<u32, OpenError> {
    schema::readable(connection.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

pub(crate) fn migrate(connection: &mut Connection, to: u32) -> Result<(), OpenError> {
    for (version, step) in schema::steps(version(connection)?, to) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

pub(crate) fn execute(
    connection: &Connection,
    statement: &str,
    values: &[Value<'_>],
) -> Result<usize, Error> {
    let mut statement = connection.prepare_cached(statement)?;
    Ok(statement.execute(params_from_iter(values))?)
}

pub(crate) fn each(
    connection: &Connection,
    select: &str,
    values: &[Value<'_>],
    visit: Visit<'_>,
) -> Result<(), Error> {
    let mut select = connection.prepare_cached(select)?;
    let width = select.column_count();
    let mut rows = select.query(params_from_iter(values))?;
    while let Some(row) = rows.next()? {
        let column = |index| match row.get_ref(index)? {
            ValueRef::Null => Ok(Value::Text(None)),
            ValueRef::Integer(number) => Ok(Value::Integer(Some(number))),
            ValueRef::Text(text) => match str::from_utf8(text) {
                Ok(text) => Ok(Value::Text(Some(text.into()))),
                Err(_) => Err(Error::Damaged),
            },
            ValueRef::Blob(bytes) => Ok(Value::Blob(Some(bytes))),
            ValueRef::Real(_) => Err(Error::Damaged),
        };
        visit(&(0..width).map(column).collect::<Result<Vec<_>, _>>()?)?;
    }
    Ok(())
}

impl ToSql for Value<'_> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        Ok(ToSqlOutput::Borrowed(match self {
            Self::Integer(number) => number.map_or(ValueRef::Null, ValueRef::Integer),
            Self::Text(text) => text.as_deref().into(),
            Self::Blob(bytes) => (*bytes).into(),
        }))
    }
}
