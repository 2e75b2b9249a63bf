//! How the follow-up's records are stored. Later versions must read them: add defaulted fields only.

use serde::Serialize;
use serde::de::DeserializeOwned;
use store::{FollowKind, FollowRow, Quota};
use ts_rs::TS;

use super::follower::Follower;
use crate::app::date;
use crate::problem::{Problem, require};
use crate::shelf::{ShelfRefusal, secret};

/// A change is made again when another came between its reading and its saving.
const TRIES: usize = 20;
pub(super) const CHANGED: Problem = Problem::Shelf {
    refusal: ShelfRefusal::ItemChanged,
};
pub(super) const NOT_THERE: Problem = Problem::Shelf {
    refusal: ShelfRefusal::NotInFollowUp,
};

/// What a follow-up has only so many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "FollowListed")]
pub(crate) enum Listed {
    Children,
    Groups,
    Lessons,
    Members,
    Targets,
    Cards,
}

impl Listed {
    pub(super) fn allows(self, count: usize) -> Result<(), Problem> {
        let max = match self {
            Self::Children => 500,
            Self::Groups | Self::Lessons => 100,
            Self::Members => 64,
            Self::Targets => 40,
            Self::Cards => 200,
        };
        require(count <= max, ShelfRefusal::TooMany { of: self, max }.into())
    }
}

/// A small record, held whole in its row's summary.
pub(super) trait Entry: Serialize + DeserializeOwned + Send + Sync {
    const KIND: FollowKind;

    fn new_row(&self) -> FollowRow {
        FollowRow {
            kind: Self::KIND,
            id: secret(),
            parent: String::new(),
            at: date(),
            revision: 0,
            summary: json(self),
            body: String::new(),
        }
    }

    fn in_place_of(&self, row: FollowRow) -> FollowRow {
        let summary = json(self);
        FollowRow { summary, ..row }
    }
}

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

pub(super) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Problem> {
    serde_json::from_str(json).map_err(|_| Problem::StorageFailed)
}

pub(super) async fn retried<T, F>(mut change: impl FnMut() -> F) -> Result<T, Problem>
where
    F: Future<Output = Result<T, Problem>>,
{
    for _ in 1..TRIES {
        match change().await {
            Err(problem) if problem == CHANGED => {}
            done => return done,
        }
    }
    change().await
}

impl Follower {
    /// Oldest first.
    pub(super) async fn entries<T: Entry>(&self) -> Result<Vec<(FollowRow, T)>, Problem> {
        let rows = self.app.store.follow_rows(&self.shelf, T::KIND, None);
        let read = |row: FollowRow| parse(&row.summary).map(|entry| (row, entry));
        rows.await?.into_iter().map(read).collect()
    }

    pub(super) async fn entry<T: Entry>(&self, id: &str) -> Result<(FollowRow, T), Problem> {
        let row = self.app.store.follow_row(&self.shelf, T::KIND, id).await?;
        let row = row.ok_or(NOT_THERE)?;
        parse(&row.summary).map(|entry| (row, entry))
    }

    /// Returns its id.
    pub(super) async fn add<T: Entry>(&self, entry: &T, among: Listed) -> Result<String, Problem> {
        among.allows(self.entries::<T>().await?.len() + 1)?;
        let row = entry.new_row();
        let id = row.id.clone();
        self.save(vec![row]).await.map(|()| id)
    }

    pub(super) async fn replace<T: Entry>(&self, id: &str, entry: &T) -> Result<(), Problem> {
        let (row, _) = self.entry::<T>(id).await?;
        self.save(vec![entry.in_place_of(row)]).await
    }

    pub(super) async fn remove<T: Entry>(&self, id: &str) -> Result<(), Problem> {
        let (row, _) = self.entry::<T>(id).await?;
        self.delete(Vec::new(), vec![row.id]).await
    }

    pub(super) async fn save(&self, rows: Vec<FollowRow>) -> Result<(), Problem> {
        let quota = self.app.config.limits.shelves;
        self.write(rows, Vec::new(), quota).await
    }

    /// Saves the rows that go with a deletion too. A full shelf refuses neither.
    pub(super) async fn delete(
        &self,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
    ) -> Result<(), Problem> {
        self.write(saved, deleted, Quota::NONE).await
    }

    async fn write(
        &self,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
        quota: Quota,
    ) -> Result<(), Problem> {
        let store = &self.app.store;
        let written = store
            .change_follow(&self.shelf, saved, deleted, quota)
            .await;
        written.map_err(ShelfRefusal::ItemChanged.on(store::Error::Conflict))
    }
}
