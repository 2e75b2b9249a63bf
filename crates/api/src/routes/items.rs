//! What can be done to a deck and a book alike.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::{get, post, put};
use platform::Weight;
use serde::Deserialize;
use shelf::Work;
use shelf::files::{Export, Wanted};
use shelf::items::{self, ShelfEntry, ShelfItem};
use shelf::reading::Way;
use story::ItemId;

use super::extract::{Body, Keyed, Linked, Path, Query};
use super::spool::send_export;
use super::{Answer, App, answer, brief};
use crate::{Core, Problem};

#[derive(Deserialize)]
struct Search {
    #[serde(default)]
    q: String,
}

pub(super) fn starter() -> Router<Arc<Core>> {
    Router::new().route("/api/shelf/items", get(list))
}

pub(super) fn routes() -> Router<Arc<Core>> {
    starter()
        .route("/api/shelf/items/{id}", get(read).delete(delete))
        .route("/api/shelf/items/{id}/title", put(rename))
        .route("/api/shelf/items/{id}/link", post(share).delete(revoke))
        .route("/api/shelf/items/{id}/file", get(own_file))
        .route("/api/shelf/copies", post(copy))
        .route("/api/shared", get(read_shared))
        .route("/api/shared/file", get(shared_file))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ShelfEntry>();
    types.visit::<ShelfItem>();
}

/// A search reads every book.
async fn list(
    State(core): App,
    Keyed(owner): Keyed,
    Query(Search { q }): Query<Search>,
) -> Answer<Vec<ShelfEntry>> {
    let listing = core
        .platform
        .aside(Weight::Light, async move || items::list(&owner, &q).await);
    answer(listing.await?)
}

async fn read(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<ShelfItem> {
    answer(items::read(&owner, &id).await)
}

async fn read_shared(Linked(item): Linked) -> Answer<Work> {
    answer(Work::of(&item))
}

async fn delete(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<()> {
    answer(shelf::bin::delete_item(&owner, &id).await)
}

async fn rename(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Body(title): Body<String>,
) -> Answer<ShelfItem> {
    brief(&core, async move || {
        answer(items::rename(&owner, &id, &title).await)
    })
    .await
}

async fn share(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<Option<String>> {
    answer(items::share(&owner, &id, true).await)
}

async fn revoke(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<Option<String>> {
    answer(items::share(&owner, &id, false).await)
}

async fn copy(State(core): App, Keyed(owner): Keyed, Linked(item): Linked) -> Answer<ShelfItem> {
    brief(&core, async move || {
        answer(items::copy(&owner, &item).await)
    })
    .await
}

async fn own_file(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let item = owner.item(&id).await?;
    let export = Export::of(&core.store, &item, Way::Direct, wanted).await?;
    send_export(&core, export).await
}

async fn shared_file(
    State(core): App,
    Linked(item): Linked,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let export = Export::of(&core.store, &item, Way::Link, wanted).await?;
    send_export(&core, export).await
}
