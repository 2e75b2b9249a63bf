//! For its planner, PostgreSQL copies samples of each column into `pg_statistic`, where deleting a
//! row does not reach them.

use super::session::Session;
use crate::Error;

/// The columns that may hold a name or a story's words, by table. No row is found through them.
const WORDS: &[(&str, &[&str])] = &[
    ("log", &["record"]),
    ("packs", &["cards"]),
    ("items", &["summary", "words", "body"]),
    ("follow", &["summary", "body"]),
    ("stories", &["head"]),
    ("episodes", &["about", "words"]),
    ("chapters", &["changes"]),
];

/// Giving a column the type that it has deletes its samples, and rewrites nothing.
pub(super) fn leave_out_words(session: Session<'_>) -> Result<(), Error> {
    for (table, columns) in WORDS {
        for column in *columns {
            session.batch(&format!(
                r#"ALTER TABLE {table} ALTER {column} TYPE TEXT COLLATE "C", ALTER {column} SET STATISTICS 0"#
            ))?;
        }
    }
    Ok(())
}

/// Clears the deleted samples out of the files. It does nothing for a role that does not own the database.
pub(super) fn scrub(session: Session<'_>) -> Result<(), Error> {
    session.batch("VACUUM FULL pg_statistic")
}
