//! Random legal play, for both games, that tends towards the end.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::{Client, Site, command, items};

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

    pub fn is_over(&self) -> bool {
        self.view()["phase"]["type"] == "won"
            || self.workshop()["view"]["phase"]["type"] == "gallery"
    }

    /// A command for one of this device's offers, or `None` to let others play.
    pub fn choose(&self, rng: &mut impl Rng) -> Option<Value> {
        let game = self.workshop();
        let view = &game["view"];
        if let Ok(action) = items(&view["offers"]).choose_weighted(rng, weight) {
            return Some(command!(
                builder.act,
                game = game["number"],
                step = view["step"],
                action = action
            ));
        }
        let action = items(&self.hand()["offers"])
            .choose_weighted(rng, weight)
            .ok()?;
        // Listeners mostly listen, or no tale would end.
        let speaks = !matches!(action["type"].as_str(), Some("interrupt" | "challenge"))
            || rng.random_bool(0.05);
        speaks.then(|| command!(tale.act, seat = self.seat(), action = action))
    }
}

fn weight(action: &Value) -> u32 {
    match action["type"].as_str().unwrap() {
        "undo" | "enter_roll" | "skip_story" | "choose_teller" | "challenge" => 1,
        "interrupt" | "object" | "give_in" | "withdraw" | "pick_feeling" | "tick" => 5,
        _ => 40,
    }
}
