//! The follow-up of children's storytelling. `docs/follow-up.md` describes the routes.

mod card_name;
mod child;
mod erasure;
mod export;
mod filing;
mod follower;
mod group;
mod lesson;
mod observation;
mod overview;
mod progress;
mod retention;
mod roll;
mod start;
mod story;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::map_response;
use axum::routing::{delete, get, post, put};

pub(crate) use card_name::CardName;
pub(crate) use retention::sweep;
pub(crate) use roll::Listed;

use crate::app::App;
use crate::shelf::never_cached;

const MAX_BODY_BYTES: usize = 1_000_000;

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/follow", get(overview::describe))
        .route(
            "/api/follow/lock",
            post(follower::lock).delete(follower::unlock),
        )
        .route("/api/follow/retention", put(retention::set))
        .route("/api/follow/children", post(child::add))
        .route(
            "/api/follow/children/{id}",
            put(child::change).delete(erasure::child),
        )
        .route("/api/follow/children/{id}/archive", get(export::child))
        .route("/api/follow/groups", post(group::add))
        .route(
            "/api/follow/groups/{id}",
            put(group::change).delete(group::delete),
        )
        .route("/api/follow/lessons", post(lesson::add))
        .route(
            "/api/follow/lessons/{id}",
            put(lesson::change).delete(lesson::delete),
        )
        .route("/api/follow/tables", post(start::start))
        .route("/api/follow/tables/{code}", get(observation::table))
        .route("/api/follow/stories/{id}", delete(erasure::story))
        .route(
            "/api/follow/stories/{id}/observation",
            get(observation::read).post(observation::observe),
        )
        .merge(progress::routes())
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(map_response(never_cached))
}

#[cfg(test)]
pub(crate) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<child::NewChildren>();
    types.visit::<observation::Observation>();
    types.visit::<observation::ObservedTable>();
    types.visit::<overview::FollowView>();
    progress::visit_types(types);
    types.visit::<start::NewGame>();
}
