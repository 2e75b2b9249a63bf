//! The store, as tables and games see it.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use futures_util::TryFutureExt;
use platform::{BoxFuture, Fault, Platform};
use room::{Library, Packs, Services};
use store::Store;
use story::{Code, PackId, Story, StoryId};
use table::{Entry, Journal, Unstored};

use crate::problem::fault_of;

/// A move that no tap asked for (a sentence's end, a clock) may wait this long to share a commit.
const UNASKED_WAITS: Duration = Duration::from_millis(20);

pub(crate) struct Storage {
    store: Store,
    platform: Arc<dyn Platform>,
}

impl Storage {
    pub fn new(store: &Store, platform: &Arc<dyn Platform>) -> Arc<Self> {
        let (store, platform) = (store.clone(), platform.clone());
        Arc::new(Self { store, platform })
    }

    pub fn services(self: &Arc<Self>) -> Services {
        Services {
            platform: self.platform.clone(),
            library: self.clone(),
            packs: Packs::new(self.clone()),
        }
    }
}

impl Journal for Storage {
    fn log(&self, code: Code, wanted: Range<u32>) -> BoxFuture<'_, Result<Vec<String>, Fault>> {
        Box::pin(self.store.open_log(code, wanted).map_err(fault_of))
    }

    fn append(&self, entry: Entry) -> BoxFuture<'_, Result<(), Unstored>> {
        Box::pin(async move {
            let Entry {
                code,
                seq,
                record,
                asked,
                packs,
                writing,
            } = entry;
            for pack in &packs {
                let lent = self.store.lend_pack(pack, code).await;
                lent.map_err(|error| Unstored::Refused(fault_of(error)))?;
            }
            let patience = if asked { Duration::ZERO } else { UNASKED_WAITS };
            let at = self.platform.date();
            let stored = self
                .store
                .append_within(patience, code, seq, at, record, writing);
            stored.await.map_err(|error| match error {
                store::Error::Conflict => Unstored::Taken,
                store::Error::Unreachable(_) => {
                    tracing::warn!(%error, table = code.as_str(), "a move may not have been stored");
                    Unstored::Unknown
                }
                other => Unstored::Refused(fault_of(other)),
            })
        })
    }
}

impl Library for Storage {
    fn pack<'a>(&'a self, id: &'a PackId) -> BoxFuture<'a, Result<Option<String>, Fault>> {
        Box::pin(self.store.pack(id).map_err(fault_of))
    }

    fn save_pack<'a>(
        &'a self,
        id: &'a PackId,
        cards: &'a str,
        written: bool,
    ) -> BoxFuture<'a, Result<(), Fault>> {
        match written {
            true => Box::pin(
                (self
                    .store
                    .save_written_pack(id, cards, self.platform.date()))
                .map_err(fault_of),
            ),
            false => Box::pin(self.store.save_pack(id, cards).map_err(fault_of)),
        }
    }

    fn story<'a>(&'a self, id: &'a StoryId) -> BoxFuture<'a, Result<Option<Story>, Fault>> {
        Box::pin(self.store.story(id).map_err(fault_of))
    }
}
