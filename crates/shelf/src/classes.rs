//! Classes: groups that play at several tables at once, and the tables that were last opened for them.

use std::collections::{HashMap, HashSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use store::Quota;
use story::{BadInput, Code, Field, ItemId, TokenHash, require};
use ts_rs::TS;

use crate::{Error, Owner, Refusal, keeping};

const MOST_CLASSES: usize = 50;
const MOST_PUPILS: usize = 64;
pub const MOST_GROUPS: usize = 16;
const MOST_SETTINGS_BYTES: usize = 40_000;

/// Who sits with whom.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Seating<T> {
    /// With fewer than there are groups, these take turns.
    pub tablets: u8,
    pub groups: Vec<Vec<T>>,
}

/// Later versions must read it: add defaulted fields only.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "ShelfClass")]
pub struct Class {
    pub title: String,
    /// By first name. `None` for a followed group, whose children only the follow-up knows.
    pub seating: Option<Seating<String>>,
    /// The game's own, which a shelf keeps without knowing them.
    #[ts(type = "BuilderSettings")]
    pub settings: Value,
    /// Likewise its lesson, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(type = "Teaching", optional)]
    pub teaching: Option<Value>,
}

/// The tables that a class was last given.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tables {
    pub opened_at: i64,
    /// Each with the token of its adult.
    pub seats: Vec<(String, TokenHash)>,
}

#[derive(Serialize, TS)]
#[ts(rename = "ListedClass")]
pub struct Listed {
    pub id: ItemId,
    pub class: Class,
    /// In the order of the groups. One that has been deleted since is null.
    tables: Vec<Option<Code>>,
    #[ts(type = "number")]
    opened_at: i64,
    #[serde(skip)]
    adults: Vec<TokenHash>,
}

impl<T: Eq + std::hash::Hash + Clone> Seating<T> {
    /// Whoever is in two groups stays in the first.
    pub fn checked(mut self) -> Result<Self, Error> {
        let mut seen = HashSet::new();
        (self.groups.iter_mut()).for_each(|group| group.retain(|one| seen.insert(one.clone())));
        let counts = [self.groups.len(), self.tablets.into()];
        require(
            counts.iter().all(|count| (1..=MOST_GROUPS).contains(count)),
            BadInput::malformed(format!("a class has 1 to {MOST_GROUPS} groups and tablets")),
        )?;
        let max = MOST_PUPILS;
        require(seen.len() <= max, Refusal::TooManyPupils { max })?;
        Ok(self)
    }
}

impl Class {
    fn checked(mut self) -> Result<Self, Error> {
        self.title = Field::Title.read(&self.title)?;
        let groups = self
            .seating
            .iter_mut()
            .flat_map(|seating| &mut seating.groups);
        for name in groups.flatten() {
            *name = Field::Name.read(name)?;
        }
        self.seating = self.seating.map(Seating::checked).transpose()?;
        let is_small = json(&(&self.settings, &self.teaching)).len() <= MOST_SETTINGS_BYTES;
        require(is_small, BadInput::malformed("the settings are too large"))?;
        Ok(self)
    }
}

impl Tables {
    pub fn new(owner: &Owner, tables: impl IntoIterator<Item = (Code, TokenHash)>) -> Self {
        let seat = |(code, token): (Code, _)| (code.as_str().to_owned(), token);
        Self {
            opened_at: owner.date(),
            seats: tables.into_iter().map(seat).collect(),
        }
    }
}

impl Listed {
    /// Those that still exist, each with its adult's token.
    pub fn open_tables(&self) -> Vec<(Code, TokenHash)> {
        let tables = self.tables.iter().zip(&self.adults);
        tables
            .filter_map(|(code, adult)| Some(((*code)?, *adult)))
            .collect()
    }

    /// Tables are replaced only once the adult has said so. Their stories are first bound in the class's book.
    pub async fn give_up_tables(&self, owner: &Owner, agreed: bool) -> Result<(), Error> {
        let tables = self.open_tables();
        if !tables.is_empty() {
            require(agreed, Refusal::ClassHasTables)?;
            keeping::class_book(owner, tables, Some(&self.class.title)).await?;
        }
        Ok(())
    }
}

/// The last changed first. A followed group is among them only while it has tables.
pub async fn list(owner: &Owner) -> Result<Vec<Listed>, Error> {
    let mut all = every(owner).await?;
    all.retain(|one| one.class.seating.is_some() || !one.open_tables().is_empty());
    Ok(all)
}

pub async fn find(owner: &Owner, id: &ItemId) -> Result<Listed, Error> {
    let found = every(owner).await?.into_iter().find(|one| one.id == *id);
    Ok(found.ok_or(Refusal::NoSuchItem)?)
}

pub async fn add(owner: &Owner, class: Class, tables: Option<Tables>) -> Result<ItemId, Error> {
    let (id, max) = (owner.shelves.platform.secret(), MOST_CLASSES);
    require(
        list(owner).await?.len() < max,
        Refusal::TooManyClasses { max },
    )?;
    save(owner, &id, Some(class), tables, owner.shelves.quota).await?;
    Ok(id)
}

