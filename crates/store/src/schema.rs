use rusqlite::Connection;

use crate::OpenError;

/// Step N takes the schema from version N to N + 1. A released step never changes.
const STEPS: &[&str] = &["
    CREATE TABLE log (
        code TEXT NOT NULL,
        seq INTEGER NOT NULL,
        at INTEGER NOT NULL, -- milliseconds since 1970
        record TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) STRICT;
    CREATE TABLE packs (
        id TEXT PRIMARY KEY, -- the hash of the cards
        cards TEXT NOT NULL
    ) STRICT;
"];

/// The version of a database that this release can read. An empty one has 0.
pub(crate) fn version(connection: &Connection) -> Result<u32, OpenError> {
    let found: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    let known = STEPS.len() as u32;
    if found > known {
        return Err(OpenError::Newer { found, known });
    }
    Ok(found)
}

pub(crate) fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let found = version(connection)?;
    for (version, step) in (1..).zip(STEPS).skip(found as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(step)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}
