//! What a table's clients were told.

use std::collections::{BTreeMap, HashMap};

use testkit::{Value, items};

#[derive(Default)]
pub struct Told {
    pub code: String,
    /// Commands' ids.
    pub accepted: Vec<String>,
    pub refused: Vec<String>,
    pub resent: usize,
    /// By `seq`.
    pub news: BTreeMap<u64, Value>,
}

impl Told {
    /// Holds a stored game against what its clients were self.
    pub fn hold_against(&self, log: &[Value]) {
        let mut stored = HashMap::new();
        for id in log.iter().filter_map(|record| record["by"]["id"].as_str()) {
            *stored.entry(id).or_insert(0) += 1;
        }
        for id in &self.accepted {
            assert_eq!(
                stored.get(id.as_str()),
                Some(&1),
                "an acknowledged move at {}",
                self.code
            );
        }
        for id in &self.refused {
            assert_eq!(
                stored.get(id.as_str()),
                None,
                "a refused move at {}",
                self.code
            );
        }
        for (seq, news) in &self.news {
            let events = items(&log[*seq as usize - 1]["events"]).iter();
            let kept: Vec<&Value> = events
                .filter_map(|event| event.pointer("/tale/game/news"))
                .collect();
            let heard: Vec<&Value> = items(news)
                .iter()
                .filter_map(|news| news.get("tale"))
                .collect();
            assert_eq!(kept, heard, "move {seq} at {}", self.code);
        }
    }
}
