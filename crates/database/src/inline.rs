//! The data behind one connection that the host opened. Whoever asks does the work.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rusqlite::{Connection, TransactionBehavior};

use crate::sql::Sql;
use crate::{Error, OpenError, schema, sqlite};

pub(crate) struct Inline(Mutex<Connection>);

impl Inline {
    pub fn new(mut connection: Connection) -> Result<Self, OpenError> {
        // How commits are flushed is the host's choice. That erased words are overwritten is not.
        connection.pragma_update(None, "secure_delete", true)?;
        connection.set_prepared_statement_cache_capacity(sqlite::STATEMENTS);
        sqlite::migrate(&mut connection, schema::LATEST)?;
        Ok(Self(Mutex::new(connection)))
    }

    pub fn write<T>(&self, work: impl FnOnce(&Sql<'_>) -> Result<T, Error>) -> Result<T, Error> {
        let mut connection = self.connection();
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let outcome = work(&Sql::Sqlite(&transaction))?;
        transaction.commit()?;
        Ok(outcome)
    }

    pub fn read<T>(&self, work: impl FnOnce(&Sql<'_>) -> Result<T, Error>) -> Result<T, Error> {
        work(&Sql::Sqlite(&self.connection()))
    }

    pub fn scrub(&self) -> Result<(), Error> {
        sqlite::scrub(&self.connection())
    }

    #[cfg(feature = "folder")]
    pub fn replace_with(&self, source: &Connection) -> Result<(), Error> {
        sqlite::replace(&mut self.connection(), source)
    }

    /// A write that panicked was rolled back, so the connection is still sound.
    fn connection(&self) -> MutexGuard<'_, Connection> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
