//! What the adult notes while a child tells. It never passes through a table, so no seat can get it.

use std::collections::BTreeMap;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use decks::{Card, Kind};
use language::{Element, Family, Lang, Reading, length, tidy_prose};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::CardName;
use super::child::Child;
use super::filing::FollowedTable;
use super::follower::Follower;
use super::roll::NOT_THERE;
use super::story::{Filed, FiledStory, Mark, StoryPart};
use crate::code::Code;
use crate::http::Path;
use crate::problem::{Problem, require};
use crate::shelf::ShelfRefusal;

const MAX_NOTE: usize = 4_000;

/// One tap. Each changes one thing, so two devices can observe one story.
#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(super) enum Observation {
    /// With no mark, the part is no longer marked.
    Mark {
        part: StoryPart,
        mark: Option<Mark>,
    },
    Note {
        note: String,
    },
    Card {
        card: CardName,
        used: bool,
    },
}

#[derive(Serialize, TS)]
pub(super) struct ObservedStory {
    id: String,
    revision: u32,
    child: Child,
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
pub(super) struct ObservedTable {
    /// Those of the game in hand.
    stories: Vec<ObservedStory>,
    /// The id of the one that is being told.
    telling: Option<String>,
}

impl Observation {
    fn apply(&self, story: &mut FiledStory) -> Result<(), Problem> {
        match self {
            Self::Mark { part, mark } => {
                story.marks.remove(part);
                story.marks.extend(mark.map(|mark| (*part, mark)));
            }
            Self::Note { note } => {
                story.note = tidy_prose(note).trim().to_owned();
                let too_long = ShelfRefusal::NoteTooLong { max: MAX_NOTE };
                require(length(&story.note) <= MAX_NOTE, too_long.into())?;
            }
            Self::Card { card, used } => {
                let held = story.cards.iter().any(|held| CardName::of(held) == *card);
                require(held, NOT_THERE)?;
                story.used.retain(|other| other != card);
                story.used.extend(used.then(|| card.clone()));
            }
        }
        Ok(())
    }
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
            used: story.used.contains(&CardName::of(card)),
            heard: span.and_then(|span| Some(text.get(span)?.to_owned())),
        }
    };
    story.cards.iter().map(observed).collect()
}

impl Follower {
    async fn observed(&self, filed: Filed<FiledStory>) -> Result<ObservedStory, Problem> {
        let child = self.child(&filed.child).await?;
        // A long story takes the referee a while. A tap must not queue behind the heavy work.
        let judging = tokio::task::spawn_blocking(move || ObservedStory {
            cards: with_suggestions(&filed.story),
            id: filed.id,
            revision: filed.revision,
            child,
            targets: filed.story.targets,
            marks: filed.story.marks,
            note: filed.story.note,
        });
        Ok(judging.await.map_err(|_| ShelfRefusal::WorkFailed)?)
    }
}

pub(super) async fn table(
    follower: Follower,
    Path(code): Path<String>,
) -> Result<Json<ObservedTable>, Problem> {
    let code: Code = code.parse()?;
    let filing = follower.file().await;
    let tables = follower.entries::<FollowedTable>().await?;
    let found = tables
        .into_iter()
        .rfind(|(row, _)| row.parent == code.as_str());
    let (_, table) = found.ok_or(NOT_THERE)?;
    if table.stories.is_empty() {
        filing?;
    }
    let mut stories = Vec::new();
    for id in &table.stories {
        if let Some(filed) = follower.find_story(id).await? {
            stories.push(follower.observed(filed).await?);
        }
    }
    let telling = table.telling;
    Ok(Json(ObservedTable { stories, telling }))
}

pub(super) async fn read(
    follower: Follower,
    Path(id): Path<String>,
) -> Result<Json<ObservedStory>, Problem> {
    let filed = follower.story(&id).await?;
    follower.observed(filed).await.map(Json)
}

pub(super) async fn observe(
    follower: Follower,
    Path(id): Path<String>,
    observation: Result<Json<Observation>, JsonRejection>,
) -> Result<Json<ObservedStory>, Problem> {
    let Json(observation) = observation?;
    let changing = follower.change_story(&id, |filed| observation.apply(&mut filed.story));
    follower.observed(changing.await?).await.map(Json)
}
