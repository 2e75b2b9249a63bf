use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// For each part, the parts that it imports, each with one place where it does.
#[derive(Default)]
pub struct Graph(BTreeMap<String, BTreeMap<String, String>>);

impl Graph {
    pub fn add(&mut self, from: &str, to: &str, why: String) {
        if from != to {
            let imports = self.0.entry(from.into()).or_default();
            imports.entry(to.into()).or_insert(why);
        }
    }

    /// The shortest cycle through each part that is in one, as a line for each import.
    pub fn cycles(&self) -> Vec<String> {
        let mut cycles = BTreeSet::new();
        for mut cycle in self.0.keys().filter_map(|part| self.way_back_to(part)) {
            let first = (0..cycle.len()).min_by_key(|&place| cycle[place]);
            cycle.rotate_left(first.unwrap_or_default());
            cycles.insert(cycle);
        }
        cycles.iter().map(|cycle| self.describe(cycle)).collect()
    }

    fn way_back_to<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let mut seen = BTreeSet::new();
        let mut ways = VecDeque::from([vec![start]]);
        while let Some(way) = ways.pop_front() {
            let imports = self.0.get(*way.last()?).into_iter();
            for next in imports.flat_map(BTreeMap::keys) {
                if next == start {
                    return Some(way);
                } else if seen.insert(next) {
                    ways.push_back([&way[..], &[next]].concat());
                }
            }
        }
        None
    }

    fn describe(&self, cycle: &[&str]) -> String {
        let steps = cycle.iter().zip(cycle.iter().cycle().skip(1));
        let lines = steps.map(|(&from, &to)| format!("  {from} → {to}: {}", self.0[from][to]));
        lines.collect::<Vec<_>>().join("\n")
    }
}
