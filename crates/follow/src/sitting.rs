//! A table that was opened for some of the shelf's children.

use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow, LogEnd};
use story::{ChildId, Code};

use crate::Error;
use crate::lesson::LessonId;
use crate::notes::Notes;
use crate::records::{Entry, Records, json};

#[derive(Serialize, Deserialize)]
pub(crate) struct Sitting {
    pub children: Vec<ChildId>,
    /// The lesson's title.
    pub lesson: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson_id: Option<LessonId>,
    pub targets: Vec<String>,
}

impl Entry for Sitting {
    type Id = String;

    const KIND: FollowKind = FollowKind::Table;
}

impl Sitting {
    /// From now on, the stories that its children begin at this table are filed as they are stored.
    pub async fn list(&self, records: &Records, code: Code) -> Result<(), Error> {
        let row = FollowRow {
            parent: code.as_str().into(),
            body: self.first_notes(),
            ..records.new_row(self)
        };
        records.save(vec![row]).await
    }

    /// What each story's notes start as.
    pub fn first_notes(&self) -> String {
        json(&Notes {
            lesson: self.lesson.clone(),
            lesson_id: self.lesson_id.clone(),
            targets: self.targets.clone(),
            ..Notes::default()
        })
    }
}

/// Oldest first.
pub(crate) async fn all(records: &Records) -> Result<Vec<(FollowRow, Sitting, LogEnd)>, Error> {
    let sittings = records.entries::<Sitting>().await?;
    let codes = sittings.iter().map(|(row, _)| row.parent.parse());
    let ends = records
        .store()
        .log_ends(codes.collect::<Result<_, _>>()?)
        .await?;
    let whole = |((row, sitting), end)| (row, sitting, end);
    Ok(sittings.into_iter().zip(ends).map(whole).collect())
}

pub(crate) async fn forget_ended(records: &Records) -> Result<(), Error> {
    let ended = all(records)
        .await?
        .into_iter()
        .filter(|(.., end)| end.records == 0);
    let ended: Vec<String> = ended.map(|(row, ..)| row.id).collect();
    match ended.is_empty() {
        true => Ok(()),
        false => records.delete(Vec::new(), ended).await,
    }
}
