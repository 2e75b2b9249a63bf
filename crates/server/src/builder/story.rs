//! Typed stories. They change by splices, since a story may be longer than a message.

use rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::problem::{Problem, require};

const MAX_CHARACTERS: usize = language::LONGEST_STORY;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(rename = "BuilderText")]
pub(crate) struct Story {
    seat: Seat,
    /// Exactly as typed, so that the field being typed in never has to be rewritten.
    text: String,
    /// How many splices made it.
    revision: u32,
}

/// Puts `text` in place of the code points from `start` up to `end`.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderSplice")]
pub(crate) struct Splice {
    start: usize,
    end: usize,
    text: String,
}

#[derive(Debug)]
pub(super) struct Stories(pub Vec<Story>);

impl Stories {
    pub fn new(seats: &[Seat]) -> Self {
        Self(
            seats
                .iter()
                .map(|&seat| Story {
                    seat,
                    text: String::new(),
                    revision: 0,
                })
                .collect(),
        )
    }

    pub fn text(&self, seat: Seat) -> &str {
        let story = self.0.iter().find(|story| story.seat == seat);
        story.map_or("", |story| &story.text)
    }

    pub fn check(&self, seat: Seat, revision: u32, splice: &Splice) -> Result<(), Problem> {
        let story = self
            .0
            .iter()
            .find(|story| story.seat == seat)
            .ok_or(Problem::NoSuchSeat)?;
        require(story.revision == revision, Problem::StoryChanged)?;
        let length = story.text.chars().count();
        require(
            splice.start <= splice.end && splice.end <= length,
            Problem::malformed("the splice is outside the story"),
        )?;
        let length = length - (splice.end - splice.start) + splice.text.chars().count();
        require(
            length <= MAX_CHARACTERS,
            Problem::StoryTooLong {
                max: MAX_CHARACTERS,
            },
        )
    }

    pub fn apply(&mut self, seat: Seat, splice: &Splice) {
        if let Some(Story { text, revision, .. }) =
            self.0.iter_mut().find(|story| story.seat == seat)
        {
            let byte = |point| {
                text.char_indices()
                    .nth(point)
                    .map_or(text.len(), |(byte, _)| byte)
            };
            text.replace_range(byte(splice.start)..byte(splice.end), &splice.text);
            *revision += 1;
        }
    }
}
