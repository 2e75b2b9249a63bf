use walls::cycles;

use crate::{assert_every_crate_passes, assert_none, with_files};

const ROOT: &str = "
    mod high;
    mod low;
    pub use high::{Tower, Wall as Rampart};
    pub const HEIGHT: u32 = high::FLOORS;
    pub const DEPTH: u32 = 2;
";

/// In a crate where `high` imports `low`, which has a module `cellar`.
fn breaches(low: &str, cellar: &str) -> Vec<String> {
    let low = format!("mod cellar; {low}");
    let files = [
        ("lib.rs", ROOT),
        ("high.rs", "use crate::low::Stone;"),
        ("low/mod.rs", &low),
        ("low/cellar.rs", cellar),
    ];
    cycles::breaches(&with_files("castle", &files))
}

#[test]
fn no_crate_has_a_cycle_among_its_modules() {
    assert_every_crate_passes(cycles::breaches);
}

#[test]
fn a_cycle_is_told_with_the_file_of_each_import() {
    let told = "castle has a cycle:
  high → low: high.rs names low::Stone
  low → high: low/cellar.rs names Tower";
    assert_eq!(breaches("", "use crate::Tower;"), [told]);
}

#[test]
fn a_cycle_is_found_however_the_import_is_written() {
    for low in [
        "use crate::high;",
        "use super::{high::{self, Tower}};",
        "use crate::Rampart;",
        "use crate::*;",
        "fn build() -> Vec<crate::Tower> {}",
        "fn build() { println!(\"{}\", super::high::FLOORS) }",
        "macro_rules! tower { () => { $crate::high::Tower } }",
        "struct Stone(#[serde(with = \"crate::high\")] u32);",
        "mod inner { use super::super::high::Tower; }",
        "#[cfg(not(test))] use crate::high;",
    ] {
        assert!(!breaches(low, "").is_empty(), "{low}");
    }
    assert_eq!(breaches("", "use super::super::high;").len(), 1);
}

#[test]
fn an_item_of_the_root_is_a_part_by_itself() {
    assert_none(breaches("use crate::DEPTH;", ""));
    assert!(breaches("use crate::HEIGHT;", "")[0].contains("HEIGHT → high"));
}

#[test]
fn test_code_and_paths_within_a_folder_make_no_cycle() {
    for (low, cellar) in [
        ("#[cfg(test)] mod tests;", ""),
        ("#[cfg(test)] use crate::Tower;", ""),
        ("impl Stone { #[cfg(test)] fn on(_: crate::Tower) {} }", ""),
        ("", "#![cfg(test)] use crate::Tower;"),
        (
            "use cellar::Cask;",
            "use super::high; use crate::low::Stone;",
        ),
        ("/// As in [`crate::Tower`].\nstruct Stone;", ""),
    ] {
        assert_none(breaches(low, cellar));
    }
}
