//! A story's voices and drawings, by their ids. Their bytes are asked for as a file is written.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct StoryMedia {
    /// In Le Conte, by passage. In La Fabrique, by card, and then the words'.
    pub episodes: Vec<Media>,
    pub ending: Media,
    /// Of the story as a whole.
    pub whole: Media,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Media {
    /// What the story calls this place, for whoever adds to it.
    pub spot: Option<String>,
    /// In the order in which they are heard.
    pub voices: Vec<Voice>,
    pub drawing: Option<String>,
}

/// An MP3.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub id: String,
    pub millis: u32,
}

impl StoryMedia {
    pub fn all(&self) -> impl Iterator<Item = &Media> {
        self.episodes.iter().chain([&self.ending, &self.whole])
    }

    pub(super) fn episode(&self, position: usize) -> Media {
        self.episodes.get(position).cloned().unwrap_or_default()
    }
}

impl Media {
    pub(super) fn is_empty(&self) -> bool {
        self.voices.is_empty() && self.drawing.is_none()
    }
}
