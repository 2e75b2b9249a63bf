//! A child's page: the measures of their stories over time, the transcripts behind them, and the
//! files made from them. `docs/measures.md` describes the routes.

pub mod files;
pub mod goals;
pub mod grid;
mod report;
mod scope;
mod spreadsheet;
pub mod transcript;
mod trend;
pub mod voices;
mod wording;

use std::collections::BTreeMap;

use language::Lang;
use measures::{Counts, Measures, Sample};
use serde::Serialize;
use ts_rs::TS;

use platform::Weight;
use story::{ChildId, StoryId};

use crate::Error;
use crate::child::{self, Child};
use crate::filed::{self, Filed, StorySummary};
use crate::kind::{Manner, StoryKind, Tally};
use crate::lesson::LessonId;
use crate::lesson_titles::LessonTitles;
use crate::notes::{Mark, StoryPart};
use crate::records::Records;
pub use scope::Scope;
use trend::Point;

/// It is made from summaries alone: no story's text is read for it.
#[derive(Serialize, TS)]
#[ts(rename = "ChildProgress")]
pub struct Progress {
    child: Child,
    /// The language of these stories. Figures in two languages cannot share a chart.
    told_in: Lang,
    bilingual: bool,
    tally: Tally,
    /// The kind of story that `trend` is of.
    kind: StoryKind,
    /// Of every kind, oldest first.
    stories: Vec<Row>,
    trend: Vec<Point>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ProgressRow")]
struct Row {
    id: StoryId,
    #[ts(type = "number")]
    at: i64,
    lesson: Option<String>,
    /// Unless the lesson was deleted.
    lesson_id: Option<LessonId>,
    manner: Manner,
    marks: BTreeMap<StoryPart, Mark>,
    counts: Counts,
    /// How many recordings it has.
    voices: u32,
}

/// By default, in the language and of the kind of the latest story.
pub async fn describe(
    records: &Records,
    id: &ChildId,
    told_in: Option<Lang>,
    kind: Option<StoryKind>,
) -> Result<Progress, Error> {
    let child = child::read(records, id).await?;
    let all = filed::summaries(records, id).await?;
    let is_used = |lang: &Lang| all.iter().any(|filed| filed.story.lang == *lang);
    let bilingual = Lang::ALL.iter().all(is_used);
    let (told_in, all) = filed::in_one_language(all, told_in);
    let manners = || {
        all.iter()
            .map(|filed| filed.story.manner)
            .filter(|manner| manner.is_own())
    };
    let kind = kind.filter(|kind| manners().any(|manner| manner.kind == *kind));
    let kind = kind.or(manners().next_back().map(|manner| manner.kind));
    let (kind, tally) = (kind.unwrap_or_default(), manners().collect());
    let lessons = LessonTitles::read(records).await?;
    let voices = records.store().voice_counts(&records.shelf, id).await?;
    let row = |Filed { id, at, story, .. }: Filed<StorySummary>| Row {
        voices: voices.get(&id).copied().unwrap_or_default(),
        id,
        at,
        lesson: lessons.title(&story.lesson_id, &story.lesson),
        lesson_id: lessons.id(&story.lesson_id, &story.lesson),
        manner: story.manner,
        marks: story.marks,
        counts: story.counts,
    };
    let stories: Vec<Row> = all.into_iter().map(row).collect();
    let charted = stories.iter().filter(|row| row.manner.kind == kind);
    Ok(Progress {
        child,
        told_in,
        bilingual,
        tally,
        kind,
        trend: trend::of(charted.map(|row| (row.at, row.counts))),
        stories,
    })
}

pub async fn pool(records: &Records, id: &ChildId, scope: Scope) -> Result<Measures, Error> {
    child::read(records, id).await?;
    let stories = scope::of_one_kind(scope.stories(records, id).await?);
    let pooling = records.platform().aside(Weight::Brief, async move || {
        let mut sample = Sample::default();
        for Filed { story, .. } in &stories {
            sample.add(&story.transcribed(), &story.notes.targets);
        }
        sample.measures()
    });
    Ok(pooling.await?)
}
