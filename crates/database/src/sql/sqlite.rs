//! Statements and their values, as SQLite takes them.

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{Connection, ToSql, params_from_iter};

use super::{Value, Visit};
use crate::Error;

pub(super) fn execute(
    connection: &Connection,
    statement: &str,
    values: &[Value<'_>],
) -> Result<usize, Error> {
    let mut statement = connection.prepare_cached(statement)?;
    Ok(statement.execute(params_from_iter(values))?)
}

pub(super) fn each(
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
    fn to_sql(&self, parameter: Assign<'_>) -> rusqlite::Result<()> {
        match self {
            Self::Integer(number) => number.to_sql(parameter),
            Self::Text(text) => text.to_sql(parameter),
            Self::Blob(bytes) => bytes.to_sql(parameter),
        }
    }
}
