//! To a browser, `http://` and `https://` are two sites, which share only their cookies. A page that
//! leaves for HTTPS puts what it remembers in one for this route alone, so no request takes it in clear.

use api::{Channel, Problem};
use axum::Json;
use axum::http::HeaderMap;
use axum::http::header::CACHE_CONTROL;
use axum::response::IntoResponse;
use story::require;

const NAME: &str = "veillee-luggage";

pub(super) async fn give_back(
    channel: Channel,
    headers: HeaderMap,
) -> Result<impl IntoResponse, Problem> {
    require(channel == Channel::Encrypted, Problem::NeedsHttps)?;
    let luggage = api::cookies(&headers).find_map(|(name, value)| (name == NAME).then_some(value));
    Ok((
        [(CACHE_CONTROL, "no-store")],
        Json(luggage.map(str::to_owned)),
    ))
}
