//! Opening a table, and finding one by its code.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use axum::extract::{ConnectInfo, Path, State};
use axum::http::StatusCode;
use decks::GameKind;
use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::socket::MAX_MESSAGE_BYTES;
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
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    request: Result<Json<NewTable>, JsonRejection>,
) -> Result<(StatusCode, Json<TableFound>), Problem> {
    let Json(NewTable { game, lang, token }) = request?;
    let host = token.as_deref().map(TokenHash::of).transpose()?;
    require(
        app.new_tables.count(peer.ip()),
        Problem::TooManyNewTables {
            per_minute: app.new_tables.per_minute,
        },
    )?;
    let code = table::open(&app, game, lang, host).await?;
    Ok((StatusCode::CREATED, Json(TableFound { code })))
}

pub(super) async fn find(
    State(app): State<Arc<App>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    Path(typed): Path<String>,
) -> Result<Json<TableFound>, Problem> {
    let code = typed.parse()?;
    require_table(&app, peer.ip(), code).await?;
    Ok(Json(TableFound { code }))
}

/// Checks a code, and counts the wrong ones against the address that tried them.
pub(super) async fn require_table(app: &App, address: IpAddr, code: Code) -> Result<(), Problem> {
    require(
        app.wrong_codes.allows(address),
        Problem::TooManyWrongCodes {
            per_minute: app.wrong_codes.per_minute,
        },
    )?;
    if app.tables.is_live(code) || app.store.has_table(code.as_str()).await? {
        return Ok(());
    }
    app.wrong_codes.count(address);
    Err(Problem::NoSuchTable)
}

impl From<JsonRejection> for Problem {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Self::MessageTooLong {
                max_bytes: MAX_MESSAGE_BYTES,
            },
            _ => Self::malformed(rejection.body_text()),
        }
    }
}
