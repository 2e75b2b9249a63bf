//! The follow-up's part of the bin: stories, groups, lessons, and the children who no longer play.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use shelf::Shelves;
use shelf::bin::{BinEntry, BinnedKind};
use store::{BinKind, Binned, Cause, FollowKind, FollowRow};
use story::{ShelfId, StoryId};

use crate::child::Child;
use crate::erasure::{self, Copies, Erasure, Outcome};
use crate::logs::LiveTables;
use crate::records::{Records, parse};
use crate::{Error, filed};

/// Of a child, a group, a lesson or a model story.
#[derive(Deserialize)]
struct Titled {
    #[serde(alias = "name")]
    title: String,
}

fn is_story(row: &FollowRow) -> bool {
    matches!(row.kind, FollowKind::Story | FollowKind::Unmarked)
}

/// The story leaves every book and its table too.
pub async fn delete_story(
    records: &Records,
    tables: &dyn LiveTables,
    id: StoryId,
) -> Result<(), Error> {
    filed::read(records, &id).await?;
    delete(records, tables, vec![id.as_str().into()], Cause::Owner).await
}

pub(crate) async fn delete(
    records: &Records,
    tables: &dyn LiveTables,
    ids: Vec<String>,
    cause: Cause,
) -> Result<(), Error> {
    for code in records.put_in_bin(ids, cause).await? {
        tables.evict(code).await?;
    }
    Ok(())
}

/// A child's stories are listed only once she is out of the bin herself.
pub async fn list(records: &Records) -> Result<Vec<BinEntry>, Error> {
    let children = records.entries::<Child>().await?.into_iter();
    let names: HashMap<_, _> = children.map(|(row, child)| (row.id, child.name)).collect();
    let entry = |(binned, row): (Binned, FollowRow)| {
        let (kind, title) = match row.kind {
            FollowKind::Child => (BinnedKind::Child, parse::<Titled>(&row.summary).ok()?.title),
            FollowKind::Group => (BinnedKind::Group, parse::<Titled>(&row.summary).ok()?.title),
            FollowKind::Lesson => (
                BinnedKind::Lesson,
                parse::<Titled>(&row.summary).ok()?.title,
            ),
            FollowKind::Model => (BinnedKind::Model, parse::<Titled>(&row.summary).ok()?.title),
            _ => (BinnedKind::Story, names.get(&row.parent)?.clone()),
        };
        let mut entry = BinEntry::new(&binned, kind, title, records.platform().date());
        entry.told_at = is_story(&row).then_some(row.at);
        Some(entry)
    };
    let bin = records.store().binned_rows(&records.shelf).await?;
    Ok(bin.into_iter().filter_map(entry).collect())
}

/// A child comes back with the stories that age took.
pub async fn bring_back(records: &Records, tables: &dyn LiveTables, id: &str) -> Result<(), Error> {
    let bin = records.store().binned_rows(&records.shelf).await?;
    let wanted = bin
        .into_iter()
        .filter(|(binned, row)| row.id == id || (row.parent == id && binned.cause == Cause::Age));
    let wanted: Vec<Binned> = wanted.map(|(binned, _)| binned).collect();
    story::require(
        wanted.iter().any(|binned| binned.thing == id),
        shelf::Refusal::NotInBin,
    )?;
    for code in (records
        .store()
        .bring_back(wanted, records.platform().date()))
    .await?
    {
        tables.evict(code).await?;
    }
    Ok(())
}

/// For good, and at once.
pub async fn erase(records: &Records, host: &dyn Copies, id: &str) -> Outcome {
    let mut bin = records.store().binned_rows(&records.shelf).await?;
    bin.retain(|(_, row)| row.id == id);
    story::require(!bin.is_empty(), shelf::Refusal::NotInBin)?;
    erase_rows(records, host, bin).await
}

/// What has been in a shelf's bin since before `moment`.
pub async fn expire(
    shelves: &Arc<Shelves>,
    host: &dyn Copies,
    shelf: ShelfId,
    moment: i64,
) -> Outcome {
    let mut bin = shelves.store.binned_rows(&shelf).await?;
    bin.retain(|(binned, _)| binned.kind == BinKind::Record && binned.since < moment);
    erase_rows(&Records::of(shelves, shelf), host, bin).await
}

async fn erase_rows(
    records: &Records,
    host: &dyn Copies,
    bin: Vec<(Binned, FollowRow)>,
) -> Outcome {
    let (mut children, mut stories, mut others) = (Vec::new(), Vec::new(), Vec::new());
    for (_, row) in bin {
        match row.kind {
            FollowKind::Child => children.push(row.id.into()),
            _ if is_story(&row) => stories.push(row.id.into()),
            _ => others.push(row.id),
        }
    }
    if !others.is_empty() {
        records.delete(Vec::new(), others).await?;
    }
    match children.is_empty() && stories.is_empty() {
        true => Ok(None),
        false => erasure::erase(records, host, Erasure { children, stories }).await,
    }
}
