//! Each wall holds in this workspace, and each is shown a breach that it must find.

mod cycles;
mod effects;
mod layers;

use walls::workspace::{self, Crate};

#[track_caller]
fn assert_none(breaches: Vec<String>) {
    assert!(breaches.is_empty(), "\n{}\n", breaches.join("\n"));
}

#[track_caller]
fn assert_every_crate_passes(check: fn(&Crate) -> Vec<String>) {
    assert_none(workspace::crates().iter().flat_map(check).collect());
}

fn with_files(name: &str, files: &[(&str, &str)]) -> Crate {
    let owned = |&(file, text): &(&str, &str)| (file.into(), text.into());
    Crate {
        name: name.into(),
        sources: files.iter().map(owned).collect(),
        ..Crate::default()
    }
}
