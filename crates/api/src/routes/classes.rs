//! A shelf's classes, and their tables.

use std::sync::Arc;

use axum::Router;
use axum::extract::State;
use axum::routing::{get, post, put};
use builder::{Builder, Newcomer, Plan, Settings, Teaching};
use language::Lang;
use platform::Weight;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use shelf::classes::{self, Class, Listed, MOST_GROUPS, Tables};
use shelf::{Owner, Refusal, editing, keeping};
use story::{Code, ItemId, TokenHash, require};
use table::{Kind, KindOf};
use ts_rs::TS;

use super::books::TableDevice;
use super::extract::{Body, Keyed, Path, Visitor};
use super::{Answer, App, answer, brief};
use crate::{Core, Problem};

#[derive(Deserialize, TS)]
struct NewClass {
    class: Class,
    /// Those that it has already, each with its adult's token.
    #[serde(default)]
    #[ts(as = "Option<Vec<TableDevice>>", optional)]
    tables: Vec<TableDevice>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "ClassOpening")]
struct Opening {
    lang: Lang,
    /// The adult's, at each table.
    token: String,
    absent: Vec<String>,
    /// Whether the tables that the class has may be given up.
    replace: bool,
}

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/shelf/classes", get(list).post(add))
        .route("/api/shelf/classes/{id}", put(change).delete(delete))
        .route("/api/shelf/classes/{id}/tables", post(open))
        .route("/api/shelf/classes/{id}/settings", put(set_up_like))
        .route("/api/shelf/classes/{id}/adult", put(take_over))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<Listed>();
    types.visit::<NewClass>();
    types.visit::<Opening>();
}

/// Those of an archive, or of a followed group, may be anything.
fn settings_of(class: &Class) -> Settings {
    let settings = Settings::deserialize(&class.settings).ok();
    (settings.filter(|settings| settings.rules.check().is_ok())).unwrap_or_default()
}

fn teaching_of(class: &Class) -> Option<Teaching> {
    Teaching::deserialize(class.teaching.as_ref()?)
        .ok()?
        .checked()
        .ok()
}

fn as_json(settings: &impl Serialize) -> Value {
    serde_json::to_value(settings).expect("settings have only string keys")
}

fn checked(class: Class) -> Result<Class, Problem> {
    let settings = Settings::deserialize(&class.settings).map_err(Problem::malformed)?;
    settings.rules.check().map_err(follow::Error::from)?;
    let settings = as_json(&settings);
    Ok(Class { settings, ..class })
}

async fn list(Keyed(owner): Keyed) -> Answer<Vec<Listed>> {
    let mut all = classes::list(&owner).await?;
    for Listed { class, .. } in &mut all {
        class.settings = as_json(&settings_of(class));
        class.teaching = teaching_of(class).as_ref().map(as_json);
    }
    Ok(all.into())
}

/// A table that is gone is passed over like another's, so this tells no code from another.
async fn add(State(core): App, Keyed(owner): Keyed, Body(new): Body<NewClass>) -> Answer<ItemId> {
    let too_many = Problem::malformed(format!("{MOST_GROUPS} tables at most"));
    require(new.tables.len() <= MOST_GROUPS, too_many)?;
    let mut tables = Vec::new();
    for table in &new.tables {
        let table = table.read()?;
        if is_adult(&core, table).await? {
            tables.push(table);
        }
    }
    // Two tabs may bring the same tables.
    let mut held = classes::list(&owner).await?.into_iter();
    if let Some(same) = held.find(|one| !tables.is_empty() && one.open_tables() == tables) {
        return Ok(same.id.into());
    }
    let tables = (!tables.is_empty()).then(|| Tables::new(&owner, tables));
    let class = match new.class.seating {
        Some(_) => checked(new.class)?,
        None => new.class,
    };
    answer(classes::add(&owner, class, tables).await)
}

async fn change(
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Body(class): Body<Class>,
) -> Answer<()> {
    answer(classes::change(&owner, &id, checked(class)?).await)
}

async fn delete(Keyed(owner): Keyed, Path(id): Path<ItemId>) -> Answer<()> {
    answer(classes::delete(&owner, &id).await)
}

