//! A second home for a browser's keys. Safari clears what a page has stored after a week without a
//! visit, and leaves the cookies that a server has set.

use std::sync::Arc;

use axum::http::HeaderMap;
use axum::http::header::{COOKIE, SET_COOKIE};
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Json, Router};
use story::ItemId;

use super::extract::{Channel, Keyed};
use crate::Core;

const PREFIX: &str = "veillee-shelf-";
/// The most that browsers allow.
const SECONDS: u32 = 400 * 24 * 3600;

/// A cookie with no path goes only to the folder of the route that set it, under any sub-path. So
/// it opens nothing by itself, and no other request carries it.
pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new().route("/api/shelf/spare/keys", get(give_back).put(keep))
}

/// Each shelf has its own, since two servers on one machine share their cookies.
async fn keep(Keyed(owner): Keyed, channel: Channel, headers: HeaderMap) -> impl IntoResponse {
    let key = headers.get("shelf-key").and_then(|key| key.to_str().ok());
    let name = ItemId::derived(&owner.shelf.id, "cookie");
    let cookie = format!(
        "{PREFIX}{}={}; Max-Age={SECONDS}; HttpOnly; SameSite=Strict{}",
        &name.as_str()[..12],
        key.unwrap_or_default(),
        if channel == Channel::Encrypted {
            "; Secure"
        } else {
            ""
        },
    );
    ([(SET_COOKIE, cookie)], Json(()))
}

async fn give_back(headers: HeaderMap) -> Json<Vec<String>> {
    let ours = cookies(&headers).filter(|(name, _)| name.starts_with(PREFIX));
    Json(ours.map(|(_, key)| key.into()).collect())
}

/// Each one's name and value.
pub fn cookies(headers: &HeaderMap) -> impl Iterator<Item = (&str, &str)> {
    let lines = headers.get_all(COOKIE).into_iter();
    let cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    cookies.filter_map(|cookie| str::from_utf8(cookie).ok()?.trim().split_once('='))
}
