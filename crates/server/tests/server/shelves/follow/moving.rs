//! A whole shelf, with its follow-up, on its way to another Veillée.

use testkit::{Value, items, json};

use super::super::{Shelf, accepted, card, refusal, shows_photo, text};
use super::term::{Term, term, traces};
use super::{PASSPHRASE, Teacher};
use crate::support::Server;

/// A year old, with a lesson that uses a deck of its own. Gives its archive too.
fn exported(server: &Server) -> (Term, Vec<u8>) {
    let term = term(server);
    let shelf = &term.teacher.0;
    let deck = shelf.deck(
        "Famille",
        "builder",
        &[card("character", "Mamie", Some(&shelf.photo(1)))],
    );
    term.teacher
        .lesson(json!({ "title": "En famille", "decks": [deck], "targets": ["donc"] }));
    term.teacher.must("PUT", "/retention", json!(24));
    let a_year_ago =
        "UPDATE follow SET at = at - 31e9; UPDATE items SET changed_at = changed_at - 31e9;
        UPDATE stories SET at = at - 31e9, changed_at = changed_at - 31e9";
    server.database().execute_batch(a_year_ago).unwrap();
    let reply = shelf.ask("POST", "/whole-archive", json!(PASSPHRASE));
    assert_eq!(reply.status, 200, "{}", reply.text());
    (term, reply.body)
}

fn progress(teacher: &Teacher) -> Vec<Value> {
    let page = |child: &Value| teacher.get(&format!("/children/{}/progress", text(&child["id"])));
    items(&teacher.get("")["children"])
        .iter()
        .map(page)
        .collect()
}

fn dated_titles(shelf: &Shelf) -> Vec<String> {
    let entry = |entry: &Value| format!("{} {}", entry["title"], entry["changed_at"]);
    let mut titles: Vec<_> = items(&shelf.get("/items")).iter().map(entry).collect();
    titles.sort();
    titles
}

#[test]
fn another_veillee_gets_children_stories_marks_and_lessons_with_their_dates() {
    let (here, elsewhere) = (Server::start(), Server::start());
    let (term, file) = exported(&here);
    let there = Teacher(Shelf::new(elsewhere.site));
    assert_eq!(
        accepted(&there.0.import(&file, Some(PASSPHRASE)))["children"],
        2
    );

    let (from, to) = (term.teacher.get(""), there.get(""));
    for part in ["children", "groups", "retention_months"] {
        assert_eq!(from[part], to[part], "{part}");
    }
    assert_eq!(progress(&there), progress(&term.teacher));
    assert_eq!(
        there.filed(&term.children[0]),
        term.teacher.filed(&term.children[0])
    );
    assert_eq!(dated_titles(&there.0), dated_titles(&term.teacher.0));
    let lesson = &to["lessons"][1]["value"];
    let deck = there
        .0
        .get(&format!("/items/{}", text(&lesson["decks"][0])));
    assert_eq!(lesson["targets"], json!(["donc"]));
    assert!(shows_photo(
        elsewhere.site,
        &text(&deck["work"]["cards"][0]["picture"])
    ));
    elsewhere.site.must(
        "",
        "POST",
        "shelf/key",
        json!({ "name": "École", "passphrase": PASSPHRASE }),
    );

    let back = there
        .0
        .ask("POST", "/whole-archive", json!(PASSPHRASE))
        .body;
    for (shelf, file) in [(&there.0, &file), (&term.teacher.0, &back)] {
        let again = accepted(&shelf.import(file, Some(PASSPHRASE)));
        assert_eq!(
            (&again["added"], &again["children"]),
            (&json!(0), &json!(0))
        );
    }
    there.must(
        "DELETE",
        &format!("/children/{}", term.children[0]),
        json!(null),
    );
    assert_eq!(
        traces(&elsewhere),
        [""; 0],
        "her books point to her stories there too"
    );
}

#[test]
fn on_the_same_server_it_is_a_follow_up_of_its_own() {
    let server = Server::start();
    let (term, file) = exported(&server);
    let unnamed = Shelf::new(server.site);
    assert_eq!(
        refusal(&unnamed.import(&file, Some(PASSPHRASE)))["code"],
        "name_taken"
    );
    let other = Teacher::new(server.site, "Cabinet");
    for children in [2, 0] {
        assert_eq!(
            accepted(&other.0.import(&file, Some(PASSPHRASE)))["children"],
            children
        );
    }
    let before = term.teacher.filed(&term.children[0]);
    let copy = text(&other.get("")["children"][0]["id"]);
    let mut copied = before.clone();
    for story in &mut copied {
        story["lesson_id"] = other.get("")["lessons"][0]["id"].clone();
    }
    assert_eq!(other.filed(&copy), copied);
    other.must("DELETE", &format!("/children/{copy}"), json!(null));
    assert_eq!(term.teacher.filed(&term.children[0]), before);
}

#[test]
fn it_is_made_and_read_only_with_the_passphrase_and_whole() {
    let (here, elsewhere) = (
        Server::start(),
        Server::with(|config| config.limits.shelves.shelf = 20_000),
    );
    let (term, file) = exported(&here);
    let guess = term
        .teacher
        .0
        .ask("POST", "/whole-archive", json!("au hasard"));
    assert_eq!(refusal(&guess)["code"], "wrong_passphrase");
    assert!(!file.windows(4).any(|bytes| bytes == b"json"));

    let there = Teacher::new(elsewhere.site, "Cabinet");
    let empty = (there.0.get("")["bytes"].take(), there.get(""));
    let mut altered = file.clone();
    altered[200] ^= 1;
    for (file, passphrase, code) in [
        (&file[..], None, "archive_sealed"),
        (&file, Some("une autre phrase"), "wrong_archive_passphrase"),
        (&file[..file.len() - 1], Some(PASSPHRASE), "not_an_archive"),
        (&file[..20], Some(PASSPHRASE), "not_an_archive"),
        (&altered, Some(PASSPHRASE), "not_an_archive"),
        (&file, Some(PASSPHRASE), "shelf_full"),
    ] {
        assert_eq!(refusal(&there.0.import(file, passphrase))["code"], code);
        assert_eq!(
            (there.0.get("")["bytes"].take(), there.get("")),
            empty,
            "{code}"
        );
    }
}
