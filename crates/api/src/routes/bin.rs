//! Deleting a whole shelf or a table, and a shelf's bin.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::{delete, get, post};
use follow::lock;
use platform::Weight;
use shelf::access::prove;
use shelf::bin::{self, BinEntry};
use store::Cause;
use story::{TokenHash, require};

use super::access::Guesser;
use super::extract::{Body, Keyed, OnceKeyed, Path, Visitor};
use super::{Answer, App, answer};
use crate::{Core, Problem};

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/shelf", delete(delete_shelf))
        .route("/api/shelf/return", post(bring_shelf_back))
        .route("/api/shelf/bin", get(list))
        .route(
            "/api/shelf/bin/{id}",
            post(bring_back).delete(delete_for_good),
        )
        .route("/api/tables/{code}", delete(delete_table))
}

async fn delete_shelf(
    Keyed(owner): Keyed,
    guesser: Result<Guesser, Problem>,
    passphrase: Result<Body<String>, Problem>,
) -> Answer<()> {
    if owner.shelf.name.is_some() {
        lock::require_no_code_due(&owner).await?;
        prove(&owner, passphrase?.0, guesser?).await?;
    }
    answer(bin::delete_shelf(&owner).await)
}

async fn bring_shelf_back(OnceKeyed(owner): OnceKeyed) -> Answer<()> {
    answer(bin::bring_shelf_back(&owner.shelves, &owner.shelf.id).await)
}

async fn list(Keyed(owner): Keyed) -> Answer<Vec<BinEntry>> {
    answer(bin::list(&owner).await)
}

async fn bring_back(Keyed(owner): Keyed, Path(id): Path<String>) -> Answer<()> {
    answer(
        owner
            .shelves
            .bring_back(bin::find(&owner, &id).await?)
            .await,
    )
}

/// A child who holds the device may delete a book, but not for good.
async fn delete_for_good(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<String>,
) -> Answer<()> {
    lock::require_unlocked(&owner).await?;
    answer(core.delete_for_good(bin::find(&owner, &id).await?).await)
}

async fn delete_table(
    State(core): App,
    Visitor(address): Visitor,
    Path(typed): Path<String>,
    Body(token): Body<String>,
) -> Answer<()> {
    let (code, token) = (typed.parse()?, Some(TokenHash::of(&token)?));
    core.require_table(address, code).await?;
    let reader = core.clone();
    let host = core
        .platform
        .aside(Weight::Light, async move || reader.host_of(code).await);
    require(host.await?? == token, Problem::NotTheTablesHost)?;
    answer(core.bin_table(code, token, Cause::Owner).await)
}
