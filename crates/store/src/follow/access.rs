//! The lock on a device's key, its code, and a shelf's recovery code. Only hashes come here.

use story::{ShelfId, TokenHash};

use crate::{Error, Store};
use database::values;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LockCode {
    pub hash: String,
    /// Since the last that was right, on any device.
    pub tries: u32,
    pub tried_at: i64,
}

impl Store {
    pub async fn is_locked(&self, key: TokenHash) -> Result<bool, Error> {
        self.read(move |sql| sql.exists("SELECT 1 FROM follow_locks WHERE hash = ?", values![key]))
            .await
    }

    pub async fn set_locked(&self, key: TokenHash, locked: bool) -> Result<(), Error> {
        let statement = match locked {
            true => "INSERT INTO follow_locks VALUES (?) ON CONFLICT DO NOTHING",
            false => "DELETE FROM follow_locks WHERE hash = ?",
        };
        self.make_room_for_a_tap();
        self.write(move |sql| sql.execute(statement, values![key]).map(drop))
            .await
    }

    pub async fn lock_code(&self, shelf: &ShelfId) -> Result<Option<LockCode>, Error> {
        let shelf = shelf.clone();
        let select = "SELECT hash, tries, tried_at FROM lock_codes WHERE shelf = ?";
        let found = self
            .read(move |sql| sql.row(select, values![shelf]))
            .await?;
        Ok(found.map(|(hash, tries, tried_at)| LockCode {
            hash,
            tries,
            tried_at,
        }))
    }

    /// Its tries start again from none.
    pub async fn set_lock_code(&self, shelf: &ShelfId, hash: String) -> Result<(), Error> {
        let shelf = shelf.clone();
        let upsert = "INSERT INTO lock_codes VALUES (?1, ?2, 0, 0)
            ON CONFLICT (shelf) DO UPDATE SET hash = ?2, tries = 0";
        self.write(move |sql| sql.execute(upsert, values![shelf, hash]).map(drop))
            .await
    }

    /// Counts the try that comes after `tries`. False if another has been counted since.
    pub async fn count_try(&self, shelf: &ShelfId, tries: u32, at: i64) -> Result<bool, Error> {
        let shelf = shelf.clone();
        let update =
            "UPDATE lock_codes SET tries = tries + 1, tried_at = ? WHERE shelf = ? AND tries = ?";
        self.make_room_for_a_tap();
        self.write(move |sql| Ok(sql.execute(update, values![at, shelf, tries])? > 0))
            .await
    }

    /// Forgets the locks of keys that are gone.
    pub async fn sweep_locks(&self) -> Result<(), Error> {
        let delete = "DELETE FROM follow_locks
            WHERE NOT EXISTS (SELECT 1 FROM shelf_keys WHERE shelf_keys.hash = follow_locks.hash)";
        self.write(move |sql| sql.execute(delete, values![]).map(drop))
            .await
    }

    /// The code that it had stops working.
    pub async fn set_recovery_code(&self, shelf: &ShelfId, code: &str) -> Result<(), Error> {
        let (shelf, code) = (shelf.clone(), code.to_owned());
        let upsert = "INSERT INTO recovery_codes VALUES (?, ?)
            ON CONFLICT (shelf) DO UPDATE SET hash = excluded.hash";
        self.write(move |sql| sql.execute(upsert, values![shelf, code]).map(drop))
            .await
    }

    pub async fn recovery_code(&self, shelf: &ShelfId) -> Result<Option<String>, Error> {
        let shelf = shelf.to_owned();
        let select = "SELECT hash FROM recovery_codes WHERE shelf = ?";
        self.read(move |sql| sql.row(select, values![shelf])).await
    }

    /// Spends a code, which is `Missing` unless it is the shelf's. The shelf gets `passphrase` and
    /// the code `next`, `key` becomes its only key, and its lock has no code any more.
    pub async fn recover_shelf(
        &self,
        shelf: &ShelfId,
        (spent, next): (&str, &str),
        passphrase: &str,
        key: TokenHash,
    ) -> Result<(), Error> {
        let (shelf, [spent, next, passphrase]) =
            (shelf.clone(), [spent, next, passphrase].map(str::to_owned));
        self.write(move |sql| {
            let spend = "UPDATE recovery_codes SET hash = ? WHERE shelf = ? AND hash = ?";
            if sql.execute(spend, values![next, shelf, spent])? == 0 {
                return Err(Error::Missing);
            }
            let update = "UPDATE shelves SET passphrase = ? WHERE id = ?";
            sql.execute(update, values![passphrase, shelf])?;
            sql.execute("DELETE FROM shelf_keys WHERE shelf = ?", values![shelf])?;
            sql.execute("DELETE FROM lock_codes WHERE shelf = ?", values![shelf])?;
            sql.execute("INSERT INTO shelf_keys VALUES (?, ?)", values![key, shelf])?;
            Ok(())
        })
        .await
    }
}
