//! Cards: their words, and their pictures.

use std::sync::Arc;

use axum::extract::State;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router, middleware};
use decks::{GameKind, Kind, art, upload_of};
use serde::Deserialize;

use platform::Fault;
use room::{Pack, PackError};
use story::PackId;

use super::extract::{Path, Query};
use crate::edition::{self, FOR_GOOD};
use crate::{Core, Problem};

/// They are worth compressing, and a browser may keep them.
pub fn art_routes(core: Arc<Core>) -> Router {
    starter()
        .route("/art/{game}/{kind}/{side}", get(card))
        .route("/packs/{id}/faces", get(faces))
        .route("/icons/{name}", get(icon))
        .layer(middleware::from_fn(edition::cache))
        .with_state(core)
}

pub(super) fn starter() -> Router<Arc<Core>> {
    Router::new().route("/packs/{id}", get(pack))
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Side {
    Face,
    Interrupt,
    Back,
    Pictogram,
    /// La Fabrique's picture without its card.
    Unframed,
    /// The picture as a book shows it.
    Illustration,
    /// What a story card of Le Conte becomes on the table screen, as JSON.
    Stage,
}

#[derive(Deserialize)]
struct Picture {
    picture: Option<String>,
}

async fn stored_pack(core: &Core, id: &PackId) -> Result<Arc<Pack>, Problem> {
    let pack = core.around.services.packs.get(id).await?;
    Ok(pack.ok_or(PackError::NoSuchDeck)?)
}

async fn pack(State(core): State<Arc<Core>>, Path(id): Path<PackId>) -> Result<Response, Problem> {
    let pack = stored_pack(&core, &id).await?;
    Ok(([(CACHE_CONTROL, FOR_GOOD)], Json(&pack.deck)).into_response())
}

/// One answer, so that what a phone asks for tells nothing of its hand. A face with a photo is
/// left out, since it is large and not for a shared cache.
async fn faces(
    State(core): State<Arc<Core>>,
    Path(id): Path<PackId>,
) -> Result<Json<Vec<Option<String>>>, Problem> {
    let deck = &stored_pack(&core, &id).await?.deck;
    let faces = deck.cards.iter().map(|card| {
        let picture = card.picture.as_deref();
        let drawn = picture.and_then(upload_of).is_none();
        drawn.then(|| art::face(deck.game, card.kind, card.interrupt, picture))
    });
    Ok(Json(faces.collect()))
}

async fn card(
    State(core): State<Arc<Core>>,
    Path((game, kind, side)): Path<(GameKind, Kind, Side)>,
    Query(query): Query<Picture>,
) -> Result<Response, Problem> {
    if let Some(id) = query.picture.as_deref().and_then(upload_of)
        && let Some(jpeg) = core.store.picture(&id.into()).await?
    {
        let card = match side {
            Side::Stage => staged(game, art::staging_with_photo(kind, &jpeg))?,
            Side::Unframed => svg(art::unframed_photo(&jpeg)),
            Side::Illustration => svg(art::illustration(game, kind, None, Some(&jpeg))),
            _ => svg(art::face_with_photo(
                game,
                kind,
                matches!(side, Side::Interrupt),
                &jpeg,
            )),
        };
        // Someone's own photo is not for a shared cache, nor to outlive its deletion by long.
        return Ok(([(CACHE_CONTROL, "private, max-age=86400")], card).into_response());
    }
    Ok(svg(match side {
        Side::Stage => return staged(game, art::staging(kind, query.picture.as_deref())),
        Side::Face => art::face(game, kind, false, query.picture.as_deref()),
        Side::Interrupt => art::face(game, kind, true, query.picture.as_deref()),
        Side::Unframed => art::unframed(kind, query.picture.as_deref()),
        Side::Illustration => art::illustration(game, kind, query.picture.as_deref(), None),
        Side::Back => art::back(game, kind),
        Side::Pictogram => art::pictogram(game, kind),
    }))
}

async fn icon(Path(name): Path<String>) -> Result<Response, Problem> {
    let picture = art::sticker(&name).or_else(|| art::icon(&name));
    picture.map(svg).ok_or(Fault::NotFound.into())
}

fn staged(game: GameKind, staging: Option<art::Staging>) -> Result<Response, Problem> {
    let staging = staging.filter(|_| game == GameKind::Tale);
    Ok(Json(staging.ok_or(Fault::NotFound)?).into_response())
}

fn svg(svg: String) -> Response {
    ([(CONTENT_TYPE, "image/svg+xml")], svg).into_response()
}
