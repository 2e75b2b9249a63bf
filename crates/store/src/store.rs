use std::ops::Deref;

use database::{Connection, Database, OpenError};

/// A handle on the data. A folder is released when the last clone is dropped.
#[derive(Clone)]
pub struct Store(pub(crate) Database);

impl Deref for Store {
    type Target = Database;

    fn deref(&self) -> &Database {
        &self.0
    }
}

impl Store {
    /// In a database that the host has [opened](Database::within).
    pub fn within(connection: Connection) -> Result<Self, OpenError> {
        Database::within(connection).map(Self)
    }

    /// An empty store, which lasts as long as its last clone.
    pub fn in_memory() -> Result<Self, OpenError> {
        Self::within(Connection::open_in_memory()?)
    }

    #[cfg(feature = "folder")]
    pub fn open(folder: &std::path::Path) -> Result<Self, OpenError> {
        Database::open(folder).map(Self)
    }

    /// On a full disk, deleting and unlocking must still work: they are the way to make room.
    pub(crate) fn make_room_for_a_tap(&self) {
        self.make_room(128 * 1024);
    }

    /// Who runs which table, where several servers can share the data.
    #[cfg(feature = "postgres")]
    pub fn nodes(&self) -> Option<database::postgres::Nodes> {
        Some(self.postgres()?.nodes())
    }
}
