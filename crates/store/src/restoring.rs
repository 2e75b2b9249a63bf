//! Backups that are changed, or put back while the data is in use.

use std::collections::HashSet;
use std::path::Path;

use database::{Database, Sql, folder, values};
use story::ShelfId;

use crate::{Error, OpenError, Store, media_links};

/// A shelf, its name, its name as it is compared, its passphrase, and when it was named.
type Naming = (ShelfId, Option<String>, Option<String>, Option<String>, i64);

/// The ways into shelves, each by a hash.
struct Access {
    shelves: Vec<Naming>,
    keys: Vec<(String, ShelfId)>,
    locks: Vec<String>,
    recovery_codes: Vec<(ShelfId, String)>,
    lock_codes: Vec<(ShelfId, String)>,
}

impl Access {
    fn read(sql: &Sql<'_>) -> Result<Self, Error> {
        let shelves = "SELECT id, name, name_key, passphrase, named_at FROM shelves";
        Ok(Self {
            shelves: sql.rows(shelves, values![])?,
            keys: sql.rows("SELECT hash, shelf FROM shelf_keys", values![])?,
            locks: sql.rows("SELECT hash FROM follow_locks", values![])?,
            recovery_codes: sql.rows("SELECT shelf, hash FROM recovery_codes", values![])?,
            lock_codes: sql.rows("SELECT shelf, hash FROM lock_codes", values![])?,
        })
    }

    fn write(&self, sql: &Sql<'_>) -> Result<(), Error> {
        let mut shelves = HashSet::new();
        for (id, name, name_key, passphrase, named_at) in &self.shelves {
            let update = "UPDATE shelves SET name = ?, name_key = ?, passphrase = ?, named_at = ?
                WHERE id = ?";
            match sql.execute(update, values![name, name_key, passphrase, named_at, id]) {
                // In the copy, its name is still another shelf's.
                Ok(0) | Err(Error::Conflict) => continue,
                changed => changed?,
            };
            shelves.insert(id);
            for table in ["shelf_keys", "recovery_codes", "lock_codes"] {
                sql.execute(&format!("DELETE FROM {table} WHERE shelf = ?"), values![id])?;
            }
        }
        for (hash, shelf) in self.keys.iter().filter(|key| shelves.contains(&key.1)) {
            sql.execute(
                "REPLACE INTO shelf_keys VALUES (?, ?)",
                values![hash, shelf],
            )?;
        }
        for (codes, insert) in [
            (
                &self.recovery_codes,
                "INSERT INTO recovery_codes VALUES (?, ?)",
            ),
            (
                &self.lock_codes,
                "INSERT INTO lock_codes VALUES (?, ?, 0, 0)",
            ),
        ] {
            for (shelf, hash) in codes.iter().filter(|code| shelves.contains(&code.0)) {
                sql.execute(insert, values![shelf, hash])?;
            }
        }
        let lock = |hash| sql.execute("REPLACE INTO follow_locks VALUES (?)", values![hash]);
        self.locks.iter().try_for_each(|hash| lock(hash).map(drop))
    }
}

impl Store {
    /// A backup, brought to today's schema. Its reads and writes block.
    pub fn open_copy(file: &Path) -> Result<Self, OpenError> {
        Database::open_copy(file).map(Self)
    }

    /// The ids that have been erased from a backup. An older schema has none.
    pub fn erased_from_copy(file: &Path) -> HashSet<String> {
        let ids = folder::peek(file, |sql| sql.rows("SELECT id FROM erased", values![]));
        ids.into_iter().flatten().collect()
    }

    /// Whether there is nothing that a backup would keep.
    pub async fn is_blank(&self) -> Result<bool, Error> {
        let anything =
            "SELECT 1 FROM log UNION ALL SELECT 1 FROM items UNION ALL SELECT 1 FROM follow";
        self.read(|sql| Ok(!sql.exists(anything, values![])?)).await
    }

    /// Gives a copy that is about to be put back what must not go back in time: who may open each
    /// shelf, the voices that were taken out, and the built-in cards, which running servers take to be stored.
    pub async fn prepare_return(&self, copy: &Self) -> Result<(), Error> {
        match self.read(Access::read).await {
            Err(Error::Damaged) => {
                let lock = "REPLACE INTO follow_locks
                    SELECT hash FROM shelf_keys WHERE shelf IN (SELECT shelf FROM follow)";
                copy.write(|sql| sql.execute(lock, values![])).await?;
            }
            access => {
                let access = access?;
                copy.write(move |sql| access.write(sql)).await?;
            }
        }
        let withdrawn = match self
            .read(|sql| sql.rows("SELECT id FROM withdrawn", values![]))
            .await
        {
            Err(Error::Damaged) => Vec::new(),
            withdrawn => withdrawn?,
        };
        copy.write(move |sql| {
            withdrawn
                .iter()
                .try_for_each(|id| media_links::withdraw(sql, id))
        })
        .await?;
        let select = "SELECT id, cards FROM packs
            WHERE id NOT IN (SELECT id FROM written_packs UNION SELECT id FROM items)";
        let packs = match self.read(|sql| sql.rows(select, values![])).await {
            Err(Error::Damaged) => Vec::<(_, String)>::new(),
            packs => packs?,
        };
        for (id, cards) in packs {
            copy.save_pack(&id, &cards).await?;
        }
        Ok(())
    }
}
