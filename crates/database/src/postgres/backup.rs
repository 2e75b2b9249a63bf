//! Whole copies between PostgreSQL and a backup, which is an SQLite file like any other.

use std::path::Path;
use std::pin::pin;

use rusqlite::Connection;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::session::{Borrowed, Session, parameter};
use super::{BEGIN_WRITING, DatabaseUrl, NO_HURRY, Postgres, migrate, pool, version};
use crate::folder::partial;
use crate::sql::{Sql, ToValue, Value};
use crate::values;
use crate::{CopyError, Error, OpenError, folder, schema, sqlite};

pub async fn backup(url: &DatabaseUrl, file: &Path, replace: bool) -> Result<(), CopyError> {
    let file = file.to_owned();
    let backup = move |session: Session<'_>| {
        session.transaction("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", || {
            session.batch(NO_HURRY)?;
            let version = version(session)?;
            if version == 0 {
                return Err(CopyError::Missing);
            } else if file.exists() && !replace {
                return Err(CopyError::Exists);
            }
            partial::remove_partial_copies(&file)?;
            let copy = partial::beside(&file)?;
            let mut target = Connection::open(copy.path())?;
            sqlite::migrate(&mut target, version)?;
            let transaction = target.transaction()?;
            for table in schema::tables(version)? {
                copy_out(&Sql::Postgres(&session), &Sql::Sqlite(&transaction), &table)?;
            }
            transaction.commit()?;
            drop(target);
            Ok(partial::settle(copy, &file)?)
        })
    };
    Borrowed::from(&pool(url, 1)?)
        .await?
        .run(None, backup)
        .await
}

fn copy_out(source: &Sql<'_>, target: &Sql<'_>, table: &str) -> Result<(), Error> {
    target.execute(&format!("DELETE FROM {table}"), values![])?;
    source.each(&format!("SELECT * FROM {table}"), values![], &mut |row| {
        target.insert_row(table, row)
    })
}

pub async fn restore(file: &Path, url: &DatabaseUrl, replace: bool) -> Result<(), CopyError> {
    let source = folder::read_backup(file)?;
    let restore = move |session: Session<'_>| {
        session.transaction(BEGIN_WRITING, || {
            session.batch(NO_HURRY)?;
            clear(session, replace)?;
            let version = sqlite::version(&source)?;
            migrate(session, version)?;
            for table in schema::tables(version)? {
                copy_in(&Sql::Sqlite(&source), session, &table)?;
            }
            Ok(migrate(session, schema::LATEST)?)
        })
    };
    Borrowed::from(&pool(url, 1)?)
        .await?
        .run(None, restore)
        .await
}

/// Whether connecting would migrate this database.
pub async fn is_outdated(url: &DatabaseUrl) -> Result<bool, OpenError> {
    let connection = Borrowed::from(&pool(url, 1)?).await?;
    let found = connection.run(None, version).await?;
    Ok((1..schema::LATEST).contains(&found))
}

impl Postgres {
    /// Every server then drops the tables that it runs.
    pub(crate) async fn replace_with(&self, source: Connection) -> Result<(), Error> {
        let replace = move |session: Session<'_>| {
            session.transaction(BEGIN_WRITING, || {
                session.batch(NO_HURRY)?;
                // Moves take no turn among the writes.
                session.batch("LOCK log IN EXCLUSIVE MODE")?;
                for table in schema::tables(schema::LATEST)? {
                    copy_in(&Sql::Sqlite(&source), session, &table)?;
                }
                session.batch("UPDATE runners SET evicted = true")
            })
        };
        Borrowed::from(&self.pool).await?.run(None, replace).await
    }
}

/// Drops our tables, and no one else's.
fn clear(session: Session<'_>, replace: bool) -> Result<(), CopyError> {
    let version = version(session)?;
    if version == 0 {
        return Ok(());
    }
    let alive = "SELECT 1 FROM nodes WHERE alive_until > now()";
    if Sql::Postgres(&session).exists(alive, values![])? {
        return Err(OpenError::InUse.into());
    } else if !replace {
        return Err(CopyError::Exists);
    }
    let tables = schema::tables(version)?.join(", ");
    Ok(session.batch(&format!(
        "DROP TABLE {tables}, runners, nodes, veillee_schema"
    ))?)
}

fn copy_in(source: &Sql<'_>, target: Session<'_>, table: &str) -> Result<(), Error> {
    let select = format!("SELECT * FROM {table}");
    target.batch(&format!("DELETE FROM {table}"))?;
    let shape = target.wait(target.client.prepare(&select))?;
    let types: Vec<_> = shape
        .columns()
        .iter()
        .map(|column| column.type_().clone())
        .collect();
    let copy = format!("COPY {table} FROM STDIN BINARY");
    let sink = target.wait(target.client.copy_in(&copy))?;
    let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
    source.each(&select, values![], &mut |row| {
        let fit = |(value, kind)| fitted(value, kind);
        let row: Vec<Value<'_>> = row.iter().zip(&types).map(fit).collect();
        let row: Vec<_> = row.iter().map(parameter).collect();
        target.wait(writer.as_mut().write(&row))
    })?;
    target.wait(writer.finish()).map(drop)
}

/// SQLite's nulls have no type, and its text may hold a NUL.
fn fitted<'a>(value: &'a Value<'_>, kind: &tokio_postgres::types::Type) -> Value<'a> {
    use tokio_postgres::types::Type;
    match (value, kind) {
        (Value::Text(Some(text)), _) => str::to_value(text),
        (Value::Integer(number), _) => Value::Integer(*number),
        (Value::Blob(bytes), _) => Value::Blob(*bytes),
        (Value::Text(None), &Type::INT8) => Value::Integer(None),
        (Value::Text(None), &Type::BYTEA) => Value::Blob(None),
        (Value::Text(None), _) => Value::Text(None),
    }
}
