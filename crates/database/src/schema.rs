//! The tables, for both databases. They are written for SQLite, and PostgreSQL is given its own
//! names for the three types.

use rusqlite::Connection;

use crate::sql::Sql;
use crate::values;
use crate::{Error, OpenError};

/// The oldest version that was released.
const FIRST: u32 = 5;

/// The first step makes version [`FIRST`], and each of the others the next. A released step never changes.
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
    CREATE INDEX openings ON log (at) WHERE seq = 0;
    CREATE TABLE written_packs (id TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT;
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
    "
    CREATE TABLE stories (
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        code TEXT, -- its table's, for as long as that lasts
        game INTEGER NOT NULL,
        place INTEGER NOT NULL,
        child TEXT,
        filed TEXT,
        at INTEGER NOT NULL,
        changed_at INTEGER NOT NULL,
        revision INTEGER NOT NULL,
        stage INTEGER NOT NULL,
        size INTEGER NOT NULL,
        head TEXT NOT NULL,
        telling TEXT NOT NULL DEFAULT 'invention' -- or 'retelling' or 'model', as its head says
    ) STRICT;
    CREATE INDEX stories_by_table ON stories (code, game) WHERE code IS NOT NULL;
    CREATE INDEX stories_by_child ON stories (child) WHERE child IS NOT NULL;
    CREATE INDEX stories_by_filing ON stories (filed) WHERE filed IS NOT NULL;
    CREATE TABLE episodes (
        story TEXT NOT NULL,
        place INTEGER NOT NULL,
        about TEXT NOT NULL,
        words TEXT NOT NULL,
        PRIMARY KEY (story, place)
    ) STRICT;
    CREATE TABLE media ( -- voices and drawings
        id TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        spot TEXT NOT NULL,
        seat INTEGER,
        at INTEGER NOT NULL,
        millis INTEGER NOT NULL,
        size INTEGER NOT NULL,
        loose INTEGER NOT NULL -- 1 if no shelf's quota was asked for it
    ) STRICT;
    CREATE TABLE media_bytes (id TEXT PRIMARY KEY, bytes BLOB NOT NULL) STRICT;
    CREATE TABLE story_media ( -- a story shares them with its frozen copies
        story TEXT NOT NULL,
        medium TEXT NOT NULL,
        shelf TEXT NOT NULL, -- the one that has it there; empty for all
        PRIMARY KEY (story, medium, shelf)
    ) STRICT;
    CREATE INDEX story_media_by_medium ON story_media (medium);
    CREATE TABLE media_keepers ( -- the tokens and the shelves that may take one out
        medium TEXT NOT NULL,
        keeper TEXT NOT NULL,
        PRIMARY KEY (medium, keeper)
    ) STRICT;
    CREATE INDEX media_by_keeper ON media_keepers (keeper);
    CREATE TABLE withdrawn (id TEXT PRIMARY KEY) STRICT; -- so that no restore brings one back
    CREATE TABLE chapters (
        book TEXT NOT NULL,
        story TEXT NOT NULL,
        place INTEGER NOT NULL,
        changes TEXT NOT NULL,
        PRIMARY KEY (book, story)
    ) STRICT;
    CREATE INDEX chapters_by_story ON chapters (story);
    CREATE TABLE readers ( -- who may have the book of a game
        code TEXT NOT NULL,
        game INTEGER NOT NULL,
        token TEXT NOT NULL,
        owed INTEGER NOT NULL, -- 0 once they have had it; until then 1, or 2 if they must ask
        shut_out INTEGER NOT NULL, -- 1 while they may no longer have it
        kept_on TEXT, -- the shelf that they last asked for it with
        PRIMARY KEY (code, game, token)
    ) STRICT;
    CREATE TABLE table_shelves ( -- the shelf of a device at a table
        code TEXT NOT NULL,
        token TEXT NOT NULL,
        shelf TEXT NOT NULL,
        class_book TEXT,
        place INTEGER NOT NULL, -- of the table in that book
        PRIMARY KEY (code, token)
    ) STRICT;
    CREATE TABLE erased ( -- so that backups and browsers can be told. It holds random ids alone.
        id TEXT PRIMARY KEY,
        shelf TEXT NOT NULL,
        kind TEXT NOT NULL
    ) STRICT;
    CREATE TABLE bin ( -- what is listed here stays where it was, and is not shown
        thing TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        keeper TEXT NOT NULL, -- the shelf that may bring it back, if any
        cause TEXT NOT NULL,
        since INTEGER NOT NULL
    ) STRICT;
    CREATE INDEX bin_by_keeper ON bin (keeper);
    CREATE TABLE spared (thing TEXT PRIMARY KEY, since INTEGER NOT NULL) STRICT;
    CREATE TABLE days (turn INTEGER PRIMARY KEY, seen INTEGER NOT NULL) STRICT;
    CREATE TABLE lock_codes (
        shelf TEXT PRIMARY KEY,
        hash TEXT NOT NULL,
        tries INTEGER NOT NULL,
        tried_at INTEGER NOT NULL
    ) STRICT;
    CREATE TABLE tickets (
        hash TEXT PRIMARY KEY,
        thing TEXT NOT NULL,
        ends_at INTEGER NOT NULL,
        token TEXT -- of the device that spent it
    ) STRICT;
    ALTER TABLE shelves ADD COLUMN binned INTEGER NOT NULL DEFAULT 0; -- bytes
    ALTER TABLE shelves ADD COLUMN named_at INTEGER NOT NULL DEFAULT 0;
    DROP TABLE follow_books;
    UPDATE follow SET kind = 'unmarked' WHERE kind = 'untold';
    CREATE TABLE outdated ( -- what still holds a story's words, in the order to convert it
        step INTEGER NOT NULL,
        id TEXT NOT NULL,
        PRIMARY KEY (step, id)
    ) STRICT;
    INSERT INTO outdated SELECT 1, id FROM follow WHERE kind = 'table';
    INSERT INTO outdated SELECT 2, code FROM log WHERE seq = 0;
    INSERT INTO outdated SELECT 3, id FROM follow WHERE kind IN ('story', 'unmarked');
    INSERT INTO outdated SELECT 4, id FROM items WHERE kind = 'story';
",
];

pub(crate) const LATEST: u32 = FIRST + STEPS.len() as u32 - 1;

/// An empty database has version 0.
pub(crate) fn readable(found: u32) -> Result<u32, OpenError> {
    match found {
        0 | FIRST..=LATEST => Ok(found),
        ..FIRST => Err(OpenError::Unreleased { found }),
        _ => Err(OpenError::Newer {
            found,
            known: LATEST,
        }),
    }
}

/// The steps between two versions, each with the version that it leads to.
pub(crate) fn steps(from: u32, to: u32) -> impl Iterator<Item = (u32, &'static str)> {
    let steps = (FIRST..=to).zip(STEPS.iter().copied());
    steps.filter(move |(version, _)| *version > from)
}

/// The names of a version's tables, found by making them.
#[cfg_attr(not(feature = "folder"), expect(dead_code))]
pub(crate) fn tables(version: u32) -> Result<Vec<String>, Error> {
    let model = Connection::open_in_memory()?;
    steps(0, version).try_for_each(|(_, step)| model.execute_batch(step))?;
    let select = "SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY rowid";
    Sql::Sqlite(&model).rows(select, values![])
}
