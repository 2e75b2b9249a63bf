//! A child: a pseudonym, a picture and, if wished, a month of birth.

use std::collections::HashSet;

use builder::Pointing;
use decks::art::ANIMALS;
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use story::{BadInput, ChildId, Field, require};

use crate::error::Listed;
use crate::goal::{self, Goal};
use crate::records::{Entry, NOT_THERE, Records, retried};
use crate::{Error, Refusal};

/// On average, over the Gregorian calendar's 400 years.
pub(crate) const MILLIS_IN_A_MONTH: i64 = 2_629_746_000;

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "FollowChild")]
pub struct Child {
    pub name: String,
    /// One of La Fabrique's animals.
    pub picture: String,
    pub born: Option<Month>,
    /// For a child who tells by pointing, at every table that is opened for them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub pointing: Option<Pointing>,
    /// They are set by a route of their own, and read with their progress.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(skip)]
    pub goals: Vec<Goal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Month {
    pub year: u16,
    /// From 1 to 12.
    pub month: u8,
}

impl Entry for Child {
    type Id = ChildId;

    const KIND: FollowKind = FollowKind::Child;
}

impl Month {
    fn has_come(self, date: i64) -> bool {
        let since_1970 = (i64::from(self.year) - 1970) * 12 + i64::from(self.month) - 1;
        // Months are not all of one length, so the present one is given two days' grace.
        let now = (date + MILLIS_IN_A_MONTH / 15) / MILLIS_IN_A_MONTH;
        (1..=12).contains(&self.month) && self.year >= 1900 && since_1970 <= now
    }
}

impl Child {
    pub(crate) fn checked(self, date: i64) -> Result<Self, Error> {
        require(
            ANIMALS.contains(&self.picture.as_str()),
            BadInput::malformed("the picture is not one of the animals"),
        )?;
        self.pointing.map_or(Ok(()), Pointing::check)?;
        let name = Field::Name.read(&self.name)?;
        require(
            self.born.is_none_or(|born| born.has_come(date)),
            Refusal::BadMonth { name: name.clone() },
        )?;
        let goals = goal::checked(self.goals)?;
        Ok(Self {
            name,
            goals,
            ..self
        })
    }
}

/// Their goals stay.
pub async fn change(records: &Records, id: &ChildId, child: Child) -> Result<(), Error> {
    let child = child.checked(records.platform().date())?;
    amend(records, id, |Child { goals, .. }| Child {
        goals,
        ..child.clone()
    })
    .await
}

pub async fn set_goals(records: &Records, id: &ChildId, goals: Vec<Goal>) -> Result<(), Error> {
    let goals = goal::checked(goals)?;
    amend(records, id, |child| Child {
        goals: goals.clone(),
        ..child
    })
    .await
}

async fn amend(
    records: &Records,
    id: &ChildId,
    change: impl Fn(Child) -> Child + Sync,
) -> Result<(), Error> {
    retried(|| async {
        let (row, child) = records.entry(id).await?;
        records.save(vec![change(child).in_place_of(row)]).await
    })
    .await
}

pub(crate) async fn read(records: &Records, id: &ChildId) -> Result<Child, Error> {
    Ok(records.entry(id).await?.1)
}

/// These children, each once, in this order.
pub(crate) async fn members(
    records: &Records,
    ids: &[ChildId],
) -> Result<Vec<(ChildId, Child)>, Error> {
    Listed::Members.allows(ids.len())?;
    let (all, mut seen) = (records.entries::<Child>().await?, HashSet::new());
    let member = |id: &ChildId| {
        let (_, child) = all
            .iter()
            .find(|(row, _)| row.id == id.as_str())
            .ok_or(NOT_THERE)?;
        Ok((id.clone(), child.clone()))
    };
    ids.iter()
        .filter(|id| seen.insert(*id))
        .map(member)
        .collect()
}
