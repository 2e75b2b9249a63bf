//! The routes. All are relative, so they work under any sub-path.

mod access;
mod archive;
mod art;
mod bin;
mod books;
mod cards;
mod classes;
mod decks;
mod extract;
mod follow;
mod items;
mod media;
mod models;
mod operator;
mod pages;
mod plans;
mod spare_keys;
mod spool;
mod tables;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::HeaderValue;
use axum::http::header::CACHE_CONTROL;
use axum::middleware::map_response;
use axum::response::Response;
use platform::Weight;

pub use art::art_routes;
pub use extract::{Channel, Visitor};
pub use spare_keys::cookies;

use crate::{Core, MAX_MESSAGE_BYTES, Problem};

type App = axum::extract::State<Arc<Core>>;
type Answer<T> = Result<axum::Json<T>, Problem>;

/// All that are under `/api`.
pub fn routes(core: Arc<Core>) -> Router {
    Router::new()
        .merge(access::routes())
        .merge(archive::routes())
        .merge(bin::routes())
        .merge(operator::routes())
        .merge(spare_keys::routes())
        .merge(books::routes())
        .merge(cards::routes())
        .merge(classes::routes())
        .merge(decks::routes())
        .merge(items::routes())
        .merge(media::routes())
        .merge(models::routes())
        .merge(pages::routes())
        .merge(plans::routes())
        .merge(follow::routes())
        .layer(map_response(never_cached))
        .merge(tables::routes())
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .with_state(core)
}

/// The few that a first game needs. A host that calls no others is linked without PDFs and pictures.
pub fn starter_routes(core: Arc<Core>) -> Router {
    tables::routes()
        .merge(access::starter())
        .merge(art::starter())
        .merge(books::starter())
        .merge(cards::routes())
        .merge(items::starter())
        .merge(media::starter())
        .with_state(core)
}

/// Visits the type of every body and every answer.
pub fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    access::visit_types(types);
    types.visit::<shelf::archive::Unpacked>();
    types.visit::<shelf::bin::BinEntry>();
    operator::visit_types(types);
    books::visit_types(types);
    cards::visit_types(types);
    classes::visit_types(types);
    decks::visit_types(types);
    follow::visit_types(types);
    items::visit_types(types);
    media::visit_types(types);
    models::visit_types(types);
    pages::visit_types(types);
    plans::visit_types(types);
    tables::visit_types(types);
}

/// The secrets are in headers, so a cache would give one person's answer to another.
async fn never_cached(mut response: Response) -> Response {
    let never = HeaderValue::from_static("no-store");
    response.headers_mut().insert(CACHE_CONTROL, never);
    response
}

fn answer<T>(outcome: Result<T, impl Into<Problem>>) -> Answer<T> {
    outcome.map(axum::Json).map_err(Into::into)
}

/// What `work` gives, once it has had its turn among the [brief](Weight::Brief) ones.
async fn brief<T: Send + 'static>(
    core: &Core,
    work: impl AsyncFnOnce() -> Result<T, Problem> + Send + 'static,
) -> Result<T, Problem> {
    core.platform.aside(Weight::Brief, work).await?
}
