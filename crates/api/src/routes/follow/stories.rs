//! A child's stories: marks, transcripts, measures and files.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::response::Response;
use axum::routing::{delete, get};
use follow::goal::Goal;
use follow::group::GroupId;
use follow::kind::StoryKind;
use follow::observation::{self, Observation, ObservedStory, ObservedTable};
use follow::progress::goals::{self, GoalProgress};
use follow::progress::grid::{self, GroupGrid};
use follow::progress::transcript::{self, Correction, Transcribed};
use follow::progress::voices::{self, VoicedPage};
use follow::progress::{self, Progress, Scope, files};
use follow::{bin, child};
use language::Lang;
use measures::Measures;
use platform::Weight;
use serde::Deserialize;
use story::{ChildId, StoryId};

use crate::routes::extract::{Body, Path, Query, Unlocked};
use crate::routes::spool::send_file;
use crate::routes::{Answer, App, answer};
use crate::{Core, Problem};

#[derive(Deserialize)]
struct Shown {
    told_in: Option<Lang>,
    kind: Option<StoryKind>,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/follow/tables/{code}", get(table))
        .route("/api/follow/stories/{id}", delete(put_in_bin))
        .route(
            "/api/follow/stories/{id}/observation",
            get(read_marks).post(mark),
        )
        .route(
            "/api/follow/stories/{id}/transcript",
            get(read_transcript).put(correct).delete(restore),
        )
        .route("/api/follow/stories/{id}/voices", get(read_voices))
        .route("/api/follow/children/{id}/progress", get(describe))
        .route("/api/follow/children/{id}/measures", get(pool))
        .route("/api/follow/children/{id}/file", get(file))
        .route(
            "/api/follow/children/{id}/goals",
            get(read_goals).put(set_goals),
        )
        .route("/api/follow/groups/{id}/grid", get(read_grid))
        .route("/api/follow/groups/{id}/reports", get(reports))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Observation>();
    types.visit::<ObservedTable>();
    types.visit::<Progress>();
    types.visit::<GoalProgress>();
    types.visit::<GroupGrid>();
    types.visit::<Correction>();
    types.visit::<Transcribed>();
    types.visit::<VoicedPage>();
}

async fn table(Unlocked(records): Unlocked, Path(code): Path<String>) -> Answer<ObservedTable> {
    answer(observation::table(&records, code.parse()?).await)
}

async fn put_in_bin(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<StoryId>,
) -> Answer<()> {
    answer(bin::delete_story(&records, &*core.hosting, id).await)
}

async fn read_marks(Unlocked(records): Unlocked, Path(id): Path<StoryId>) -> Answer<ObservedStory> {
    answer(observation::read(&records, &id).await)
}

async fn mark(
    Unlocked(records): Unlocked,
    Path(id): Path<StoryId>,
    Body(mark): Body<Observation>,
) -> Answer<ObservedStory> {
    answer(observation::observe(&records, &id, mark).await)
}

async fn read_transcript(
    Unlocked(records): Unlocked,
    Path(id): Path<StoryId>,
) -> Answer<Transcribed> {
    answer(transcript::read(&records, &id).await)
}

async fn read_voices(
    Unlocked(records): Unlocked,
    Path(id): Path<StoryId>,
) -> Answer<Vec<VoicedPage>> {
    answer(voices::read(&records, &id).await)
}

async fn correct(
    Unlocked(records): Unlocked,
    Path(id): Path<StoryId>,
    Body(correction): Body<Correction>,
) -> Answer<Transcribed> {
    answer(transcript::correct(&records, &id, correction).await)
}

async fn restore(Unlocked(records): Unlocked, Path(id): Path<StoryId>) -> Answer<Transcribed> {
    answer(transcript::restore(&records, &id).await)
}

async fn describe(
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Query(shown): Query<Shown>,
) -> Answer<Progress> {
    answer(progress::describe(&records, &id, shown.told_in, shown.kind).await)
}

async fn pool(
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Query(scope): Query<Scope>,
) -> Answer<Measures> {
    answer(progress::pool(&records, &id, scope).await)
}

async fn file(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Query(scope): Query<Scope>,
    Query(format): Query<files::Format>,
    Query(wanted): Query<files::Wanted>,
) -> Result<Response, Problem> {
    send_file(&core, Weight::Brief, async move || {
        Ok(files::make(&records, &id, scope, format, wanted).await?)
    })
    .await
}

async fn read_goals(
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Query(shown): Query<Shown>,
) -> Answer<Vec<GoalProgress>> {
    answer(goals::read(&records, &id, shown.told_in).await)
}

async fn set_goals(
    Unlocked(records): Unlocked,
    Path(id): Path<ChildId>,
    Body(goals): Body<Vec<Goal>>,
) -> Answer<()> {
    answer(child::set_goals(&records, &id, goals).await)
}

async fn read_grid(
    Unlocked(records): Unlocked,
    Path(id): Path<GroupId>,
    Query(shown): Query<Shown>,
) -> Answer<GroupGrid> {
    answer(grid::read(&records, &id, shown.kind).await)
}

async fn reports(
    State(core): App,
    Unlocked(records): Unlocked,
    Path(id): Path<GroupId>,
    Query(wanted): Query<files::Wanted>,
) -> Result<Response, Problem> {
    send_file(&core, Weight::Long, async move || {
        Ok(files::of_group(&records, &id, wanted).await?)
    })
    .await
}
