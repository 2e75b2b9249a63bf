//! There is no cycle among the parts of a crate: its top-level modules, each with all that is in
//! its folder, and the items that its root defines, each by itself. Test code does not count.
//!
//! It follows paths, so it does not see a method that is called on a value.

mod graph;
mod paths;
mod root;

use graph::Graph;
use root::Root;

use crate::workspace::Crate;

pub fn breaches(ours: &Crate) -> Vec<String> {
    let roots = ["lib.rs", "main.rs"].into_iter();
    roots
        .filter(|file| ours.sources.contains_key(*file))
        .flat_map(|file| imports(ours, file).cycles())
        .map(|cycle| format!("{} has a cycle:\n{cycle}", ours.name))
        .collect()
}

fn imports(ours: &Crate, root_file: &str) -> Graph {
    let items = paths::parse(&ours.sources, root_file).items;
    let root = Root::new(&items);
    let mut graph = Graph::default();
    for item in &items {
        let Some(part) = root::part_name(item) else {
            continue;
        };
        for mention in paths::mentions(&ours.sources, root_file, item) {
            for target in root.parts_behind(&mention.path) {
                let why = format!("{} names {}", mention.file, mention.path.join("::"));
                graph.add(&part, target, why);
            }
        }
    }
    graph
}
