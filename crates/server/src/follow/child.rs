//! A child: a pseudonym, a picture and, if wished, a month of birth.

use axum::Json;
use axum::extract::rejection::JsonRejection;
use decks::art::ANIMALS;
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use super::follower::Follower;
use super::group::Group;
use super::roll::{Entry, Listed};
use crate::app::date;
use crate::http::Path;
use crate::problem::{Problem, require};
use crate::shelf::ShelfRefusal;
use crate::text::Field;

/// On average, over the Gregorian calendar's 400 years.
pub(super) const MILLIS_IN_A_MONTH: i64 = 2_629_746_000;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "FollowChild")]
pub(crate) struct Child {
    pub name: String,
    /// One of La Fabrique's animals.
    pub picture: String,
    pub born: Option<Month>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub(crate) struct Month {
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
}

#[derive(Deserialize, TS)]
pub(super) struct NewChildren {
    children: Vec<Child>,
    /// The id of a group that they join.
    #[ts(optional)]
    group: Option<String>,
}

impl Entry for Child {
    const KIND: FollowKind = FollowKind::Child;
}

impl Month {
    fn has_come(self) -> bool {
        let since_1970 = (i64::from(self.year) - 1970) * 12 + i64::from(self.month) - 1;
        // Months are not all of one length, so the present one is given two days' grace.
        let now = (date() + MILLIS_IN_A_MONTH / 15) / MILLIS_IN_A_MONTH;
        (1..=12).contains(&self.month) && self.year >= 1900 && since_1970 <= now
    }
}

impl Child {
    fn checked(self) -> Result<Self, Problem> {
        require(
            ANIMALS.contains(&self.picture.as_str()),
            Problem::malformed("the picture is not one of the animals"),
        )?;
        let name = Field::Name.read(&self.name)?;
        require(
            self.born.is_none_or(Month::has_come),
            ShelfRefusal::BadMonth { name: name.clone() }.into(),
        )?;
        Ok(Self { name, ..self })
    }
}

impl Follower {
    pub async fn child(&self, id: &str) -> Result<Child, Problem> {
        Ok(self.entry(id).await?.1)
    }
}

/// Adds all of them or none, and gives their ids.
pub(super) async fn add(
    follower: Follower,
    request: Result<Json<NewChildren>, JsonRejection>,
) -> Result<Json<Vec<String>>, Problem> {
    let Json(NewChildren { children, group }) = request?;
    Listed::Children.allows(follower.entries::<Child>().await?.len() + children.len())?;
    let row = |child: Child| Ok(child.checked()?.new_row());
    let rows: Result<Vec<_>, Problem> = children.into_iter().map(row).collect();
    let mut rows = rows?;
    let ids: Vec<String> = rows.iter().map(|row| row.id.clone()).collect();
    if let Some(id) = group {
        let (row, mut group) = follower.entry::<Group>(&id).await?;
        group.children.extend(ids.iter().cloned());
        Listed::Members.allows(group.children.len())?;
        rows.push(group.in_place_of(row));
    }
    follower.save(rows).await?;
    Ok(Json(ids))
}

pub(super) async fn change(
    follower: Follower,
    Path(id): Path<String>,
    child: Result<Json<Child>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    follower.replace(&id, &child?.0.checked()?).await.map(Json)
}
