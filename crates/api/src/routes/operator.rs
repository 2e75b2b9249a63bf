//! What the operator can do, and the ticket with which a device takes back what it lost.

use std::sync::Arc;

use axum::extract::State;
use axum::routing::{delete, get, post};
use axum::{Json, Router};
use platform::{Fault, Weight};
use serde::{Deserialize, Serialize};
use shelf::bin::BinEntry;
use shelf::tickets::{self, Handed, ListedShelf};
use store::{BinKind, Binned, Cause, ShelfOrder};
use story::{Code, ShelfId, TokenHash, require};
use ts_rs::TS;

use super::access::Guesser;
use super::extract::{Body, Channel, Operator, Path, Query, Visitor};
use super::{Answer, App, answer};
use crate::operator::ListedTable;
use crate::{Backup, Backups, Core, Problem};

const PAGE: u32 = 20;

#[derive(Deserialize)]
struct Page {
    #[serde(default)]
    from: u32,
    #[serde(default)]
    order: ShelfOrder,
}

#[derive(Serialize, TS)]
struct OperatorView {
    /// The latest first.
    backups: Vec<Backup>,
    backups_place: Option<String>,
    /// Why the last could not be taken.
    #[ts(type = "Problem | null")]
    backup_trouble: Option<Problem>,
    damaged: bool,
    /// For links, as in a table's greeting.
    public_url: Option<String>,
    network_url: Option<String>,
}

#[derive(Deserialize, TS)]
struct SpentTicket {
    ticket: String,
    /// One that the device has just made up. It becomes the shelf's key, or the host's token.
    token: String,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/operator", get(describe))
        .route("/api/operator/key", post(key))
        .route("/api/operator/stop", post(stop))
        .route("/api/operator/backups", post(back_up))
        .route("/api/operator/backups/{number}/restore", post(restore))
        .route("/api/operator/shelves", get(shelves))
        .route("/api/operator/shelves/{id}", delete(remove_shelf))
        .route("/api/operator/shelves/{id}/ticket", post(shelf_ticket))
        .route("/api/operator/tables", get(tables))
        .route("/api/operator/tables/{code}/ticket", post(table_ticket))
        .route("/api/operator/bin", get(bin))
        .route(
            "/api/operator/bin/{id}",
            post(bring_back).delete(delete_for_good),
        )
        .route("/api/tickets", post(spend))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<OperatorView>();
    types.visit::<ListedShelf>();
    types.visit::<ListedTable>();
    types.visit::<SpentTicket>();
}

async fn key(State(core): App, channel: Channel, Body(pass): Body<String>) -> Answer<String> {
    channel.require_private()?;
    answer(
        core.key_for_pass(&pass)
            .map(Into::into)
            .ok_or(Problem::NotOperator),
    )
}

async fn describe(State(core): App, _: Operator) -> Json<OperatorView> {
    let backups = core.hosting.backups();
    Json(OperatorView {
        backups: backups.map(Backups::list).unwrap_or_default(),
        backups_place: backups.map(Backups::place),
        backup_trouble: backups.and_then(Backups::trouble),
        damaged: core.store.has_met_damage(),
        public_url: core.settings.public_url.clone(),
        network_url: core.hosting.network_url(),
    })
}

async fn stop(State(core): App, _: Operator) -> Answer<()> {
    answer(require(core.hosting.stop(), Fault::NotFound))
}

/// It goes on if its caller stops waiting.
async fn to_the_end(
    core: Arc<Core>,
    work: impl AsyncFnOnce(&Core) -> Result<(), Problem> + Send + 'static,
) -> Answer<()> {
    let platform = core.platform.clone();
    answer(
        platform
            .aside(Weight::Light, async move || work(&core).await)
            .await?,
    )
}

fn backups(core: &Core) -> Result<&dyn Backups, Fault> {
    core.hosting.backups().ok_or(Fault::NotFound)
}

async fn back_up(State(core): App, _: Operator) -> Answer<()> {
    to_the_end(core, async |core| backups(core)?.take().await).await
}

async fn restore(State(core): App, _: Operator, Path(number): Path<u32>) -> Answer<()> {
    to_the_end(core, async move |core| backups(core)?.restore(number).await).await
}

async fn shelves(
    State(core): App,
    _: Operator,
    Query(page): Query<Page>,
) -> Answer<Vec<ListedShelf>> {
    answer(tickets::list_shelves(&core.shelves, page.order, (page.from, PAGE)).await)
}

async fn remove_shelf(State(core): App, _: Operator, Path(id): Path<ShelfId>) -> Answer<()> {
    let (shelf, date) = (
        (BinKind::Shelf, vec![id.as_str().into()]),
        core.platform.date(),
    );
    answer(
        core.store
            .put_in_bin(shelf, &id, Cause::Operator, date)
            .await
            .map(drop),
    )
}

async fn shelf_ticket(State(core): App, _: Operator, Path(id): Path<ShelfId>) -> Answer<String> {
    answer(tickets::for_shelf(&core.shelves, &id).await)
}

async fn tables(
    State(core): App,
    _: Operator,
    Query(page): Query<Page>,
) -> Answer<Vec<ListedTable>> {
    let reader = core.clone();
    let listing = async move || reader.list_tables(page.from, PAGE).await;
    answer(core.platform.aside(Weight::Long, listing).await?)
}

async fn table_ticket(
    State(core): App,
    _: Operator,
    Visitor(address): Visitor,
    Path(typed): Path<String>,
) -> Answer<String> {
    let code = typed.parse()?;
    core.require_table(address, code).await?;
    answer(tickets::for_table(&core.shelves, code).await)
}

async fn bin(State(core): App, _: Operator) -> Answer<Vec<BinEntry>> {
    let bin = core.store.binned_tables_and_shelves().await?;
    answer(core.shelves.describe_binned(bin).await)
}

/// What is on a shelf is its owner's business.
async fn binned(core: &Core, id: &str) -> Result<Binned, Problem> {
    let found = core.store.binned(id).await?;
    let found = found.filter(|binned| matches!(binned.kind, BinKind::Table | BinKind::Shelf));
    Ok(found.ok_or(shelf::Error::from(shelf::Refusal::NotInBin))?)
}

async fn bring_back(State(core): App, _: Operator, Path(id): Path<String>) -> Answer<()> {
    answer(core.shelves.bring_back(binned(&core, &id).await?).await)
}

async fn delete_for_good(State(core): App, _: Operator, Path(id): Path<String>) -> Answer<()> {
    let binned = binned(&core, &id).await?;
    to_the_end(core, async move |core| core.delete_for_good(binned).await).await
}

/// Gives the table's code, or null for a shelf. Neither is a named shelf's, so plain HTTP will do.
async fn spend(
    State(core): App,
    visitor: Visitor,
    Body(spent): Body<SpentTicket>,
) -> Answer<Option<Code>> {
    let (token, guesser) = (TokenHash::of(&spent.token)?, Guesser::at(&core, visitor));
    match tickets::spend(&core.shelves, &spent.ticket, token, guesser).await? {
        Handed::Shelf => Ok(Json(None)),
        Handed::Table(code) => answer(core.hand_table_back(code, token).await.map(|()| Some(code))),
    }
}
