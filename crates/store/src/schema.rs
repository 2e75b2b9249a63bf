use rusqlite::Connection;

use crate::OpenError;

/// Step N takes the schema from version N to N + 1. A released step never changes.
const STEPS: &[&str] = &[
    "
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
",
    "
    CREATE TABLE shelves (
        id TEXT PRIMARY KEY,
        name TEXT,
        name_key TEXT UNIQUE, -- the name as it is compared
        passphrase TEXT, -- its hash
        size INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE all_shelves (size INTEGER NOT NULL) STRICT;
    INSERT INTO all_shelves VALUES (0);
    CREATE TABLE shelf_keys (hash TEXT PRIMARY KEY, shelf TEXT NOT NULL) STRICT;
    CREATE INDEX shelf_keys_by_shelf ON shelf_keys (shelf);
    CREATE TABLE items (
        id TEXT PRIMARY KEY,
        shelf TEXT NOT NULL,
        kind TEXT NOT NULL,
        origin TEXT,
        link TEXT UNIQUE,
        revision INTEGER NOT NULL,
        changed_at INTEGER NOT NULL,
        size INTEGER NOT NULL,
        summary TEXT NOT NULL,
        words TEXT NOT NULL,
        body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX items_by_origin ON items (shelf, kind, origin);
    CREATE TABLE pictures (id TEXT PRIMARY KEY, size INTEGER NOT NULL, jpeg BLOB NOT NULL) STRICT;
    CREATE TABLE item_pictures (
        item TEXT NOT NULL,
        picture TEXT NOT NULL,
        PRIMARY KEY (item, picture)
    ) STRICT;
    CREATE INDEX item_pictures_by_picture ON item_pictures (picture);
    CREATE TABLE table_packs (
        pack TEXT NOT NULL,
        code TEXT NOT NULL,
        PRIMARY KEY (pack, code)
    ) STRICT;
",
    "CREATE INDEX openings ON log (at) WHERE seq = 0;",
];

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