pub async fn change(owner: &Owner, id: &ItemId, class: Class) -> Result<(), Error> {
    find(owner, id).await?;
    save(owner, id, Some(class), None, owner.shelves.quota).await
}

/// Its tables and its books stay.
pub async fn delete(owner: &Owner, id: &ItemId) -> Result<(), Error> {
    find(owner, id).await?;
    Ok(owner.store().delete_class(&owner.shelf.id, id).await?)
}

/// A full shelf does not refuse it, since the tables are open by now.
pub async fn set_tables(owner: &Owner, id: &ItemId, tables: Tables) -> Result<(), Error> {
    save(owner, id, None, Some(tables), Quota::NONE).await
}

/// This table of the class now has the adult who has this token.
pub async fn set_adult(
    owner: &Owner,
    id: &ItemId,
    table: Code,
    token: TokenHash,
) -> Result<(), Error> {
    let rows = owner.store().classes(&owner.shelf.id).await?;
    let row = rows.iter().find(|row| row.id == *id);
    let mut tables: Tables = row.and_then(|row| parse(&row.tables)).unwrap_or_default();
    for (code, adult) in &mut tables.seats {
        if table.as_str() == code {
            *adult = token;
        }
    }
    set_tables(owner, id, tables).await
}

/// The class of a followed group, ready for new tables. It gives up those that it has only if `replace` says so.
pub async fn of_group(
    owner: &Owner,
    group: &str,
    title: &str,
    replace: bool,
) -> Result<ItemId, Error> {
    let id = ItemId::derived(&owner.shelf.id, &format!("group/{group}"));
    for other in every(owner).await? {
        if other.id == id {
            other.give_up_tables(owner, replace).await?;
        } else if other.class.seating.is_none()
            && other.opened_at > 0
            && other.open_tables().is_empty()
        {
            owner
                .store()
                .delete_class(&owner.shelf.id, &other.id)
                .await?;
        }
    }
    let class = Class {
        title: title.into(),
        seating: None,
        settings: Value::Null,
        teaching: None,
    };
    save(owner, &id, Some(class), None, owner.shelves.quota).await?;
    Ok(id)
}

/// For an archive, which holds no way into a table.
pub(crate) async fn packed(owner: &Owner) -> Result<Vec<Class>, Error> {
    let classes = every(owner).await?.into_iter().rev().map(|one| one.class);
    Ok(classes.filter(|class| class.seating.is_some()).collect())
}

/// Adds those that the shelf lacks, and notes each in `added`. `decks` gives a deck's id here by the one that it had.
pub(crate) async fn unpack(
    owner: &Owner,
    classes: Vec<Class>,
    decks: &HashMap<ItemId, ItemId>,
    added: &mut Vec<ItemId>,
) -> Result<(), Error> {
    let held = packed(owner).await?;
    for mut class in classes {
        let is_same =
            |other: &Class| (&other.title, &other.seating) == (&class.title, &class.seating);
        if class.seating.is_none() || held.iter().any(is_same) {
            continue;
        }
        let own = class.settings.get_mut("own").and_then(Value::as_array_mut);
        for item in own
            .into_iter()
            .flatten()
            .filter_map(|deck| deck.get_mut("item"))
        {
            if let Some(here) = item.as_str().and_then(|id| decks.get(&id.into())) {
                *item = here.as_str().into();
            }
        }
        added.push(add(owner, class, None).await?);
    }
    Ok(())
}

/// A row that cannot be read is left out.
async fn every(owner: &Owner) -> Result<Vec<Listed>, Error> {
    let mut all = Vec::new();
    for row in owner.store().classes(&owner.shelf.id).await? {
        let Some(class) = parse(&row.body) else {
            owner.store().note_damage();
            continue;
        };
        let Tables { opened_at, seats } = parse(&row.tables).unwrap_or_default();
        let (mut tables, mut adults) = (Vec::new(), Vec::new());
        for (code, adult) in seats {
            let code: Code = code.parse()?;
            tables.push(owner.store().has_table(code).await?.then_some(code));
            adults.push(adult);
        }
        all.push(Listed {
            id: row.id,
            class,
            tables,
            opened_at,
            adults,
        });
    }
    Ok(all)
}

async fn save(
    owner: &Owner,
    id: &ItemId,
    class: Option<Class>,
    tables: Option<Tables>,
    quota: Quota,
) -> Result<(), Error> {
    let class = class.map(Class::checked).transpose()?;
    let halves = (class.as_ref().map(json), tables.as_ref().map(json));
    let saving = (owner.store()).save_class((&owner.shelf.id, id), halves, owner.date(), quota);
    (saving.await).map_err(Refusal::NoSuchItem.on(store::Error::Missing))
}

fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("classes have only string keys")
}

fn parse<T: DeserializeOwned>(json: &str) -> Option<T> {
    serde_json::from_str(json).ok()
}
