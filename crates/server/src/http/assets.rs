//! The web client's files, from inside the binary.

use std::sync::Arc;

use api::{FOR_GOOD, Problem, stamp_edition};
use axum::extract::State;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::http::{HeaderMap, Uri};
use axum::response::{AppendHeaders, Html, IntoResponse, Response};
use platform::Fault;

use crate::app::App;

pub(super) async fn file(
    State(app): State<Arc<App>>,
    uri: Uri,
    headers: HeaderMap,
) -> Result<Response, Problem> {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let find = |suffix: &str| {
        let mut files = app.config.client.iter();
        files
            .find(|(name, _)| name.strip_prefix(path) == Some(suffix))
            .map(|(_, bytes)| *bytes)
    };
    if path == "index.html" {
        let page = stamp_edition(find("").ok_or(Fault::NotFound)?);
        return Ok(([(CACHE_CONTROL, "no-cache")], Html(page)).into_response());
    }
    let accepted = headers
        .get(ACCEPT_ENCODING)
        .and_then(|value| value.to_str().ok())
        .unwrap_or_default();
    let compressed = [("br", ".br"), ("gzip", ".gz")]
        .into_iter()
        .filter(|(encoding, _)| accepted.split(',').any(|offer| offer.trim() == *encoding))
        .find_map(|(encoding, suffix)| Some((encoding, find(suffix)?)));
    let bytes = compressed
        .map(|(_, bytes)| bytes)
        .or_else(|| find(""))
        .ok_or(Fault::NotFound)?;
    // Only the names under `assets/` change with their content.
    let caching = if path.starts_with("assets/") {
        FOR_GOOD
    } else {
        "no-cache"
    };
    let headers = [
        (CONTENT_TYPE, media_type(path)),
        (CACHE_CONTROL, caching),
        (VARY, "accept-encoding"),
    ];
    Ok((
        headers,
        AppendHeaders(compressed.map(|(encoding, _)| (CONTENT_ENCODING, encoding))),
        bytes,
    )
        .into_response())
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("json") => "application/json",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        Some("woff2") => "font/woff2",
        _ => "application/octet-stream",
    }
}
