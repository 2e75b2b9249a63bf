//! The tables, for both databases. They are written for SQLite, and PostgreSQL is given its own
//! names for the three types.

use rusqlite::Connection;

use crate::sql::{Sql, values};
use crate::{Error, OpenError};

/// Step N takes the schema from version N to N + 1. A released step never changes. A new one only
/// adds, since servers of the release before go on running during an upgrade.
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
    r#"
    CREATE TABLE written_packs (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT;
    -- Of the packs that are on no shelf, only written blanks have no picture.
    INSERT INTO written_packs SELECT id, 0 FROM packs
        WHERE id NOT IN (SELECT id FROM items) AND cards NOT LIKE '%"picture":"%';
"#,
    "
    CREATE TABLE follow (
        id TEXT PRIMARY KEY,
        shelf TEXT NOT NULL,
        kind TEXT NOT NULL,
        parent TEXT NOT NULL,
        at INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        size INTEGER NOT NULL,
        summary TEXT NOT NULL,
        body TEXT NOT NULL
    ) STRICT;
    CREATE INDEX follow_by_parent ON follow (shelf, kind, parent, at, size);
    CREATE TABLE follow_books (
        story TEXT NOT NULL,
        item TEXT NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (story, item)
    ) STRICT;
    CREATE TABLE follow_locks (hash TEXT PRIMARY KEY) STRICT; -- a key's
    CREATE TABLE recovery_codes (shelf TEXT PRIMARY KEY, hash TEXT NOT NULL) STRICT;
",
];

pub(crate) const LATEST: u32 = STEPS.len() as u32;

pub(crate) fn readable(found: u32) -> Result<u32, OpenError> {
    match found <= LATEST {
        true => Ok(found),
        false => Err(OpenError::Newer {
            found,
            known: LATEST,
        }),
    }
}

/// The steps between two versions, each with the version that it leads to.
pub(crate) fn steps(from: u32, to: u32) -> impl Iterator<Item = (u32, &'static str)> {
    (1..=to).zip(STEPS.iter().copied()).skip(from as usize)
}

/// The names of a version's tables, found by making them.
#[cfg_attr(not(feature = "postgres"), expect(dead_code))]
pub(crate) fn tables(version: u32) -> Result<Vec<String>, Error> {
    let model = Connection::open_in_memory()?;
    steps(0, version).try_for_each(|(_, step)| model.execute_batch(step))?;
    let select = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid";
    Sql::Sqlite(&model).rows(select, values![])
}
