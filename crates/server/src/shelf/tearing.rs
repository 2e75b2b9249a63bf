//! Tearing a child's chapters out of every book that holds them, whoever's shelf it is on.

use super::work::Work;
use super::{Chapter, ShelfRefusal};
use crate::app::App;
use crate::problem::Problem;

/// A book is read again if its owner saves it meanwhile.
const TRIES: usize = 10;

pub(crate) async fn tear_out(app: &App, stories: &[String]) -> Result<(), Problem> {
    for (shelf, id) in app.store.books_with(stories.to_vec()).await? {
        tear_from(app, &shelf, &id, stories).await?;
    }
    Ok(())
}

async fn tear_from(app: &App, shelf: &str, id: &str, stories: &[String]) -> Result<(), Problem> {
    let is_torn = |chapter: &Chapter| {
        chapter
            .filed
            .as_ref()
            .is_some_and(|id| stories.contains(id))
    };
    for _ in 0..TRIES {
        let Some(item) = app.store.item(shelf, id).await? else {
            return Ok(());
        };
        let Work::Story(mut book) = Work::of(&item)? else {
            return Ok(());
        };
        book.chapters.retain(|chapter| !is_torn(chapter));
        let saved = if book.chapters.is_empty() {
            app.store.delete_item(shelf, id).await
        } else {
            let (content, quota) = (Work::Story(book).content()?, app.config.limits.shelves);
            let (revision, at) = (item.entry.revision, item.entry.changed_at);
            let replacing = app
                .store
                .replace_item(shelf, id, revision, content, at, quota);
            replacing.await
        };
        match saved {
            Err(store::Error::Conflict | store::Error::Missing) => {}
            saved => return Ok(saved?),
        }
    }
    Err(ShelfRefusal::ItemChanged.into())
}
