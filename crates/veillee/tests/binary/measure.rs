use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{failure, output, veillee};

const STORY: &str = "L’ogre a peur. Aujourd’hui, l’ogre dort parce qu’il pleut.";

fn measure(folder: &TempDir, file: impl AsRef<[u8]>, flags: &[&str]) -> Command {
    fs::write(folder.path().join("=story.txt"), file).unwrap();
    let mut command = veillee(&["measure", "=story.txt"]);
    command.current_dir(folder).args(flags);
    command
}

#[test]
fn a_story_saved_on_windows_is_measured() {
    let folder = TempDir::new().unwrap();
    let file = b"L\x92ogre a peur.\r\nAujourd\x92hui, l\x92ogre dort parce qu\x92il pleut.\r\n";
    let printed = output(&mut measure(
        &folder,
        file,
        &["--format", "json", "--target", "dormir"],
    ));
    let measures: Value = serde_json::from_str(&printed).unwrap();
    let figures = [
        "utterances",
        "words",
        "different_words",
        "mean_length",
        "small_sample",
        "targets",
    ];
    assert_eq!(
        json!(figures.map(|name| &measures[name])),
        json!([2, 12, 10, 6.0, true, [{"word": "dormir", "count": 1}]])
    );
}

#[test]
fn it_writes_chat_salt_and_a_spreadsheet() {
    let folder = TempDir::new().unwrap();
    let written = |flags: &[&str]| output(&mut measure(&folder, STORY, flags));
    assert!(written(&["--format", "chat"]).contains("\n*CHI:\tl' ogre a peur .\n"));
    assert!(
        written(&["--format", "salt"])
            .starts_with("$ Child, Examiner\n+ Language: French\nC l' ogre a peur.\n")
    );
    let sheet = written(&["--format", "csv"]);
    assert!(sheet.starts_with("\u{feff}fichier;énoncés;mots;"));
    assert!(
        sheet.ends_with("\r\n'=story.txt;2;12;10;\"6,00\";;0;1;1;0;0;0;oui;0;0;0\r\n"),
        "{sheet}"
    );
    assert!(written(&["--format", "csv", "--lang", "en"]).contains("'=story.txt,2,9,8,4.50,"));
}

#[test]
fn several_files_are_pooled() {
    let folder = TempDir::new().unwrap();
    let printed = output(&mut measure(&folder, STORY, &["=story.txt"]));
    assert!(
        printed.starts_with(r#"{"utterances":4,"words":24,"different_words":10,"#),
        "{printed}"
    );
}

#[test]
fn what_is_no_story_is_refused_with_the_cause() {
    let folder = TempDir::new().unwrap();
    let long = "a ".repeat(50_001);
    for (file, cause) in [
        (&b" \n...\n"[..], "has no words"),
        (
            b"PK\x03\x04\x14\0\0\0\x08\0word/document.xml",
            "not a text file",
        ),
        (b"{\\rtf1\\ansi Le loup.}", "RTF"),
        (long.as_bytes(), "100,000 characters"),
    ] {
        let said = failure(&mut measure(&folder, file, &[]));
        assert!(said.contains(cause), "{said}");
    }
    assert!(failure(&mut veillee(&["measure", "absent.txt"])).contains("does not exist"));
}

#[test]
fn an_export_written_to_a_file_measures_the_same_as_its_story() {
    let folder = TempDir::new().unwrap();
    let story = "Adult: And then?\nChild: Um, the the fox didn't sleep. He xxx cried.";
    let measured = output(&mut measure(&folder, story, &["--lang", "en"]));
    for format in ["chat", "salt"] {
        let flags = ["--lang", "en", "--format", format, "--out", "export"];
        assert_eq!(output(&mut measure(&folder, story, &flags)), "");
        assert_eq!(
            output(veillee(&["measure", "export"]).current_dir(&folder)),
            measured
        );
    }
    output(&mut measure(&folder, STORY, &["--out", "é.json"]));
    let written: Value =
        serde_json::from_slice(&fs::read(folder.path().join("é.json")).unwrap()).unwrap();
    assert_eq!(written["words"], 12);
}

#[test]
fn the_result_never_replaces_the_story() {
    let folder = TempDir::new().unwrap();
    assert!(
        failure(&mut measure(&folder, STORY, &["--out", "./=story.txt"]))
            .contains("the story itself")
    );
    assert_eq!(
        fs::read_to_string(folder.path().join("=story.txt")).unwrap(),
        STORY
    );
    assert!(
        failure(&mut measure(&folder, STORY, &["--out", "absent/out"]))
            .contains("cannot be written")
    );
}

#[test]
fn guessed_cuts_are_told_in_the_result_and_beside_it() {
    let folder = TempDir::new().unwrap();
    let run = |story: &str, format: &str| {
        let ran = measure(&folder, story, &["--format", format])
            .output()
            .unwrap();
        [ran.stdout, ran.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    for (format, sign) in [
        ("json", r#""guessed_cuts":1"#),
        ("csv", ";oui;1;0;0"),
        ("chat", "[+ guessed]"),
    ] {
        let [result, said] = run("la fée vole et puis elle tombe", format);
        assert!(
            result.contains(sign) && said.contains("estimates"),
            "{result}{said}"
        );
    }
    assert_eq!(run(STORY, "json")[1], "");
}

#[test]
fn a_doubt_about_who_the_child_is_and_a_misleading_name_are_told() {
    let folder = TempDir::new().unwrap();
    let story = "Anne : Ici, la poule traverse la cour.\nNoé : Poule partie.";
    let doubted = measure(&folder, story, &[]).output().unwrap();
    assert!(String::from_utf8_lossy(&doubted.stderr).contains("--child"));
    let named = output(&mut measure(&folder, story, &["--child", "Noé"]));
    assert!(named.contains(r#""words":2,"#), "{named}");
    let refusal = failure(&mut measure(&folder, STORY, &["--out", "counts.CSV"]));
    assert!(refusal.contains("is a .json file"), "{refusal}");
}
