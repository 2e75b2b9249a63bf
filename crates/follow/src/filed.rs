//! A story as the follow-up reads it. Nothing of it is copied, so nothing can fall behind.

use std::borrow::Cow;
use std::collections::BTreeMap;

use decks::Card;
use language::Lang;
use measures::{Counts, RULES, Transcript};
use serde::{Deserialize, Serialize};
use store::{FollowKind, FollowRow};

use platform::Weight;
use story::{CardName, ChildId, Story, StoryId};

use crate::Error;
use crate::kind::Manner;
use crate::lesson::LessonId;
use crate::notes::{Mark, Notes, StoryPart};
use crate::records::{NOT_THERE, Records, json, parse, retried};

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Filed<T> {
    pub id: StoryId,
    pub child: ChildId,
    /// When its game was dealt, in milliseconds since 1970.
    pub at: i64,
    /// It moves with the story, and with the notes.
    pub revision: u32,
    pub story: T,
}

/// A story as it was told, with the adult's notes.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct FiledStory {
    pub lang: Lang,
    pub cards: Vec<Card>,
    pub feeling: Option<Card>,
    pub text: String,
    /// Whether the child got to its end.
    pub told: bool,
    #[serde(flatten)]
    pub manner: Manner,
    /// The pictures that were laid, if it was told by pointing.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Card>,
    #[serde(skip)]
    pub under_way: bool,
    #[serde(skip)]
    pub teller: Option<String>,
    #[serde(flatten)]
    pub notes: Notes,
}

/// All that a list or a chart needs of a story, so that neither reads any text. It is kept until the
/// story, its notes or the rules of counting change.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct StorySummary {
    /// The story's, when this was worked out.
    revision: u32,
    /// The version of the rules that counted it.
    rules: u32,
    pub lang: Lang,
    pub lesson: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lesson_id: Option<LessonId>,
    #[serde(default)]
    pub manner: Manner,
    pub cards: Vec<CardName>,
    pub counts: Counts,
    pub marks: BTreeMap<StoryPart, Mark>,
}

impl FiledStory {
    fn of(story: &Story, mut notes: Notes) -> Self {
        let (lang, text) = (story.head.lang, story.text());
        let teller = story.head.tellers.first().cloned();
        if let Some(corrected) = &mut notes.transcript {
            if notes.transcript_rules != RULES {
                *corrected = corrected.renewed();
            }
            let gained = text.strip_prefix(&std::mem::take(&mut notes.corrected_from));
            let gained = Transcript::told_by(teller.as_deref(), gained.unwrap_or_default(), lang);
            corrected.utterances.extend(gained.utterances);
        }
        Self {
            lang,
            cards: story.cards().cloned().collect(),
            feeling: story.head.ending.clone(),
            text,
            told: story.head.finished,
            manner: Manner::of(story.head.telling, notes.corrected_kind, story.is_pointed()),
            line: story.pointed().cloned().collect(),
            under_way: story.head.under_way,
            teller,
            notes,
        }
    }

    pub fn read(&self, text: &str) -> Transcript {
        Transcript::told_by(self.teller.as_deref(), text, self.lang)
    }

    /// What was said: as the adult corrected it, or else as it was written at the table. Pointing says
    /// nothing.
    pub fn transcribed(&self) -> Cow<'_, Transcript> {
        match &self.notes.transcript {
            _ if self.manner.pointed => Cow::Owned(self.read("")),
            Some(corrected) => Cow::Borrowed(corrected),
            None => Cow::Owned(self.read(&self.text)),
        }
    }

    /// The child's words, as the adult last corrected them.
    pub fn latest_text(&self) -> String {
        let corrected = self.notes.transcript.as_ref().map(Transcript::child_text);
        corrected.unwrap_or_else(|| self.text.clone())
    }

    fn summary(&self, revision: u32) -> StorySummary {
        StorySummary {
            revision,
            rules: RULES,
            lang: self.lang,
            lesson: self.notes.lesson.clone(),
            lesson_id: self.notes.lesson_id.clone(),
            manner: self.manner,
            cards: self.cards.iter().map(CardName::of).collect(),
            counts: self.transcribed().measures(&self.notes.targets).counts,
            marks: self.notes.marks.clone(),
        }
    }
}

