use std::fs;
use std::process::Command;

use walls::effects::{self, LINTS};
use walls::layers::is_below_the_line;
use walls::workspace;

use crate::{assert_every_crate_passes, assert_none, with_files};

/// What clippy says of a library, with the workspace's settings.
fn clippy(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("lib.rs"), source).unwrap();
    let output = Command::new("clippy-driver")
        .args([
            "lib.rs",
            "--edition=2024",
            "--crate-type=lib",
            "--emit=metadata",
        ])
        .args([
            "--error-format=short",
            "--allow=clippy::all",
            "--allow=unused",
        ])
        .env("CLIPPY_CONF_DIR", workspace::root())
        .current_dir(folder.path())
        .output()
        .expect("clippy is installed");
    String::from_utf8_lossy(&output.stderr).into_owned()
}

#[test]
fn every_crate_below_the_line_has_the_lints() {
    assert_every_crate_passes(effects::lint_breaches);
}

#[test]
fn no_crate_below_the_line_links_a_hosts_crate() {
    let crates = workspace::crates();
    let names = crates.iter().map(|ours| ours.name.as_str());
    let tree = effects::wasm_tree(names.filter(|name| is_below_the_line(name)));
    assert_none(effects::dependency_breaches(&tree));
}

#[test]
fn the_lints_refuse_a_clock_a_thread_a_file_and_a_socket() {
    let calls = [
        "std::time::SystemTime::now()",
        "std::time::UNIX_EPOCH.elapsed()",
        "std::time::Instant::now()",
        "std::thread::spawn(|| ())",
        "std::fs::read(\"deck\")",
        "std::fs::File::open(\"deck\")",
        "std::path::Path::new(\"deck\").exists()",
        "std::net::TcpListener::bind(\"127.0.0.1:0\")",
    ];
    let source = format!("fn all() {{\n{};\n}}", calls.join(";\n"));
    assert_eq!(clippy(&source), "");
    let said = clippy(&format!("{LINTS}\n{source}"));
    for (line, call) in (LINTS.lines().count() + 2..).zip(calls) {
        let place = format!("lib.rs:{line}:");
        let refuses =
            |said: &str| said.starts_with(&place) && said.contains("error: use of a disallowed");
        assert!(said.lines().any(refuses), "{call}\n{said}");
    }
}

#[test]
fn lints_that_are_missing_or_turned_off_are_a_breach() {
    let breaches = |files| effects::lint_breaches(&with_files("room", files));
    assert_none(breaches(&[("lib.rs", LINTS)]));
    assert!(breaches(&[("lib.rs", "")])[0].starts_with("room/src/lib.rs lacks"));
    assert_eq!(
        breaches(&[
            ("lib.rs", LINTS),
            ("seat.rs", "#[allow(clippy::disallowed_types)]")
        ]),
        ["room/src/seat.rs turns the lints off"]
    );
}

#[test]
fn a_hosts_crate_is_found_however_deep() {
    let tree = "0room v1\n1zip v9\n2getrandom v0.4\n1rand v0.9\n2getrandom v0.3 (*)";
    let breach = "on wasm32, room → rand → getrandom";
    assert_eq!(effects::dependency_breaches(tree), [breach]);
    let found = effects::dependency_breaches(&effects::wasm_tree(["veillee"]));
    assert!(found.iter().any(|breach| breach.ends_with("tokio")));
}
