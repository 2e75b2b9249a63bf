//! Books: from a table, bound together, and corrected.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::routing::{post, put};
use serde::Deserialize;
use shelf::items::ShelfItem;
use shelf::keeping::{self, Correction, Kept};
use story::{Code, ItemId, TokenHash, require};
use ts_rs::TS;

use super::extract::{Body, Keyed, Path, Visitor};
use super::spool::with_large_body;
use super::{Answer, App, answer, brief};
use crate::{Core, Problem};

const MOST_TABLES_IN_A_CLASS: usize = 64;

#[derive(Deserialize, TS)]
pub(super) struct TableDevice {
    table: String,
    /// The device's token at that table.
    token: String,
}

#[derive(Deserialize, TS)]
struct ClassTable {
    #[serde(flatten)]
    device: TableDevice,
    /// The name of the class that sits there, for its book's title.
    #[ts(optional)]
    class: Option<String>,
}

#[derive(Deserialize, TS)]
struct TableStories {
    #[serde(flatten)]
    device: TableDevice,
    /// The number of the first game that is wanted.
    from: u32,
}

impl TableDevice {
    pub(super) fn read(&self) -> Result<(Code, TokenHash), Problem> {
        Ok((self.table.parse()?, TokenHash::of(&self.token)?))
    }
}

pub(super) fn starter() -> Router<Arc<Core>> {
    Router::new().route("/api/shelf/tables/{code}", put(attend))
}

pub(super) fn routes() -> Router<Arc<Core>> {
    starter()
        .route("/api/shelf/stories", post(keep))
        .route("/api/shelf/stories/{id}", put(correct))
        .route("/api/shelf/collections", post(bind))
        .route("/api/shelf/class-books", post(class_book))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ClassTable>();
    types.visit::<TableStories>();
    types.visit::<Kept>();
    types.visit::<Correction>();
}

async fn attend(
    State(core): App,
    Keyed(owner): Keyed,
    Visitor(address): Visitor,
    Path(table): Path<String>,
    Body(token): Body<String>,
) -> Answer<()> {
    let device = TableDevice { table, token }.read()?;
    core.require_table(address, device.0).await?;
    answer(keeping::attend(&owner, device).await)
}

async fn keep(
    State(core): App,
    Keyed(owner): Keyed,
    Visitor(address): Visitor,
    Body(TableStories { device, from }): Body<TableStories>,
) -> Answer<Vec<Kept>> {
    let device = device.read()?;
    core.require_table(address, device.0).await?;
    answer(keeping::keep(&owner, device, from).await)
}

/// A table that is gone is passed over like one that never was, so this tells no code from another.
async fn class_book(
    Keyed(owner): Keyed,
    Body(tables): Body<Vec<ClassTable>>,
) -> Answer<Option<ShelfItem>> {
    let too_many = Problem::malformed(format!("{MOST_TABLES_IN_A_CLASS} tables at most"));
    require(tables.len() <= MOST_TABLES_IN_A_CLASS, too_many)?;
    let class = tables.iter().find_map(|table| table.class.as_deref());
    let tables = tables
        .iter()
        .map(|table| table.device.read())
        .collect::<Result<_, _>>()?;
    answer(keeping::class_book(&owner, tables, class).await)
}

async fn correct(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    body: Request,
) -> Answer<ShelfItem> {
    with_large_body(&core, body, shelf::MAX_BYTES, async move |body| {
        answer(keeping::correct(&owner, &id, body.json()?).await)
    })
    .await
}

async fn bind(
    State(core): App,
    Keyed(owner): Keyed,
    Body(ids): Body<Vec<ItemId>>,
) -> Answer<ShelfItem> {
    brief(&core, async move || {
        answer(keeping::bind(&owner, &ids).await)
    })
    .await
}
