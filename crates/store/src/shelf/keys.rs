//! The ways into a shelf: a device's key, or a name and a passphrase. Only hashes come here.

use story::{ShelfId, TokenHash};

use super::Shelf;
use super::whole::absorb;
use crate::calendar::calendar;
use crate::{Error, Quota, Store};
use database::{Sql, ToValue, values};

const SELECT: &str = "SELECT id, name, passphrase, size FROM shelves";

fn shelf(sql: &Sql<'_>, select: &str, key: impl ToValue) -> Result<Option<Shelf>, Error> {
    let found = sql.row(select, values![key])?;
    Ok(found.map(|(id, name, passphrase, size)| Shelf {
        id,
        name,
        passphrase,
        size,
    }))
}

impl Store {
    pub async fn create_shelf(
        &self,
        id: &ShelfId,
        key: TokenHash,
        quota: Quota,
    ) -> Result<(), Error> {
        let id = id.clone();
        self.write(move |sql| {
            sql.execute("INSERT INTO shelves (id, size) VALUES (?, 0)", values![id])?;
            sql.execute("INSERT INTO shelf_keys VALUES (?, ?)", values![key, id])?;
            quota.weigh(sql, &id)
        })
        .await
    }

    pub async fn shelf_with_key(&self, key: TokenHash) -> Result<Option<Shelf>, Error> {
        let select = format!("{SELECT} WHERE id = (SELECT shelf FROM shelf_keys WHERE hash = ?)");
        self.read(move |sql| shelf(sql, &select, key)).await
    }

    pub async fn shelf(&self, id: &ShelfId) -> Result<Option<Shelf>, Error> {
        let (id, select) = (id.clone(), format!("{SELECT} WHERE id = ?"));
        self.read(move |sql| shelf(sql, &select, &id)).await
    }

    pub async fn shelf_named(&self, name_key: &str) -> Result<Option<Shelf>, Error> {
        let name_key = name_key.to_owned();
        let select = format!("{SELECT} WHERE name_key = ?");
        self.read(move |sql| shelf(sql, &select, &name_key)).await
    }

    /// Every key but `kept_key` stops working. Another shelf's `name_key` is a `Conflict`.
    pub async fn name_shelf(
        &self,
        id: &ShelfId,
        (name, name_key): (&str, &str),
        passphrase: &str,
        kept_key: TokenHash,
        at: i64,
    ) -> Result<(), Error> {
        let (id, [name, name_key, passphrase]) =
            (id.clone(), [name, name_key, passphrase].map(str::to_owned));
        self.write(move |sql| {
            let update = "UPDATE shelves SET name = ?, name_key = ?, passphrase = ?,
                named_at = CASE WHEN name IS NULL THEN ? ELSE named_at END WHERE id = ?";
            let at = calendar(sql, at)?.latest;
            sql.execute(update, values![name, name_key, passphrase, at, id])?;
            let delete = "DELETE FROM shelf_keys WHERE shelf = ? AND hash <> ?";
            sql.execute(delete, values![id, kept_key])?;
            Ok(())
        })
        .await
    }

    /// `passphrase` is the hash that was checked: if it has changed since, the shelf is `Missing`.
    /// The shelf `absorbed`, if any, hands over all that it holds and is no more.
    pub async fn add_shelf_key(
        &self,
        id: &ShelfId,
        passphrase: &str,
        key: TokenHash,
        absorbed: Option<ShelfId>,
        quota: Quota,
    ) -> Result<(), Error> {
        let (id, passphrase) = (id.clone(), passphrase.to_owned());
        self.write(move |sql| {
            let insert =
                "INSERT INTO shelf_keys SELECT ?, id FROM shelves WHERE id = ? AND passphrase = ?";
            if sql.execute(insert, values![key, id, passphrase])? == 0 {
                return Err(Error::Missing);
            }
            // A browser may have filled the passphrase in for a child.
            let lock = "INSERT INTO follow_locks SELECT ? FROM lock_codes WHERE shelf = ?";
            sql.execute(lock, values![key, id])?;
            match absorbed.filter(|absorbed| *absorbed != id) {
                Some(absorbed) => absorb(sql, &id, &absorbed, quota),
                None => Ok(()),
            }
        })
        .await
    }

    /// A shelf that has a name is `Missing`: only its passphrase opens it.
    pub async fn give_unnamed_shelf(&self, id: &ShelfId, key: TokenHash) -> Result<(), Error> {
        let id = id.clone();
        self.write(move |sql| {
            let insert =
                "INSERT INTO shelf_keys SELECT ?1, id FROM shelves WHERE id = ?2 AND name IS NULL
                ON CONFLICT (hash) DO UPDATE SET hash = ?1";
            match sql.execute(insert, values![key, id])? {
                0 => Err(Error::Missing),
                _ => Ok(()),
            }
        })
        .await
    }

    /// It stays locked if it was.
    pub async fn replace_shelf_key(&self, old: TokenHash, new: TokenHash) -> Result<(), Error> {
        self.write(move |sql| {
            for table in ["shelf_keys", "follow_locks"] {
                let update = format!("UPDATE {table} SET hash = ? WHERE hash = ?");
                sql.execute(&update, values![new, old])?;
            }
            Ok(())
        })
        .await
    }

    pub async fn delete_shelf_key(&self, key: TokenHash) -> Result<(), Error> {
        self.write(move |sql| {
            sql.execute("DELETE FROM shelf_keys WHERE hash = ?", values![key])?;
            Ok(())
        })
        .await
    }
}
