//! A story, as it is filed under its child. Later versions must read it: add defaulted fields only.

use std::collections::BTreeMap;

use decks::Card;
use language::{Counts, Lang, Transcript};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};
use ts_rs::TS;

use super::CardName;
use super::follower::Follower;
use super::roll::{NOT_THERE, json, parse, retried};
use crate::problem::Problem;

/// After Stein and Glenn's story grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StoryPart {
    Time,
    Place,
    Character,
    Problem,
    Reaction,
    Goal,
    Attempt,
    Outcome,
    Feeling,
}

impl StoryPart {
    pub const ALL: [Self; 9] = [
        Self::Time,
        Self::Place,
        Self::Character,
        Self::Problem,
        Self::Reaction,
        Self::Goal,
        Self::Attempt,
        Self::Outcome,
        Self::Feeling,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StoryMark")]
pub(crate) enum Mark {
    Absent,
    Helped,
    Alone,
}

#[derive(Clone, Debug, Serialize, TS)]
pub(crate) struct Filed<T> {
    pub id: String,
    pub child: String,
    /// When its game was dealt, in milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    pub revision: u32,
    pub story: T,
}

/// Filing changes `cards`, `feeling`, `text` and `told`. The rest is the adult's.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
pub(crate) struct FiledStory {
    pub lang: Lang,
    /// The lesson's title.
    pub lesson: Option<String>,
    pub targets: Vec<String>,
    pub cards: Vec<Card>,
    pub feeling: Option<Card>,
    /// As it was written at the table.
    pub text: String,
    /// Whether the child got to its end.
    pub told: bool,
    /// A part that was not marked is not here.
    pub marks: BTreeMap<StoryPart, Mark>,
    pub note: String,
    /// The cards that the story used, as the adult decided.
    pub used: Vec<CardName>,
    /// Once the adult has corrected it on the child's page. It is then measured in place of `text`.
    pub transcript: Option<Transcript>,
}

/// All that a list or a chart needs of a story, so that neither reads any text.
/// It is stored, so a change to how words are counted must count the stored stories again.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub(crate) struct StorySummary {
    pub lang: Lang,
    pub lesson: Option<String>,
    pub cards: Vec<CardName>,
    pub counts: Counts,
    pub marks: BTreeMap<StoryPart, Mark>,
}

impl FiledStory {
    /// Worked out at every save.
    fn summary(&self) -> StorySummary {
        StorySummary {
            lang: self.lang,
            lesson: self.lesson.clone(),
            cards: self.cards.iter().map(CardName::of).collect(),
            counts: self.transcribed().measures(&self.targets).counts,
            marks: self.marks.clone(),
        }
    }

    /// The child's words, as the adult last corrected them.
    pub(super) fn latest_text(&self) -> String {
        let corrected = self.transcript.as_ref().map(Transcript::child_text);
        corrected.unwrap_or_else(|| self.text.clone())
    }

    fn kind(&self) -> FollowKind {
        let observed = !(self.marks.is_empty() && self.note.is_empty() && self.used.is_empty());
        match self.told || observed || !self.text.is_empty() || self.transcript.is_some() {
            true => FollowKind::Story,
            false => FollowKind::Untold,
        }
    }
}

impl Filed<FiledStory> {
    pub(super) fn row(&self) -> FollowRow {
        FollowRow {
            kind: self.story.kind(),
            id: self.id.clone(),
            parent: self.child.clone(),
            at: self.at,
            revision: self.revision,
            summary: json(&self.story.summary()),
            body: json(&self.story),
        }
    }
}

fn filed<T: DeserializeOwned>(row: &FollowRow, story: &str) -> Result<Filed<T>, Problem> {
    Ok(Filed {
        id: row.id.clone(),
        child: row.parent.clone(),
        at: row.at,
        revision: row.revision,
        story: parse(story)?,
    })
}

impl Follower {
    /// Oldest first.
    pub async fn summaries(&self, child: &str) -> Result<Vec<Filed<StorySummary>>, Problem> {
        self.file_quietly().await;
        let store = &self.app.store;
        let rows = store.follow_rows(&self.shelf, FollowKind::Story, Some(child));
        let rows = rows.await?;
        rows.iter().map(|row| filed(row, &row.summary)).collect()
    }

    /// Oldest first.
    pub async fn stories(&self, child: &str) -> Result<Vec<Filed<FiledStory>>, Problem> {
        self.file_quietly().await;
        let store = &self.app.store;
        let rows = store.whole_follow_rows(&self.shelf, FollowKind::Story, child);
        let rows = rows.await?;
        rows.iter().map(|row| filed(row, &row.body)).collect()
    }

    pub async fn story(&self, id: &str) -> Result<Filed<FiledStory>, Problem> {
        self.find_story(id).await?.ok_or(NOT_THERE)
    }

    /// Told or not. It may be told between two readings, so the untold are looked at first.
    pub(super) async fn find_story(&self, id: &str) -> Result<Option<Filed<FiledStory>>, Problem> {
        for kind in [FollowKind::Untold, FollowKind::Story] {
            if let Some(row) = self.app.store.follow_row(&self.shelf, kind, id).await? {
                return filed(&row, &row.body).map(Some);
            }
        }
        Ok(None)
    }

    /// `change` is run again if the story was saved by another meanwhile.
    pub async fn change_story(
        &self,
        id: &str,
        change: impl Fn(&mut Filed<FiledStory>) -> Result<(), Problem> + Sync,
    ) -> Result<Filed<FiledStory>, Problem> {
        retried(|| async {
            let mut filed = self.story(id).await?;
            change(&mut filed)?;
            self.save(vec![filed.row()]).await?;
            filed.revision += 1;
            Ok(filed)
        })
        .await
    }
}
