//! A book of schema 5 held its own copy of each story.

use std::sync::Arc;

use decks::GameKind;
use platform::Platform;
use store::{Content, OldBook, Store};
use story::Story;

use crate::book::{Binding, Chapter};
use crate::work::Work;

/// What the book becomes, unless it cannot be read. Tables and follow-ups are converted first.
pub async fn book(
    store: &Store,
    platform: &Arc<dyn Platform>,
    old: &OldBook,
) -> Result<Option<Content>, store::Error> {
    let Ok(Work::Book(mut book)) = serde_json::from_str(&old.body) else {
        return Ok(None);
    };
    let mut told = Vec::new();
    for chapter in &mut book.chapters {
        let story = match &chapter.filed {
            _ if !old.told.is_empty() => {
                let is_its_story = |story: &&Story| is_copy(chapter, story);
                old.told.iter().find(is_its_story).cloned()
            }
            // A copy or an import is not given words that its owner never had.
            Some(id) if old.is_from_table => {
                let filed = store.story(id).await?;
                filed.filter(|story| is_behind(chapter, story) || is_alike(chapter, story))
            }
            _ => None,
        };
        // Corrections go by passage, and a tale's are not cut as they were.
        let story = story.filter(|_| !(book.corrected && book.game == GameKind::Tale));
        // A corrected book stopped following. An end that it lacks was its owner's cut, unless the
        // story went on after the book was last saved.
        if let Some(story) = &story
            && story.changed_at > old.changed_at
            && is_behind(chapter, story)
        {
            chapter.passages[0].text = story.text();
        }
        told.push(story);
    }
    Ok(Some(Binding::of_import(book, &told, platform)))
}

/// Whether it is a child's page that has only the beginning of her words.
fn is_behind(chapter: &Chapter, story: &Story) -> bool {
    let words = story.text();
    story.head.game == GameKind::Builder
        && matches!(&chapter.passages[..], [page] if page.text != words && words.starts_with(&page.text))
}

/// With its table gone, a followed story is the follow-up's copy. That has the child's present name,
/// and may itself have fallen behind the book.
fn is_alike(chapter: &Chapter, story: &Story) -> bool {
    (&chapter.tellers, &chapter.ending) == (&story.head.tellers, &story.head.ending)
        && matches!(&chapter.passages[..], [page] if page.text == story.text())
}

/// Of one game, no two stories have the same cards.
fn is_copy(chapter: &Chapter, story: &Story) -> bool {
    if chapter.filed.is_some() {
        return chapter.filed == story.filed;
    }
    let cards = chapter.passages.iter().flat_map(|passage| &passage.cards);
    story.head.game == GameKind::Tale || cards.eq(story.cards())
}