async fn open(
    State(core): App,
    Keyed(owner): Keyed,
    Visitor(address): Visitor,
    Path(id): Path<ItemId>,
    Body(opening): Body<Opening>,
) -> Answer<Vec<Code>> {
    let (listed, adult) = (
        classes::find(&owner, &id).await?,
        TokenHash::of(&opening.token)?,
    );
    let seating = listed.class.seating.as_ref();
    let mut groups = seating
        .ok_or(shelf::Error::from(Refusal::NoSuchItem))?
        .groups
        .clone();
    let has_names = groups.iter().any(|group| !group.is_empty());
    (groups.iter_mut()).for_each(|group| group.retain(|name| !opening.absent.contains(name)));
    groups.retain(|group| !has_names || !group.is_empty());
    require(!groups.is_empty(), Problem::malformed("everyone is absent"))?;

    let (freezer, settings) = (owner.clone(), settings_of(&listed.class));
    let mut settings = brief(&core, async move || {
        with_present_decks(&freezer, settings).await
    })
    .await?;
    settings.lang = Some(opening.lang);
    let mut plans = Vec::new();
    for group in groups {
        let plan = Plan {
            settings: settings.clone(),
            teaching: teaching_of(&listed.class).unwrap_or_default(),
            children: group.into_iter().map(pupil).collect(),
            ..Plan::default()
        };
        plans.push(
            plan.moves(&core.around.services)
                .await
                .map_err(follow::Error::from)?,
        );
    }
    listed.give_up_tables(&owner, opening.replace).await?;
    (plans.iter()).try_for_each(|_| core.count_new_table(address))?;

    let fabrique = fabrique(&core);
    // It goes on if its caller stops waiting, so that no table is left out of its class.
    let furnish = async move || -> Result<Vec<Code>, Problem> {
        let mut codes = Vec::new();
        for moves in plans {
            let code = fabrique.open(opening.lang, Some(adult)).await?;
            keeping::attend(&owner, (code, adult)).await?;
            fabrique.furnish(code, moves).await?;
            codes.push(code);
        }
        let tables = Tables::new(&owner, codes.iter().map(|&code| (code, adult)));
        classes::set_tables(&owner, &id, tables).await?;
        Ok(codes)
    };
    answer(core.platform.aside(Weight::Light, furnish).await?)
}

/// The device that has this token becomes the adult's, at each table whose role has not been handed over since.
async fn take_over(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Body(token): Body<String>,
) -> Answer<Vec<Code>> {
    let (token, mut taken) = (TokenHash::of(&token)?, Vec::new());
    for (code, adult) in classes::find(&owner, &id).await?.open_tables() {
        if is_adult(&core, (code, adult)).await? {
            core.hand_table_back(code, token).await?;
            classes::set_adult(&owner, &id, code, token).await?;
            keeping::attend(&owner, (code, token)).await?;
            taken.push(code);
        }
    }
    Ok(taken.into())
}

/// The class takes the settings and the lesson of a table, which no page is given whole.
async fn set_up_like(
    State(core): App,
    Keyed(owner): Keyed,
    Path(id): Path<ItemId>,
    Body(table): Body<TableDevice>,
) -> Answer<()> {
    let (mut class, table) = (classes::find(&owner, &id).await?.class, table.read()?);
    require(is_adult(&core, table).await?, table::Refusal::NoSuchTable)?;
    let copy = |game: &Builder, _: room::Context<'_>| {
        let (settings, teaching) = game.set_up();
        class.settings = as_json(&Settings {
            first: None,
            ..settings
        });
        class.teaching = teaching.as_ref().map(as_json);
        Ok::<_, Problem>(Vec::new())
    };
    fabrique(&core).intervene(table.0, copy).await?;
    answer(classes::change(&owner, &id, class).await)
}

fn fabrique(core: &Core) -> KindOf<Builder> {
    KindOf {
        around: core.around.clone(),
        options: (),
    }
}

async fn is_adult(core: &Core, (code, token): (Code, TokenHash)) -> Result<bool, Problem> {
    if !core.has_table(code).await? {
        return Ok(false);
    }
    let table = core.load(code).await?;
    Ok(table.room().is_host(table.room().device(token)))
}

fn pupil(name: String) -> Newcomer {
    Newcomer {
        child: None,
        name,
        animal: String::new(),
        pointing: None,
    }
}

/// Its decks as they are today, without those that were deleted. Other cards have other numbers.
async fn with_present_decks(owner: &Owner, mut settings: Settings) -> Result<Settings, Problem> {
    let before = std::mem::take(&mut settings.own);
    room::check_deck_count(before.len()).map_err(shelf::Error::from)?;
    for deck in &before {
        match editing::freeze(owner, deck.item.clone()).await {
            Err(shelf::Error::Refused(Refusal::NoSuchItem)) => {}
            deck => settings.own.push(deck?),
        }
    }
    if !(settings.own.iter().map(|deck| &deck.pack)).eq(before.iter().map(|deck| &deck.pack)) {
        settings.set_aside.clear();
    }
    Ok(settings)
}
