//! The ready-made lessons. They hold nothing of anyone's, so they take no key.

use std::sync::Arc;

use axum::extract::State;
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Json, Router};
use follow::lesson::LessonId;
use follow::plans::{self, ReadyPlan};
use follow::sheet;
use follow::trial::{self, Trial};
use language::Lang;
use platform::Weight;
use serde::Deserialize;
use story::Code;
use table::KindOf;

use super::extract::{Body, Path, Query, Visitor};
use super::spool::send_file;
use super::{Answer, App, answer};
use crate::{Core, Problem};

#[derive(Deserialize)]
pub(super) struct Worded {
    #[serde(default)]
    pub lang: Lang,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/plans", get(list))
        .route("/api/plans/{id}/sheet", get(print))
        .route("/api/plans/{id}/table", post(open))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ReadyPlan>();
    types.visit::<Trial>();
}

async fn list(Query(Worded { lang }): Query<Worded>) -> Json<Vec<ReadyPlan>> {
    Json(plans::all(lang))
}

async fn print(
    State(core): App,
    Path(id): Path<LessonId>,
    Query(wanted): Query<sheet::Wanted>,
) -> Result<Response, Problem> {
    send_file(&core, Weight::Brief, async move || {
        Ok(sheet::ready(&id, wanted)?)
    })
    .await
}

async fn open(
    State(core): App,
    Visitor(address): Visitor,
    Path(id): Path<LessonId>,
    Body(request): Body<Trial>,
) -> Answer<Code> {
    let fabrique = KindOf {
        around: core.around.clone(),
        options: (),
    };
    let prepared = trial::prepare(&fabrique, &id, request).await?;
    core.count_new_table(address)?;
    let opening = async move || prepared.open(&fabrique).await;
    answer(core.platform.aside(Weight::Light, opening).await?)
}
