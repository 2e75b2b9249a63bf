//! The routes. All are relative, so the server works under any sub-path of a proxy.

mod art;
mod assets;
mod socket;
mod tables;
mod throttle;

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use tower_http::compression::CompressionLayer;

#[cfg(test)]
pub(crate) use tables::{NewTable, TableFound};
pub(crate) use throttle::Throttle;

use crate::app::App;
use crate::problem::Problem;

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/packs/{id}", get(art::pack))
        .route("/art/{game}/{kind}/{side}", get(art::card))
        .route("/icons/{name}", get(art::icon))
        .layer(CompressionLayer::new())
        .route("/healthz", get("ok"))
        .route("/socket", get(socket::upgrade))
        .route("/api/tables", post(tables::open))
        .route("/api/tables/{code}", get(tables::find))
        .fallback(get(assets::file))
        .layer(DefaultBodyLimit::max(socket::MAX_MESSAGE_BYTES))
        .with_state(app)
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = match self {
            Self::NoSuchTable | Self::NoSuchDeck | Self::NotFound => StatusCode::NOT_FOUND,
            Self::TooManyNewTables { .. } | Self::TooManyWrongCodes { .. } => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::MessageTooLong { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::TooManyTables { .. } => StatusCode::SERVICE_UNAVAILABLE,
            Self::StorageFailed | Self::TableDamaged => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self)).into_response()
    }
}
