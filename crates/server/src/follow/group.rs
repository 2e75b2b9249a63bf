//! Children who play together. A child may be in several groups, or in none.

use std::collections::HashSet;

use axum::Json;
use axum::extract::rejection::JsonRejection;
use serde::{Deserialize, Serialize};
use store::FollowKind;
use ts_rs::TS;

use super::child::Child;
use super::follower::Follower;
use super::lesson::Lesson;
use super::roll::{Entry, Listed, NOT_THERE};
use crate::http::Path;
use crate::problem::Problem;
use crate::text::Field;

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "FollowGroup")]
pub(super) struct Group {
    pub title: String,
    pub children: Vec<String>,
    /// The lesson that it plays next, unless that has been deleted.
    lesson: Option<String>,
}

impl Entry for Group {
    const KIND: FollowKind = FollowKind::Group;
}

impl Follower {
    /// These children, each once, in this order.
    pub(super) async fn members(&self, ids: &[String]) -> Result<Vec<(String, Child)>, Problem> {
        Listed::Members.allows(ids.len())?;
        let (all, mut seen) = (self.entries::<Child>().await?, HashSet::new());
        let member = |id: &String| {
            let (_, child) = all.iter().find(|(row, _)| row.id == *id).ok_or(NOT_THERE)?;
            Ok((id.clone(), child.clone()))
        };
        ids.iter()
            .filter(|id| seen.insert(*id))
            .map(member)
            .collect()
    }

    async fn checked_group(&self, group: Group) -> Result<Group, Problem> {
        let members = self.members(&group.children).await?;
        let lessons = self.entries::<Lesson>().await?;
        let exists = |id: &String| lessons.iter().any(|(row, _)| row.id == *id);
        Ok(Group {
            title: Field::Title.read(&group.title)?,
            children: members.into_iter().map(|(id, _)| id).collect(),
            lesson: group.lesson.filter(exists),
        })
    }
}

pub(super) async fn add(
    follower: Follower,
    group: Result<Json<Group>, JsonRejection>,
) -> Result<Json<String>, Problem> {
    let group = follower.checked_group(group?.0).await?;
    follower.add(&group, Listed::Groups).await.map(Json)
}

pub(super) async fn change(
    follower: Follower,
    Path(id): Path<String>,
    group: Result<Json<Group>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    let group = follower.checked_group(group?.0).await?;
    follower.replace(&id, &group).await.map(Json)
}

/// Its children stay.
pub(super) async fn delete(
    follower: Follower,
    Path(id): Path<String>,
) -> Result<Json<()>, Problem> {
    follower.remove::<Group>(&id).await.map(Json)
}
