//! Children, groups and lessons.

use std::sync::Arc;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{get, post, put};
use decks::sheet::{self, SheetText};
use follow::child::{self, Child};
use follow::group::{self, Group, GroupId, NewChildren};
use follow::lesson::{self, Lesson, LessonId};
use follow::{erasure, export};
use platform::Weight;
use story::ChildId;

use super::{Erasing, MAX_BODY_BYTES, erasing};
use crate::routes::extract::{Body, Path, Query, Unlocked};
use crate::routes::spool::{send_file, send_zip};
use crate::routes::{Answer, App, answer, brief};
use crate::{Core, Problem};

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/follow/class-list", post(class_list_text))
        .route("/api/follow/children", post(add_children))
        .route(
            "/api/follow/children/{id}",
            put(change_child).delete(erase_child),
        )
        .route("/api/follow/children/{id}/archive", get(export_child))
        .route("/api/follow/groups", post(add_group))
        .route(
            "/api/follow/groups/{id}",
            put(change_group).delete(delete_group),
        )
        .route("/api/follow/lessons", post(add_lesson))
        .route("/api/follow/lessons/{id}/sheet", get(print_lesson))
        .route(
            "/api/follow/lessons/{id}",
            put(change_lesson).delete(delete_lesson),
        )
}

/// The page finds the children in this text. The file has surnames, so it stays in memory: no spool.
async fn class_list_text(State(core): App, _: Unlocked, file: Request) -> Answer<Vec<SheetText>> {
    let max_bytes = MAX_BODY_BYTES as u64;
    let file = to_bytes(file.into_body(), MAX_BODY_BYTES).await;
    let file = file.map_err(|_| shelf::Error::from(shelf::Refusal::FileTooLarge { max_bytes }))?;
    brief(&core, async move || {
        answer(sheet::as_text(&file).map_err(shelf::Error::from))
    })
    .await
}

async fn add_children(
    Unlocked(records): Unlocked,
    Body(children): Body<NewChildren>,
) -> Answer<Vec<ChildId>> {
    answer(group::add_children(&records, children).await)
}

async fn change_child(
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Body(child): Body<Child>,
) -> Answer<()> {
    answer(child::change(&records, &id, child).await)
}

async fn erase_child(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
) -> Erasing {
    erasing(&core, async move |host| {
        erasure::child(&records, host, id).await
    })
    .await
}

async fn export_child(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
) -> Result<Response, Problem> {
    send_zip(&core, async move |file| {
        Ok(export::child(&records, &id, file).await?)
    })
    .await
}

async fn add_group(Unlocked(records): Unlocked, Body(group): Body<Group>) -> Answer<GroupId> {
    answer(group::add(&records, group).await)
}

async fn change_group(
    Unlocked(records): Unlocked,
    Path(id): Path<GroupId>,
    Body(group): Body<Group>,
) -> Answer<()> {
    answer(group::change(&records, &id, group).await)
}

async fn delete_group(Unlocked(records): Unlocked, Path(id): Path<GroupId>) -> Answer<()> {
    answer(group::delete(&records, &id).await)
}

async fn add_lesson(Unlocked(records): Unlocked, Body(lesson): Body<Lesson>) -> Answer<LessonId> {
    answer(lesson::add(&records, lesson).await)
}

async fn change_lesson(
    Unlocked(records): Unlocked,
    Path(id): Path<LessonId>,
    Body(lesson): Body<Lesson>,
) -> Answer<()> {
    answer(lesson::change(&records, &id, lesson).await)
}

async fn print_lesson(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<LessonId>,
    Query(wanted): Query<follow::sheet::Wanted>,
) -> Result<Response, Problem> {
    send_file(&core, Weight::Brief, async move || {
        Ok(follow::sheet::own(&records, &id, wanted).await?)
    })
    .await
}

async fn delete_lesson(Unlocked(records): Unlocked, Path(id): Path<LessonId>) -> Answer<()> {
    answer(lesson::delete(&records, &id).await)
}
