//! A follow-up on its way to another shelf.

use database::values;
use story::{ShelfId, Story};

use super::rows::save;
use super::{FollowKind, FollowRow};
use crate::{Error, Quota, Store, stories};

/// What an id that comes from elsewhere means here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IdUse {
    Free,
    /// A row of this shelf's follow-up has it.
    Own,
    Taken,
}

impl Store {
    /// The ids of a shelf's rows of this kind, and how many cannot be read.
    pub async fn readable_follow_ids(
        &self,
        shelf: &ShelfId,
        kind: FollowKind,
    ) -> Result<(Vec<String>, usize), Error> {
        let (shelf, condition) = (shelf.clone(), "shelf = ? AND kind = ?");
        self.read(move |sql| sql.readable_ids("follow", condition, values![shelf, kind.name()]))
            .await
    }

    pub async fn use_of_id(&self, shelf: &ShelfId, id: &str) -> Result<IdUse, Error> {
        let (shelf, id) = (shelf.clone(), id.to_owned());
        let own = "SELECT 1 FROM follow WHERE shelf = ? AND id = ?";
        // Whoever got one of these could erase, or hide, what is another's.
        let taken = "SELECT 1 FROM follow WHERE id = ?1 UNION ALL SELECT 1 FROM erased WHERE id = ?1
            UNION ALL SELECT 1 FROM stories WHERE id = ?1 OR filed = ?1 OR child = ?1
            UNION ALL SELECT 1 FROM items WHERE id = ?1 UNION ALL SELECT 1 FROM shelves WHERE id = ?1";
        self.read(move |sql| {
            Ok(match sql.exists(own, values![shelf, id])? {
                true => IdUse::Own,
                false if sql.exists(taken, values![id])? => IdUse::Taken,
                false => IdUse::Free,
            })
        })
        .await
    }

    /// New rows with the stories that they point to, all or nothing.
    pub async fn add_follow_up(
        &self,
        shelf: &ShelfId,
        rows: Vec<FollowRow>,
        told: Vec<Story>,
        quota: Quota,
    ) -> Result<(), Error> {
        let shelf = shelf.clone();
        self.write(move |sql| {
            (told.iter()).try_for_each(|story| stories::insert(sql, story, None))?;
            rows.iter().try_for_each(|row| save(sql, &shelf, row))?;
            quota.weigh(sql, &shelf)
        })
        .await
    }
}
