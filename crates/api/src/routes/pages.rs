//! A book's pages, and the voices and drawings on them: for its owner, its link and its table's screen.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Router;
use axum::extract::{FromRequestParts, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use platform::Weight;
use room::Sight;
use serde::Deserialize;
use shelf::reading::{PictureBook, Reading, Way};
use shelf::{Refusal, links};
use store::Item;
use story::{Code, ItemId, MediumId, TokenHash, require};

use super::extract::{Body, Keyed, Linked, Path, Query, Visitor, header};
use super::{Answer, App, answer};
use crate::{Core, Problem};

#[derive(Deserialize)]
struct Dated {
    date: Option<String>,
}

#[derive(Deserialize)]
struct Named {
    medium: MediumId,
}

/// The book that a request's path and its secret lead to.
struct Reached(Reading);

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/shelf/items/{id}/pages", get(pages))
        .route("/api/shelf/items/{id}/media/{medium}", get(medium))
        .route(
            "/api/shelf/items/{id}/link/voices",
            get(shares_voices).put(share_voices),
        )
        .route("/api/shared/pages", get(pages))
        .route("/api/shared/media/{medium}", get(medium))
        .route("/api/tables/{code}/books/{id}/pages", get(pages))
        .route("/api/tables/{code}/books/{id}/media/{medium}", get(medium))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<PictureBook>();
}

impl FromRequestParts<Arc<Core>> for Reached {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        let Path(path) = Path::<HashMap<String, String>>::from_request_parts(parts, core).await?;
        let id = path.get("id").map(|id| ItemId::from(id.as_str()));
        let (item, way) = match (id, path.get("code")) {
            (None, _) => (Linked::from_request_parts(parts, core).await?.0, Way::Link),
            (Some(id), None) => {
                let Keyed(owner) = Keyed::from_request_parts(parts, core).await?;
                (owner.item(&id).await?, Way::Direct)
            }
            (Some(id), Some(code)) => {
                let device = (code.parse()?, TokenHash::of(header(parts, "table-token"))?);
                let Visitor(address) = Visitor::from_request_parts(parts, core).await?;
                core.require_table(address, device.0).await?;
                (shown_at_table(core, device, &id).await?, Way::Direct)
            }
        };
        Ok(Self(Reading::of(&core.store, &item, way).await?))
    }
}

/// Only its owner knows a book's id, and tells it to a screen by showing it there. That screen has
/// the book for as long as it sees the table.
async fn shown_at_table(
    core: &Arc<Core>,
    (code, token): (Code, TokenHash),
    id: &ItemId,
) -> Result<Item, Problem> {
    let no_book = || shelf::Error::from(Refusal::NoSuchItem);
    let loader = core.clone();
    let table = (core.platform).aside(Weight::Light, async move || loader.load(code).await);
    let table = table.await??;
    let sight = table.room().device(token).map(|device| table.sight(device));
    require(sight == Some(Sight::Everything), no_book())?;
    Ok(core
        .store
        .book_told_at(id, code)
        .await?
        .ok_or_else(no_book)?)
}

async fn pages(
    State(core): App,
    Query(Dated { date }): Query<Dated>,
    Reached(book): Reached,
) -> Answer<PictureBook> {
    answer(
        core.platform
            .aside(Weight::Light, async move || book.pages(date))
            .await?,
    )
}

async fn medium(
    State(core): App,
    Path(Named { medium }): Path<Named>,
    Reached(book): Reached,
) -> Result<Response, Problem> {
    let (media_type, bytes) = book.medium(&core.store, &medium).await?;
    Ok(([(CONTENT_TYPE, media_type)], bytes).into_response())
}

async fn shares_voices(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<Option<bool>> {
    answer(links::shares_voices(&owner, &id).await)
}

async fn share_voices(
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Body(shared): Body<bool>,
) -> Answer<()> {
    answer(links::share_voices(&owner, &id, shared).await)
}
