//! A whole shelf in one archive: its decks and books, then `follow/index.json` and
//! `follow/stories/N.json`. Later versions must read it: add defaulted fields only.

mod export;
mod import;

use serde::{Deserialize, Serialize};
use story::{ChildId, Episode, Head, StoryId};

pub use export::export;
pub use import::import;

use crate::child::Child;
use crate::group::Group;
use crate::lesson::Lesson;
use crate::model::OwnModel;
use crate::notes::Notes;

const INDEX: &str = "follow/index.json";

fn story_entry(position: usize) -> String {
    format!("follow/stories/{}.json", position + 1)
}

#[derive(Serialize, Deserialize)]
struct Index {
    /// The shelf's.
    name: String,
    children: Vec<Dated<Child>>,
    groups: Vec<Dated<Group>>,
    lessons: Vec<Dated<Lesson>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    models: Vec<Dated<OwnModel>>,
    retention_months: Option<u32>,
    stories: usize,
}

#[derive(Serialize, Deserialize)]
struct Dated<T> {
    id: String,
    at: i64,
    value: T,
}

#[derive(Serialize, Deserialize)]
struct Told {
    id: StoryId,
    child: ChildId,
    at: i64,
    changed_at: i64,
    head: Head,
    /// Each with its words.
    episodes: Vec<(Episode, String)>,
    notes: Notes,
}
