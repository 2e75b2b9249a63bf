//! The routes. All are relative, so the server works under any sub-path of a proxy.

mod addresses;
mod art;
mod assets;
mod edition;
mod extract;
mod greeting;
mod guard;
mod heartbeat;
mod listen;
mod socket;
mod sound;
mod tables;
mod throttle;
mod visitor;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

#[cfg(test)]
pub(crate) use addresses::Addresses;
pub(crate) use extract::{Path, Query};
pub(crate) use heartbeat::{Beat, Heartbeat};
pub(crate) use listen::listen;
pub(crate) use tables::require_table;
#[cfg(test)]
pub(crate) use tables::{NewTable, TableFound};
pub(crate) use throttle::Throttle;
pub(crate) use visitor::Visitor;

use crate::app::App;
use crate::problem::Problem;

const FOR_GOOD: &str = "public, max-age=31536000, immutable";

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/packs/{id}", get(art::pack))
        .route("/art/{game}/{kind}/{side}", get(art::card))
        .route("/icons/{name}", get(art::icon))
        .layer(middleware::from_fn(edition::cache))
        .layer(CompressionLayer::new())
        .route("/healthz", get(health))
        .route("/socket", get(socket::upgrade))
        .route("/api/addresses", get(addresses::list))
        .route("/api/tables", post(tables::open))
        .route("/api/tables/{code}", get(tables::find))
        .merge(crate::shelf::routes())
        .merge(crate::follow::routes())
        .fallback(get(assets::file))
        .layer(DefaultBodyLimit::max(socket::MAX_MESSAGE_BYTES))
        .layer(RequestBodyTimeoutLayer::new(app.config.timings.patience()))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}

/// A node that is out of touch with its database asks the load balancer for no players.
async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match &app.cluster {
        Some(cluster) if cluster.id().is_none() => (StatusCode::SERVICE_UNAVAILABLE, "no database"),
        _ => (StatusCode::OK, "ok"),
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let status = match &self {
            Self::Shelf { refusal } => refusal.status(),
            Self::NoSuchTable | Self::NoSuchDeck | Self::NotFound => StatusCode::NOT_FOUND,
            Self::TooManyNewTables { .. } | Self::TooManyWrongCodes { .. } => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::MessageTooLong { .. } => StatusCode::PAYLOAD_TOO_LARGE,
            Self::ForeignOrigin => StatusCode::FORBIDDEN,
            Self::NoUpgrade { .. } => StatusCode::UPGRADE_REQUIRED,
            Self::DiskFull => StatusCode::INSUFFICIENT_STORAGE,
            Self::TooManyTables { .. } => StatusCode::SERVICE_UNAVAILABLE,
            Self::StorageFailed | Self::TableDamaged => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self)).into_response()
    }
}
