//! What the adult notes while a child tells. It never passes through a table, so no seat can get it.

use std::collections::BTreeMap;

use decks::{Card, Kind};
use language::{Family, Lang, length, tidy_prose};
use referee::{Element, Reading};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use platform::Weight;
use story::{CardName, ChildId, Code, StoryId, require};

use crate::child::{self, Child};
use crate::filed::{self, Filed, FiledStory};
use crate::kind::StoryKind;
use crate::merge::merge;
use crate::notes::{Mark, StoryPart};
use crate::records::{Entry, NOT_THERE, Records};
use crate::sitting::Sitting;
use crate::{Error, Refusal};

const MAX_NOTE: usize = 4_000;

/// One tap. Each changes one thing, so two devices can observe one story.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Observation {
    /// With no mark, the part is no longer marked.
    Mark {
        part: StoryPart,
        mark: Option<Mark>,
    },
    Note {
        note: String,
        /// The note that this one grew from. With it, another device's lines are kept.
        #[ts(optional)]
        from: Option<String>,
    },
    Card {
        card: CardName,
        used: bool,
    },
    /// Corrects what the story is counted as.
    Kind {
        kind: StoryKind,
    },
}

#[derive(Serialize, TS)]
pub struct ObservedStory {
    id: StoryId,
    revision: u32,
    child: Child,
    child_id: ChildId,
    kind: StoryKind,
    targets: Vec<String>,
    cards: Vec<ObservedCard>,
    marks: BTreeMap<StoryPart, Mark>,
    note: String,
}

#[derive(Serialize, TS)]
struct ObservedCard {
    card: Card,
    used: bool,
    /// The words in which the referee finds it.
    heard: Option<String>,
}

#[derive(Serialize, TS)]
pub struct ObservedTable {
    /// Those of the table's last game.
    stories: Vec<ObservedStory>,
    /// The id of the one that is being told.
    telling: Option<StoryId>,
}

impl Observation {
    fn apply(&self, story: &mut FiledStory) -> Result<(), Error> {
        match self {
            Self::Mark { part, mark } => {
                story.notes.marks.remove(part);
                story.notes.marks.extend(mark.map(|mark| (*part, mark)));
            }
            Self::Note { note, from } => {
                let mut note = checked(note)?;
                if let Some(from) = from {
                    note = checked(&merge(&story.notes.note, tidy_prose(from).trim(), &note))?;
                }
                story.notes.note = note;
            }
            Self::Kind { kind } => {
                (story.notes.corrected_kind, story.manner.kind) = (Some(*kind), *kind);
            }
            Self::Card { card, used } => {
                let held = story.cards.iter().any(|held| CardName::of(held) == *card);
                require(held, NOT_THERE)?;
                story.notes.used.retain(|other| other != card);
                story.notes.used.extend(used.then(|| card.clone()));
            }
        }
        Ok(())
    }
}

fn checked(note: &str) -> Result<String, Error> {
    let note = tidy_prose(note).trim().to_owned();
    let too_long = Refusal::NoteTooLong { max: MAX_NOTE };
    require(length(&note) <= MAX_NOTE, too_long)?;
    Ok(note)
}

fn element(card: &Card, lang: Lang) -> Element {
    let family = match card.kind {
        Kind::Character => Family::Character,
        Kind::Place => Family::Place,
        Kind::Solution => Family::Item,
        _ => Family::Event,
    };
    Element::new(card.label.get(lang), family, card.words.get(lang), lang)
}

fn with_suggestions(story: &FiledStory) -> Vec<ObservedCard> {
    let text = story.latest_text();
    let reading = Reading::new(&text, story.lang);
    let observed = |card: &Card| {
        let opinion = reading.judge(&element(card, story.lang));
        let span = opinion.span.filter(|_| opinion.mentioned);
        ObservedCard {
            card: card.clone(),
            used: story.notes.used.contains(&CardName::of(card)),
            heard: span.and_then(|span| Some(text.get(span)?.to_owned())),
        }
    };
    story.cards.iter().map(observed).collect()
}

async fn observed(records: &Records, filed: Filed<FiledStory>) -> Result<ObservedStory, Error> {
    let child = child::read(records, &filed.child).await?;
    // A long story takes the referee a while. A tap must not queue behind the heavy work.
    let judging = records
        .platform()
        .aside(Weight::Light, async move || ObservedStory {
            cards: with_suggestions(&filed.story),
            id: filed.id,
            revision: filed.revision,
            child,
            child_id: filed.child,
            kind: filed.story.manner.kind,
            targets: filed.story.notes.targets,
            marks: filed.story.notes.marks,
            note: filed.story.notes.note,
        });
    Ok(judging.await?)
}

pub async fn table(records: &Records, code: Code) -> Result<ObservedTable, Error> {
    let sittings = records
        .store()
        .follow_rows(&records.shelf, Sitting::KIND, Some(code.as_str()));
    require(!sittings.await?.is_empty(), NOT_THERE)?;
    let (mut stories, mut telling) = (Vec::new(), None);
    for id in records.store().last_stories_at(code).await? {
        // The adult's own telling is nobody's to mark, unless it was called a model here.
        let found = filed::find(records, &id).await?;
        let is_listed = |Filed { story, .. }: &Filed<FiledStory>| {
            story.manner.is_own() || story.notes.corrected_kind.is_some()
        };
        if let Some(filed) = found.filter(is_listed) {
            telling = telling.or(filed.story.under_way.then_some(id));
            stories.push(observed(records, filed).await?);
        }
    }
    Ok(ObservedTable { stories, telling })
}

pub async fn read(records: &Records, id: &StoryId) -> Result<ObservedStory, Error> {
    observed(records, filed::read(records, id).await?).await
}

pub async fn observe(
    records: &Records,
    id: &StoryId,
    observation: Observation,
) -> Result<ObservedStory, Error> {
    let changing = filed::change(records, id, |story| observation.apply(story));
    observed(records, changing.await?).await
}
