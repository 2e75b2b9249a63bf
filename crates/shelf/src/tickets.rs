//! How the operator finds an unnamed shelf or a table whose device has lost its key, and hands it back.

use serde::Serialize;
use store::ShelfOrder;
use story::{Code, ShelfId, TokenHash, require};
use ts_rs::TS;

use crate::access::{Guesses, too_many};
use crate::owner::Shelves;
use crate::written_code::{digest, new_code};
use crate::{Error, Refusal, items};

/// 40 bits, for a few minutes and a few guesses in each.
const GROUPS: usize = 2;
const MINUTES: i64 = 15;
const WORKS_SHOWN: usize = 4;

#[derive(Serialize, TS)]
pub struct ListedShelf {
    id: ShelfId,
    name: Option<String>,
    #[ts(type = "number")]
    bytes: u64,
    #[ts(type = "number")]
    changed_at: i64,
    /// By which to know an unnamed one: its latest titles, each with its tellers.
    works: Vec<(String, Vec<String>)>,
}

/// What a ticket hands back.
pub enum Handed {
    Shelf,
    Table(Code),
}

pub async fn list_shelves(
    shelves: &Shelves,
    order: ShelfOrder,
    (skip, take): (u32, u32),
) -> Result<Vec<ListedShelf>, Error> {
    let mut listed = Vec::new();
    for (id, name, bytes, changed_at) in shelves.store.shelves(order, skip, take).await? {
        let items = match name {
            Some(_) => Vec::new(),
            None => (shelves.store.items(&id, Vec::new()).await).unwrap_or_default(),
        };
        let mut entries: Vec<_> = items.iter().flat_map(items::entry).flatten().collect();
        entries.sort_by_key(|entry| -entry.changed_at);
        let works = entries.into_iter().take(WORKS_SHOWN);
        listed.push(ListedShelf {
            id,
            name,
            bytes,
            changed_at,
            works: works
                .map(|entry| (entry.summary.title, entry.summary.tellers))
                .collect(),
        });
    }
    Ok(listed)
}

pub async fn for_shelf(shelves: &Shelves, id: &ShelfId) -> Result<String, Error> {
    let shelf = shelves.store.shelf(id).await?.ok_or(Refusal::NoSuchItem)?;
    require(shelf.name.is_none(), Refusal::Named)?;
    issue(shelves, id.as_str()).await
}

/// For the role of its host.
pub async fn for_table(shelves: &Shelves, code: Code) -> Result<String, Error> {
    issue(shelves, code.as_str()).await
}

async fn issue(shelves: &Shelves, thing: &str) -> Result<String, Error> {
    let (ticket, date) = (new_code(&shelves.platform, GROUPS), shelves.platform.date());
    let lasts = (date, date + MINUTES * 60_000);
    (shelves
        .store
        .add_ticket(digest(&ticket), thing.into(), lasts))
    .await?;
    Ok(ticket)
}

/// For a shelf, `token` is now one of its keys. For a table, the caller is to make it the host's.
pub async fn spend(
    shelves: &Shelves,
    ticket: &str,
    token: TokenHash,
    guesses: impl Guesses,
) -> Result<Handed, Error> {
    require(guesses.allows(), too_many(&guesses))?;
    let spent = (shelves.store).spend_ticket(digest(ticket), token, shelves.platform.date());
    let Some(thing) = spent.await? else {
        require(guesses.count(), too_many(&guesses))?;
        return Err(Refusal::WrongTicket.into());
    };
    if let Ok(code) = thing.parse() {
        return Ok(Handed::Table(code));
    }
    let given = shelves.store.give_unnamed_shelf(&thing.into(), token).await;
    given.map_err(Refusal::Named.on(store::Error::Missing))?;
    Ok(Handed::Shelf)
}
