//! How long a shelf keeps what its children told, and the hourly work that sees to it.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};

use super::child::{Child, MILLIS_IN_A_MONTH};
use super::erasure::Erasure;
use super::follower::Follower;
use super::roll::Entry;
use crate::app::{App, date};
use crate::problem::{Problem, require};

const MAX_MONTHS: u32 = 120;

#[derive(Serialize, Deserialize)]
struct Retention {
    months: u32,
}

impl Entry for Retention {
    const KIND: FollowKind = FollowKind::Retention;
}

/// With no months, nothing is deleted unasked. What is already too old goes at once.
pub(super) async fn set(
    follower: Follower,
    months: Result<Json<Option<u32>>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    let Json(months) = months?;
    require(
        months.is_none_or(|months| (1..=MAX_MONTHS).contains(&months)),
        Problem::malformed(format!("a period is from 1 to {MAX_MONTHS} months")),
    )?;
    let former = follower.entries::<Retention>().await?;
    let former = former.into_iter().map(|(row, _)| row.id).collect();
    let row = months.map(|months| Retention { months }.new_row());
    follower.delete(Vec::from_iter(row), former).await?;
    follower.file_quietly().await;
    follower.expire().await.map(Json)
}

/// To be run before old tables are deleted, since it files their stories.
pub(crate) async fn sweep(app: &Arc<App>) -> Result<(), store::Error> {
    for shelf in app.store.shelves_to_tend().await? {
        let app = app.clone();
        let follower = Follower { app, shelf };
        let outcomes = [
            follower.finish_erasures().await,
            follower.file().await,
            follower.expire().await,
        ];
        if let Some(Err(problem)) = outcomes.into_iter().find(Result::is_err) {
            tracing::warn!(?problem, "a follow-up could not be brought up to date");
        }
    }
    app.store.sweep_follow(date() - MILLIS_IN_A_MONTH).await
}

impl Follower {
    pub(super) async fn retention(&self) -> Result<Option<u32>, Problem> {
        let last = self.entries::<Retention>().await?.pop();
        Ok(last.map(|(_, retention)| retention.months))
    }

    /// Deletes the stories that are too old, and the children who have not played for as long.
    async fn expire(&self) -> Result<(), Problem> {
        let Some(months) = self.retention().await? else {
            return Ok(());
        };
        let moment = date() - i64::from(months) * MILLIS_IN_A_MONTH;
        let mut stories = Vec::new();
        for kind in [FollowKind::Untold, FollowKind::Story] {
            stories.extend(self.app.store.follow_rows(&self.shelf, kind, None).await?);
        }
        let (old, recent): (Vec<_>, Vec<_>) = stories.into_iter().partition(|row| row.at < moment);
        let tables = self.tables().await?;
        let has_played = |child: &FollowRow| {
            let mut in_play = tables.iter().filter(|(.., end)| end.at >= moment);
            recent.iter().any(|story| story.parent == child.id)
                || in_play.any(|(_, table, _)| table.children.contains(&child.id))
        };
        let children = self.entries::<Child>().await?.into_iter();
        let erasure = Erasure {
            children: children
                .filter(|(row, _)| row.at < moment && !has_played(row))
                .map(|(row, _)| row.id)
                .collect(),
            stories: old.into_iter().map(|row| row.id).collect(),
        };
        match erasure.children.is_empty() && erasure.stories.is_empty() {
            true => Ok(()),
            false => self.erase(erasure).await,
        }
    }
}
