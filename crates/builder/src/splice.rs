//! Typed stories change by splices, since a story may be longer than a message.

use serde::{Deserialize, Serialize};
use story::{BadInput, require};
use ts_rs::TS;

/// Puts `text` in place of the code points from `start` up to `end`.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[ts(rename = "BuilderSplice")]
pub struct Splice {
    start: usize,
    end: usize,
    text: String,
}

impl Splice {
    pub fn check(&self, story: &str) -> Result<(), BadInput> {
        let length = story.chars().count();
        require(
            self.start <= self.end && self.end <= length,
            BadInput::malformed("the splice is outside the story"),
        )?;
        BadInput::check_story_length(length - (self.end - self.start) + self.text.chars().count())
    }

    pub fn apply(&self, story: &mut String) {
        let byte = |point| {
            story
                .char_indices()
                .nth(point)
                .map_or(story.len(), |(byte, _)| byte)
        };
        story.replace_range(byte(self.start)..byte(self.end), &self.text);
    }
}
