//! A copy of all that can still be read of a damaged database.

use std::path::Path;

use rusqlite::Connection;

use crate::sql::{Sql, Value};
use crate::values;
use crate::{CopyError, Error, schema, sqlite};

/// How many rows in a row are tried in vain before a table is given up. One page that leads to
/// others stands for fewer.
const LONGEST_GAP: u32 = 500_000;

/// Makes `file`, which is empty, a sound database. Indexes are made afresh, so none of theirs is lost.
pub(super) fn salvage(source: &Connection, file: &Path) -> Result<(), CopyError> {
    let version = sqlite::version(source)?;
    let mut target = Connection::open(file)?;
    sqlite::migrate(&mut target, version)?;
    let transaction = target.transaction()?;
    for table in schema::tables(version)? {
        copy_table(&Sql::Sqlite(source), &Sql::Sqlite(&transaction), &table)?;
    }
    Ok(transaction.commit()?)
}

/// Reads in the order of the rows, and after a fault looks for the next one that can be reached.
fn copy_table(source: &Sql<'_>, target: &Sql<'_>, table: &str) -> Result<(), Error> {
    let select = format!("SELECT rowid, * FROM {table} NOT INDEXED WHERE rowid > ? ORDER BY rowid");
    let (mut last, mut gap, mut is_first) = (0, 0, true);
    while gap < LONGEST_GAP {
        let read = source.each(&select, values![i64::clone(&last)], &mut |row| {
            let [Value::Integer(Some(place)), row @ ..] = row else {
                return Err(Error::Damaged);
            };
            // A page that was overwritten by another could lead back, and round for ever.
            if *place <= last {
                return Err(Error::Damaged);
            }
            (last, gap) = (*place, 0);
            // A new database has rows of its own, which stand in only where none can be read.
            if std::mem::take(&mut is_first) {
                target.execute(&format!("DELETE FROM {table}"), values![])?;
            }
            match target.insert_row(table, row) {
                // The row itself is spoilt: it has a value of the wrong type, or another's key.
                Ok(()) | Err(Error::Conflict) => Ok(()),
                Err(error) => Err(error),
            }
        });
        match read {
            Err(Error::Damaged) => (last, gap) = (last.saturating_add(1), gap + 1),
            done => return done,
        }
    }
    Ok(())
}
