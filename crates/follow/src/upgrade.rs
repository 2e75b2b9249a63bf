//! A follow-up of schema 5 held its own copy of each story.

use decks::{Card, GameKind};
use language::Lang;
use serde::Deserialize;
use store::{FollowKind, FollowRow, Store};
use story::{ChildId, Episode, Head, Stage, Story, StoryId};

use crate::child::Child;
use crate::notes::Notes;
use crate::records::{json, parse};
use crate::sitting::Sitting;

#[derive(Deserialize)]
struct Copy {
    lang: Lang,
    cards: Vec<Card>,
    feeling: Option<Card>,
    text: String,
    told: bool,
}

/// What the row becomes, with the story that it held. `None` if it cannot be read.
pub async fn row(
    store: &Store,
    row: &FollowRow,
) -> Result<Option<(FollowRow, Option<Story>)>, store::Error> {
    let row = row.clone();
    if row.kind == FollowKind::Table {
        let Ok(sitting) = parse::<Sitting>(&row.summary) else {
            return Ok(None);
        };
        let (summary, body) = (json(&sitting), sitting.first_notes());
        return Ok(Some((
            FollowRow {
                summary,
                body,
                ..row
            },
            None,
        )));
    }
    let (Ok(copy), Ok(mut notes)) = (parse::<Copy>(&row.body), parse::<Notes>(&row.body)) else {
        return Ok(None);
    };
    if notes.transcript.is_some() {
        notes.corrected_from.clone_from(&copy.text);
    }
    let child = store.outdated_child(&ChildId::from(&*row.parent)).await?;
    let name = child
        .and_then(|child| parse::<Child>(&child).ok())
        .map(|child| child.name);
    let story = story(&row, copy, name.unwrap_or_default());
    let (summary, body) = (String::new(), json(&notes));
    Ok(Some((
        FollowRow {
            summary,
            body,
            ..row
        },
        Some(story),
    )))
}

/// The name under which it was told was not kept, so it gets the child's.
fn story(row: &FollowRow, copy: Copy, teller: String) -> Story {
    let id = StoryId::from(&*row.id);
    let is_told = copy.told || !copy.text.is_empty();
    Story {
        filed: Some(id.clone()),
        id,
        date: row.at,
        changed_at: row.at,
        revision: 0,
        episodes: vec![Episode {
            teller: teller.clone(),
            cards: copy.cards,
            words: copy.text,
            ..Episode::default()
        }],
        head: Head {
            game: GameKind::Builder,
            lang: copy.lang,
            tellers: vec![teller],
            ending: copy.feeling,
            ending_spots: Vec::new(),
            stage: if is_told {
                Stage::Told
            } else {
                Stage::PassedOver
            },
            finished: copy.told,
            favourite: false,
            under_way: false,
            telling: story::Telling::Invention,
            model: None,
        },
    }
}
