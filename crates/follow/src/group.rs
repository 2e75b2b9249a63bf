//! Children who play together. A child may be in several groups, or in none.

use serde::{Deserialize, Serialize};
use shelf::classes::Seating;
use store::FollowKind;
use ts_rs::TS;

use story::{ChildId, Field};

use crate::child::{self, Child};
use crate::error::Listed;
use crate::lesson::{Lesson, LessonId};
use crate::records::{Entry, Records};
use crate::{Error, plans};

story::id!(GroupId);

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "FollowGroup")]
pub struct Group {
    pub title: String,
    pub children: Vec<ChildId>,
    /// The lesson that it plays next, unless that has been deleted.
    pub lesson: Option<LessonId>,
    /// Who sits with whom, when it plays at several tables.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub seating: Option<Seating<ChildId>>,
}

impl Group {
    /// Takes out of its seating whoever is no longer in it.
    pub(crate) fn unseat_leavers(&mut self) {
        let tables = self
            .seating
            .iter_mut()
            .flat_map(|seating| &mut seating.groups);
        tables.for_each(|table| table.retain(|id| self.children.contains(id)));
    }
}

impl Entry for Group {
    type Id = GroupId;

    const KIND: FollowKind = FollowKind::Group;
}

#[derive(Deserialize, TS)]
pub struct NewChildren {
    children: Vec<Child>,
    /// A group that they join.
    #[ts(optional)]
    group: Option<GroupId>,
}

pub async fn add(records: &Records, group: Group) -> Result<GroupId, Error> {
    records
        .add(&checked(records, group).await?, Listed::Groups)
        .await
}

pub async fn change(records: &Records, id: &GroupId, group: Group) -> Result<(), Error> {
    records.replace(id, &checked(records, group).await?).await
}

/// Its children stay.
pub async fn delete(records: &Records, id: &GroupId) -> Result<(), Error> {
    records.remove::<Group>(id).await
}

/// Adds all of them or none, and gives their ids.
pub async fn add_children(
    records: &Records,
    NewChildren { children, group }: NewChildren,
) -> Result<Vec<ChildId>, Error> {
    Listed::Children.allows(records.entries::<Child>().await?.len() + children.len())?;
    let row = |child: Child| Ok(records.new_row(&child.checked(records.platform().date())?));
    let mut rows = children
        .into_iter()
        .map(row)
        .collect::<Result<Vec<_>, Error>>()?;
    let ids: Vec<ChildId> = rows.iter().map(|row| row.id.clone().into()).collect();
    if let Some(id) = group {
        let (row, mut group) = records.entry::<Group>(&id).await?;
        group.children.extend(ids.iter().cloned());
        Listed::Members.allows(group.children.len())?;
        rows.push(group.in_place_of(row));
    }
    records.save(rows).await?;
    Ok(ids)
}

async fn checked(records: &Records, mut group: Group) -> Result<Group, Error> {
    group.unseat_leavers();
    let members = child::members(records, &group.children).await?;
    let lessons = records.entries::<Lesson>().await?;
    let exists =
        |id: &LessonId| plans::has(id) || lessons.iter().any(|(row, _)| row.id == id.as_str());
    Ok(Group {
        title: Field::Title.read(&group.title)?,
        children: members.into_iter().map(|(id, _)| id).collect(),
        lesson: group.lesson.filter(exists),
        seating: group.seating.map(Seating::checked).transpose()?,
    })
}
