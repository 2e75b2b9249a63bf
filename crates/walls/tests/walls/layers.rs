use walls::workspace::{self, Crate};
use walls::{games, layers, size};

use crate::{assert_every_crate_passes, assert_none, with_files};

fn depending(name: &str, dependency: &str) -> Vec<String> {
    layers::breaches(&Crate {
        name: name.into(),
        dependencies: vec![dependency.into()],
        ..Crate::default()
    })
}

#[test]
fn every_crate_depends_only_on_lower_rows() {
    assert_every_crate_passes(layers::breaches);
}

#[test]
fn no_crate_is_too_long() {
    assert_every_crate_passes(size::breaches);
}

#[test]
fn the_table_names_no_game() {
    assert_every_crate_passes(games::breaches);
}

#[test]
fn the_workspace_is_read_with_its_folders_and_without_what_only_tests_and_builds_use() {
    let crates = workspace::crates();
    let decks = crates.iter().find(|ours| ours.name == "decks").unwrap();
    assert_eq!(decks.dependencies, ["language"]);
    assert!(decks.sources.keys().any(|file| file.contains('/')));
}

#[test]
fn a_dependency_upward_sideways_or_on_a_tool_is_a_breach() {
    assert_none(depending("table", "room"));
    for (name, dependency) in [
        ("room", "table"),
        ("api", "server"),
        ("table", "store"),
        ("tale", "builder"),
        ("speech", "server"),
        ("server", "testkit"),
    ] {
        let breach = format!("{name} depends on {dependency}, which is not below it");
        assert_eq!(depending(name, dependency), [breach]);
    }
}

#[test]
fn a_game_under_the_table_the_shelf_or_the_store_is_a_breach() {
    assert_none(depending("api", "tale"));
    for name in ["table", "shelf", "store"] {
        let breach = format!("{name} depends on builder, which is a game");
        assert_eq!(depending(name, "builder"), [breach]);
    }
}

#[test]
fn a_crate_in_no_row_is_a_breach() {
    assert!(depending("helpers", "rules")[0].starts_with("helpers is in no row"));
}

#[test]
fn one_line_past_the_cap_is_a_breach() {
    let full = "\n".repeat(size::MOST_LINES);
    assert_none(size::breaches(&with_files("room", &[("lib.rs", &full)])));
    let longer = with_files("room", &[("lib.rs", &full), ("seat/mod.rs", "\n")]);
    assert_eq!(
        size::breaches(&longer),
        ["room has 5501 lines, and may have 5500"]
    );
}

#[test]
fn a_games_name_in_the_table_is_a_breach() {
    let naming = |line| games::breaches(&with_files("table", &[("lib.rs", line)]));
    assert_none(naming("let stale = IsStale(content);"));
    for line in [
        "struct OpenTale;",
        "fn deal_builder() {}",
        "// As in Le Conte.",
        "TALE",
    ] {
        assert_eq!(naming(line).len(), 1, "{line}");
    }
}
