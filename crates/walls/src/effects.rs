//! Below the line, nothing reads a clock, draws from the system's chance, spawns a thread, touches
//! a file or opens a socket. Clippy refuses the calls that `clippy.toml` lists. This checks that it
//! is asked to, and that no dependency is there to make them instead.

use crate::layers::is_below_the_line;
use crate::workspace::{Crate, cargo};

/// In `lib.rs`, so that tests and build scripts stay free. `scripts/test-wasm` builds the crates
/// that have them.
pub const LINTS: &str = "\
#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]";

/// The files that may turn the lints off, since they are the host's side of their crate.
const HOST_SIDE: &[&str] = &[
    "database/src/blocking.rs",
    "database/src/folder/mod.rs",
    "database/src/postgres/mod.rs",
];

const HOST_CRATES: &[&str] = &["getrandom", "hyper-util", "tempfile", "tokio"];

/// `zip` has no feature to leave it out. It draws to encrypt and to extract to a disk, and we do
/// neither.
const NEVER_CALLED: &[(&str, &str)] = &[("zip", "getrandom")];

pub fn lint_breaches(ours: &Crate) -> Vec<String> {
    let name = &ours.name;
    let has_lints = (ours.sources.get("lib.rs")).is_some_and(|root| root.contains(LINTS));
    match (is_below_the_line(name), has_lints) {
        (false, false) => Vec::new(),
        (false, true) => vec![format!("{name} has the lints of a crate below the line")],
        (true, false) => vec![format!("{name}/src/lib.rs lacks these lines:\n{LINTS}")],
        (true, true) => (ours.sources.iter())
            .filter(|(_, text)| text.replace(LINTS, "").contains("clippy::disallowed_"))
            .map(|(file, _)| format!("{name}/src/{file}"))
            .filter(|file| !HOST_SIDE.contains(&file.as_str()))
            .map(|file| format!("{file} turns the lints off"))
            .collect(),
    }
}

/// What these crates link on wasm32: a crate to a line, after its depth.
pub fn wasm_tree<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    let mut arguments = vec![
        "tree",
        "--target=wasm32-unknown-unknown",
        "--edges=normal,no-proc-macro",
        "--prefix=depth",
        "--color=never",
    ];
    arguments.extend(names.into_iter().flat_map(|name| ["--package", name]));
    cargo(&arguments)
}

pub fn dependency_breaches(tree: &str) -> Vec<String> {
    let mut breaches = Vec::new();
    let mut chain = Vec::new();
    for entry in tree
        .lines()
        .filter_map(|line| line.split_whitespace().next())
    {
        let name = entry.trim_start_matches(|letter: char| letter.is_ascii_digit());
        chain.truncate(entry[..entry.len() - name.len()].parse().expect("a depth"));
        let user = chain.last().copied().unwrap_or_default();
        chain.push(name);
        if HOST_CRATES.contains(&name) && !NEVER_CALLED.contains(&(user, name)) {
            breaches.push(format!("on wasm32, {}", chain.join(" → ")));
        }
    }
    breaches
}
