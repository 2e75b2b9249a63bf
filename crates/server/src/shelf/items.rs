//! What can be done to a deck and a story alike.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use language::fold;
use serde::{Deserialize, Serialize};
use store::{Entry, Item, ItemKind};
use ts_rs::TS;

use super::ShelfRefusal;
use super::owner::{Linked, Owner, secret};
use super::work::{Summary, Work};
use crate::http::{Path, Query};
use crate::problem::Problem;
use crate::text::Field;

const MOST_TERMS: usize = 12;

#[derive(Serialize, TS)]
pub(super) struct ShelfEntry {
    id: String,
    #[ts(type = "'deck' | 'story'")]
    kind: &'static str,
    revision: u32,
    #[ts(type = "number")]
    changed_at: i64,
    link: Option<String>,
    #[serde(flatten)]
    summary: Summary,
}

#[derive(Serialize, TS)]
pub(super) struct ShelfItem {
    id: String,
    revision: u32,
    link: Option<String>,
    work: Work,
}

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    q: String,
}

pub(super) async fn list(
    owner: Owner,
    Query(search): Query<Search>,
) -> Result<Json<Vec<ShelfEntry>>, Problem> {
    let query = fold(&search.q);
    let terms = query
        .split_whitespace()
        .take(MOST_TERMS)
        .map(str::to_owned)
        .collect();
    let shown = |entry: Entry| {
        Ok(ShelfEntry {
            summary: serde_json::from_str(&entry.summary).map_err(|_| Problem::StorageFailed)?,
            id: entry.id,
            kind: match entry.kind {
                ItemKind::Deck => "deck",
                ItemKind::Story => "story",
            },
            revision: entry.revision,
            changed_at: entry.changed_at,
            link: entry.link,
        })
    };
    let entries = owner.app.store.entries(&owner.shelf.id, terms).await?;
    entries
        .into_iter()
        .map(shown)
        .collect::<Result<_, _>>()
        .map(Json)
}

pub(super) async fn read(owner: Owner, Path(id): Path<String>) -> Result<Json<ShelfItem>, Problem> {
    owner.shown(&id).await
}

pub(super) async fn read_shared(Linked(item): Linked) -> Result<Json<Work>, Problem> {
    Work::of(&item).map(Json)
}

/// Puts a copy of what a link leads to on the caller's shelf.
pub(super) async fn copy(owner: Owner, Linked(item): Linked) -> Result<Json<ShelfItem>, Problem> {
    owner
        .heavy(async move |owner| owner.shown(&owner.add(Work::of(&item)?, None).await?).await)
        .await
}

pub(super) async fn rename(
    owner: Owner,
    Path(id): Path<String>,
    title: Result<Json<String>, JsonRejection>,
) -> Result<Json<ShelfItem>, Problem> {
    let title = Field::Title.read(&title?)?;
    let renaming = owner.heavy(async move |owner| {
        let item = owner.item(&id).await?;
        let mut work = Work::of(&item)?;
        *work.title() = title;
        owner.replace(&id, item.entry.revision, work).await?;
        owner.shown(&id).await
    });
    renaming.await
}

pub(super) async fn delete(owner: Owner, Path(id): Path<String>) -> Result<Json<()>, Problem> {
    let deleted = owner.app.store.delete_item(&owner.shelf.id, &id).await;
    deleted
        .map(Json)
        .map_err(ShelfRefusal::NoSuchItem.on(store::Error::Missing))
}

pub(super) async fn share(
    owner: Owner,
    Path(id): Path<String>,
) -> Result<Json<Option<String>>, Problem> {
    owner.set_link(&id, Some(secret())).await
}

pub(super) async fn revoke(
    owner: Owner,
    Path(id): Path<String>,
) -> Result<Json<Option<String>>, Problem> {
    owner.set_link(&id, None).await
}

impl Owner {
    pub(super) async fn shown(&self, id: &str) -> Result<Json<ShelfItem>, Problem> {
        let item = self.item(id).await?;
        let work = Work::of(&item)?;
        let Item {
            entry: Entry {
                id, revision, link, ..
            },
            ..
        } = item;
        Ok(Json(ShelfItem {
            id,
            revision,
            link,
            work,
        }))
    }

    async fn set_link(
        &self,
        id: &str,
        link: Option<String>,
    ) -> Result<Json<Option<String>>, Problem> {
        let set = self.app.store.set_link(&self.shelf.id, id, link).await;
        set.map_err(ShelfRefusal::NoSuchItem.on(store::Error::Missing))?;
        Ok(Json(self.item(id).await?.entry.link))
    }
}
