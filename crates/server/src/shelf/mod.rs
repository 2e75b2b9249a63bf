//! Shelves: a person's decks and stories. `docs/shelf.md` describes the routes.

mod access;
mod archive;
mod book;
mod choice;
mod deck;
mod files;
mod items;
mod keeping;
mod owner;
mod photos;
mod recovery;
mod refusal;
mod spool;
mod story;
mod tearing;
mod work;

use std::sync::Arc;

use axum::Router;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_response;
use axum::response::Response;
use axum::routing::{delete, get, post, put};

pub(crate) use choice::{OwnDeck, check_deck_count, chosen_packs};
pub(crate) use files::{download, name_missing, unprintable};
pub(crate) use owner::{Owner, is_id, secret};
pub use recovery::reset_passphrase;
pub(crate) use refusal::ShelfRefusal;
pub(crate) use spool::{Spool, failed};
pub(crate) use story::{Chapter, Passage, Story};
pub(crate) use tearing::tear_out;

use crate::app::App;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/shelf", get(access::describe).post(access::create))
        .route("/api/shelf/name", put(access::protect))
        .route("/api/shelf/recovery-code", post(recovery::renew))
        .route("/api/shelf/recovery", post(recovery::recover))
        .route("/api/shelf/key", post(access::open).delete(access::close))
        .route(
            "/api/shelf/archive",
            get(archive::export).post(archive::import),
        )
        .route("/api/shelf/pictures", post(photos::upload))
        .route("/api/shelf/decks", post(deck::create))
        .route("/api/shelf/decks/{id}", put(deck::replace))
        .route("/api/shelf/decks/{id}/pack", post(choice::freeze))
        .route("/api/shelf/sheets", post(deck::preview))
        .route("/api/shelf/stories", post(keeping::keep))
        .route("/api/shelf/stories/{id}", put(keeping::correct))
        .route("/api/shelf/collections", post(keeping::bind))
        .route("/api/shelf/copies", post(items::copy))
        .route("/api/shelf/items", get(items::list))
        .route(
            "/api/shelf/items/{id}",
            get(items::read).delete(items::delete),
        )
        .route("/api/shelf/items/{id}/title", put(items::rename))
        .route(
            "/api/shelf/items/{id}/link",
            delete(items::revoke).post(items::share),
        )
        .route("/api/shelf/items/{id}/file", get(files::own))
        .route("/api/shared", get(items::read_shared))
        .route("/api/shared/file", get(files::shared))
        .route("/api/decks/{name}", get(deck::built_in))
        .route("/api/decks/{name}/file", get(files::built_in))
        .route("/api/pictures", get(photos::search).post(photos::suggest))
        .layer(map_response(never_cached))
}

/// The secrets are in headers, so a cache would give one person's answer to another.
pub(crate) async fn never_cached(mut response: Response) -> Response {
    let never = HeaderValue::from_static("no-store");
    response.headers_mut().insert(CACHE_CONTROL, never);
    response
}

#[cfg(test)]
pub(crate) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<access::ShelfView>();
    types.visit::<access::Credentials>();
    types.visit::<access::ShelfKey>();
    types.visit::<archive::Unpacked>();
    types.visit::<deck::DeckChange>();
    types.visit::<deck::DeckPreview>();
    types.visit::<items::ShelfEntry>();
    types.visit::<items::ShelfItem>();
    types.visit::<keeping::Correction>();
    types.visit::<keeping::Kept>();
    types.visit::<keeping::TableStories>();
    types.visit::<pictures::Found>();
    types.visit::<recovery::Recovered>();
    types.visit::<recovery::Recovery>();
}
