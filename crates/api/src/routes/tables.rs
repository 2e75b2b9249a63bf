//! Opening a table, and finding one by its code.

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use language::Lang;
use serde::{Deserialize, Serialize};
use story::{Code, TokenHash};
use ts_rs::TS;

use super::extract::{Body, Path, Visitor};
use super::{Answer, App};
use crate::{Core, Problem};

#[derive(Deserialize, TS)]
struct NewTable {
    #[ts(as = "decks::GameKind")]
    game: String,
    lang: Lang,
    /// The host's. Without it, the first to sit down is the host.
    #[ts(optional)]
    token: Option<String>,
}

#[derive(Serialize, TS)]
struct TableFound {
    code: Code,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/tables", post(open))
        .route("/api/tables/{code}", get(find))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<NewTable>();
    types.visit::<TableFound>();
}

async fn open(
    State(core): App,
    Visitor(address): Visitor,
    Body(NewTable { game, lang, token }): Body<NewTable>,
) -> Result<(StatusCode, Json<TableFound>), Problem> {
    let kind = core
        .kind(&game)
        .ok_or_else(|| Problem::malformed("there is no such game"))?;
    let host = token.as_deref().map(TokenHash::of).transpose()?;
    core.count_new_table(address)?;
    let code = kind.open(lang, host).await?;
    Ok((StatusCode::CREATED, Json(TableFound { code })))
}

async fn find(
    State(core): App,
    Visitor(address): Visitor,
    Path(typed): Path<String>,
) -> Answer<TableFound> {
    let code = typed.parse()?;
    core.require_table(address, code).await?;
    Ok(Json(TableFound { code }))
}
