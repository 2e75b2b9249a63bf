//! What the follow-up adds to a story. Later versions must read it: add defaulted fields only.

use std::collections::BTreeMap;

pub use decks::StoryPart;
use measures::Transcript;
use serde::{Deserialize, Serialize};
use story::CardName;
use ts_rs::TS;

use crate::kind::StoryKind;
use crate::lesson::LessonId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Notes {
    /// What the adult says that the story is, whatever its table recorded. It comes first, where
    /// the store looks for it to leave models out of a count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub corrected_kind: Option<StoryKind>,
    /// The lesson's title.
    pub lesson: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson_id: Option<LessonId>,
    pub targets: Vec<String>,
    /// A part that was not marked is not here.
    pub marks: BTreeMap<StoryPart, Mark>,
    pub note: String,
    /// The cards that the story used, as the adult decided.
    pub used: Vec<CardName>,
    /// Once the adult has corrected it on the child's page. It is then measured in place of the text.
    pub transcript: Option<Transcript>,
    /// The version of the rules of counting under which it was corrected.
    #[serde(default)]
    pub transcript_rules: u32,
    /// The story's words when it was corrected, so that those which come later are counted too.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub corrected_from: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "StoryMark")]
pub enum Mark {
    Absent,
    Helped,
    Alone,
}

impl Notes {
    pub(crate) fn are_blank(&self) -> bool {
        self.marks.is_empty()
            && self.corrected_kind.is_none()
            && self.note.is_empty()
            && self.used.is_empty()
            && self.transcript.is_none()
    }
}
