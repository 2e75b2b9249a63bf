//! The follow-up. `docs/follow-up.md` and `docs/measures.md` describe its routes.

mod lists;
mod models;
mod stories;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use follow::erasure::{Outcome, Unfinished};
use follow::latecomer::{self, Latecomers};
use follow::overview::{self, FollowView};
use follow::start::{self, NewGame};
use follow::{Copies, bin, lock, retention};
use platform::Weight;
use shelf::bin::BinEntry;
use story::{Code, require};
use table::KindOf;

use super::access::Guesser;
use super::extract::{Body, Keyed, Path, Unlocked, Visitor};
use super::{Answer, App, answer};
use crate::{Core, Problem};

const MAX_BODY_BYTES: usize = 1_000_000;
const MOST_IDS: usize = 1000;

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/follow", get(describe))
        .route("/api/follow/lock", post(lock).delete(unlock))
        .route("/api/follow/lock/code", put(set_code))
        .route("/api/follow/bin", get(list_bin))
        .route(
            "/api/follow/bin/{id}",
            post(bring_back).delete(erase_from_bin),
        )
        .route("/api/follow/retention", put(set_retention))
        .route("/api/follow/tables", post(start))
        .route("/api/follow/tables/{code}/children", post(seat_latecomers))
        .route("/api/erased", post(erased))
        .merge(lists::routes())
        .merge(models::routes())
        .merge(stories::routes())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<FollowView>();
    types.visit::<NewGame>();
    types.visit::<Latecomers>();
    types.visit::<Unfinished>();
    types.visit::<follow::model::ListedModel>();
    types.visit::<follow::group::NewChildren>();
    types.visit::<decks::sheet::SheetText>();
    stories::visit_types(types);
}

async fn describe(State(core): App, Unlocked(records): Unlocked) -> Answer<FollowView> {
    answer(overview::describe(&records, core.settings.keep_days).await)
}

async fn lock(Keyed(owner): Keyed) -> Answer<bool> {
    answer(lock::lock(&owner).await)
}

async fn unlock(Keyed(owner): Keyed, guesser: Guesser, Body(typed): Body<String>) -> Answer<()> {
    answer(lock::unlock(&owner, typed, guesser).await)
}

async fn set_code(Unlocked(records): Unlocked, Body(code): Body<String>) -> Answer<()> {
    answer(lock::set_code(&records, code).await)
}

async fn set_retention(
    State(core): App,
    Unlocked(records): Unlocked,
    Body(months): Body<Option<u32>>,
) -> Answer<()> {
    answer(retention::set(&records, &*core.hosting, months).await)
}

async fn start(
    State(core): App,
    Unlocked(records): Unlocked,
    Keyed(owner): Keyed,
    Visitor(address): Visitor,
    Body(request): Body<NewGame>,
) -> Answer<Vec<Code>> {
    let fabrique = KindOf {
        around: core.around.clone(),
        options: (),
    };
    let prepared = start::prepare(&records, &owner, &fabrique, request).await?;
    (0..prepared.tables()).try_for_each(|_| core.count_new_table(address))?;
    let hosting = core.hosting.clone();
    let opening = async move || prepared.open(&records, &owner, &fabrique, &*hosting).await;
    answer(core.platform.aside(Weight::Light, opening).await?)
}

async fn seat_latecomers(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(code): Path<String>,
    Body(late): Body<Latecomers>,
) -> Answer<()> {
    let fabrique = KindOf {
        around: core.around.clone(),
        options: (),
    };
    let hosting = core.hosting.clone();
    let seating =
        async move || latecomer::seat(&records, (&fabrique, &*hosting), &code, late).await;
    answer(core.platform.aside(Weight::Light, seating).await?)
}

/// For a browser that keeps drafts or recordings. It takes no key: a child's own device has none.
async fn erased(State(core): App, Body(ids): Body<Vec<String>>) -> Answer<Vec<String>> {
    let too_many = Problem::malformed(format!("{MOST_IDS} ids at most"));
    require(ids.len() <= MOST_IDS, too_many)?;
    answer(core.store.erased_among(ids).await)
}

async fn list_bin(Unlocked(records): Unlocked) -> Answer<Vec<BinEntry>> {
    answer(bin::list(&records).await)
}

async fn bring_back(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<String>,
) -> Answer<()> {
    answer(bin::bring_back(&records, &*core.hosting, &id).await)
}

async fn erase_from_bin(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<String>,
) -> Erasing {
    erasing(&core, async move |host| {
        bin::erase(&records, host, &id).await
    })
    .await
}

type Erasing = Result<(StatusCode, Json<Option<Unfinished>>), Problem>;

/// An erasure goes on if its caller stops waiting.
async fn erasing(
    core: &Core,
    erase: impl AsyncFnOnce(&dyn Copies) -> Outcome + Send + 'static,
) -> Erasing {
    let hosting = core.hosting.clone();
    let erasing = async move || erase(&*hosting).await;
    let unfinished = core.platform.aside(Weight::Light, erasing).await??;
    let status = match unfinished {
        Some(_) => StatusCode::ACCEPTED,
        None => StatusCode::OK,
    };
    Ok((status, Json(unfinished)))
}
