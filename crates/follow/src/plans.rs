//! The curriculum as lessons like any other. They are not stored, so every shelf has the latest.

use language::Lang;
use serde::Serialize;
use ts_rs::TS;

use crate::curriculum::{self, Plan, PlannedLesson};
use crate::lesson::{Lesson, LessonId, Method};
use crate::records::Records;
use crate::{Error, model};

#[derive(Serialize, TS)]
pub struct ReadyPlan {
    /// Its deck.
    theme: String,
    title: String,
    summary: String,
    lessons: Vec<ReadyLesson>,
}

#[derive(Serialize, TS)]
struct ReadyLesson {
    id: LessonId,
    value: Lesson,
    minutes: u16,
    /// The title of its model story.
    story: String,
    level: u8,
    picture: Option<String>,
}

pub fn all(lang: Lang) -> Vec<ReadyPlan> {
    let ready = |plan: &Plan, planned: &PlannedLesson| {
        let story = planned.story(lang)?;
        Some(ReadyLesson {
            id: planned.id.as_str().into(),
            value: as_lesson(plan, planned, lang),
            minutes: planned.minutes(),
            story: story.title.clone(),
            level: story.level,
            picture: model::cover(story),
        })
    };
    let listed = |plan: &Plan| ReadyPlan {
        theme: plan.deck.clone(),
        title: plan.title.get(lang).clone(),
        summary: plan.summary.get(lang).clone(),
        lessons: plan
            .lessons
            .iter()
            .filter_map(|planned| ready(plan, planned))
            .collect(),
    };
    curriculum::plans().iter().map(listed).collect()
}

pub(crate) fn has(id: &LessonId) -> bool {
    curriculum::find(id.as_str()).is_some()
}

pub fn lesson(id: &LessonId, lang: Lang) -> Option<Lesson> {
    let (plan, planned) = curriculum::find(id.as_str())?;
    Some(as_lesson(plan, planned, lang))
}

/// A ready-made one, or else one of the shelf's.
pub async fn find(records: &Records, id: &LessonId, lang: Lang) -> Result<Lesson, Error> {
    match lesson(id, lang) {
        Some(ready) => Ok(ready),
        None => Ok(records.entry(id).await?.1),
    }
}

fn as_lesson(plan: &Plan, planned: &PlannedLesson, lang: Lang) -> Lesson {
    let mut lesson = Lesson {
        title: planned.title.get(lang).clone(),
        built_in: false,
        themes: vec![plan.deck.clone()],
        targets: planned.words.get(lang).clone(),
        teaching: Method {
            steps: planned.steps.iter().map(|timed| timed.step).collect(),
            fading: planned.fading,
            model: Some(planned.model.as_str().into()),
        },
        aim: planned.aim.get(lang).clone(),
        home: planned.home.get(lang).clone(),
        ..Lesson::usual()
    };
    lesson.rules.parts = planned.parts;
    lesson
}
