//! What can be done to a deck and a book alike.

use language::fold;
use serde::Serialize;
use store::{Item, ItemKind};
use story::{Field, ItemId};
use ts_rs::TS;

use crate::book::Open;
use crate::owner::Owner;
use crate::work::{Summary, Work};
use crate::{Error, OwnCards, Refusal};

const MOST_TERMS: usize = 12;

#[derive(Serialize, TS)]
pub struct ShelfEntry {
    pub(crate) id: ItemId,
    #[ts(type = "'deck' | 'story'")]
    kind: &'static str,
    revision: u32,
    #[ts(type = "number")]
    pub(crate) changed_at: i64,
    link: Option<String>,
    #[serde(flatten)]
    pub(crate) summary: Summary,
}

#[derive(Serialize, TS)]
pub struct ShelfItem {
    id: ItemId,
    revision: u32,
    link: Option<String>,
    work: Work,
}

/// A book's moves with each of its stories.
pub(crate) fn revision(item: &Item) -> u32 {
    let stories = item.chapters.iter().map(|chapter| chapter.story.revision);
    stories.fold(item.entry.revision, u32::wrapping_add)
}

/// Those that have all the words of `search`, the last changed first.
pub async fn list(owner: &Owner, search: &str) -> Result<Vec<ShelfEntry>, Error> {
    let search = fold(search);
    let terms: Vec<String> = search
        .split_whitespace()
        .take(MOST_TERMS)
        .map(Into::into)
        .collect();
    Ok(survey(owner, &terms).await?.0)
}

/// With how many could not be read.
pub(crate) async fn survey(
    owner: &Owner,
    terms: &[String],
) -> Result<(Vec<ShelfEntry>, usize), Error> {
    let (store, shelf) = (owner.store(), &owner.shelf.id);
    let (mut entries, mut damaged) = (Vec::new(), 0);
    let mut take = |entry| match entry {
        Err(Error::Store(store::Error::Damaged)) => {
            store.note_damage();
            damaged += 1;
            Ok(())
        }
        entry => entry.map(|entry: Option<ShelfEntry>| entries.extend(entry)),
    };
    let unreadable = match store.items(shelf, terms.to_vec()).await {
        Err(store::Error::Damaged) => {
            let (ids, unreadable) = store.readable_item_ids(shelf).await?;
            for id in ids {
                take(read_entry(owner, &id.into(), terms).await)?;
            }
            unreadable
        }
        items => {
            for item in items? {
                take(
                    match item.entry.kind == ItemKind::Book && !terms.is_empty() {
                        true => read_entry(owner, &item.entry.id, terms).await,
                        false => entry(&item),
                    },
                )?;
            }
            0
        }
    };
    entries.sort_by(|one, other| (other.changed_at, &one.id).cmp(&(one.changed_at, &other.id)));
    Ok((entries, damaged + unreadable))
}

/// Books are searched one at a time, so that a whole shelf's words are never in memory.
async fn read_entry(
    owner: &Owner,
    id: &ItemId,
    terms: &[String],
) -> Result<Option<ShelfEntry>, Error> {
    let Some(item) = owner.store().item(&owner.shelf.id, id).await? else {
        return Ok(None);
    };
    let words = unless_gone(Work::of(&item))?.map(|mut work| work.words());
    match words.is_some_and(|words| terms.iter().all(|term| words.contains(term))) {
        true => entry(&item),
        false => Ok(None),
    }
}

/// `None` for a book with nothing to show.
pub(crate) fn entry(item: &Item) -> Result<Option<ShelfEntry>, Error> {
    let (kind, summary) = match item.entry.kind {
        ItemKind::Deck => {
            let summary = serde_json::from_str(&item.entry.summary);
            ("deck", summary.map_err(|_| store::Error::Damaged)?)
        }
        ItemKind::Book => match unless_gone(Work::of(item))? {
            Some(mut book) => ("story", book.summary()),
            None => return Ok(None),
        },
    };
    let changes = item.chapters.iter().map(|chapter| chapter.story.changed_at);
    Ok(Some(ShelfEntry {
        revision: revision(item),
        changed_at: changes.fold(item.entry.changed_at, i64::max),
        id: item.entry.id.clone(),
        link: item.entry.link.clone(),
        kind,
        summary,
    }))
}

/// `None` if it has gone since it was listed.
pub(crate) async fn work(owner: &Owner, id: &ItemId) -> Result<Option<Work>, Error> {
    unless_gone(owner.item(id).await.and_then(|item| Work::of(&item)))
}

fn unless_gone(work: Result<Work, Error>) -> Result<Option<Work>, Error> {
    match work {
        Err(Error::Refused(Refusal::NoSuchItem)) => Ok(None),
        work => work.map(Some),
    }
}

pub async fn read(owner: &Owner, id: &ItemId) -> Result<ShelfItem, Error> {
    let item = owner.item(id).await?;
    Ok(ShelfItem {
        work: Work::of(&item)?,
        revision: revision(&item),
        id: item.entry.id,
        link: item.entry.link,
    })
}

/// Puts on the owner's shelf a copy of what a link leads to. A book's points to the same stories.
pub async fn copy(owner: &Owner, item: &Item) -> Result<ShelfItem, Error> {
    let (content, is_heard) = match item.entry.kind {
        ItemKind::Deck => (Work::of(item)?.content(&owner.shelves.platform)?, false),
        ItemKind::Book => {
            let mut open = Open::of(item)?;
            let is_heard = open.binding.shares_voices(item);
            open.binding.voiced_link = None;
            (open.chapters.iter_mut()).for_each(|(_, changes)| changes.silent |= !is_heard);
            ((ItemKind::Book, open.content()), is_heard)
        }
    };
    let (store, shelf, id) = (owner.store(), &owner.shelf.id, owner.add(content).await?);
    if let Err(refused) = store
        .copy_media(&item.entry.id, shelf, is_heard, owner.shelves.quota)
        .await
    {
        store.delete_item(shelf, &id).await?;
        return Err(refused.into());
    }
    read(owner, &id).await
}

pub async fn rename(owner: &Owner, id: &ItemId, title: &str) -> Result<ShelfItem, Error> {
    let (title, item) = (Field::Title.read(title)?, owner.item(id).await?);
    let content = match Work::of(&item)? {
        Work::Deck(deck) => {
            Work::Deck(OwnCards { title, ..deck })
                .content(&owner.shelves.platform)?
                .1
        }
        Work::Book(_) => {
            let mut book = Open::of(&item)?;
            book.binding.title = Some(title);
            book.content()
        }
    };
    owner.replace(id, item.entry.revision, content).await?;
    read(owner, id).await
}

/// Gives an item a link unless it has one, or takes its link away. Returns the link that it has now.
pub async fn share(owner: &Owner, id: &ItemId, shared: bool) -> Result<Option<String>, Error> {
    let link = shared.then(|| owner.shelves.platform.secret());
    let set = owner.store().set_link(&owner.shelf.id, id, link).await;
    set.map_err(Refusal::NoSuchItem.on(store::Error::Missing))?;
    Ok(owner.item(id).await?.entry.link)
}