fn filed<T>(row: &FollowRow, story_revision: u32, story: T) -> Filed<T> {
    Filed {
        id: row.id.clone().into(),
        child: row.parent.clone().into(),
        at: row.at,
        revision: row.revision + story_revision,
        story,
    }
}

/// Its row, its story's revision, and both together.
async fn load(
    records: &Records,
    id: &StoryId,
) -> Result<Option<(FollowRow, u32, FiledStory)>, Error> {
    let Some((row, story)) = records.store().followed_story(&records.shelf, id).await? else {
        return Ok(None);
    };
    let whole = FiledStory::of(&story, parse(&row.body)?);
    Ok(Some((row, story.revision, whole)))
}

/// Told or not.
pub(crate) async fn find(
    records: &Records,
    id: &StoryId,
) -> Result<Option<Filed<FiledStory>>, Error> {
    Ok(load(records, id)
        .await?
        .map(|(row, revision, story)| filed(&row, revision, story)))
}

pub(crate) async fn read(records: &Records, id: &StoryId) -> Result<Filed<FiledStory>, Error> {
    find(records, id).await?.ok_or(NOT_THERE)
}

/// Those that were told or marked, oldest first.
pub(crate) async fn stories(
    records: &Records,
    child: &ChildId,
) -> Result<Vec<Filed<FiledStory>>, Error> {
    let mut stories = Vec::new();
    for (row, _) in records
        .store()
        .counted_stories(&records.shelf, child)
        .await?
    {
        stories.extend(find(records, &row.id.into()).await?);
    }
    Ok(stories)
}

/// The same, without their text.
pub(crate) async fn summaries(
    records: &Records,
    child: &ChildId,
) -> Result<Vec<Filed<StorySummary>>, Error> {
    let (mut summaries, mut renewed) = (Vec::new(), Vec::new());
    for (row, revision) in records
        .store()
        .counted_stories(&records.shelf, child)
        .await?
    {
        let kept = parse::<StorySummary>(&row.summary).ok();
        if let Some(summary) =
            kept.filter(|summary| (summary.revision, summary.rules) == (revision, RULES))
        {
            summaries.push(filed(&row, revision, summary));
        } else if let Some((row, revision, story)) = load(records, &row.id.into()).await? {
            let counting = async move || story.summary(revision);
            let summary = records.platform().aside(Weight::Light, counting).await?;
            renewed.push(FollowRow {
                summary: json(&summary),
                body: String::new(),
                ..row.clone()
            });
            summaries.push(filed(&row, revision, summary));
        }
    }
    if !renewed.is_empty() {
        // On a full disk they are worked out again next time.
        let _ = records
            .store()
            .save_summaries(&records.shelf, renewed)
            .await;
    }
    Ok(summaries)
}

/// Those in the language asked for or, if the child has none in it, in that of their latest.
pub(crate) fn in_one_language(
    mut stories: Vec<Filed<StorySummary>>,
    wanted: Option<Lang>,
) -> (Lang, Vec<Filed<StorySummary>>) {
    let is_used = |lang: &Lang| stories.iter().any(|filed| filed.story.lang == *lang);
    let latest = stories.iter().rfind(|filed| filed.story.manner.is_own());
    let latest = latest.or(stories.last()).map(|filed| filed.story.lang);
    let lang = wanted.filter(is_used).or(latest).unwrap_or_default();
    stories.retain(|filed| filed.story.lang == lang);
    (lang, stories)
}

/// Changes a story's notes. `change` is run again if another saved them meanwhile.
pub(crate) async fn change(
    records: &Records,
    id: &StoryId,
    change: impl Fn(&mut FiledStory) -> Result<(), Error> + Sync,
) -> Result<Filed<FiledStory>, Error> {
    retried(|| async {
        let (row, revision, mut story) = load(records, id).await?.ok_or(NOT_THERE)?;
        change(&mut story)?;
        let mut notes = story.notes.clone();
        if notes.transcript.is_some() {
            notes.corrected_from.clone_from(&story.text);
            notes.transcript_rules = RULES;
        }
        let changed = filed(&row, revision + 1, story);
        let kind = if notes.are_blank() {
            FollowKind::Unmarked
        } else {
            FollowKind::Story
        };
        let (summary, body) = (String::new(), json(&notes));
        records
            .save(vec![FollowRow {
                kind,
                summary,
                body,
                ..row
            }])
            .await?;
        Ok(changed)
    })
    .await
}
