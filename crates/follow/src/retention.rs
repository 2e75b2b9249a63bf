//! How long a shelf keeps what its children told, and the hourly work that sees to it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};

use shelf::Shelves;
use story::{BadInput, require};

use crate::child::{Child, MILLIS_IN_A_MONTH};
use crate::erasure::{self, Erasure};
use crate::logs::LiveTables;
use crate::records::{Entry, Records};
use crate::{Error, sitting};

const MAX_MONTHS: u32 = 120;

#[derive(Serialize, Deserialize)]
struct Retention {
    months: u32,
}

impl Entry for Retention {
    type Id = String;

    const KIND: FollowKind = FollowKind::Retention;
}

/// With no months, nothing is deleted unasked. What is already too old goes at once.
pub async fn set(
    records: &Records,
    tables: &dyn LiveTables,
    months: Option<u32>,
) -> Result<(), Error> {
    require(
        months.is_none_or(|months| (1..=MAX_MONTHS).contains(&months)),
        BadInput::malformed(format!("a period is from 1 to {MAX_MONTHS} months")),
    )?;
    let former = records.entries::<Retention>().await?;
    let former = former.into_iter().map(|(row, _)| row.id).collect();
    let row = months.map(|months| records.new_row(&Retention { months }));
    records.delete(Vec::from_iter(row), former).await?;
    expire(records, tables).await
}

/// Finishes the deletions that were cut short, forgets the tables that are gone, and sees to retention.
pub async fn sweep(shelves: &Arc<Shelves>, tables: &dyn LiveTables) -> Result<(), store::Error> {
    for shelf in shelves.store.shelves_to_tend().await? {
        let records = Records {
            shelves: shelves.clone(),
            shelf,
        };
        let outcomes = [
            erasure::finish_all(&records, tables).await,
            sitting::forget_ended(&records).await,
            expire(&records, tables).await,
        ];
        if let Some(Err(problem)) = outcomes.into_iter().find(Result::is_err) {
            tracing::warn!(?problem, "a follow-up could not be brought up to date");
        }
    }
    shelves.store.sweep_locks().await
}

pub(crate) async fn months(records: &Records) -> Result<Option<u32>, Error> {
    let last = records.entries::<Retention>().await?.pop();
    Ok(last.map(|(_, retention)| retention.months))
}

/// Deletes the stories that are too old, and the children who have not played for as long.
async fn expire(records: &Records, tables: &dyn LiveTables) -> Result<(), Error> {
    let Some(months) = months(records).await? else {
        return Ok(());
    };
    let moment = records.platform().date() - i64::from(months) * MILLIS_IN_A_MONTH;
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
    let erasure = Erasure {
        children: children
            .filter(|(row, _)| row.at < moment && !has_played(row))
            .map(|(row, _)| row.id.into())
            .collect(),
        stories: old.into_iter().map(|row| row.id.into()).collect(),
    };
    match erasure.children.is_empty() && erasure.stories.is_empty() {
        true => Ok(()),
        false => erasure::erase(records, tables, erasure).await,
    }
}
