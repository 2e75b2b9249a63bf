//! How a story comes to a shelf, and is corrected there.

use axum::Json;
use axum::extract::Request;
use axum::extract::rejection::JsonRejection;
use decks::GameKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::items::ShelfItem;
use super::owner::Owner;
use super::spool::Spool;
use super::story::MAX_CHAPTERS;
use super::work::{MAX_BYTES, Work};
use super::{ShelfRefusal, Story};
use crate::http::Path;
use crate::http::{Visitor, require_table};
use crate::problem::{Problem, require};
use crate::table;
use crate::token::TokenHash;

#[derive(Deserialize, TS)]
pub(super) struct TableStories {
    table: String,
    /// The device's token at that table.
    token: String,
    /// The number of the first game that is wanted.
    from: u32,
}

#[derive(Serialize, TS)]
#[ts(rename = "KeptStory")]
pub(super) struct Kept {
    game: u32,
    id: String,
}

/// The words of a story. Its cards and tellers do not change.
#[derive(Deserialize, TS)]
#[ts(rename = "StoryCorrection")]
pub(super) struct Correction {
    revision: u32,
    title: String,
    chapters: Vec<ChapterWords>,
}

#[derive(Deserialize, TS)]
struct ChapterWords {
    title: String,
    /// One for each passage.
    texts: Vec<String>,
}

/// Keeps the book of each finished game that this device played or ran. Asking again adds none.
pub(super) async fn keep(
    owner: Owner,
    Visitor(address): Visitor,
    request: Result<Json<TableStories>, JsonRejection>,
) -> Result<Json<Vec<Kept>>, Problem> {
    let Json(TableStories { table, token, from }) = request?;
    let (code, token) = (table.parse()?, TokenHash::of(&token)?);
    require_table(&owner.app, address, code).await?;
    let keeping = owner.heavy(async move |owner| {
        let mut kept = Vec::new();
        for (game, story) in table::stories(&owner.app, code, token)
            .await?
            .split_off(&from)
        {
            // A deleted table's code may be given again; the date of its opening is its own.
            let origin = format!(
                "{}/{}/{game}",
                code.as_str(),
                owner.app.store.opened_at(code.as_str()).await?
            );
            let id = match owner.shelve(&origin, story.clone()).await {
                Err(Problem::Shelf {
                    refusal: ShelfRefusal::ItemChanged,
                }) => owner.shelve(&origin, story).await?,
                shelved => shelved?,
            };
            kept.push(Kept { game, id });
        }
        Ok(Json(kept))
    });
    keeping.await
}

pub(super) async fn correct(
    owner: Owner,
    Path(id): Path<String>,
    body: Request,
) -> Result<Json<ShelfItem>, Problem> {
    let body = Spool::receive(&owner.app, body, MAX_BYTES).await?;
    let correcting = owner.heavy(async move |owner| {
        let Correction {
            revision,
            title,
            chapters,
        } = body.json()?;
        let mut story = Story {
            title,
            ..owner.story(&id).await?
        };
        let before = story.chapters.clone();
        let shape = before.iter().map(|chapter| chapter.passages.len());
        let fits = shape.eq(chapters.iter().map(|words| words.texts.len()));
        require(fits, ShelfRefusal::ItemChanged.into())?;
        for (chapter, words) in story.chapters.iter_mut().zip(chapters) {
            chapter.title = words.title;
            for (passage, text) in chapter.passages.iter_mut().zip(words.texts) {
                passage.text = text;
            }
        }
        story.check()?;
        story.corrected |= story.chapters != before;
        owner.replace(&id, revision, Work::Story(story)).await?;
        owner.shown(&id).await
    });
    correcting.await
}

/// Makes one new book of several of La Fabrique's, such as those of a class's tables.
pub(super) async fn bind(
    owner: Owner,
    ids: Result<Json<Vec<String>>, JsonRejection>,
) -> Result<Json<ShelfItem>, Problem> {
    let Json(ids) = ids?;
    let binding = owner.heavy(async move |owner| {
        let first = owner
            .story(ids.first().ok_or(ShelfRefusal::NoSuchItem)?)
            .await?;
        let mut chapters = Vec::new();
        for id in &ids {
            let mut story = owner.story(id).await?;
            require(
                story.game == GameKind::Builder,
                ShelfRefusal::TalesStandAlone.into(),
            )?;
            if let [only] = &mut story.chapters[..] {
                only.title = story.title;
            }
            chapters.append(&mut story.chapters);
            let max = MAX_CHAPTERS;
            require(
                chapters.len() <= max,
                ShelfRefusal::TooManyChapters { max }.into(),
            )?;
        }
        let mut book = Story::new(first.game, first.lang, chapters);
        book.check()?;
        owner
            .shown(&owner.add(Work::Story(book), None).await?)
            .await
    });
    binding.await
}

impl Owner {
    async fn story(&self, id: &str) -> Result<Story, Problem> {
        match Work::of(&self.item(id).await?)? {
            Work::Story(story) => Ok(story),
            Work::Deck(_) => Err(ShelfRefusal::NoSuchItem.into()),
        }
    }

    /// La Fabrique's texts may still be typed in the gallery: until it is corrected, the book follows.
    async fn shelve(&self, origin: &str, story: Story) -> Result<String, Problem> {
        let Some(item) = self.app.store.story_from(&self.shelf.id, origin).await? else {
            return self.add(Work::Story(story), Some(origin.to_owned())).await;
        };
        if let Work::Story(kept) = Work::of(&item)?
            && !kept.corrected
            && kept.chapters != story.chapters
        {
            let followed = Story {
                chapters: story.chapters,
                ..kept
            };
            self.replace(&item.entry.id, item.entry.revision, Work::Story(followed))
                .await?;
        }
        Ok(item.entry.id)
    }
}
