//! How the follow-up's records are stored. Later versions must read them: add defaulted fields only.

use std::sync::Arc;

use platform::Platform;
use serde::Serialize;
use serde::de::DeserializeOwned;
use store::{BinKind, Cause, FollowKind, FollowRow, Quota, Store};

use shelf::Shelves;
use story::{Code, ShelfId};

use crate::error::Listed;
use crate::{Error, Refusal};

/// A change is made again when another came between its reading and its saving.
const TRIES: usize = 20;
pub(crate) const NOT_THERE: Error = Error::Refused(Refusal::NotInFollowUp);

/// The rows of one shelf's follow-up, for a device that has been [let in](crate::lock::open).
#[derive(Clone)]
pub struct Records {
    pub(crate) shelves: Arc<Shelves>,
    pub(crate) shelf: ShelfId,
}

/// A small record, held whole in its row's summary.
pub(crate) trait Entry: Serialize + DeserializeOwned + Send + Sync {
    type Id: AsRef<str> + From<String> + Sync;

    const KIND: FollowKind;

    fn in_place_of(&self, row: FollowRow) -> FollowRow {
        let summary = json(self);
        FollowRow { summary, ..row }
    }
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records have only string keys")
}

pub(crate) fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json)
        .map_err(|_| store::Error::Failed("a row of a follow-up cannot be read".into()).into())
}

pub(crate) async fn retried<T, F>(mut change: impl FnMut() -> F) -> Result<T, Error>
where
    F: Future<Output = Result<T, Error>>,
{
    for _ in 1..TRIES {
        match change().await {
            Err(Error::Shelf(shelf::Error::Refused(shelf::Refusal::ItemChanged))) => {}
            done => return done,
        }
    }
    change().await
}

impl Records {
    /// For the host's own work, which no lock stops.
    pub(crate) fn of(shelves: &Arc<Shelves>, shelf: ShelfId) -> Self {
        let shelves = shelves.clone();
        Self { shelves, shelf }
    }

    pub(crate) fn store(&self) -> &Store {
        &self.shelves.store
    }

    pub(crate) fn platform(&self) -> &Arc<dyn Platform> {
        &self.shelves.platform
    }

    pub(crate) fn new_row<T: Entry>(&self, entry: &T) -> FollowRow {
        entry.in_place_of(FollowRow {
            kind: T::KIND,
            id: self.platform().secret(),
            parent: String::new(),
            at: self.platform().date(),
            revision: 0,
            summary: String::new(),
            body: String::new(),
        })
    }

    /// Oldest first.
    pub(crate) async fn entries<T: Entry>(&self) -> Result<Vec<(FollowRow, T)>, Error> {
        let rows = self.store().follow_rows(&self.shelf, T::KIND, None);
        let read = |row: FollowRow| parse(&row.summary).map(|entry| (row, entry));
        rows.await?.into_iter().map(read).collect()
    }

    pub(crate) async fn entry<T: Entry>(&self, id: &T::Id) -> Result<(FollowRow, T), Error> {
        let row = self
            .store()
            .follow_row(&self.shelf, T::KIND, id.as_ref())
            .await?;
        let row = row.ok_or(NOT_THERE)?;
        parse(&row.summary).map(|entry| (row, entry))
    }

    /// Returns its id.
    pub(crate) async fn add<T: Entry>(&self, entry: &T, among: Listed) -> Result<T::Id, Error> {
        among.allows(self.entries::<T>().await?.len() + 1)?;
        let row = self.new_row(entry);
        let id = row.id.clone().into();
        self.save(vec![row]).await.map(|()| id)
    }

    pub(crate) async fn replace<T: Entry>(&self, id: &T::Id, entry: &T) -> Result<(), Error> {
        let (row, _) = self.entry::<T>(id).await?;
        self.save(vec![entry.in_place_of(row)]).await
    }

    pub(crate) async fn remove<T: Entry>(&self, id: &T::Id) -> Result<(), Error> {
        let (row, _) = self.entry::<T>(id).await?;
        self.put_in_bin(vec![row.id], Cause::Owner).await.map(drop)
    }

    /// Returns the tables that must be read again.
    pub(crate) async fn put_in_bin(
        &self,
        ids: Vec<String>,
        cause: Cause,
    ) -> Result<Vec<Code>, Error> {
        let (things, date) = ((BinKind::Record, ids), self.platform().date());
        Ok(self
            .store()
            .put_in_bin(things, &self.shelf, cause, date)
            .await?)
    }

    pub(crate) async fn save(&self, rows: Vec<FollowRow>) -> Result<(), Error> {
        let quota = self.shelves.quota;
        self.write(rows, Vec::new(), quota).await
    }

    /// Saves the rows that go with a deletion too. A full shelf refuses neither.
    pub(crate) async fn delete(
        &self,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
    ) -> Result<(), Error> {
        self.write(saved, deleted, Quota::NONE).await
    }

    async fn write(
        &self,
        saved: Vec<FollowRow>,
        deleted: Vec<String>,
        quota: Quota,
    ) -> Result<(), Error> {
        let written = self
            .store()
            .change_follow(&self.shelf, saved, deleted, quota);
        written.await.map_err(on_conflict)
    }
}

pub(crate) fn on_conflict(error: store::Error) -> Error {
    shelf::Refusal::ItemChanged.on(store::Error::Conflict)(error).into()
}
