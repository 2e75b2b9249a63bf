//! Stories are read from their tables' logs: whenever the follow-up is looked at, and every hour.
//! So no device has to be awake or unlocked when a story ends, and a crash loses none.

use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow, LogEnd};

use super::child::Child;
use super::follower::Follower;
use super::roll::{Entry, json, retried};
use super::story::{Filed, FiledStory};
use crate::builder::Telling;
use crate::problem::Problem;
use crate::table;

/// A table that was opened for some of the shelf's children.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct FollowedTable {
    pub children: Vec<String>,
    pub lesson: Option<String>,
    pub targets: Vec<String>,
    /// How many of its records have been read.
    pub filed: u32,
    /// The stories of the game in hand, in the order of the boards.
    pub stories: Vec<String>,
    /// The one that is being told.
    pub telling: Option<String>,
}

impl Entry for FollowedTable {
    const KIND: FollowKind = FollowKind::Table;
}

impl Follower {
    pub(super) async fn tables(&self) -> Result<Vec<(FollowRow, FollowedTable, LogEnd)>, Problem> {
        let tables = self.entries::<FollowedTable>().await?;
        let codes = tables.iter().map(|(row, _)| row.parent.clone()).collect();
        let ends = self.app.store.log_ends(codes).await?;
        let whole = |((row, table), end)| (row, table, end);
        Ok(tables.into_iter().zip(ends).map(whole).collect())
    }

    /// Brings in what was told since the last time. A table that fails does not hold up the others.
    pub(super) async fn file(&self) -> Result<(), Problem> {
        let mut outcome = Ok(());
        for (row, table, end) in self.tables().await? {
            if end.records == 0 {
                self.delete(Vec::new(), vec![row.id]).await?;
            } else if end.records != table.filed {
                outcome = outcome.and(retried(|| self.file_table(&row.id)).await);
            }
        }
        outcome
    }

    /// What is filed already can be read whatever goes wrong, which the follow-up's first page tells.
    pub(super) async fn file_quietly(&self) {
        let _ = self.file().await;
    }

    /// The table's row is saved with its stories, so an older reading cannot overwrite a newer.
    async fn file_table(&self, id: &str) -> Result<(), Problem> {
        let (row, mut table) = self.entry::<FollowedTable>(id).await?;
        let log = table::tellings(&self.app, row.parent.parse()?).await?;
        let children = self.entries::<Child>().await?;
        (table.filed, table.stories, table.telling) = (log.records, Vec::new(), None);
        let mut saved = Vec::new();
        for (&dealt, tellings) in &log.games {
            for telling in tellings {
                if children.iter().all(|(row, _)| row.id != telling.child) {
                    continue;
                }
                let mut filed = match self.find_story(&telling.id).await? {
                    Some(filed) => filed,
                    None => {
                        let at = self.app.store.record_date(&row.parent, dealt).await?;
                        table.blank_story(telling, at)
                    }
                };
                let before = json(&filed.story);
                filed.story.take_down(telling);
                if filed.revision == 0 || json(&filed.story) != before {
                    saved.push(filed.row());
                }
                if log.in_hand == Some(dealt) {
                    table.stories.push(filed.id.clone());
                    table.telling = table.telling.or(telling.under_way.then_some(filed.id));
                }
            }
        }
        saved.push(table.in_place_of(row));
        self.save(saved).await
    }
}

impl FollowedTable {
    fn blank_story(&self, telling: &Telling, at: i64) -> Filed<FiledStory> {
        Filed {
            id: telling.id.clone(),
            child: telling.child.clone(),
            at,
            revision: 0,
            story: FiledStory {
                lang: telling.lang,
                lesson: self.lesson.clone(),
                targets: self.targets.clone(),
                ..FiledStory::default()
            },
        }
    }
}

impl FiledStory {
    fn take_down(&mut self, telling: &Telling) {
        self.cards.clone_from(&telling.cards);
        self.feeling.clone_from(&telling.feeling);
        self.text.clone_from(&telling.text);
        self.told = telling.told;
    }
}
