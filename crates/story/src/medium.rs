//! A story's voices and drawings, and the page that each is on.

use rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{MediumId, Spot, Story};

/// A voice or a drawing, without its bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryMedium")]
pub struct Medium {
    pub id: MediumId,
    pub kind: MediumKind,
    pub spot: Spot,
    /// Whose it is, at the table where it was made.
    pub seat: Option<Seat>,
    /// When it was begun, in milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
    /// 0 for a drawing.
    pub millis: u32,
    /// In bytes.
    pub size: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum MediumKind {
    Voice,
    Drawing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Episode(usize),
    /// The ending that won, or the hero's feeling.
    Ending,
    /// For what is about no card in particular, such as a voice note.
    Whole,
}

const ENDING: &str = "ending";
const WHOLE: &str = "whole";
const BY_POSITION: &str = "at:";

impl MediumKind {
    pub fn media_type(self) -> &'static str {
        match self {
            Self::Voice => "audio/mpeg",
            Self::Drawing => "image/jpeg",
        }
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Voice => "mp3",
            Self::Drawing => "jpg",
        }
    }
}

impl Story {
    /// `None` while no episode has that spot: its card may have been taken back.
    pub fn page_of(&self, spot: &Spot) -> Option<Page> {
        let episodes = (0..self.episodes.len()).map(Page::Episode);
        let mut pages = [Page::Ending, Page::Whole].into_iter().chain(episodes);
        pages.find(|&page| self.has_on(page, spot))
    }

    /// Where to put what is for this page. An episode with no spot of its own goes by its position.
    pub fn spot_of(&self, page: Page) -> Spot {
        match page {
            Page::Ending => Spot(ENDING.into()),
            Page::Whole => Spot(WHOLE.into()),
            Page::Episode(at) => (self.spots_at(at).first().cloned())
                .unwrap_or_else(|| Spot(format!("{BY_POSITION}{at}"))),
        }
    }

    fn has_on(&self, page: Page, spot: &Spot) -> bool {
        match page {
            Page::Ending => spot.0 == ENDING || self.head.ending_spots.contains(spot),
            Page::Whole => spot.0 == WHOLE,
            Page::Episode(at) => match self.spots_at(at) {
                [] => (spot.0.strip_prefix(BY_POSITION)).is_some_and(|n| n.parse() == Ok(at)),
                spots => spots.contains(spot),
            },
        }
    }

    fn spots_at(&self, at: usize) -> &[Spot] {
        self.episodes.get(at).map_or(&[], |episode| &episode.spots)
    }
}

/// In the order in which they are played. `media` are the story's, oldest first.
pub fn voices_on<'a>(story: &Story, media: &'a [Medium], page: Page) -> Vec<&'a Medium> {
    let is_one = |one: &&Medium| one.kind == MediumKind::Voice && story.has_on(page, &one.spot);
    media.iter().filter(is_one).collect()
}

pub fn drawing_on<'a>(story: &Story, media: &'a [Medium], page: Page) -> Option<&'a Medium> {
    let is_one = |one: &&Medium| one.kind == MediumKind::Drawing && story.has_on(page, &one.spot);
    media.iter().rfind(is_one)
}
