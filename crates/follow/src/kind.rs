//! B22: what a story is counted as.

use serde::{Deserialize, Serialize};
use story::{Fading, Telling};
use ts_rs::TS;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum StoryKind {
    /// Told to the child. It is never counted as theirs.
    Model,
    Retelling,
    #[default]
    Invention,
}

/// How a story was told, as the table recorded it or as the adult has since said.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(rename = "StoryManner")]
pub(crate) struct Manner {
    pub kind: StoryKind,
    /// Of a retelling, unless it was only called one afterwards.
    pub fading: Option<Fading>,
    /// B24: its words are the narrator's, and no sample of the child's speech.
    pub pointed: bool,
}

impl StoryKind {
    /// Those that are a child's own.
    pub(crate) const COUNTED: [Self; 2] = [Self::Retelling, Self::Invention];
}

impl Manner {
    pub fn of(telling: Telling, corrected: Option<StoryKind>, pointed: bool) -> Self {
        let (recorded, fading) = match telling {
            Telling::Model => (StoryKind::Model, None),
            Telling::Retelling { fading } => (StoryKind::Retelling, Some(fading)),
            Telling::Invention => (StoryKind::Invention, None),
        };
        let kind = corrected.unwrap_or(recorded);
        Self {
            kind,
            fading: fading.filter(|_| kind == recorded),
            pointed,
        }
    }

    pub fn is_own(self) -> bool {
        self.kind != StoryKind::Model
    }
}

/// A child's own stories.
#[derive(Clone, Copy, Default, Serialize, TS)]
#[ts(rename = "StoryTally")]
pub(crate) struct Tally {
    pub retellings: usize,
    pub inventions: usize,
    /// Among both.
    pub pointed: usize,
}

impl FromIterator<Manner> for Tally {
    fn from_iter<I: IntoIterator<Item = Manner>>(manners: I) -> Self {
        let mut tally = Self::default();
        for manner in manners.into_iter().filter(|manner| manner.is_own()) {
            tally.retellings += usize::from(manner.kind == StoryKind::Retelling);
            tally.inventions += usize::from(manner.kind == StoryKind::Invention);
            tally.pointed += usize::from(manner.pointed);
        }
        tally
    }
}
