//! The stories that a follow-up points to.

use std::collections::HashMap;

use story::{ChildId, Code, ShelfId, Story, StoryId};

use super::rows::row;
use super::{FollowKind, FollowRow};
use crate::{Error, Store, stories};
use database::values;

/// The rows of the stories that count: those that were told, or that the adult marked. A model
/// never does.
const COUNTED: &str = "follow JOIN stories USING (id)
    WHERE shelf = ? AND follow.kind IN ('story', 'unmarked') AND (follow.kind = 'story' OR stage = 2)
        AND telling <> 'model' AND NOT EXISTS (SELECT 1 FROM bin WHERE thing = id)";

impl Store {
    /// Oldest first and without their bodies, each with its story's revision.
    pub async fn counted_stories(
        &self,
        shelf: &ShelfId,
        child: &ChildId,
    ) -> Result<Vec<(FollowRow, u32)>, Error> {
        let (shelf, child) = (shelf.clone(), child.clone());
        let select = format!(
            "SELECT id, parent, follow.at, follow.revision, summary, stories.revision
            FROM {COUNTED} AND parent = ? ORDER BY follow.at, id"
        );
        self.read(move |sql| {
            let counted = |(id, parent, at, revision, summary, told)| {
                let columns = (id, parent, at, revision, summary, String::new());
                (row(FollowKind::Story, columns), told)
            };
            Ok(sql
                .rows(&select, values![shelf, child])?
                .into_iter()
                .map(counted)
                .collect())
        })
        .await
    }

    /// For each child that has stories: its id, their number, and the date of the last.
    pub async fn story_counts(&self, shelf: &ShelfId) -> Result<Vec<(ChildId, u32, i64)>, Error> {
        let shelf = shelf.clone();
        // The notes of a story that the adult has since called a model begin by saying so.
        let select = format!(
            r#"SELECT parent, count(*), max(follow.at) FROM {COUNTED}
                AND body NOT LIKE '{{"corrected_kind":"model"%' GROUP BY parent"#
        );
        self.read(move |sql| sql.rows(&select, values![shelf]))
            .await
    }

    /// For each of a child's stories that has any, how many voices this shelf hears in it.
    pub async fn voice_counts(
        &self,
        shelf: &ShelfId,
        child: &ChildId,
    ) -> Result<HashMap<StoryId, u32>, Error> {
        let (shelf, child) = (shelf.clone(), child.clone());
        let select = "SELECT story, count(*) FROM story_media JOIN media ON id = medium
            WHERE kind = 'voice' AND (shelf = '' OR shelf = ?1)
                AND story IN (SELECT id FROM follow WHERE shelf = ?1 AND parent = ?2)
            GROUP BY story";
        self.read(move |sql| Ok(HashMap::from_iter(sql.rows(select, values![shelf, child])?)))
            .await
    }

    /// A story of this shelf's follow-up, with its row.
    pub async fn followed_story(
        &self,
        shelf: &ShelfId,
        id: &StoryId,
    ) -> Result<Option<(FollowRow, Story)>, Error> {
        let (shelf, id) = (shelf.clone(), id.clone());
        let select = "SELECT id, parent, at, revision, summary, body FROM follow
            WHERE shelf = ? AND id = ? AND kind IN ('story', 'unmarked')";
        self.read(move |sql| {
            let Some(columns) = sql.row(select, values![shelf, id])? else {
                return Ok(None);
            };
            let story = stories::stories(sql, "id = ?", values![id])?.pop();
            Ok(story.map(|story| (row(FollowKind::Story, columns), story)))
        })
        .await
    }

    /// Those of a table's last game, by board.
    pub async fn last_stories_at(&self, code: Code) -> Result<Vec<StoryId>, Error> {
        let select = "SELECT id FROM stories
            WHERE code = ?1 AND game = (SELECT max(game) FROM stories WHERE code = ?1) ORDER BY place";
        self.read(move |sql| sql.rows(select, values![code])).await
    }

    /// Keeps what was worked out from rows, unless they have changed since they were read.
    pub async fn save_summaries(&self, shelf: &ShelfId, rows: Vec<FollowRow>) -> Result<(), Error> {
        let shelf = shelf.clone();
        let update = "UPDATE follow SET summary = ? WHERE shelf = ? AND id = ? AND revision = ?";
        self.write(move |sql| {
            let save = |row: &FollowRow| {
                sql.execute(update, values![row.summary, shelf, row.id, row.revision])
            };
            rows.iter().try_for_each(|row| save(row).map(drop))
        })
        .await
    }
}
