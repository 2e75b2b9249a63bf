//! Our own model stories (B22). An adult's own are in the follow-up.

use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use decks::{ModelStory, models};
use language::Lang;
use platform::Fault;
use serde::Deserialize;

use super::Answer;
use super::extract::{Path, Query};
use crate::Core;

#[derive(Deserialize)]
struct Wanted {
    #[serde(default)]
    lang: Lang,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/models", get(list))
        .route("/api/models/{id}", get(one))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ModelStory>();
}

async fn list(Query(wanted): Query<Wanted>) -> Json<&'static [ModelStory]> {
    Json(models::all(wanted.lang))
}

async fn one(Path(id): Path<String>, Query(wanted): Query<Wanted>) -> Answer<&'static ModelStory> {
    Ok(Json(models::find(&id, wanted.lang).ok_or(Fault::NotFound)?))
}
