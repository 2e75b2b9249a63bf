//! Codes that hand a shelf or a table back to a device. Only hashes come here.

use database::values;
use story::{Code, TokenHash};

use crate::{Error, Store};

impl Store {
    /// `thing` is a shelf's id or a table's code.
    pub async fn add_ticket(
        &self,
        hash: String,
        thing: String,
        (date, ends_at): (i64, i64),
    ) -> Result<(), Error> {
        self.write(move |sql| {
            let forget = "DELETE FROM tickets WHERE ends_at < ? OR thing = ?";
            sql.execute(forget, values![date, thing])?;
            let insert = "INSERT INTO tickets VALUES (?, ?, ?, NULL)";
            sql.execute(insert, values![hash, thing, ends_at]).map(drop)
        })
        .await
    }

    /// What it is for. It then works for this token alone, whose answer may have been lost.
    pub async fn spend_ticket(
        &self,
        hash: String,
        token: TokenHash,
        date: i64,
    ) -> Result<Option<String>, Error> {
        let spend = "UPDATE tickets SET token = ?2
            WHERE hash = ?1 AND ends_at > ?3 AND (token IS NULL OR token = ?2) RETURNING thing";
        self.write(move |sql| sql.row(spend, values![hash, token, date]))
            .await
    }

    /// The device that now has the token `new` is owed the books that `old` had at this table.
    pub async fn pass_books(
        &self,
        code: Code,
        old: TokenHash,
        new: TokenHash,
    ) -> Result<(), Error> {
        let update = "UPDATE readers SET token = ?3, owed = 1 WHERE code = ?1 AND token = ?2
            AND game NOT IN (SELECT game FROM readers WHERE code = ?1 AND token = ?3)";
        self.write(move |sql| sql.execute(update, values![code, old, new]).map(drop))
            .await
    }
}
