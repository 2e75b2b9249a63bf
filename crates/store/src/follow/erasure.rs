//! Erasing children and stories, and remembering which were.

use std::collections::BTreeMap;

use story::{ChildId, ShelfId, StoryId};

use super::FollowRow;
use super::rows::save;
use crate::{Error, Quota, Store, stories};
use database::values;

/// What has been erased from one shelf's follow-up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Erased {
    pub children: Vec<ChildId>,
    pub stories: Vec<StoryId>,
}

impl Erased {
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        let children = self.children.iter().map(ChildId::as_str);
        children.chain(self.stories.iter().map(StoryId::as_str))
    }
}

impl Store {
    /// Deletes these children, all that they told, and these stories, from the follow-up and from
    /// every book on any shelf. `saved` goes with it, all or nothing.
    pub async fn erase(
        &self,
        shelf: &ShelfId,
        children: Vec<ChildId>,
        mut told: Vec<StoryId>,
        saved: Vec<FollowRow>,
    ) -> Result<(), Error> {
        let shelf = shelf.clone();
        self.write(move |sql| {
            saved.iter().try_for_each(|row| save(sql, &shelf, row))?;
            for child in &children {
                let theirs = "SELECT id FROM stories WHERE child = ?2 UNION SELECT id FROM follow
                    WHERE shelf = ?1 AND kind IN ('story', 'unmarked') AND parent = ?2";
                told.append(&mut sql.rows(theirs, values![shelf, child])?);
            }
            let ids = children.iter().map(|id| (id.as_str(), "child"));
            for (id, kind) in ids.chain(told.iter().map(|id| (id.as_str(), "story"))) {
                sql.execute(
                    "DELETE FROM follow WHERE shelf = ? AND id = ?",
                    values![shelf, id],
                )?;
                sql.execute(
                    "DELETE FROM bin WHERE keeper = ? AND thing = ?",
                    values![shelf, id],
                )?;
                let note = "INSERT INTO erased VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
                sql.execute(note, values![id, shelf, kind])?;
            }
            stories::erase(sql, &told)?;
            match Quota::NONE.weigh(sql, &shelf) {
                // A backup may be older than the shelf.
                Err(Error::Missing) => Ok(()),
                weighed => weighed,
            }
        })
        .await
    }

    pub async fn all_erased(&self) -> Result<BTreeMap<ShelfId, Erased>, Error> {
        let select = "SELECT id, shelf, kind FROM erased";
        let rows: Vec<(String, ShelfId, String)> =
            self.read(|sql| sql.rows(select, values![])).await?;
        let mut all = BTreeMap::<_, Erased>::new();
        for (id, shelf, kind) in rows {
            let erased = all.entry(shelf).or_default();
            match &*kind {
                "child" => erased.children.push(id.into()),
                _ => erased.stories.push(id.into()),
            }
        }
        Ok(all)
    }

    /// Those of these ids that were a child's or a story's and have been erased, or a voice's or a
    /// drawing's that was taken out.
    pub async fn erased_among(&self, ids: Vec<String>) -> Result<Vec<String>, Error> {
        self.read(move |sql| {
            let select =
                "SELECT id FROM erased WHERE id = ?1 UNION SELECT id FROM withdrawn WHERE id = ?1";
            let find = |id| sql.row(select, values![id]);
            let found = ids.iter().map(find).filter_map(Result::transpose);
            found.collect()
        })
        .await
    }
}
