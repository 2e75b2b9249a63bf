//! How long a shelf keeps what its children told, and the hourly work that sees to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::{Cause, FollowKind, FollowRow};

use shelf::Shelves;
use story::{BadInput, require};

use crate::child::{Child, MILLIS_IN_A_MONTH};
use crate::logs::LiveTables;
use crate::records::{Entry, Records};
use crate::{Error, bin, sitting};

const MAX_MONTHS: u32 = 120;

#[derive(Serialize, Deserialize)]
struct Retention {
    months: u32,
}

impl Entry for Retention {
    type Id = String;

    const KIND: FollowKind = FollowKind::Retention;
}

/// With no months, nothing is deleted unasked. What is already too old goes to the bin at once.
pub async fn set(
    records: &Records,
    tables: &dyn LiveTables,
    months: Option<u32>,
) -> Result<(), Error> {
    let row = row(records, months)?;
    let former = records.entries::<Retention>().await?;
    let former = former.into_iter().map(|(row, _)| row.id).collect();
    records.delete(Vec::from_iter(row), former).await?;
    expire(records, tables).await
}

pub(crate) fn row(records: &Records, months: Option<u32>) -> Result<Option<FollowRow>, Error> {
    require(
        months.is_none_or(|months| (1..=MAX_MONTHS).contains(&months)),
        BadInput::malformed(format!("a period is from 1 to {MAX_MONTHS} months")),
    )?;
    Ok(months.map(|months| records.new_row(&Retention { months })))
}

/// Forgets the tables that are gone, and sees to retention.
pub async fn sweep(shelves: &Arc<Shelves>, tables: &dyn LiveTables) -> Result<(), store::Error> {
    for kind in [FollowKind::Table, FollowKind::Retention] {
        for shelf in shelves.store.shelves_with(kind).await? {
            let records = Records::of(shelves, shelf);
            let outcome = match kind {
                FollowKind::Table => sitting::forget_ended(&records).await,
                _ => expire(&records, tables).await,
            };
            if let Err(problem) = outcome {
                tracing::warn!(?problem, "a follow-up could not be brought up to date");
            }
        }
    }
    shelves.store.sweep_locks().await
}

pub(crate) async fn months(records: &Records) -> Result<Option<u32>, Error> {
    let last = records.entries::<Retention>().await?.pop();
    Ok(last.map(|(_, retention)| retention.months))
}

/// Puts in the bin the stories that are too old, and the children who have not played for as long.
async fn expire(records: &Records, tables: &dyn LiveTables) -> Result<(), Error> {
    let Some(months) = months(records).await? else {
        return Ok(());
    };
    let calendar = records.store().calendar(records.platform().date()).await?;
    let moment = calendar.likely - i64::from(months) * MILLIS_IN_A_MONTH;
    let mut stories = Vec::new();
    for kind in [FollowKind::Unmarked, FollowKind::Story] {
        stories.extend(
            records
                .store()
                .follow_rows(&records.shelf, kind, None)
                .await?,
        );
    }
    let (old, recent): (Vec<_>, Vec<_>) = stories.into_iter().partition(|row| row.at < moment);
    let sittings = sitting::all(records).await?;
    let has_played = |child: &FollowRow| {
        let mut in_play = sittings.iter().filter(|(.., end)| end.at >= moment);
        recent.iter().any(|story| story.parent == child.id)
            || in_play.any(|(_, table, _)| table.children.contains(&child.id.as_str().into()))
    };
    let children = records.entries::<Child>().await?.into_iter();
    let idle = children.filter(|(row, _)| row.at < moment && !has_played(row));
    let rows = idle.map(|(row, _)| row).chain(old);
    let ids: Vec<String> = rows.map(|row| row.id).collect();
    match ids.is_empty() {
        true => Ok(()),
        false => bin::delete(records, tables, ids, Cause::Age).await,
    }
}
