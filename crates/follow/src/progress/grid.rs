//! A group at a glance: pupils by parts of the story, and whom to take together for what.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use language::fold;
use serde::Serialize;
use story::ChildId;
use ts_rs::TS;

use crate::child::Child;
use crate::group::{Group, GroupId};
use crate::kind::StoryKind;
use crate::notes::{Mark, StoryPart};
use crate::records::Records;
use crate::{Error, filed};

/// A mark that is older than a child's last so many marked stories no longer says where they are.
const LATELY: usize = 3;
/// What a story cannot do without comes first, and the hero's inner life last.
const TEACHING_ORDER: [StoryPart; 9] = [
    StoryPart::Character,
    StoryPart::Problem,
    StoryPart::Outcome,
    StoryPart::Place,
    StoryPart::Time,
    StoryPart::Feeling,
    StoryPart::Attempt,
    StoryPart::Reaction,
    StoryPart::Goal,
];
/// A child is offered one of their first so many needs, so that they are seldom alone with it.
const NEXT_STEPS: usize = 2;
const LARGEST_WORKSHOP: usize = 5;

#[derive(Serialize, TS)]
pub struct GroupGrid {
    kind: StoryKind,
    /// By name.
    pupils: Vec<Pupil>,
    /// No child is in two, and one who gives every marked part alone is in none.
    workshops: Vec<Workshop>,
}

#[derive(Serialize, TS)]
#[ts(rename = "GridPupil")]
struct Pupil {
    id: ChildId,
    /// The latest for each part.
    marks: BTreeMap<StoryPart, Mark>,
}

#[derive(Serialize, TS)]
#[ts(rename = "GridWorkshop")]
struct Workshop {
    part: StoryPart,
    children: Vec<ChildId>,
}

/// Its title, and its children by name.
pub(super) async fn members(
    records: &Records,
    id: &GroupId,
) -> Result<(String, Vec<(ChildId, Child)>), Error> {
    let (_, group) = records.entry::<Group>(id).await?;
    let all = records.entries::<Child>().await?.into_iter();
    let mut members = Vec::from_iter(all.map(|(row, child)| (ChildId::from(row.id), child)));
    members.retain(|(id, _)| group.children.contains(id));
    members.sort_by_cached_key(|(_, child)| fold(&child.name));
    Ok((group.title, members))
}

/// By default, of the kind of the story that was marked last.
pub async fn read(
    records: &Records,
    id: &GroupId,
    kind: Option<StoryKind>,
) -> Result<GroupGrid, Error> {
    let mut marked = Vec::new();
    for (id, _) in members(records, id).await?.1 {
        let mut stories = filed::summaries(records, &id).await?;
        stories.retain(|filed| filed.story.manner.is_own() && !filed.story.marks.is_empty());
        marked.push((id, stories));
    }
    let all = marked.iter().flat_map(|(_, stories)| stories);
    let latest = all
        .max_by_key(|filed| filed.at)
        .map(|filed| filed.story.manner.kind);
    let kind = kind.or(latest).unwrap_or_default();
    let mut pupils = Vec::new();
    for (id, mut stories) in marked {
        stories.retain(|filed| filed.story.manner.kind == kind);
        let lately = stories.split_off(stories.len().saturating_sub(LATELY));
        let mut marks = BTreeMap::new();
        marks.extend(lately.into_iter().flat_map(|filed| filed.story.marks));
        pupils.push(Pupil { id, marks });
    }
    Ok(GroupGrid {
        kind,
        workshops: workshops(&pupils),
        pupils,
    })
}

impl Pupil {
    fn needs(&self, part: StoryPart) -> bool {
        let is_lacking = |part: &StoryPart| {
            self.marks
                .get(part)
                .is_some_and(|mark| *mark != Mark::Alone)
        };
        let lacking = TEACHING_ORDER.into_iter().filter(is_lacking);
        lacking.take(NEXT_STEPS).any(|next| next == part)
    }
}

/// The need that most children share is served first.
fn workshops(pupils: &[Pupil]) -> Vec<Workshop> {
    let (mut waiting, mut workshops) = (Vec::from_iter(pupils), Vec::new());
    loop {
        let sharing = |part| waiting.iter().filter(|pupil| pupil.needs(part)).count();
        let needed = TEACHING_ORDER.into_iter().filter(|part| sharing(*part) > 0);
        let Some(part) = needed.min_by_key(|part| Reverse(sharing(*part))) else {
            return workshops;
        };
        let mut served = Vec::from_iter(waiting.extract_if(.., |pupil| pupil.needs(part)));
        // Those who need it shown sit together, and so do those who only need a hint.
        served.sort_by_key(|pupil| pupil.marks.get(&part) != Some(&Mark::Absent));
        for left in (1..=served.len().div_ceil(LARGEST_WORKSHOP)).rev() {
            let seated = served.drain(..served.len().div_ceil(left));
            let children = seated.map(|pupil| pupil.id.clone()).collect();
            workshops.push(Workshop { part, children });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use {Mark::*, StoryPart::*};

    fn suggested(pupils: &[(&str, &[(StoryPart, Mark)])]) -> Vec<(StoryPart, String)> {
        let pupils = Vec::from_iter(pupils.iter().map(|(name, marks)| Pupil {
            id: (*name).into(),
            marks: marks.iter().copied().collect(),
        }));
        let named =
            |Workshop { part, children }| (part, children.iter().map(ChildId::as_str).collect());
        workshops(&pupils).into_iter().map(named).collect()
    }

    #[test]
    fn children_share_a_need_unless_more_basic_ones_come_first() {
        let workshops = suggested(&[
            ("a", &[(Time, Absent), (Goal, Helped)]),
            ("b", &[(Goal, Helped)]),
            (
                "c",
                &[(Character, Helped), (Problem, Absent), (Goal, Absent)],
            ),
            ("d", &[(Goal, Alone)]),
            ("e", &[]),
        ]);
        assert_eq!(workshops, [(Goal, "ab".into()), (Character, "c".into())]);
    }

    #[test]
    fn many_with_one_need_are_shared_evenly_by_how_much_help_it_takes() {
        let [none, some]: [&[_]; 2] = [&[(Place, Absent)], &[(Place, Helped)]];
        let pupils = [
            ("a", none),
            ("b", some),
            ("c", none),
            ("d", some),
            ("e", none),
            ("f", some),
        ];
        assert_eq!(
            suggested(&pupils),
            [(Place, "ace".into()), (Place, "bdf".into())]
        );
    }
}
