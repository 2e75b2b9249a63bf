//! How a story comes to a shelf, and is corrected there.

use decks::GameKind;
use serde::{Deserialize, Serialize};
use store::{Item, ItemKind};
use story::{Code, ItemId, TokenHash, require};
use ts_rs::TS;

use crate::book::{Binding, Open, of_class};
use crate::items::{self, ShelfItem};
use crate::owner::Owner;
use crate::{Error, Refusal};

/// That are bound into one book by hand.
const MOST_CHAPTERS: usize = 100;

#[derive(Serialize, TS)]
#[ts(rename = "KeptStory")]
pub struct Kept {
    game: u32,
    id: ItemId,
}

/// The words of a book. Its cards and tellers do not change.
#[derive(Deserialize, TS)]
#[ts(rename = "StoryCorrection")]
pub struct Correction {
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

/// From now on, the table puts on this shelf the books of the device that has this token.
pub async fn attend(owner: &Owner, (code, token): (Code, TokenHash)) -> Result<(), Error> {
    Ok(owner
        .store()
        .link_shelf(&owner.shelf.id, code, token, owner.date())
        .await?)
}

/// The book of each game, from number `from` on, that this device played or ran. Asking again adds none.
pub async fn keep(owner: &Owner, device: (Code, TokenHash), from: u32) -> Result<Vec<Kept>, Error> {
    let books = owner
        .store()
        .keep_books(&owner.shelf.id, device, from, owner.date())
        .await?;
    Ok(books
        .into_iter()
        .map(|(game, id)| Kept { game, id })
        .collect())
}

/// `None` while nothing has been told at these tables. It is titled after the class, if it has no title.
pub async fn class_book(
    owner: &Owner,
    tables: Vec<(Code, TokenHash)>,
    class: Option<&str>,
) -> Result<Option<ShelfItem>, Error> {
    let found = (owner.store()).class_book(&owner.shelf.id, tables, owner.date());
    let Some(id) = found.await? else {
        return Ok(None);
    };
    let item = owner.item(&id).await?;
    let mut open = book(&item)?;
    if open.binding.title.is_none() {
        open.binding.title = Some(of_class(class, open.chapters[0].0.head.lang));
        // A shelf with no room for a title still gets its book.
        _ = owner
            .replace(&id, item.entry.revision, open.content())
            .await;
    }
    items::read(owner, &id).await.map(Some)
}

pub async fn correct(
    owner: &Owner,
    id: &ItemId,
    correction: Correction,
) -> Result<ShelfItem, Error> {
    let Correction {
        revision,
        title,
        chapters,
    } = correction;
    let item = owner.item(id).await?;
    let mut open = book(&item)?;
    let mut book = open.book();
    let before = book.chapters.clone();
    let shape = before.iter().map(|chapter| chapter.passages.len());
    let fits = shape.eq(chapters.iter().map(|words| words.texts.len()));
    require(fits, Refusal::ItemChanged)?;
    book.title = title;
    for (chapter, words) in book.chapters.iter_mut().zip(chapters) {
        chapter.title = words.title;
        for (passage, text) in chapter.passages.iter_mut().zip(words.texts) {
            passage.text = text;
        }
    }
    book.check_words()?;
    require(revision == items::revision(&item), Refusal::ItemChanged)?;
    open.rewrite(&book);
    open.binding.corrected |= book.chapters != before;
    owner
        .replace(id, item.entry.revision, open.content())
        .await?;
    items::read(owner, id).await
}

/// Makes one new book of several of La Fabrique's.
pub async fn bind(owner: &Owner, ids: &[ItemId]) -> Result<ShelfItem, Error> {
    require(!ids.is_empty(), Refusal::NoSuchItem)?;
    let binding = Binding {
        date: Some(owner.date()),
        ..Binding::default()
    };
    let mut content = Open {
        binding,
        chapters: Vec::new(),
    }
    .content();
    for id in ids {
        let item = owner.item(id).await?;
        let mut open = book(&item)?;
        require(
            open.chapters[0].0.head.game == GameKind::Builder,
            Refusal::TalesStandAlone,
        )?;
        if let ([(_, changes)], Some(title)) = (&mut open.chapters[..], &open.binding.title) {
            changes.title = Some(title.clone());
        }
        content.chapters.append(&mut open.content().chapters);
        let max = MOST_CHAPTERS;
        require(
            content.chapters.len() <= max,
            Refusal::TooManyChapters { max },
        )?;
    }
    items::read(owner, &owner.add((ItemKind::Book, content)).await?).await
}

fn book(item: &Item) -> Result<Open<'_>, Error> {
    require(item.entry.kind == ItemKind::Book, Refusal::NoSuchItem)?;
    Open::of(item)
}
