//! Cards: their words, and their pictures.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use decks::{GameKind, Kind, art, upload_of};
use serde::Deserialize;

use super::FOR_GOOD;
use super::{Path, Query};
use crate::app::App;
use crate::packs::PackId;
use crate::problem::Problem;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Side {
    Face,
    Interrupt,
    Back,
    Pictogram,
    /// La Fabrique's picture without its card.
    Unframed,
}

#[derive(Deserialize)]
pub(super) struct Picture {
    picture: Option<String>,
}

pub(super) async fn pack(
    State(app): State<Arc<App>>,
    Path(id): Path<PackId>,
) -> Result<Response, Problem> {
    let pack = app.packs.get(&id).await?;
    Ok(([(CACHE_CONTROL, FOR_GOOD)], Json(&pack.deck)).into_response())
}

pub(super) async fn card(
    State(app): State<Arc<App>>,
    Path((game, kind, side)): Path<(GameKind, Kind, Side)>,
    Query(query): Query<Picture>,
) -> Result<Response, Problem> {
    if let Some(id) = query.picture.as_deref().and_then(upload_of)
        && let Some(jpeg) = app.store.picture(id).await?
    {
        let card = match side {
            Side::Unframed => art::unframed_photo(&jpeg),
            _ => art::face_with_photo(game, kind, matches!(side, Side::Interrupt), &jpeg),
        };
        // Someone's own photo is not for a shared cache, nor to outlive its deletion by long.
        return Ok(([(CACHE_CONTROL, "private, max-age=86400")], svg(card)).into_response());
    }
    Ok(svg(match side {
        Side::Face => art::face(game, kind, false, query.picture.as_deref()),
        Side::Interrupt => art::face(game, kind, true, query.picture.as_deref()),
        Side::Unframed => art::unframed(kind, query.picture.as_deref()),
        Side::Back => art::back(game, kind),
        Side::Pictogram => art::pictogram(game, kind),
    }))
}

pub(super) async fn icon(Path(name): Path<String>) -> Result<Response, Problem> {
    art::icon(&name).map(svg).ok_or(Problem::NotFound)
}

fn svg(svg: String) -> Response {
    ([(CONTENT_TYPE, "image/svg+xml")], svg).into_response()
}
