//! The other ways to reach this server: for a phone that cannot connect, or needs HTTPS.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::HeaderMap;
use serde::Serialize;
use ts_rs::TS;

use super::visitor::betray_a_proxy;
use crate::app::App;

#[derive(Serialize, TS)]
pub(crate) struct Addresses {
    public_url: Option<String>,
    /// The likeliest first. Empty behind a proxy, or with a public address.
    network_urls: Vec<String>,
    /// The same machine by its name on the network, if it has one.
    named_url: Option<String>,
    https: HttpsOffer,
}

/// Whether the port that was asked answers HTTPS too.
#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
enum HttpsOffer {
    SamePort,
    UpToTheProxy,
    Off,
}

pub(super) async fn list(State(app): State<Arc<App>>, headers: HeaderMap) -> Json<Addresses> {
    let config = &app.config;
    let proxied = betray_a_proxy(&headers);
    Json(Addresses {
        public_url: config.public_url.clone(),
        network_urls: if proxied || config.public_url.is_some() {
            Vec::new()
        } else {
            config.network.urls()
        },
        named_url: config.network.named_url().filter(|_| !proxied),
        https: match config.https {
            _ if proxied => HttpsOffer::UpToTheProxy,
            Some(_) => HttpsOffer::SamePort,
            None => HttpsOffer::Off,
        },
    })
}
