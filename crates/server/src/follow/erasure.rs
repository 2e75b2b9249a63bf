//! Deleting a child or a story from the follow-up, the tables and the books, and from the files.
//!
//! The first write takes it out of sight and notes what remains to do. That note is deleted last,
//! so the sweep finishes a deletion that a crash cut short.

use axum::Json;
use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};

use super::filing::FollowedTable;
use super::follower::Follower;
use super::group::Group;
use super::roll::{Entry, retried};
use crate::http::Path;
use crate::problem::Problem;
use crate::shelf::{ShelfRefusal, tear_out};
use crate::table;

/// It holds ids alone.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Erasure {
    pub children: Vec<String>,
    pub stories: Vec<String>,
}

impl Entry for Erasure {
    const KIND: FollowKind = FollowKind::Erasure;
}

pub(super) async fn child(follower: Follower, Path(id): Path<String>) -> Result<Json<()>, Problem> {
    follower.child(&id).await?;
    let erasure = Erasure {
        children: vec![id],
        ..Erasure::default()
    };
    follower.erase(erasure).await.map(Json)
}

pub(super) async fn story(follower: Follower, Path(id): Path<String>) -> Result<Json<()>, Problem> {
    follower.story(&id).await?;
    let erasure = Erasure {
        stories: vec![id],
        ..Erasure::default()
    };
    follower.erase(erasure).await.map(Json)
}

impl Follower {
    /// It goes on if its caller stops waiting.
    pub(super) async fn erase(&self, mut erasure: Erasure) -> Result<(), Problem> {
        let follower = self.clone();
        let erasing = tokio::spawn(async move {
            erasure
                .stories
                .extend(follower.stories_of(&erasure.children).await?);
            erasure
                .stories
                .extend(follower.unfiled_stories_of(&erasure.children).await?);
            let note = erasure.new_row();
            retried(|| follower.forget(&erasure, Some(note.clone()))).await?;
            follower.finish(note.id, &erasure).await
        });
        erasing.await.map_err(|_| ShelfRefusal::WorkFailed)?
    }

    pub(super) async fn finish_erasures(&self) -> Result<(), Problem> {
        for (note, erasure) in self.entries::<Erasure>().await? {
            self.finish(note.id, &erasure).await?;
        }
        Ok(())
    }

    async fn finish(&self, note: String, erasure: &Erasure) -> Result<(), Problem> {
        let Erasure { children, stories } = erasure;
        for (row, _) in self.entries::<FollowedTable>().await? {
            table::erase(&self.app, row.parent.parse()?, children, stories).await?;
        }
        tear_out(&self.app, stories).await?;
        // A story may have been filed again while its table still held it.
        retried(|| self.forget(erasure, None)).await?;
        self.app.store.scrub().await?;
        self.delete(Vec::new(), vec![note]).await
    }

    /// Every table's row is saved too, which voids any filing that read its log before now.
    async fn forget(&self, erasure: &Erasure, note: Option<FollowRow>) -> Result<(), Problem> {
        let Erasure { children, stories } = erasure;
        let mut saved = Vec::from_iter(note);
        for (row, mut table) in self.entries::<FollowedTable>().await? {
            table.children.retain(|child| !children.contains(child));
            table.stories.retain(|story| !stories.contains(story));
            table.telling.take_if(|story| stories.contains(story));
            saved.push(table.in_place_of(row));
        }
        for (row, mut group) in self.entries::<Group>().await? {
            if group.children.iter().any(|child| children.contains(child)) {
                group.children.retain(|child| !children.contains(child));
                saved.push(group.in_place_of(row));
            }
        }
        let filed = self.stories_of(children).await?;
        let deleted = [children.clone(), stories.clone(), filed].concat();
        self.delete(saved, deleted).await
    }

    async fn stories_of(&self, children: &[String]) -> Result<Vec<String>, Problem> {
        let mut ids = Vec::new();
        for child in children {
            for kind in [FollowKind::Untold, FollowKind::Story] {
                let rows = self.app.store.follow_rows(&self.shelf, kind, Some(child));
                ids.extend(rows.await?.into_iter().map(|row| row.id));
            }
        }
        Ok(ids)
    }

    /// A book may hold a story that is not filed yet, and on a full shelf cannot be.
    async fn unfiled_stories_of(&self, children: &[String]) -> Result<Vec<String>, Problem> {
        let mut ids = Vec::new();
        for (row, table, end) in self.tables().await? {
            let is_theirs = table.children.iter().any(|child| children.contains(child));
            if !is_theirs || table.filed == end.records {
                continue;
            }
            let games = match table::tellings(&self.app, row.parent.parse()?).await {
                Err(Problem::NoSuchTable | Problem::TableDamaged) => continue,
                log => log?.games,
            };
            let tellings = games.into_values().flatten();
            let theirs = tellings.filter(|telling| children.contains(&telling.child));
            ids.extend(theirs.map(|telling| telling.id));
        }
        Ok(ids)
    }
}
