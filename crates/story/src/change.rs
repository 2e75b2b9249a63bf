//! What a move does to stories. It is stored with that move, or not at all.

use crate::{ChildId, Episode, Head, Story, StoryId, TokenHash};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Writing {
    pub changes: Vec<Change>,
    pub readers: Option<Readers<TokenHash>>,
}

/// Only a change that [opens](Self::opening) a story can bring one into being, so none brings back
/// a story that was erased.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub story: StoryId,
    pub opening: Option<Opening>,
    /// Always given with an opening.
    pub head: Option<Head>,
    /// From this position on, the episodes are these.
    pub episodes: Option<(usize, Vec<Episode>)>,
}

/// Where a story is told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The number of its game at the table, from 1.
    pub game: u32,
    /// Among that game's stories.
    pub place: usize,
    /// Its teller, if they are followed.
    pub child: Option<ChildId>,
}

/// Who may have the book of one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Readers<Device> {
    pub game: u32,
    pub devices: Vec<Reader<Device>>,
    /// Where the stories of earlier games can still get words: who may go on following theirs.
    pub inside: Option<Vec<Device>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reader<Device> {
    pub device: Device,
    /// Whether the book goes to its shelf unasked. A child's device must ask.
    pub unasked: bool,
}

impl Change {
    /// The story that it opens at this date, if it does, before any episode.
    pub fn opened(&self, at: i64) -> Option<(Opening, Story)> {
        let opening = self.opening.clone()?;
        let story = Story {
            id: self.story.clone(),
            date: at,
            changed_at: at,
            revision: 0,
            filed: opening.child.as_ref().map(|_| self.story.clone()),
            head: self.head.clone()?,
            episodes: Vec::new(),
        };
        Some((opening, story))
    }
}

impl Writing {
    pub fn is_empty(&self) -> bool {
        self.changes.is_empty() && self.readers.is_none()
    }
}
