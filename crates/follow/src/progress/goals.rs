//! How near a child is to each of their goals.

use language::Lang;
use serde::Serialize;
use story::ChildId;
use ts_rs::TS;

use crate::filed::{self, Filed, StorySummary};
use crate::goal::{Aim, Goal};
use crate::notes::Mark;
use crate::records::Records;
use crate::{Error, child};

const TRIES_SHOWN: usize = 5;
/// A goal is reached once it was met in `MET` of the last `OUT_OF` stories that could show it.
const MET: usize = 3;
const OUT_OF: usize = 4;
/// The share of a number from which a story is on the way to it.
const ON_THE_WAY: f64 = 0.5;

#[derive(Serialize, TS)]
pub struct GoalProgress {
    pub(super) goal: Goal,
    /// The latest, oldest first.
    pub(super) tries: Vec<Try>,
    pub(super) reached: bool,
}

#[derive(Serialize, TS)]
#[ts(rename = "GoalTry")]
pub(super) struct Try {
    #[ts(type = "number")]
    at: i64,
    /// Missed, on the way, or met.
    pub mark: Mark,
    /// What was counted, for a goal that is a number.
    value: Option<f64>,
}

/// By default, in the language of the latest story.
pub async fn read(
    records: &Records,
    id: &ChildId,
    told_in: Option<Lang>,
) -> Result<Vec<GoalProgress>, Error> {
    let goals = child::read(records, id).await?.goals;
    if goals.is_empty() {
        return Ok(Vec::new());
    }
    let (_, stories) = filed::in_one_language(filed::summaries(records, id).await?, told_in);
    let mut all = Vec::new();
    for goal in goals {
        let mut tries = Vec::new();
        for filed in stories.iter().rev() {
            if filed.story.manner.kind == goal.kind && tries.len() < TRIES_SHOWN {
                tries.extend(judge(records, &goal.aim, filed).await?);
            }
        }
        let met = tries
            .iter()
            .take(OUT_OF)
            .filter(|one| one.mark == Mark::Alone);
        let reached = met.count() >= MET;
        tries.reverse();
        all.push(GoalProgress {
            goal,
            tries,
            reached,
        });
    }
    Ok(all)
}

/// `None` if the story cannot show it: nobody marked it, or no speech of it was written down.
async fn judge(
    records: &Records,
    aim: &Aim,
    Filed { id, at, story, .. }: &Filed<StorySummary>,
) -> Result<Option<Try>, Error> {
    let StorySummary { counts, marks, .. } = story;
    let plain = |mark| Try {
        at: *at,
        mark,
        value: None,
    };
    let against = |value: f64, count: &u32| {
        let mark = match value / f64::from(*count) {
            1.0.. => Mark::Alone,
            ON_THE_WAY.. => Mark::Helped,
            _ => Mark::Absent,
        };
        Try {
            value: Some(value),
            ..plain(mark)
        }
    };
    Ok(match aim {
        Aim::Part { part } => marks.get(part).copied().map(plain),
        Aim::Parts { count } => {
            let alone = marks.values().filter(|mark| **mark == Mark::Alone).count();
            (!marks.is_empty()).then(|| against(alone as f64, count))
        }
        _ if counts.words == 0 => None,
        Aim::Words { count } => Some(against(counts.words as f64, count)),
        Aim::Length { count } => counts.known_length().map(|length| against(length, count)),
        Aim::Links { count } => Some(against(
            (counts.time_links + counts.cause_links) as f64,
            count,
        )),
        Aim::Word { word } => filed::find(records, id).await?.map(|Filed { story, .. }| {
            let found = story.transcribed().measures(std::slice::from_ref(word));
            plain(match found.counts.targets_used {
                0 => Mark::Absent,
                _ => Mark::Alone,
            })
        }),
    })
}
