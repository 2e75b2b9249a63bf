//! Opening a table, and finding one by its code.

use std::net::IpAddr;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::http::StatusCode;
use decks::GameKind;
use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Path, Visitor};
use crate::app::App;
use crate::code::Code;
use crate::problem::{Problem, require};
use crate::table;
use crate::token::TokenHash;

#[derive(Debug, Deserialize, TS)]
pub(crate) struct NewTable {
    game: GameKind,
    lang: Lang,
    /// The host's. Without it, the first to sit down is the host.
    #[ts(optional)]
    token: Option<String>,
}

#[derive(Debug, Serialize, TS)]
pub(crate) struct TableFound {
    code: Code,
}

pub(super) async fn open(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    request: Result<Json<NewTable>, JsonRejection>,
) -> Result<(StatusCode, Json<TableFound>), Problem> {
    let Json(NewTable { game, lang, token }) = request?;
    let host = token.as_deref().map(TokenHash::of).transpose()?;
    require(
        app.new_tables.count(address),
        Problem::TooManyNewTables {
            per_minute: app.new_tables.per_minute,
        },
    )?;
    let code = table::open(&app, game, lang, host).await?;
    app.config.metrics.tables_opened.inc();
    Ok((StatusCode::CREATED, Json(TableFound { code })))
}

pub(super) async fn find(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    Path(typed): Path<String>,
) -> Result<Json<TableFound>, Problem> {
    let code = typed.parse()?;
    require_table(&app, address, code).await?;
    Ok(Json(TableFound { code }))
}

/// Checks a code, and counts the wrong ones against the address that tried them.
pub(crate) async fn require_table(app: &App, address: IpAddr, code: Code) -> Result<(), Problem> {
    let exists = table_exists(app, code).await?;
    // Asked after the search, so that guesses made all at once are not all let through.
    let allowed = if exists {
        app.wrong_codes.allows(address)
    } else {
        app.wrong_codes.count(address)
    };
    let per_minute = app.wrong_codes.per_minute;
    require(allowed, Problem::TooManyWrongCodes { per_minute })?;
    require(exists, Problem::NoSuchTable)
}

pub(super) async fn table_exists(app: &App, code: Code) -> Result<bool, Problem> {
    Ok(app.tables.is_live(code) || app.store.has_table(code.as_str()).await?)
}
