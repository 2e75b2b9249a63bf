//! The follow-up's first page.

use std::collections::HashSet;

use builder_rules::{Mode, Variant};
use decks::art::ANIMALS;
use language::fold;
use serde::Serialize;
use store::{BinKind, FollowRow};
use ts_rs::TS;

use story::ChildId;

use crate::child::Child;
use crate::erasure::Erasure;
use crate::group::Group;
use crate::lesson::Lesson;
use crate::lesson_titles::LessonTitles;
use crate::model::{self, ModelTitle};
use crate::records::Records;
use crate::{Error, retention, sitting};

/// A table with no move for this long is no longer offered for watching.
const IN_PLAY_MILLIS: i64 = 2 * 3600 * 1000;

#[derive(Serialize, TS)]
pub struct FollowView {
    /// By name.
    children: Vec<ListedChild>,
    groups: Vec<WithId<Group>>,
    lessons: Vec<WithId<Lesson>>,
    /// The adult's own.
    models: Vec<ModelTitle>,
    /// Each child's last, the last opened first.
    tables: Vec<TableInPlay>,
    retention_months: Option<u32>,
    /// How long a table outlasts its last move.
    keep_days: u32,
    has_recovery_code: bool,
    has_lock_code: bool,
    /// Whether an erasure has still to be finished.
    erasing: bool,
    /// How many things are in its bin.
    in_bin: usize,
    #[ts(as = "Vec<String>")]
    pictures: &'static [&'static str],
    /// The sets of variants that each game can be played with.
    combinations: Vec<(Mode, Vec<Vec<Variant>>)>,
}

#[derive(Serialize, TS)]
struct WithId<T> {
    id: String,
    value: T,
}

#[derive(Serialize, TS)]
struct ListedChild {
    id: ChildId,
    #[serde(flatten)]
    child: Child,
    stories: u32,
    #[ts(type = "number | null")]
    last_story: Option<i64>,
}

#[derive(Serialize, TS)]
struct TableInPlay {
    code: String,
    children: Vec<ChildId>,
    lesson: Option<String>,
}

fn with_ids<T>(entries: Vec<(FollowRow, T)>) -> Vec<WithId<T>> {
    let with_id = |(row, value): (FollowRow, T)| WithId { id: row.id, value };
    entries.into_iter().map(with_id).collect()
}

pub async fn describe(records: &Records, keep_days: u32) -> Result<FollowView, Error> {
    let (store, shelf, date) = (records.store(), &records.shelf, records.platform().date());
    let counts = store.story_counts(shelf).await?;
    let listed = |(row, child): (FollowRow, Child)| {
        let count = counts.iter().find(|(child, ..)| child.as_str() == row.id);
        ListedChild {
            id: row.id.into(),
            child,
            stories: count.map_or(0, |count| count.1),
            last_story: count.map(|count| count.2),
        }
    };
    let mut children: Vec<_> = records.entries().await?.into_iter().map(listed).collect();
    children.sort_by_cached_key(|listed| fold(&listed.child.name));
    let tables = sitting::all(records).await?.into_iter().rev();
    let lessons = LessonTitles::read(records).await?;
    let mut seated = HashSet::new();
    let tables = tables
        .filter(|(.., end)| date - end.at < IN_PLAY_MILLIS)
        .filter(|(_, table, _)| {
            let before = seated.len();
            seated.extend(table.children.iter().cloned());
            seated.len() > before
        })
        .map(|(row, table, _)| TableInPlay {
            code: row.parent,
            children: table.children,
            lesson: lessons.title(&table.lesson_id, &table.lesson),
        })
        .collect();
    let mut groups = records.entries::<Group>().await?;
    let here: HashSet<_> = children.iter().map(|listed| listed.id.clone()).collect();
    for (_, group) in &mut groups {
        // A child who is in the bin keeps her place, unless the group is changed meanwhile.
        group.children.retain(|id| here.contains(id));
        group.unseat_leavers();
    }
    Ok(FollowView {
        children,
        groups: with_ids(groups),
        lessons: with_ids(records.entries().await?),
        models: model::titles(records).await?,
        tables,
        retention_months: retention::months(records).await?,
        keep_days,
        has_recovery_code: store.recovery_code(shelf).await?.is_some(),
        has_lock_code: store.lock_code(shelf).await?.is_some(),
        erasing: !records.entries::<Erasure>().await?.is_empty(),
        in_bin: store
            .bin_of(shelf)
            .await?
            .iter()
            .filter(|binned| binned.kind == BinKind::Record)
            .count(),
        pictures: ANIMALS,
        combinations: Mode::ALL.map(|mode| (mode, mode.combinations())).into(),
    })
}
