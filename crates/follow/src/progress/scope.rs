//! Which of a child's stories are pooled or exported.

use language::Lang;
use serde::Deserialize;

use story::{BadInput, ChildId, StoryId, require};

use crate::Error;
use crate::filed::{self, Filed, FiledStory};
use crate::kind::StoryKind;
use crate::lesson_titles::LessonTitles;
use crate::records::{NOT_THERE, Records};

/// With nothing set, all that are the child's own.
#[derive(Default, Deserialize)]
pub struct Scope {
    pub(super) told_in: Option<Lang>,
    kind: Option<StoryKind>,
    /// The id of the first.
    from: Option<StoryId>,
    /// The id of the last.
    to: Option<StoryId>,
}

impl Scope {
    pub(super) fn all_told_in(lang: Lang) -> Self {
        Self {
            told_in: Some(lang),
            ..Self::default()
        }
    }

    /// Oldest first.
    pub(super) async fn stories(
        &self,
        records: &Records,
        child: &ChildId,
    ) -> Result<Vec<Filed<FiledStory>>, Error> {
        let mut all = filed::summaries(records, child).await?;
        all.retain(|filed| self.told_in.is_none_or(|lang| lang == filed.story.lang));
        let position = |id: &StoryId| {
            all.iter()
                .position(|filed| filed.id == *id)
                .ok_or(NOT_THERE)
        };
        let first = self.from.as_ref().map_or(Ok(0), position)?;
        let end = self
            .to
            .as_ref()
            .map_or(Ok(all.len()), |id| position(id).map(|last| last + 1))?;
        require(
            first < end || all.is_empty(),
            BadInput::malformed("`from` comes after `to`"),
        )?;
        let mut stories = Vec::new();
        for filed in &all[first..end] {
            let manner = filed.story.manner;
            if manner.is_own() && self.kind.is_none_or(|kind| kind == manner.kind) {
                stories.extend(filed::find(records, &filed.id).await?);
            }
        }
        let lessons = LessonTitles::read(records).await?;
        for notes in stories.iter_mut().map(|filed| &mut filed.story.notes) {
            notes.lesson = lessons.title(&notes.lesson_id, &notes.lesson);
        }
        Ok(stories)
    }
}

/// Those of the latest one's kind: retellings and inventions are never one sample.
pub(super) fn of_one_kind(mut stories: Vec<Filed<FiledStory>>) -> Vec<Filed<FiledStory>> {
    let kind = stories.last().map(|filed| filed.story.manner.kind);
    stories.retain(|filed| Some(filed.story.manner.kind) == kind);
    stories
}
