//! A connection that blocks, so that one piece of code can query PostgreSQL or SQLite.

use std::fmt::Write;
use std::pin::pin;
use std::time::Duration;

use deadpool_postgres::{ClientWrapper, Object, Pool};
use futures_util::TryStreamExt;
use tokio::runtime::Handle;
use tokio_postgres::types::{ToSql, Type};
use tokio_postgres::{Row, Statement};

use crate::Error;
use crate::blocking::blocking;
use crate::sql::{Remote, Value, Visit};

/// A connection from a pool. It goes back there only if it is known to be idle and sound.
pub(super) struct Borrowed {
    client: Option<Object>,
    sound: bool,
}

impl Borrowed {
    pub async fn from(pool: &Pool) -> Result<Self, Error> {
        Ok(Self {
            client: Some(pool.get().await?),
            sound: false,
        })
    }

    fn client(&self) -> &ClientWrapper {
        self.client.as_ref().expect("it is taken only when dropped")
    }

    /// With `patience`, each statement has that long to be answered.
    pub async fn run<T: Send + 'static, E: From<Error> + Send + 'static>(
        mut self,
        patience: Option<Duration>,
        work: impl FnOnce(Session<'_>) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let runtime = Handle::current();
        blocking(move || {
            let unanswered = std::cell::Cell::new(false);
            let outcome = work(Session {
                client: self.client(),
                runtime: &runtime,
                patience,
                unanswered: &unanswered,
            });
            self.sound = !unanswered.get();
            drop(self);
            outcome
        })
        .await
    }

    /// One statement that is a transaction by itself, with no thread to wait for it.
    pub async fn query(
        pool: &Pool,
        patience: Duration,
        statement: &str,
        values: &[&(dyn ToSql + Sync)],
    ) -> Result<Vec<Row>, Error> {
        let query = async {
            let mut borrowed = Self::from(pool).await?;
            let statement = borrowed.client().prepare_cached(statement).await?;
            let rows = borrowed.client().query(&statement, values).await?;
            borrowed.sound = true;
            Ok(rows)
        };
        let answer = tokio::time::timeout(patience, query).await;
        answer.unwrap_or_else(|_| Err(no_answer()))
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        if !self.sound {
            drop(self.client.take().map(Object::take));
        }
    }
}

fn no_answer() -> Error {
    Error::Unreachable("it did not answer in time".into())
}

#[derive(Clone, Copy)]
pub(super) struct Session<'a> {
    pub(super) client: &'a ClientWrapper,
    runtime: &'a Handle,
    patience: Option<Duration>,
    unanswered: &'a std::cell::Cell<bool>,
}

impl Remote for Session<'_> {
    fn execute(&self, statement: &str, values: &[Value<'_>]) -> Result<usize, Error> {
        let statement = self.prepare(statement, values)?;
        let changed = self.wait(self.client.execute_raw(&statement, parameters(values)))?;
        Ok(changed as usize)
    }

    fn each(&self, select: &str, values: &[Value<'_>], visit: Visit<'_>) -> Result<(), Error> {
        let select = self.prepare(select, values)?;
        let mut rows = pin!(self.wait(self.client.query_raw(&select, parameters(values)))?);
        while let Some(row) = self.wait(rows.try_next())? {
            let columns = (0..row.len()).map(|index| column(&row, index));
            visit(&columns.collect::<Result<Vec<_>, _>>()?)?;
        }
        Ok(())
    }
}

impl Session<'_> {
    pub(super) fn batch(self, statements: &str) -> Result<(), Error> {
        self.wait(self.client.batch_execute(statements))
    }

    pub(super) fn transaction<T, E: From<Error>>(
        self,
        begin: &str,
        work: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let outcome = self.batch(begin).map_err(E::from).and_then(|()| work());
        match outcome {
            Ok(_) => self.batch("COMMIT")?,
            Err(_) => drop(self.batch("ROLLBACK")),
        }
        outcome
    }

    pub(super) fn wait<T>(
        self,
        answer: impl Future<Output = Result<T, tokio_postgres::Error>>,
    ) -> Result<T, Error> {
        if self.unanswered.get() {
            return Err(no_answer());
        }
        let patience = self.patience.unwrap_or(Duration::MAX);
        let answer = async { tokio::time::timeout(patience, answer).await };
        let answer = self.runtime.block_on(answer);
        self.unanswered.set(answer.is_err());
        Ok(answer.map_err(|_| no_answer())??)
    }

    fn prepare(self, statement: &str, values: &[Value<'_>]) -> Result<Statement, Error> {
        let kind = |value: &Value<'_>| match value {
            Value::Integer(_) => Type::INT8,
            Value::Text(_) => Type::TEXT,
            Value::Blob(_) => Type::BYTEA,
        };
        let types: Vec<Type> = values.iter().map(kind).collect();
        let statement = with_dollars(statement);
        self.wait(self.client.prepare_typed_cached(&statement, &types))
    }
}

pub(super) fn parameter<'a>(value: &'a Value<'_>) -> &'a (dyn ToSql + Sync) {
    match value {
        Value::Integer(number) => number,
        Value::Text(text) => text,
        Value::Blob(bytes) => bytes,
    }
}

fn parameters<'a>(values: &'a [Value<'_>]) -> Vec<&'a (dyn ToSql + Sync)> {
    values.iter().map(parameter).collect()
}

fn column(row: &Row, index: usize) -> Result<Value<'_>, Error> {
    Ok(match *row.columns()[index].type_() {
        Type::INT8 => Value::Integer(row.try_get(index)?),
        Type::INT4 => Value::Integer(row.try_get::<_, Option<i32>>(index)?.map(i64::from)),
        Type::BYTEA => Value::Blob(row.try_get(index)?),
        _ => Value::Text(row.try_get::<_, Option<&str>>(index)?.map(Into::into)),
    })
}

/// `?` and `?2` become `$1` and `$2`. Our statements have no other question mark.
fn with_dollars(statement: &str) -> String {
    let mut pieces = statement.split('?');
    let mut written = String::from(pieces.next().unwrap_or_default());
    for (number, piece) in (1..).zip(pieces) {
        let _ = match piece.starts_with(|first: char| first.is_ascii_digit()) {
            true => write!(written, "${piece}"),
            false => write!(written, "${number}{piece}"),
        };
    }
    written
}
