//! Erasing children and stories, for good.
//!
//! One write takes them out of the follow-up and of every book, and notes what remains: names in
//! tables' logs, the backups, and the copies that the database leaves in its files. That note is
//! deleted last, so whatever a crash or a full disk cuts short is finished later.

use std::sync::Arc;

use platform::BoxFuture;
use serde::{Deserialize, Serialize};
use shelf::Shelves;
use store::{Erased, FollowKind, FollowRow};
use story::{ChildId, ShelfId, StoryId};
use ts_rs::TS;

use crate::group::Group;
use crate::logs::{self, LiveTables};
use crate::records::{Entry, Records, on_conflict, retried};
use crate::sitting::Sitting;
use crate::{Error, child};

/// What the host holds, beside its store.
pub trait Copies: LiveTables {
    /// Has [`repeat`] run on each backup that lacks an erasure.
    fn erase_in_backups(&self) -> BoxFuture<'_, Result<(), store::Error>> {
        Box::pin(async { Ok(()) })
    }
}

/// It holds ids alone.
#[derive(Serialize, Deserialize)]
pub(crate) struct Erasure {
    pub children: Vec<ChildId>,
    pub stories: Vec<StoryId>,
}

impl Entry for Erasure {
    type Id = String;

    const KIND: FollowKind = FollowKind::Erasure;
}

/// An erasure that has begun. No page shows what it erases, but the disk may still hold some of it.
#[derive(Serialize, TS)]
#[ts(rename = "UnfinishedErasure")]
pub struct Unfinished {
    finishing: bool,
}

/// After an error, nothing has changed.
pub type Outcome = Result<Option<Unfinished>, Error>;

pub async fn child(records: &Records, host: &dyn Copies, id: ChildId) -> Outcome {
    child::read(records, &id).await?;
    let (children, stories) = (vec![id], Vec::new());
    erase(records, host, Erasure { children, stories }).await
}

/// Before a shelf is deleted.
pub async fn everyone(shelves: &Arc<Shelves>, host: &dyn Copies, shelf: &ShelfId) -> Outcome {
    let records = Records::of(shelves, shelf.clone());
    let (ids, _) = (shelves.store.readable_follow_ids(shelf, FollowKind::Child)).await?;
    if ids.is_empty() {
        return Ok(try_to_finish(&records, host).await);
    }
    let (children, stories) = (ids.into_iter().map(Into::into).collect(), Vec::new());
    erase(&records, host, Erasure { children, stories }).await
}

pub(crate) async fn erase(records: &Records, host: &dyn Copies, erasure: Erasure) -> Outcome {
    records.store().make_room(u64::MAX);
    let note = records.new_row(&erasure);
    retried(|| forget(records, &erasure, Some(note.clone()))).await?;
    Ok(try_to_finish(records, host).await)
}

/// For the host to call every minute or so.
pub async fn finish_all(shelves: &Arc<Shelves>, host: &dyn Copies) -> Result<(), store::Error> {
    for shelf in shelves.store.shelves_with(FollowKind::Erasure).await? {
        shelves.store.make_room(u64::MAX);
        try_to_finish(&Records::of(shelves, shelf), host).await;
    }
    Ok(())
}

/// Makes in a backup the erasures that were made since it was taken.
pub async fn repeat(
    backup: &Arc<Shelves>,
    host: &dyn Copies,
    erased: impl IntoIterator<Item = (ShelfId, Erased)>,
) -> Result<(), Error> {
    for (shelf, Erased { children, stories }) in erased {
        let (records, erasure) = (Records::of(backup, shelf), Erasure { children, stories });
        clear_logs(&records, host, &erasure).await?;
        forget(&records, &erasure, None).await?;
    }
    Ok(backup.store.scrub().await?)
}

async fn try_to_finish(records: &Records, host: &dyn Copies) -> Option<Unfinished> {
    let problem = finish(records, host).await.err()?;
    tracing::warn!(?problem, "an erasure is not finished yet");
    Some(Unfinished { finishing: true })
}

async fn finish(records: &Records, host: &dyn Copies) -> Result<(), Error> {
    let (mut notes, store) = (Vec::new(), records.store());
    for (note, erasure) in records.entries::<Erasure>().await? {
        clear_logs(records, host, &erasure).await?;
        // A table may have dealt the child another board meanwhile.
        retried(|| forget(records, &erasure, None)).await?;
        notes.push(note.id);
    }
    if notes.is_empty() {
        return Ok(());
    }
    // First, since it waits for a backup that is being taken, which would hold up the scrub.
    let backups = host.erase_in_backups().await;
    store.scrub().await.and(backups)?;
    records.delete(Vec::new(), notes).await?;
    store.keep_room();
    Ok(())
}

async fn clear_logs(
    records: &Records,
    tables: &dyn LiveTables,
    erasure: &Erasure,
) -> Result<(), Error> {
    let Erasure { children, stories } = erasure;
    for (row, _) in records.entries::<Sitting>().await? {
        let code = row.parent.parse()?;
        logs::erase((records.store(), tables), code, children, stories).await?;
    }
    Ok(())
}

async fn forget(
    records: &Records,
    erasure: &Erasure,
    note: Option<FollowRow>,
) -> Result<(), Error> {
    let Erasure { children, stories } = erasure;
    let leaves =
        |members: &mut Vec<ChildId>| members.extract_if(.., |id| children.contains(id)).count() > 0;
    let mut saved = Vec::from_iter(note);
    for (row, mut sitting) in records.entries::<Sitting>().await? {
        saved.extend(leaves(&mut sitting.children).then(|| sitting.in_place_of(row)));
    }
    for (row, mut group) in records.entries::<Group>().await? {
        if leaves(&mut group.children) {
            group.unseat_leavers();
            saved.push(group.in_place_of(row));
        }
    }
    let erasing = records
        .store()
        .erase(&records.shelf, children.clone(), stories.clone(), saved);
    erasing.await.map_err(on_conflict)
}
