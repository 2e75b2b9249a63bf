//! A child's page: the measures of their stories over time, the transcripts behind them, and the
//! files made from them. `docs/measures.md` describes the routes.

mod files;
mod report;
mod scope;
mod spreadsheet;
mod transcript;
mod trend;
mod wording;

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::routing::get;
use axum::{Json, Router};
use language::{Counts, Lang, Measures, Sample};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::child::Child;
use super::follower::Follower;
use super::story::{Filed, Mark, StoryPart, StorySummary};
use crate::app::App;
use crate::http::{Path, Query};
use crate::problem::Problem;
use scope::Scope;
use trend::Point;

pub(super) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/api/follow/children/{id}/progress", get(describe))
        .route("/api/follow/children/{id}/measures", get(pool))
        .route("/api/follow/children/{id}/file", get(files::send))
        .route(
            "/api/follow/stories/{id}/transcript",
            get(transcript::read)
                .put(transcript::correct)
                .delete(transcript::restore),
        )
}

#[cfg(test)]
pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Progress>();
    types.visit::<transcript::Correction>();
    types.visit::<transcript::Transcribed>();
}

/// It is made from summaries alone: no story's text is read for it.
#[derive(Serialize, TS)]
#[ts(rename = "ChildProgress")]
struct Progress {
    child: Child,
    /// The language of these stories. Figures in two languages cannot share a chart.
    told_in: Lang,
    bilingual: bool,
    /// Oldest first.
    stories: Vec<Row>,
    trend: Vec<Point>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ProgressRow")]
struct Row {
    id: String,
    #[ts(type = "number")]
    at: i64,
    lesson: Option<String>,
    marks: BTreeMap<StoryPart, Mark>,
    counts: Counts,
}

#[derive(Deserialize)]
struct Shown {
    /// By default, the language of the latest story.
    told_in: Option<Lang>,
}

async fn describe(
    follower: Follower,
    Path(id): Path<String>,
    Query(shown): Query<Shown>,
) -> Result<Json<Progress>, Problem> {
    let child = follower.child(&id).await?;
    let mut all = follower.summaries(&id).await?;
    let is_used = |lang: &Lang| all.iter().any(|filed| filed.story.lang == *lang);
    let latest = all.last().map(|filed| filed.story.lang);
    let told_in = shown.told_in.filter(is_used).or(latest).unwrap_or_default();
    let bilingual = Lang::ALL.iter().all(is_used);
    all.retain(|filed| filed.story.lang == told_in);
    let row = |Filed { id, at, story, .. }: Filed<StorySummary>| Row {
        id,
        at,
        lesson: story.lesson,
        marks: story.marks,
        counts: story.counts,
    };
    let stories: Vec<Row> = all.into_iter().map(row).collect();
    Ok(Json(Progress {
        child,
        told_in,
        bilingual,
        trend: trend::of(stories.iter().map(|row| (row.at, row.counts))),
        stories,
    }))
}

async fn pool(
    follower: Follower,
    Path(id): Path<String>,
    Query(scope): Query<Scope>,
) -> Result<Json<Measures>, Problem> {
    follower.child(&id).await?;
    let stories = scope.stories(&follower, &id).await?;
    let pooling = follower.app.heavy.run(move || {
        let mut sample = Sample::default();
        for Filed { story, .. } in &stories {
            sample.add(&story.transcribed(), &story.targets);
        }
        Ok(Json(sample.measures()))
    });
    pooling.await
}
