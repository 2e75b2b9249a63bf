//! Decks, and their cards' pictures.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use decks::{Deck, GameKind, Kind, limits};
use language::Lang;
use pictures::{Crop, Found};
use room::{OwnDeck, PackError};
use serde::Deserialize;
use shelf::editing::{self, DeckChange, DeckPreview};
use shelf::files::{Export, Wanted};
use shelf::items::ShelfItem;
use shelf::{OwnCards, photos};
use story::{ItemId, require};

use super::extract::{Body, Keyed, Path, Query};
use super::spool::{send_export, with_large_body, with_picture};
use super::{Answer, App, answer, brief};
use crate::{Core, Problem};

const MOST_LABELS: usize = 50;

#[derive(Deserialize)]
struct ForGame {
    game: Option<GameKind>,
}

#[derive(Deserialize)]
struct Search {
    game: GameKind,
    kind: Kind,
    lang: Lang,
    #[serde(default)]
    q: String,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/shelf/decks", post(create))
        .route("/api/shelf/decks/{id}", put(replace))
        .route("/api/shelf/decks/{id}/pack", post(freeze))
        .route("/api/shelf/sheets", post(preview))
        .route("/api/shelf/pictures", post(upload))
        .route("/api/decks/{name}", get(built_in))
        .route("/api/decks/{name}/file", get(built_in_file))
        .route("/api/pictures", get(search).post(suggest))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Deck>();
    types.visit::<DeckChange>();
    types.visit::<DeckPreview>();
    types.visit::<Found>();
}

async fn create(State(core): App, Keyed(owner): Keyed, body: Request) -> Answer<ShelfItem> {
    with_large_body(&core, body, shelf::MAX_BYTES, async move |body| {
        answer(editing::create(&owner, body.json()?).await)
    })
    .await
}

async fn replace(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    body: Request,
) -> Answer<ShelfItem> {
    with_large_body(&core, body, shelf::MAX_BYTES, async move |body| {
        answer(editing::replace(&owner, &id, body.json()?).await)
    })
    .await
}

async fn freeze(State(core): App, Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<OwnDeck> {
    brief(&core, async move || {
        answer(editing::freeze(&owner, id).await)
    })
    .await
}

async fn preview(
    State(core): App,
    Keyed(owner): Keyed,
    Query(ForGame { game }): Query<ForGame>,
    body: Request,
) -> Answer<DeckPreview> {
    let max_bytes = core.shelves.quota.shelf.min(limits::BUNDLE_BYTES as u64);
    with_large_body(&core, body, max_bytes, async move |mut body| {
        answer(editing::preview(&owner, body.file(), game).await)
    })
    .await
}

async fn upload(
    State(core): App,
    Keyed(owner): Keyed,
    Query(crop): Query<Crop>,
    body: Request,
) -> Answer<String> {
    let upload = async move |file: &[u8]| photos::upload(&owner, file, crop).await;
    answer(with_picture(&core, body, pictures::MAX_BYTES, upload).await)
}

async fn built_in(Path(name): Path<String>) -> Answer<&'static Deck> {
    answer(decks::built_in(&name).ok_or(PackError::NoSuchDeck))
}

async fn built_in_file(
    State(core): App,
    Path(name): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let deck = OwnCards::built_in(&name).ok_or(PackError::NoSuchDeck)?;
    send_export(&core, Export::of_deck(deck, wanted)).await
}

async fn search(
    State(core): App,
    Query(Search {
        game,
        kind,
        lang,
        q,
    }): Query<Search>,
) -> Answer<Vec<Found>> {
    brief(&core, async move || {
        Ok(Json(pictures::search(game, kind, &start(&q), lang)))
    })
    .await
}

/// A picture, or none, for each label.
async fn suggest(
    State(core): App,
    Query(Search {
        game, kind, lang, ..
    }): Query<Search>,
    Body(labels): Body<Vec<String>>,
) -> Answer<Vec<Option<&'static str>>> {
    require(
        labels.len() <= MOST_LABELS,
        Problem::malformed(format!("{MOST_LABELS} labels at most")),
    )?;
    let suggest = move |label: &String| pictures::suggest(game, kind, &start(label), lang);
    brief(&core, async move || {
        Ok(Json(labels.iter().map(suggest).collect()))
    })
    .await
}

/// Each word costs a pass over the catalogue.
fn start(text: &str) -> String {
    text.chars().take(limits::LABEL).collect()
}
