use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{failure, output, veillee};

fn shown(deck: impl AsRef<Path>) -> Value {
    serde_json::from_str(&output(veillee(&["deck", "show"]).arg(deck.as_ref()))).unwrap()
}

#[test]
fn a_built_in_deck_comes_back_the_same_from_its_csv() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mon paquet.csv");
    fs::write(
        &file,
        output(&mut veillee(&["deck", "show", "tale", "--format", "csv"])),
    )
    .unwrap();
    assert_eq!(shown(&file)["cards"].as_array().unwrap().len(), 168);
    assert_eq!(shown(&file), shown("tale"));
}

#[test]
fn every_fault_is_worded_with_its_row_in_the_users_language() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(
        &file,
        "famille;carte\nanimal;Un chat\nlieu;Ici\ntemps;Hier\n",
    )
    .unwrap();
    let mut command = veillee(&["deck", "show", "--game", "tale"]);
    let english = failure(command.arg(file.path()));
    assert!(english.starts_with("Row 2. “animal”"), "{english}");
    assert!(
        english.contains("\nRow 4. Le Conte has no “Time” cards."),
        "{english}"
    );
    assert!(failure(command.env("LANG", "fr_FR.UTF-8")).starts_with("Ligne\u{a0}2."));
}

#[test]
fn printing_warns_of_a_missing_character_and_never_overwrites_the_deck() {
    let folder = tempfile::tempdir().unwrap();
    let sheet = "kind,label\nplace,龍\n";
    fs::write(folder.path().join("deck.csv"), sheet).unwrap();
    let print = |out| {
        let mut command = veillee(&[
            "print",
            "deck.csv",
            "--paper",
            "letter",
            "--low-ink",
            "--out",
            out,
        ]);
        command.current_dir(&folder);
        command
    };
    let printed = print("deck.pdf").output().unwrap();
    assert!(printed.status.success());
    assert!(String::from_utf8(printed.stderr).unwrap().contains('龍'));
    assert!(
        fs::read(folder.path().join("deck.pdf"))
            .unwrap()
            .starts_with(b"%PDF")
    );
    assert!(failure(&mut print("./deck.csv")).contains("is the deck itself"));
    assert_eq!(
        fs::read_to_string(folder.path().join("deck.csv")).unwrap(),
        sheet
    );
}

#[test]
fn out_writes_what_would_be_printed_and_never_over_the_deck() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("paquet");
    for format in ["json", "csv"] {
        let show = || veillee(&["deck", "show", "builder", "--format", format]);
        assert_eq!(output(show().arg("--out").arg(&file)), "");
        assert_eq!(fs::read_to_string(&file).unwrap(), output(&mut show()));
    }
    let refusal = failure(veillee(&["deck", "show", "--out"]).args([&file, &file]));
    assert!(refusal.contains("is the deck itself"), "{refusal}");
    assert_eq!(shown(&file), shown("builder"));
}
