use std::fs;
use std::process::Command;

const FILE: &str = r#"{"text": "Elle tira l’épée.", "card": "Une épée", "family": "item", "mentioned": false}
{"text": "Il porte un sac.", "card": "Porte", "family": "Objet"}
"#;
const ANSWERS: &str = r#"{"mentioned":true,"sure":true,"span":"épée"}
{"mentioned":false,"sure":true,"span":null}
"#;

/// What it prints, or the error that it ends with.
fn judge(file: impl AsRef<[u8]>, flags: &[&str]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lines.jsonl");
    fs::write(&path, file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_veillee"));
    command.env("LANGUAGE", "en").env("LC_ALL", "en_GB.UTF-8");
    let output = command.arg("judge").arg(path).args(flags).output().unwrap();
    if output.status.success() {
        return Ok(String::from_utf8(output.stdout).unwrap());
    }
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    Err(String::from_utf8(output.stderr).unwrap())
}

#[test]
fn each_line_gets_an_answer() {
    assert_eq!(judge(FILE, &[]).unwrap(), ANSWERS);
}

#[test]
fn it_judges_english_too() {
    let line = r#"{"text": "The king's son left.", "card": "A prince", "family": "character"}"#;
    assert!(
        judge(line, &["--lang", "en"])
            .unwrap()
            .contains(r#""span":"king's son""#)
    );
}

#[test]
fn a_file_saved_on_windows_gives_the_same_answers() {
    let saved = format!("\u{feff}{}", FILE.replace('\n', " \r\n\r\n"));
    let wide: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let legacy: Vec<u8> = FILE
        .replace('’', "\u{92}")
        .chars()
        .map(|c| c as u8)
        .collect();
    for file in [saved.into_bytes(), wide, legacy] {
        assert_eq!(judge(file, &[]).unwrap(), ANSWERS);
    }
}

#[test]
fn bad_lines_are_reported_by_number() {
    let bad = [
        "",
        "Il était une fois",
        r#"{"text": "a", "family": "item"}"#,
        r#"{"text": 3, "card": "b", "family": "item"}"#,
        r#"{"text": "a", "card": " ", "family": "item"}"#,
        r#"{"text": "a", "card": "b", "family": "dragon"}"#,
        &format!(
            r#"{{"text": "{}", "card": "b", "family": "item"}}"#,
            "a".repeat(100_001)
        ),
    ];
    let error = judge(FILE.to_owned() + &bad.join("\n"), &[]).unwrap_err();
    for expected in [
        "Line 4: each line must be one JSON object",
        "Line 5: \"card\" is missing",
        "Line 6: \"text\" must be text",
        "Line 7: \"card\" is empty",
        "Line 8: \"dragon\" is not a family",
        "Line 9: \"text\" is over the limit of 100000 characters",
    ] {
        assert!(error.contains(expected), "{error}");
    }
}

#[test]
fn a_file_that_is_not_text_is_refused() {
    let error = judge(b"PK\x03\x04\x14\0\0\0\x08\x08\x08\x08", &[]).unwrap_err();
    assert!(error.contains("is not a text file"), "{error}");
}

#[test]
fn an_empty_file_and_a_json_list_are_named_as_such() {
    assert!(judge(" \n", &[]).unwrap_err().contains("is empty"));
    assert!(
        judge("[\n{}\n]", &[])
            .unwrap_err()
            .contains("is a JSON list")
    );
}
