//! From some children and a lesson to their tables, in one request.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use decks::GameKind;
use language::Lang;
use serde::Deserialize;
use store::FollowRow;
use ts_rs::TS;

use super::CardName;
use super::child::Child;
use super::filing::FollowedTable;
use super::follower::Follower;
use super::lesson::Lesson;
use super::roll::Entry;
use crate::builder::{BuilderTable, Newcomer, Plan, Settings};
use crate::code::Code;
use crate::http::Visitor;
use crate::problem::{Problem, require};
use crate::shelf::{Owner, ShelfRefusal};
use crate::table;
use crate::token::TokenHash;

/// A card has been had lately if it was in one of a child's last so many stories.
const LATELY: usize = 3;
/// More children than a table seats are shared among tables of this many at most.
const IN_A_CLASS: usize = 5;

#[derive(Deserialize, TS)]
#[ts(rename = "FollowGame")]
pub(super) struct NewGame {
    children: Vec<String>,
    lesson: Option<String>,
    lang: Lang,
    /// The adult's, at each table.
    token: String,
}

/// One table is dealt at once. Several wait in their lobbies for their tablets.
pub(super) async fn start(
    follower: Follower,
    owner: Owner,
    Visitor(address): Visitor,
    request: Result<Json<NewGame>, JsonRejection>,
) -> Result<Json<Vec<Code>>, Problem> {
    let (Json(request), app) = (request?, &follower.app);
    let adult = TokenHash::of(&request.token)?;
    let children = follower.members(&request.children).await?;
    let lesson = match &request.lesson {
        Some(id) => follower.entry(id).await?.1,
        None => Lesson::usual(),
    };
    let settings = settings(owner, &lesson).await?;
    let sizes = table_sizes(children.len());
    let (mut children, mut tables) = (children.into_iter(), Vec::new());
    for size in &sizes {
        let seated: Vec<_> = children.by_ref().take(*size).collect();
        let plan = Plan {
            settings: settings.clone(),
            chosen: lesson.cards.clone(),
            recent: match lesson.fresh_cards {
                true => Some(follower.recent_cards(&seated).await?),
                false => None,
            },
            youngest: (0..seated.len()).rev().max_by_key(|&at| seated[at].1.born),
            children: seated.iter().map(newcomer).collect(),
            deal: sizes.len() == 1,
        };
        let followed = FollowedTable {
            children: seated.into_iter().map(|(id, _)| id).collect(),
            lesson: request.lesson.as_ref().map(|_| lesson.title.clone()),
            targets: lesson.targets.clone(),
            ..FollowedTable::default()
        };
        tables.push((BuilderTable::prepare(app, plan).await?, followed));
        let per_minute = app.new_tables.per_minute;
        let too_many = Problem::TooManyNewTables { per_minute };
        require(app.new_tables.count(address), too_many)?;
    }
    let mut codes = Vec::new();
    for (moves, followed) in tables {
        let code = table::open(app, GameKind::Builder, request.lang, Some(adult)).await?;
        app.config.metrics.tables_opened.inc();
        // Listed before it holds a name, so that no crash leaves one where a deletion would miss it.
        let row = FollowRow {
            parent: code.as_str().to_owned(),
            ..followed.new_row()
        };
        follower.save(vec![row]).await?;
        table::furnish(app, code, moves).await?;
        codes.push(code);
    }
    Ok(Json(codes))
}

fn newcomer((id, child): &(String, Child)) -> Newcomer {
    Newcomer {
        child: id.clone(),
        name: child.name.clone(),
        animal: child.picture.clone(),
    }
}

fn table_sizes(children: usize) -> Vec<usize> {
    let tables = match children <= rules::builder::MAX_BOARDS {
        true => 1,
        false => children.div_ceil(IN_A_CLASS),
    };
    let size = |table| children / tables + usize::from(table < children % tables);
    (0..tables).map(size).collect()
}

/// A deck that has been deleted since the lesson was saved is left out.
async fn settings(owner: Owner, lesson: &Lesson) -> Result<Settings, Problem> {
    let mut settings = Settings {
        rules: lesson.rules.clone(),
        prompts: lesson.prompts,
        ..Settings::default()
    };
    settings.decks.retain(|_| lesson.built_in);
    for id in &lesson.decks {
        match owner.clone().frozen(id.clone()).await {
            Err(problem) if problem == ShelfRefusal::NoSuchItem.into() => {}
            deck => settings.own.push(deck?),
        }
    }
    Ok(settings)
}

impl Follower {
    /// Those of everyone's last story first.
    async fn recent_cards(&self, children: &[(String, Child)]) -> Result<Vec<CardName>, Problem> {
        let mut recent = Vec::new();
        for (id, _) in children {
            let stories = self.summaries(id).await?.into_iter().rev();
            recent.extend(stories.take(LATELY).enumerate());
        }
        recent.sort_by_key(|(age, _)| *age);
        let cards = recent.into_iter().flat_map(|(_, filed)| filed.story.cards);
        Ok(cards.collect())
    }
}
