//! Random legal play, for both games, that tends towards the end.

use rand::Rng;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::{Client, command, items};

impl Client {
    pub fn is_over(&self) -> bool {
        self.view()["phase"]["type"] == "won"
            || self.workshop()["view"]["phase"]["type"] == "gallery"
    }

    /// A command for one of this device's offers, or `None` to let others play.
    pub fn choose(&self, rng: &mut impl Rng) -> Option<Value> {
        let offers = items(&self.workshop()["view"]["offers"]);
        if let Ok(action) = offers.choose_weighted(rng, weight) {
            return Some(self.act(action.clone()));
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
