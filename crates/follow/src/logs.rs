//! Taking a child's name out of a table's log, wherever that table runs.

use builder::{Builder, Eraser};
use platform::{BoxFuture, Fault};
use store::Store;
use story::{ChildId, Code, StoryId, require};
use table::Record;

use crate::Error;

/// A move may be stored between reading a log and writing it back.
const TRIES: usize = 10;

/// The tables that the host has in memory.
pub trait LiveTables: Send + Sync {
    /// Drops a table as it stands. Its clients reconnect, and it is read from its log.
    fn evict(&self, code: Code) -> BoxFuture<'_, Result<(), store::Error>>;

    /// During an upgrade, a record that this host cannot read may be a newer one's and not damaged.
    fn are_among_other_versions(&self) -> bool;
}

/// A table that holds none of these children and stories is not disturbed.
pub(crate) async fn erase(
    (store, tables): (&Store, &dyn LiveTables),
    code: Code,
    children: &[ChildId],
    stories: &[StoryId],
) -> Result<(), Error> {
    for _ in 0..TRIES {
        let old = match store.log(code).await {
            Ok(log) if log.is_empty() => return Ok(()),
            Err(store::Error::Damaged) => Vec::new(),
            log => log?,
        };
        // What a newer node wrote would be taken for damage, or written back without its new fields.
        let survives = |json: &String| {
            Record::<Builder>::read(json).is_some_and(|record| record.json() == *json)
        };
        let may_rewrite = !tables.are_among_other_versions() || old.iter().all(survives);
        require(may_rewrite, Fault::StorageFailed)?;
        let written = match erased(&old, children, stories) {
            None => store.delete_table(code).await,
            Some(new) if new == old => return Ok(()),
            Some(new) => {
                let seal = Record::<Builder>::new(Vec::new()).json();
                store.rewrite_log(code, old, new, seal).await
            }
        };
        tables.evict(code).await?;
        if written != Err(store::Error::Conflict) {
            return Ok(written?);
        }
    }
    Err(Fault::StorageFailed.into())
}

/// Nothing is left of a table where nobody else sat, or of one that cannot be read.
fn erased(log: &[String], children: &[ChildId], stories: &[StoryId]) -> Option<Vec<String>> {
    let records = log.iter().map(|json| Record::<Builder>::read(json));
    let records: Vec<_> = records.collect::<Option<_>>()?;
    let events = records.iter().flat_map(|record| &record.events);
    let mut eraser = Eraser::new(events, children, stories);
    let remains = eraser.has_others && !records.is_empty();
    let erase = |mut record: Record<Builder>| {
        eraser.erase(&mut record.events);
        record.json()
    };
    remains.then(|| records.into_iter().map(erase).collect())
}
