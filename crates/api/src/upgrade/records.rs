//! A log of schema 5 named no story, and held all that was typed in La Fabrique.

use std::collections::HashMap;
use std::sync::Arc;

use builder::Splice;
use platform::Platform;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use story::StoryId;

/// Goes through a log's records in order.
pub(super) struct Rewriter<'a> {
    platform: &'a Arc<dyn Platform>,
    /// What a followed seat's stories were named from, by seat.
    salts: HashMap<u64, String>,
    game: u32,
    /// Those of the game in hand, by seat.
    stories: HashMap<u64, StoryId>,
    pub texts: HashMap<StoryId, String>,
}

impl<'a> Rewriter<'a> {
    pub fn new(platform: &'a Arc<dyn Platform>) -> Self {
        Self {
            platform,
            salts: HashMap::new(),
            game: 0,
            stories: HashMap::new(),
            texts: HashMap::new(),
        }
    }

    /// `None` if it cannot be read.
    pub fn rewrite(&mut self, record: &str) -> Option<String> {
        let mut record: Value = serde_json::from_str(record).ok()?;
        let events = record.get_mut("events")?.as_array_mut()?;
        // They come after the deal that they are about.
        let withdrawal = |event: &Value| event.pointer("/builder/withdrawn/seat")?.as_u64();
        let withdrawn: Vec<u64> = events.iter().filter_map(withdrawal).collect();
        events.retain(|event| withdrawal(event).is_none() && !self.is_of_erased_story(event));
        for event in events {
            if let Some(dealt) = event.pointer_mut("/tale/dealt") {
                let story: StoryId = self.platform.secret();
                dealt.as_object_mut()?.insert("story".into(), json!(story));
            } else if let Some(pupil) = event.pointer("/builder/followed") {
                self.salts
                    .insert(pupil["seat"].as_u64()?, pupil["salt"].as_str()?.into());
            } else if let Some(dealt) = event.pointer_mut("/builder/dealt") {
                let stories = self.deal(dealt.pointer("/deal/seats")?.as_array()?, &withdrawn)?;
                dealt
                    .as_object_mut()?
                    .insert("stories".into(), json!(stories));
            } else if let Some(written) = event.pointer_mut("/builder/written") {
                let seat = written["seat"].as_u64()?;
                let splice: Splice =
                    serde_json::from_value(written.get_mut("splice")?.take()).ok()?;
                if let Some(story) = self.stories.get(&seat) {
                    splice.apply(self.texts.entry(story.clone()).or_default());
                }
                *written = json!({ "game": self.game, "seat": seat });
            }
        }
        Some(record.to_string())
    }

    /// Schema 5 left in the log how an erased story was told.
    fn is_of_erased_story(&self, event: &Value) -> bool {
        let (kind, seat) = (
            &event["builder"]["game"]["type"],
            &event["builder"]["game"]["seat"],
        );
        (kind == "feeling_chosen" || kind == "card_ticked")
            && (seat.as_u64()).is_some_and(|seat| !self.stories.contains_key(&seat))
    }

    /// A followed story keeps the id that the follow-up and books know it by.
    fn deal(&mut self, seats: &[Value], withdrawn: &[u64]) -> Option<Vec<Option<StoryId>>> {
        self.game += 1;
        self.stories.clear();
        let seats: Vec<u64> = seats.iter().map(Value::as_u64).collect::<Option<_>>()?;
        for seat in seats.iter().filter(|seat| !withdrawn.contains(seat)) {
            let id = match self.salts.get(seat) {
                Some(salt) => {
                    hex::encode(&Sha256::digest(format!("{salt}/{}", self.game))[..16]).into()
                }
                None => self.platform.secret(),
            };
            self.stories.insert(*seat, id);
        }
        Some(
            seats
                .iter()
                .map(|seat| self.stories.get(seat).cloned())
                .collect(),
        )
    }
}
