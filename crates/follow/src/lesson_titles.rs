//! Finds the lesson of a story or a table, whatever it has been renamed since.

use crate::lesson::{Lesson, LessonId};
use crate::records::Records;
use crate::{Error, plans};

/// Oldest first.
pub(crate) struct LessonTitles(Vec<(LessonId, Lesson)>);

impl LessonTitles {
    pub async fn read(records: &Records) -> Result<Self, Error> {
        let lessons = records.entries::<Lesson>().await?.into_iter();
        Ok(Self(
            lessons
                .map(|(row, lesson)| (row.id.into(), lesson))
                .collect(),
        ))
    }

    /// `None` if it was deleted. What release 0.2.0 stored has a title and no id.
    pub fn id(&self, id: &Option<LessonId>, title: &Option<String>) -> Option<LessonId> {
        let own = self.find(id, title).map(|(id, _)| id);
        own.or(id.as_ref().filter(|id| plans::has(id))).cloned()
    }

    /// Today's or, if it was deleted, the one that it had.
    pub fn title(&self, id: &Option<LessonId>, title: &Option<String>) -> Option<String> {
        let today = self.find(id, title).map(|(_, lesson)| &lesson.title);
        today.or(title.as_ref()).cloned()
    }

    fn find(&self, id: &Option<LessonId>, title: &Option<String>) -> Option<&(LessonId, Lesson)> {
        self.0.iter().find(|(own, lesson)| match id {
            Some(id) => id == own,
            None => title.as_ref() == Some(lesson.first_title.as_ref().unwrap_or(&lesson.title)),
        })
    }
}
