//! A table of La Fabrique.

use serde_json::{Value, json};

use crate::{Client, Site, command};

impl Site {
    /// The adult's device at a game of La Fabrique that has just been dealt.
    #[track_caller]
    pub fn workshop(self, children: &[&str]) -> Client {
        let mut adult = self.host("builder");
        for name in children {
            adult.must(command!(builder.add_child, name = name));
        }
        adult.must(command!(builder.start));
        adult
    }
}

impl Client {
    /// The game of La Fabrique, as this device sees it.
    pub fn workshop(&self) -> &Value {
        &self.state["you"]["private"]["table"]["play"]
    }

    /// Applies the news of an edit, if it is one and is about the game in hand.
    pub(crate) fn take_words(&mut self, words: &Value) {
        if words.is_null() || words["game"] != self.workshop()["number"] {
            return;
        }
        let stories = self.state["you"]["private"]["table"]["play"]["stories"].as_array_mut();
        let mut stories = stories.into_iter().flatten();
        let story = stories
            .find(|story| story["seat"] == words["seat"])
            .unwrap();
        let (splice, mut text) = (
            &words["splice"],
            Vec::from_iter(story["text"].as_str().unwrap().chars()),
        );
        let [start, end] = ["start", "end"].map(|side| splice[side].as_u64().unwrap() as usize);
        text.splice(start..end, splice["text"].as_str().unwrap().chars());
        (story["text"], story["revision"]) =
            (String::from_iter(text).into(), words["revision"].clone());
    }

    /// The command that adds `text` to the first child's story.
    pub fn write_on(&self, text: &str) -> Value {
        let (game, story) = (&self.workshop()["number"], &self.workshop()["stories"][0]);
        let end = story["text"].as_str().unwrap().chars().count();
        let splice = json!({ "start": end, "end": end, "text": text });
        command!(
            builder.write,
            game = game,
            seat = story["seat"],
            revision = story["revision"],
            splice = splice
        )
    }

    /// The command for this action, at the step that this device sees.
    pub fn act(&self, action: Value) -> Value {
        let game = self.workshop();
        command!(
            builder.act,
            game = game["number"],
            step = game["view"]["step"],
            action = action
        )
    }

    /// As the adult, lets in a new device that plays these seats.
    #[track_caller]
    pub fn admit(&mut self, seats: &[u16], shared: bool) -> Self {
        let mut visitor = self.site.visit(&self.code);
        visitor.must(command!(builder.knock));
        let device = &visitor.state["you"]["device"];
        self.must(command!(
            builder.admit,
            device = device,
            seats = seats,
            shared = shared
        ));
        visitor.until(|state| state["seq"].as_u64() >= Some(self.seq()));
        visitor
    }
}
