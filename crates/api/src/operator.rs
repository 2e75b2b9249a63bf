//! Whoever looks after the host. No header or address can show that a request comes from the hosting
//! computer, since a proxy may hide behind it. So they hold a key, which a link from there gives them.

use serde::Serialize;
use sha2::{Digest, Sha256};
use story::{Code, TokenHash, require};
use table::Refusal;
use ts_rs::TS;

use crate::core::Core;
use crate::problem::Problem;

/// A move may be stored between reading a table and changing it.
const TRIES: usize = 5;

/// What a link carries in place of the key, since a command line and a history can be read by others.
/// It is good until this date.
pub fn operator_pass(key: &str, until: i64) -> String {
    let proof = Sha256::digest(format!("{until}/{key}"));
    format!("{until}-{}", hex::encode(&proof[..16]))
}

/// Hashes are compared, so that the time taken gives nothing away.
fn are_equal(one: &str, other: &str) -> bool {
    Sha256::digest(one) == Sha256::digest(other)
}

#[derive(Serialize, TS)]
pub(crate) struct ListedTable {
    code: Code,
    #[ts(as = "decks::GameKind")]
    game: &'static str,
    #[ts(type = "number")]
    played_at: i64,
    names: Vec<String>,
    has_host: bool,
}

impl Core {
    pub fn is_operator(&self, key: &str) -> bool {
        (self.settings.operator_key.as_ref()).is_some_and(|ours| are_equal(ours, key))
    }

    pub(crate) fn key_for_pass(&self, pass: &str) -> Option<&str> {
        let key = self.settings.operator_key.as_deref()?;
        let until = pass.split_once('-')?.0.parse().ok()?;
        (until > self.platform.date() && are_equal(&operator_pass(key, until), pass)).then_some(key)
    }

    /// The latest first. One that cannot be read is passed over.
    pub(crate) async fn list_tables(
        &self,
        skip: u32,
        take: u32,
    ) -> Result<Vec<ListedTable>, Problem> {
        let mut listed = Vec::new();
        for (code, played_at) in self.store.latest_tables(skip, take).await? {
            if let Ok((kind, table)) = self.load_with_kind(code).await {
                let room = table.room();
                listed.push(ListedTable {
                    code,
                    game: kind.name(),
                    played_at,
                    names: room.people().map(|sitter| room.name(sitter.seat)).collect(),
                    has_host: room.owner.is_some(),
                });
            }
        }
        Ok(listed)
    }

    /// The device that has this token becomes the host's, with its seats and its books.
    pub(crate) async fn hand_table_back(
        &self,
        code: Code,
        token: TokenHash,
    ) -> Result<(), Problem> {
        let mut outcome = Ok(());
        for _ in 0..TRIES {
            let (kind, table) = self.load_with_kind(code).await?;
            let room = table.room();
            let host = room.owner.ok_or(Refusal::NoSuchTable)?;
            let Some(old) = room.token(host).filter(|old| *old != token) else {
                return Ok(());
            };
            require(room.device(token).is_none(), story::BadInput::BadToken)?;
            outcome = kind.replace_token(code, host, token).await;
            self.hosting.evict(code).await?;
            if outcome.is_ok() {
                return Ok(self.store.pass_books(code, old, token).await?);
            }
        }
        Ok(outcome?)
    }
}
