//! The core's routes, and those that only a server has.

mod addresses;
mod assets;
mod bridge;
mod channel;
mod greeting;
mod guard;
mod heartbeat;
mod luggage;
mod socket;
mod sound;
mod unread;
mod visitor;

use std::sync::Arc;

use axum::extract::State;
use axum::http::StatusCode;
use axum::routing::get;
use axum::{Router, middleware};
use tower_http::compression::CompressionLayer;
use tower_http::timeout::RequestBodyTimeoutLayer;

#[cfg(test)]
pub(crate) use addresses::Addresses;

use crate::app::App;

pub(crate) fn router(app: Arc<App>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/socket", get(socket::upgrade))
        .route("/api/addresses", get(addresses::list))
        .route("/luggage", get(luggage::give_back))
        .fallback(get(assets::file))
        .with_state(app.clone())
        .merge(api::art_routes(app.core.clone()).route_layer(CompressionLayer::new()))
        .merge(api::routes(app.core.clone()))
        .layer(middleware::map_request(unread::hear_out))
        .layer(RequestBodyTimeoutLayer::new(app.config.timings.patience()))
        .layer(middleware::from_fn_with_state(app, guard::guard))
}

/// A node that is out of touch with its database asks the load balancer for no players.
async fn health(State(app): State<Arc<App>>) -> (StatusCode, &'static str) {
    match &app.tables.cluster {
        Some(cluster) if cluster.id().is_none() => (StatusCode::SERVICE_UNAVAILABLE, "no database"),
        _ => (StatusCode::OK, "ok"),
    }
}
