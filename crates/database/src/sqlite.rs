//! What is done to every SQLite database, wherever it is kept.

use std::time::Duration;

use rusqlite::Connection;

use crate::{Error, OpenError, schema};

/// How many prepared statements a connection keeps: more than we have.
pub(crate) const STATEMENTS: usize = 192;
/// A backup holds on to the journal. Moves wait with the scrub, so it soon gives up.
const JOURNAL_WAIT: Duration = Duration::from_secs(1);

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

pub(crate) fn scrub(connection: &Connection) -> Result<(), Error> {
    // First, so that the deleted rows are overwritten even if there is no room for what follows.
    empty_journal(connection)?;
    // `secure_delete` misses the copy that a row leaves behind when its page is rebuilt.
    let rewritten = connection.execute_batch("VACUUM");
    empty_journal(connection)?;
    Ok(rewritten?)
}

fn empty_journal(connection: &Connection) -> Result<(), Error> {
    let number = |select| connection.query_row(select, [], |row| row.get::<_, i64>(0));
    let usual = Duration::from_millis(number("PRAGMA busy_timeout")?.unsigned_abs());
    connection.busy_timeout(JOURNAL_WAIT)?;
    let busy = number("PRAGMA wal_checkpoint(TRUNCATE)");
    connection.busy_timeout(usual)?;
    match busy? {
        0 => Ok(()),
        _ => Err(Error::Postponed("the journal is being read")),
    }
}

/// Page by page and in one transaction, so it mends a damaged file too.
#[cfg(feature = "folder")]
pub(crate) fn replace(connection: &mut Connection, source: &Connection) -> Result<(), Error> {
    use rusqlite::backup::{Backup, StepResult};
    const EVERY_PAGE: i32 = -1;
    match Backup::new(source, connection)?.step(EVERY_PAGE)? {
        StepResult::Done => Ok(()),
        _ => Err(Error::Postponed("the database is being written")),
    }
}
