//! The backups that a server takes by itself, and damage.

use std::fs;

use testkit::{Value, eventually, items, json};

use super::super::{Shelf, accepted, refusal, text};
use super::term::{Term, term, traces};
use super::{PASSPHRASE, Teacher, write};
use crate::support::Server;

fn occasions(server: &Server) -> Vec<String> {
    let backups = server.must_operate("GET", "")["backups"].take();
    items(&backups)
        .iter()
        .map(|backup| text(&backup["occasion"]))
        .collect()
}

/// With the day's backup.
fn backed_up() -> (Server, Term) {
    let mut server = Server::start();
    let mut term = term(&server);
    server.restart_with_backups();
    term.reconnect(&server);
    eventually(|| occasions(&server) == ["daily"]);
    (server, term)
}

/// Overwrites the page that has these words, with the server stopped.
fn spoil(server: &mut Server, words: &str) {
    server.stop();
    eventually(|| {
        server
            .database()
            .execute_batch("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
            .is_ok()
    });
    let file = server.data.path().join("veillee.db");
    let mut bytes = fs::read(&file).unwrap();
    let has_them = |page: &&mut [u8]| String::from_utf8_lossy(page).contains(words);
    bytes.chunks_mut(4096).find(has_them).unwrap().fill(0xff);
    fs::write(file, bytes).unwrap();
    server.restart();
}

#[test]
fn one_is_taken_each_day_but_none_of_a_blank_database() {
    let mut blank = Server::start();
    blank.restart_with_backups();
    blank.restart_after(0, true);
    assert_eq!(occasions(&blank), [""; 0]);

    let (mut server, term) = backed_up();
    assert!(term.teacher.0.get("")["backed_up_at"].is_i64());
    server.restart_after(0, true);
    assert_eq!(occasions(&server), ["daily"]);
    let folder = server.data.path().join("backups");
    let today = fs::read_dir(&folder)
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::rename(today, folder.join("000001-2020-02-29T0815Z-daily.db")).unwrap();
    server.restart_after(0, true);
    assert_eq!(occasions(&server), ["daily", "daily"]);
    assert_eq!(
        server.must_operate("GET", "")["backups"][1]["at"],
        1_582_964_100_000_i64
    );
}

#[test]
fn going_back_to_one_can_be_undone_and_opens_no_door_that_was_closed_since() {
    let (server, term) = backed_up();
    let (old, tom) = (&term.teacher, &term.children[1]);
    let mut adult = term.adult.again(server.site);
    write(&mut adult, 1, "Depuis. ");
    let credentials =
        json!({ "name": "École", "passphrase": "une tout autre phrase", "current": PASSPHRASE });
    let first = json!({ "name": "École", "passphrase": PASSPHRASE });
    let new = Teacher(Shelf::with_key(
        server.site,
        &server.site.post("/api/shelf/key", &[], &first),
    ));
    new.0.must("PUT", "/name", credentials);

    server.must_operate("POST", "/backups/1/restore");
    assert_eq!(new.texts(tom), ["Un loup.", "Un chat."]);
    assert_eq!(
        refusal(&old.ask("GET", "", json!(null)))["code"],
        "no_shelf"
    );
    assert_eq!(
        refusal(&server.site.post("/api/shelf/key", &[], &first))["code"],
        "wrong_passphrase"
    );
    adult.until_closed();
    assert_eq!(
        adult.again(server.site).workshop()["stories"][1]["text"],
        "Un chat."
    );

    assert_eq!(occasions(&server), ["before_restore", "daily"]);
    server.must_operate("POST", "/backups/2/restore");
    assert_eq!(new.texts(tom), ["Un loup.", "Depuis. Un chat."]);
}

#[test]
fn an_erased_child_is_in_no_backup_and_the_others_still_are() {
    let (server, term) = backed_up();
    server.must_operate("POST", "/backups");
    let folder = server.data.path().join("backups");
    for stray in ["next.partial", "000000-2020-02-29T0815Z-daily.db"] {
        fs::write(folder.join(stray), "Half a copy, with Quillemette").unwrap();
    }
    assert!(traces(&server).contains(&"zanzibar"));
    term.teacher.must(
        "DELETE",
        &format!("/children/{}", term.children[0]),
        json!(null),
    );
    assert_eq!(traces(&server), [""; 0]);
    assert_eq!(occasions(&server), ["asked", "daily"]);
    server.must_operate("POST", "/backups/1/restore");
    assert_eq!(items(&term.teacher.get("")["children"]).len(), 1);
    term.assert_books_are_toms_alone();
}

#[test]
fn a_damaged_backup_is_refused_and_nothing_changes() {
    let (server, term) = backed_up();
    let file = fs::read_dir(server.data.path().join("backups"))
        .unwrap()
        .next()
        .unwrap()
        .unwrap()
        .path();
    fs::write(&file, &fs::read(&file).unwrap()[..9000]).unwrap();
    assert_eq!(
        refusal(&server.operate("POST", "/backups/1/restore"))["code"],
        "backup_damaged"
    );
    assert_eq!(
        term.teacher.texts(&term.children[1]),
        ["Un loup.", "Un chat."]
    );
}

#[test]
fn a_bad_page_in_a_book_is_told_costs_an_export_only_that_book_and_is_mended_by_a_backup() {
    let (mut server, mut term) = backed_up();
    term.teacher.0.deck("Mer", "tale", &[]);
    let whole = term.teacher.0.titles("").len();
    spoil(&mut server, &"Loin, à Zanzibar. ".repeat(150));
    term.reconnect(&server);
    let shelf = &term.teacher.0;

    let elsewhere = Server::start();
    for (export, passphrase) in [
        (shelf.send("GET", "/archive", &[]), None),
        (
            shelf.ask("POST", "/whole-archive", json!(PASSPHRASE)),
            Some(PASSPHRASE),
        ),
    ] {
        assert!(
            export.status == 200 && !export.header("left-out").is_empty(),
            "{}",
            export.text()
        );
        let there = Shelf::new(elsewhere.site);
        let imported: Value = accepted(&there.import(&export.body, passphrase));
        assert_eq!(
            imported["added"],
            whole - 2,
            "all but the book and its collection"
        );
    }
    assert_eq!(shelf.get("")["damaged"], true);

    server.must_operate("POST", "/backups/1/restore");
    assert_eq!(occasions(&server), ["salvaged", "daily"]);
    assert!(term.teacher.texts(&term.children[0])[0].contains("Zanzibar"));
    assert_eq!(shelf.get("")["damaged"], false);
}
