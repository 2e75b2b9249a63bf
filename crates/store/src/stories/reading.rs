//! One statement reads a story whole, so that no move can come between its parts.

use std::collections::HashMap;

use serde::de::DeserializeOwned;
use story::{Episode, Head, ItemId, Stage, Story, StoryId};

use super::Chapter;
use crate::{Error, Store};
use database::{FromRow, Sql, Value, values};

/// On a row of `stories`.
pub(crate) const SHOWN: &str = "NOT EXISTS (SELECT 1 FROM bin WHERE thing = filed)";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Words {
    With,
    Without,
}

type Row = (
    ItemId,
    String,
    StoryId,
    Option<StoryId>,
    i64,
    i64,
    u32,
    u32,
    String,
    Option<String>,
    Option<String>,
);

/// By book. `condition` is on the table `chapters`.
pub(crate) fn chapters(
    sql: &Sql<'_>,
    condition: &str,
    values: &[Value<'_>],
    words: Words,
) -> Result<HashMap<ItemId, Vec<Chapter>>, Error> {
    let source = "chapters JOIN stories ON id = chapters.story";
    let order = format!("WHERE {condition} AND {SHOWN} ORDER BY book, chapters.place");
    read(sql, ["book", "changes", source, &order], values, words)
}

/// In the order of their games and boards. `condition` is on the table `stories`.
pub(crate) fn stories(
    sql: &Sql<'_>,
    condition: &str,
    values: &[Value<'_>],
) -> Result<Vec<Story>, Error> {
    let order = format!("WHERE {condition} AND {SHOWN} ORDER BY game, stories.place");
    let found = read(sql, ["''", "''", "stories", &order], values, Words::With)?;
    Ok(found
        .into_values()
        .flatten()
        .map(|chapter| chapter.story)
        .collect())
}

fn read(
    sql: &Sql<'_>,
    [book, changes, source, order]: [&str; 4],
    values: &[Value<'_>],
    words: Words,
) -> Result<HashMap<ItemId, Vec<Chapter>>, Error> {
    let words = if words == Words::With { "words" } else { "''" };
    // What is true of a whole story comes with its first episode alone.
    let once = |column| format!("CASE WHEN episodes.place > 0 THEN '' ELSE {column} END");
    let select = format!(
        "SELECT {book}, {}, id, filed, at, changed_at, revision, stage, {}, about, {words}
        FROM {source} LEFT JOIN episodes ON episodes.story = id {order}, id, episodes.place",
        once(changes),
        once("head"),
    );
    let mut books: HashMap<ItemId, Vec<Chapter>> = HashMap::new();
    sql.each(&select, values, &mut |row| {
        let (book, changes, id, filed, date, changed_at, revision, stage, head, about, words) =
            Row::from_row(row).ok_or(Error::Damaged)?;
        let chapters = books.entry(book).or_default();
        if !head.is_empty() {
            let (mut head, episodes): (Head, _) = (parse(&head)?, Vec::new());
            // A voice makes it told, which its game does not know of.
            if stage == 2 {
                head.stage = Stage::Told;
            }
            let story = Story {
                id,
                date,
                changed_at,
                revision,
                filed,
                head,
                episodes,
            };
            chapters.push(Chapter { story, changes });
        }
        if let Some(about) = about {
            let words = words.unwrap_or_default();
            let story = &mut chapters.last_mut().ok_or(Error::Damaged)?.story;
            story.episodes.push(Episode {
                words,
                ..parse(&about)?
            });
        }
        Ok(())
    })?;
    Ok(books)
}

fn parse<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|_| Error::Damaged)
}

impl Store {
    pub async fn story(&self, id: &StoryId) -> Result<Option<Story>, Error> {
        let id = id.clone();
        self.read(move |sql| Ok(stories(sql, "id = ?", values![id])?.pop()))
            .await
    }
}
