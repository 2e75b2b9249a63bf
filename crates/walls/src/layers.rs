//! Imports point down: a crate depends only on crates of lower rows.

use crate::workspace::Crate;

const ABOVE_THE_LINE: &[&[&str]] = &[&["veillee"], &["server", "browser", "client", "speech"]];

/// These build for wasm32, and ask their host for time, chance and files.
const BELOW_THE_LINE: &[&[&str]] = &[
    &["api"],
    &["follow", "games"],
    &["shelf"],
    &["table", "store"],
    &["tale", "builder", "database"],
    &["room"],
    &["story", "platform"],
    &["tellers", "pictures", "print", "sound"],
    &["decks", "measures", "builder-rules"],
    &["referee", "grammar"],
    &["lexicon"],
    &["rules", "language"],
];

/// For tests, benchmarks and build scripts. They may use any crate, and the product links none.
const TOOLS: &[&str] = &["npm", "relay", "testkit", "walls"];

const ALLOWED_WITHIN_A_ROW: &[(&str, &str)] = &[("server", "speech")];

const GAMES: &[&str] = &["tale", "builder"];
/// A third game must change none of these.
const KNOW_NO_GAME: &[&str] = &["database", "shelf", "store", "table"];

pub fn is_below_the_line(name: &str) -> bool {
    BELOW_THE_LINE.iter().any(|row| row.contains(&name))
}

/// Counted from the top.
fn row(name: &str) -> Option<usize> {
    let mut rows = ABOVE_THE_LINE.iter().chain(BELOW_THE_LINE);
    rows.position(|row| row.contains(&name))
}

pub fn breaches(ours: &Crate) -> Vec<String> {
    let name = ours.name.as_str();
    if TOOLS.contains(&name) {
        return Vec::new();
    }
    let Some(own_row) = row(name) else {
        return vec![format!("{name} is in no row of crates/walls/src/layers.rs")];
    };
    let breach = |dependency: &String| {
        let is_lower = row(dependency).is_some_and(|row| row > own_row);
        if KNOW_NO_GAME.contains(&name) && GAMES.contains(&dependency.as_str()) {
            Some(format!("{name} depends on {dependency}, which is a game"))
        } else if is_lower || ALLOWED_WITHIN_A_ROW.contains(&(name, dependency)) {
            None
        } else {
            Some(format!(
                "{name} depends on {dependency}, which is not below it"
            ))
        }
    };
    ours.dependencies.iter().filter_map(breach).collect()
}
