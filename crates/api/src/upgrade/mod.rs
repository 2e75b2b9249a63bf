//! Gives each story that schema 5 stored its one home.

mod records;
mod table;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use platform::{BoxFuture, Platform};
use store::{Outdated, Store};

use crate::storage::Storage;

/// Returns at once on a store that is up to date. One that is cut short goes on at the next call.
pub fn upgrade(
    store: &Store,
    platform: Arc<dyn Platform>,
) -> BoxFuture<'_, Result<(), store::Error>> {
    // Boxed, its code is generated once, and not again in each host.
    Box::pin(convert_all(store, platform))
}

async fn convert_all(store: &Store, platform: Arc<dyn Platform>) -> Result<(), store::Error> {
    let services = Storage::new(store, &platform).services();
    while let Some(outdated) = store.next_outdated().await? {
        match &outdated {
            Outdated::Row(row) => {
                if let Some((row, story)) = follow::upgrade::row(store, row).await? {
                    store.convert_row(row, story).await?;
                    continue;
                }
            }
            Outdated::Table(code, log) => {
                // A damaged move can be one that no game could make, and on which the rules panic.
                let converting = AssertUnwindSafe(table::convert(&services, *code, log));
                if let Some(table::Converted {
                    records,
                    stories,
                    readers,
                }) = converting.catch_unwind().await.unwrap_or(Ok(None))?
                {
                    store
                        .convert_table(*code, records, stories, readers)
                        .await?;
                    continue;
                }
            }
            Outdated::Book(book) => {
                if let Some(content) = shelf::upgrade::book(store, &platform, book).await? {
                    store.convert_book(book.id.clone(), content).await?;
                    continue;
                }
            }
        }
        tracing::warn!("something that was stored cannot be read, and is left as it is");
        store.pass_over_outdated(&outdated).await?;
    }
    Ok(())
}
