//! The model stories that a lesson can tell.

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use decks::ModelStory;
use follow::model::{self, ListedModel, ModelId};

use crate::Core;
use crate::routes::extract::{Body, Path, Query, Unlocked};
use crate::routes::plans::Worded;
use crate::routes::{Answer, answer};

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/follow/models", get(list).post(add))
        .route(
            "/api/follow/models/{id}",
            get(read).put(change).delete(delete),
        )
}

async fn list(
    Unlocked(records): Unlocked,
    Query(Worded { lang }): Query<Worded>,
) -> Answer<Vec<ListedModel>> {
    answer(model::list(&records, lang).await)
}

async fn read(
    Unlocked(records): Unlocked,
    Path(id): Path<ModelId>,
    Query(Worded { lang }): Query<Worded>,
) -> Answer<ModelStory> {
    answer(model::find(&records, &id, lang).await)
}

async fn add(Unlocked(records): Unlocked, Body(story): Body<ModelStory>) -> Answer<ModelId> {
    answer(model::add(&records, story).await)
}

async fn change(
    Unlocked(records): Unlocked,
    Path(id): Path<ModelId>,
    Body(story): Body<ModelStory>,
) -> Answer<()> {
    answer(model::change(&records, &id, story).await)
}

async fn delete(Unlocked(records): Unlocked, Path(id): Path<ModelId>) -> Answer<()> {
    answer(model::delete(&records, &id).await)
}
