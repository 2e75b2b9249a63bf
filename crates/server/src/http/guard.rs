//! What stands between other sites and this one.

use std::sync::Arc;

use api::Problem;
use axum::extract::{Request, State};
use axum::http::header::{
    CONTENT_SECURITY_POLICY, HOST, ORIGIN, REFERRER_POLICY, UPGRADE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderValue};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::channel::channel;
use super::visitor::visitor;
use crate::app::App;

/// `data:` and `blob:` are for photos, and for the silent video that keeps a screen awake on plain HTTP.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; font-src 'self'; \
    img-src 'self' data: blob:; media-src data: blob:; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Wraps every route, so that a new one cannot forget it.
pub(super) async fn guard(
    State(app): State<Arc<App>>,
    mut request: Request,
    next: Next,
) -> Response {
    if let Some(visitor) = visitor(&app.config.trusted_proxies, &request) {
        request.extensions_mut().insert(visitor);
    }
    let channel = channel(&app.config, &request);
    request.extensions_mut().insert(channel);
    let only_reads = request.method().is_safe() && !request.headers().contains_key(UPGRADE);
    let mut response = if only_reads || is_ours(request.headers(), app.config.public_url.as_deref())
    {
        next.run(request).await
    } else {
        Problem::ForeignOrigin.into_response()
    };
    for (name, value) in [
        (CONTENT_SECURITY_POLICY, POLICY),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (REFERRER_POLICY, "same-origin"),
    ] {
        let value = HeaderValue::from_static(value);
        response.headers_mut().entry(name).or_insert(value);
    }
    response
}

/// Browsers always give the origin of such a request. A program that gives none is on no other site's page.
fn is_ours(headers: &HeaderMap, public_url: Option<&str>) -> bool {
    let Some(origin) = headers.get(ORIGIN) else {
        return true;
    };
    let Some(origin) = origin.to_str().ok().and_then(authority) else {
        return false;
    };
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    let mut ours = host.into_iter().chain(public_url.and_then(authority));
    ours.any(|ours| ours.eq_ignore_ascii_case(origin))
}

/// The host and port of an address, without the port if it goes without saying.
fn authority(url: &str) -> Option<&str> {
    let (scheme, rest) = url.split_once("://")?;
    let authority = rest.split('/').next()?;
    let usual = if scheme == "https" { ":443" } else { ":80" };
    Some(authority.strip_suffix(usual).unwrap_or(authority))
}
