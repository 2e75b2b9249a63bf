//! Deleting a child or a story.
//!
//! One write takes it out of the follow-up and of every book, and notes what remains: the name in
//! tables' logs, and the copies that the database leaves in its files. That note is deleted last,
//! so the sweep finishes a deletion that a crash cut short.

use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};
use story::{ChildId, StoryId};

use crate::group::Group;
use crate::logs::{self, LiveTables};
use crate::records::{Entry, Records, on_conflict, retried};
use crate::sitting::Sitting;
use crate::{Error, child, filed};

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

pub async fn child(records: &Records, tables: &dyn LiveTables, id: ChildId) -> Result<(), Error> {
    child::read(records, &id).await?;
    let (children, stories) = (vec![id], Vec::new());
    erase(records, tables, Erasure { children, stories }).await
}

pub async fn story(records: &Records, tables: &dyn LiveTables, id: StoryId) -> Result<(), Error> {
    filed::read(records, &id).await?;
    let (children, stories) = (Vec::new(), vec![id]);
    erase(records, tables, Erasure { children, stories }).await
}

pub(crate) async fn erase(
    records: &Records,
    tables: &dyn LiveTables,
    erasure: Erasure,
) -> Result<(), Error> {
    let note = records.new_row(&erasure);
    retried(|| forget(records, &erasure, Some(note.clone()))).await?;
    finish(records, tables, note.id, &erasure).await
}

pub(crate) async fn finish_all(records: &Records, tables: &dyn LiveTables) -> Result<(), Error> {
    for (note, erasure) in records.entries::<Erasure>().await? {
        finish(records, tables, note.id, &erasure).await?;
    }
    Ok(())
}

async fn finish(
    records: &Records,
    tables: &dyn LiveTables,
    note: String,
    erasure: &Erasure,
) -> Result<(), Error> {
    let Erasure { children, stories } = erasure;
    for (row, _) in records.entries::<Sitting>().await? {
        logs::erase(
            (records.store(), tables),
            row.parent.parse()?,
            children,
            stories,
        )
        .await?;
    }
    // A table may have dealt the child another board meanwhile.
    retried(|| forget(records, erasure, None)).await?;
    records.store().scrub().await?;
    records.delete(Vec::new(), vec![note]).await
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
        saved.extend(leaves(&mut group.children).then(|| group.in_place_of(row)));
    }
    let erasing = records
        .store()
        .erase(&records.shelf, children.clone(), stories.clone(), saved);
    erasing.await.map_err(on_conflict)
}
