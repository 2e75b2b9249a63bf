//! The follow-up. `docs/follow-up.md` and `docs/measures.md` describe its routes.

mod lists;
mod stories;

use std::sync::Arc;

use axum::Router;
use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post, put};
use follow::overview::{self, FollowView};
use follow::start::{self, NewGame};
use follow::{LiveTables, lock, retention};
use platform::Weight;
use story::{Code, require};
use table::KindOf;

use super::access::Guesser;
use super::extract::{Body, Keyed, Unlocked, Visitor};
use super::{Answer, App, answer};
use crate::{Core, Problem};

const MAX_BODY_BYTES: usize = 1_000_000;
const MOST_IDS: usize = 1000;

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/follow", get(describe))
        .route("/api/follow/lock", post(lock).delete(unlock))
        .route("/api/follow/retention", put(set_retention))
        .route("/api/follow/tables", post(start))
        .route("/api/erased", post(erased))
        .merge(lists::routes())
        .merge(stories::routes())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<FollowView>();
    types.visit::<NewGame>();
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

async fn unlock(
    Keyed(owner): Keyed,
    guesser: Guesser,
    Body(passphrase): Body<String>,
) -> Answer<()> {
    answer(lock::unlock(&owner, passphrase, guesser).await)
}

async fn set_retention(
    State(core): App,
    Unlocked(records): Unlocked,
    Body(months): Body<Option<u32>>,
) -> Answer<()> {
    erasing(&core, async move |tables| {
        retention::set(&records, tables, months).await
    })
    .await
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
    answer(prepared.open(&records, &owner, &fabrique).await)
}

/// For a browser that keeps drafts or recordings. It takes no key: a child's own device has none.
async fn erased(State(core): App, Body(ids): Body<Vec<String>>) -> Answer<Vec<String>> {
    let too_many = Problem::malformed(format!("{MOST_IDS} ids at most"));
    require(ids.len() <= MOST_IDS, too_many)?;
    answer(core.store.erased_among(ids).await)
}

/// A deletion goes on if its caller stops waiting.
async fn erasing(
    core: &Core,
    erase: impl AsyncFnOnce(&dyn LiveTables) -> Result<(), follow::Error> + Send + 'static,
) -> Answer<()> {
    let hosting = core.hosting.clone();
    answer(
        core.platform
            .aside(Weight::Light, async move || erase(&*hosting).await)
            .await?,
    )
}
