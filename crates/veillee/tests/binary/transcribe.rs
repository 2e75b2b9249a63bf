use std::fs;
use std::net::TcpListener;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;
use testkit::voice::{self, ALONE};

use crate::support::{failure, output, veillee};

/// With a hub that is not there.
fn transcribe(file: &Path, data: &Path) -> Command {
    let closed = TcpListener::bind("127.0.0.1:0").unwrap().local_addr();
    let mut command = veillee(&["transcribe", "--data"]);
    command.arg(data).arg(file);
    command.env("HF_ENDPOINT", format!("http://{}", closed.unwrap()));
    command
}

#[test]
fn it_prints_the_words_offline_with_a_folder_or_the_model_that_is_installed() {
    let (model, empty) = (voice::model(), TempDir::new().unwrap());
    let said = "Il n’y a qu’un seul participant dans cette conférence.\n";
    let mut with_folder = transcribe(&ALONE.path(), empty.path());
    assert_eq!(output(with_folder.arg("--model").arg(&model)), said);
    let data = model.ancestors().nth(2).unwrap();
    assert_eq!(output(&mut transcribe(&ALONE.path(), data)), said);
}

#[test]
fn a_bad_file_is_refused_before_any_download() {
    let data = TempDir::new().unwrap();
    let file = data.path().join("conte.mp3");
    let refusal = |file| failure(&mut transcribe(file, data.path()));
    assert!(refusal(&file).contains("conte.mp3\" does not exist"));
    assert!(refusal(data.path()).contains("is a folder"));
    fs::write(&file, "").unwrap();
    assert!(refusal(&file).contains("holds no sound"));
    fs::write(&file, "Il était une fois.\n".repeat(100)).unwrap();
    assert!(refusal(&file).contains("Convert it to WAV, MP3, M4A, FLAC, Ogg or WebM"));
    assert!(!data.path().join("models").exists());
}

#[test]
fn a_model_that_cannot_be_had_says_why() {
    let data = TempDir::new().unwrap();
    let refusal = |model: &Path| {
        let mut command = transcribe(&ALONE.path(), data.path());
        failure(command.arg("--model").arg(model))
    };
    assert!(refusal(Path::new("huge")).contains("Give --model tiny, base, small"));
    let offline = refusal(Path::new("tiny"));
    assert!(offline.contains("(151 MB)") && offline.contains("The download failed"));
    fs::write(data.path().join("config.json"), "{").unwrap();
    assert!(refusal(data.path()).contains("is damaged"));
}
