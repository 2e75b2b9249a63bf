//! The routes that exist.

use std::collections::BTreeSet;
use std::fs;

/// Read from the source, so that a new route cannot be left out.
pub fn routes(folder: &str, prefix: &str) -> BTreeSet<String> {
    let files = fs::read_dir(format!(
        "{}/../api/src/{folder}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap();
    let sources = files
        .flatten()
        .filter_map(|file| fs::read_to_string(file.path()).ok());
    let sources: Vec<String> = sources.collect();
    let strings = sources.iter().flat_map(|source| source.split('"'));
    let routes: BTreeSet<String> = strings
        .filter_map(|string| string.strip_prefix(prefix))
        .map(str::to_owned)
        .collect();
    assert!(routes.len() > 10, "{routes:?}");
    routes
}
