//! A lesson on one sheet, read back with poppler's `pdftotext`.

use std::process::Command;

use testkit::json;

use super::super::text;
use super::Teacher;
use crate::support::Server;

/// The text of its only page, on one line.
fn read(pdf: &[u8]) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, pdf).unwrap();
    let output = Command::new("pdftotext").arg(file.path()).arg("-").output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert_eq!(text.matches('\u{c}').count(), 1, "{text}");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

fn assert_says(page: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(page.contains(phrase), "no “{phrase}” in {page}");
    }
}

#[test]
fn a_ready_lesson_prints_with_no_key_in_the_language_asked_for() {
    let server = Server::start();
    let page = read(
        &server
            .site
            .get("/api/plans/farm-4/sheet?lang=en&paper=letter")
            .body,
    );
    assert_says(
        &page,
        &[
            "The farm · lesson 4 of 6",
            "Tell three tries in order",
            "about 30 minutes",
            "Retell, with the pictograms",
            "“first”, “next”, “at last”",
            "A snail",
            "Count the jumps",
            "make three soft toys jump",
        ],
    );
    assert_eq!(server.site.get("/api/plans/farm-7/sheet").status, 404);
}

#[test]
fn an_adults_own_lesson_prints_for_its_shelf_alone_with_its_photos() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let parts = json!([{ "part": "character", "text": "Une souris a froid.", "picture": teacher.0.photo(1) }]);
    let story = json!({
        "id": "", "theme": null, "level": 1, "lang": "fr", "title": "La moufle",
        "parts": parts, "words": [], "questions": [],
    });
    let model = text(&teacher.must("POST", "/models", story));
    let lesson = teacher.lesson(json!({
        "aim": "Oser raconter.", "home": "Relire le livre.", "targets": ["soudain"],
        "teaching": { "steps": ["listen", "retell"], "fading": "nothing", "model": model },
    }));
    let path = format!("/lessons/{lesson}/sheet?lang=fr");
    let pdf = teacher.ask("GET", &path, json!(null)).body;
    assert!(pdf.windows(9).any(|bytes| bytes == b"DCTDecode"));
    assert_says(
        &read(&pdf),
        &[
            "Oser raconter.",
            "12 minutes",
            "sans aide",
            "Une souris a froid.",
            "soudain",
            "Relire le livre.",
        ],
    );
    let other = Teacher::new(server.site, "Cabinet");
    assert_eq!(other.ask("GET", &path, json!(null)).status, 404);

    let game = format!("/lessons/{}/sheet?lang=fr", teacher.lesson(json!({})));
    assert_says(
        &read(&teacher.ask("GET", &game, json!(null)).body),
        &["Inventer", "10 minutes"],
    );
}
