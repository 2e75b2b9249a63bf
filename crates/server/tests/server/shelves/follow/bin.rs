//! What leaves the follow-up, by a tap or for its age, and comes back.

use testkit::{Value, items, json};

use super::super::{refusal, text};
use super::term::{TRACES, term, traces};
use super::{PASSPHRASE, Teacher, is_on_disk};
use crate::support::Server;

fn binned(teacher: &Teacher) -> Vec<String> {
    let entry = |entry: &Value| format!("{} {}", text(&entry["kind"]), text(&entry["title"]));
    let mut entries: Vec<_> = items(&teacher.get("/bin")).iter().map(entry).collect();
    entries.sort();
    entries
}

fn bring_all_back(teacher: &Teacher) {
    for entry in items(&teacher.get("/bin")) {
        teacher.must("POST", &format!("/bin/{}", text(&entry["id"])), json!(null));
    }
}

#[test]
fn a_story_a_group_and_a_lesson_come_back_as_they_were() {
    let server = Server::start();
    let term = term(&server);
    let (teacher, child) = (&term.teacher, &term.children[0]);
    let everything = || {
        let books = term
            .books
            .iter()
            .map(|(shelf, id)| shelf.get(&format!("/items/{id}"))["work"].take());
        (
            teacher.get(""),
            teacher.filed(child),
            books.collect::<Vec<_>>(),
        )
    };
    let before = everything();
    let [group, lesson] =
        ["groups", "lessons"].map(|list| format!("/{list}/{}", text(&before.0[list][0]["id"])));
    for path in [format!("/stories/{}", term.first_stories[0]), group, lesson] {
        teacher.must("DELETE", &path, json!(null));
    }
    term.assert_books_are_toms_alone();
    assert_eq!(teacher.filed(child), [""; 0]);
    assert_eq!(
        binned(teacher),
        ["group Mardi", "lesson Les causes", "story Quillemette"]
    );
    assert_eq!(
        teacher.0.get("/bin"),
        json!([]),
        "it takes the follow-up's lock"
    );
    bring_all_back(teacher);
    assert_eq!(everything(), before);
}

#[test]
fn erasing_a_child_reaches_the_bin_at_once() {
    let server = Server::start();
    let term = term(&server);
    let teacher = &term.teacher;
    teacher.0.must(
        "DELETE",
        &format!("/items/{}", term.books[0].1),
        json!(null),
    );
    teacher.must(
        "DELETE",
        &format!("/stories/{}", term.first_stories[0]),
        json!(null),
    );
    server.site.must(
        "",
        "DELETE",
        &format!("tables/{}", term.adult.code),
        json!(term.adult.token),
    );
    assert_eq!(traces(&server), TRACES);
    teacher.must(
        "DELETE",
        &format!("/children/{}", term.children[0]),
        json!(null),
    );
    assert_eq!((traces(&server), binned(teacher)), (vec![], vec![]));
}

#[test]
fn retention_takes_old_stories_first_and_then_the_children_who_no_longer_play() {
    let mut server = Server::start();
    let mut term = term(&server);
    for months in [0, 121] {
        assert_eq!(
            term.teacher.ask("PUT", "/retention", json!(months)).status,
            400
        );
    }
    let age = |days: i64, id: &str| {
        let update = "UPDATE follow SET at = at - ? WHERE id = ?";
        server
            .database()
            .execute(update, (days * store::DAY, id))
            .unwrap();
    };
    age(93, &term.first_stories[0]);
    age(89, &term.first_stories[1]);
    age(400, &term.children[1]);
    term.teacher.must("PUT", "/retention", json!(3));
    assert_eq!(binned(&term.teacher), ["story Quillemette"]);
    assert_eq!(
        term.teacher.texts(&term.children[1]),
        ["Un loup.", "Un chat."]
    );

    server.restart_after(100, true);
    term.reconnect(&server);
    assert_eq!(traces(&server), ["Quillemette"]);
    assert_eq!(binned(&term.teacher), ["child Quillemette", "child Tom"]);
    assert_eq!(
        term.teacher.get("")["groups"][0]["value"]["children"],
        json!([])
    );
    term.teacher
        .must("POST", &format!("/bin/{}", term.children[1]), json!(null));
    server.restart_after(29, true);
    term.reconnect(&server);
    assert_eq!(
        term.teacher.texts(&term.children[1]),
        ["Un loup.", "Un chat."]
    );

    server.restart_after(2, true);
    assert!(!is_on_disk(&server, "Quillemette") && is_on_disk(&server, "Un loup."));
}

#[test]
fn a_start_400_days_ahead_takes_no_child_and_none_for_good_even_if_it_is_believed() {
    for is_believed in [false, true] {
        let mut server = Server::start();
        let mut term = term(&server);
        term.teacher.must("PUT", "/retention", json!(12));
        let before = term.teacher.filed(&term.children[0]);
        server.restart_after(0, true);
        server.restart_after(400, is_believed);
        term.reconnect(&server);
        assert_eq!(binned(&term.teacher).len(), if is_believed { 2 } else { 0 });
        bring_all_back(&term.teacher);
        assert_eq!(term.teacher.filed(&term.children[0]), before);
    }
}

#[test]
fn a_deleted_shelf_comes_back_with_its_passphrase_or_goes_with_its_children() {
    let mut server = Server::start();
    let term = term(&server);
    let shelf = &term.teacher.0;
    assert_eq!(
        refusal(&shelf.ask("DELETE", "", json!("au hasard")))["code"],
        "wrong_passphrase"
    );
    shelf.must("DELETE", "", json!(PASSPHRASE));
    assert_eq!(
        refusal(&term.teacher.ask("GET", "", json!(null)))["code"],
        "shelf_in_bin"
    );
    server.site.must(
        "",
        "POST",
        "shelf/key",
        json!({ "name": "École", "passphrase": PASSPHRASE }),
    );
    assert_eq!(items(&term.teacher.get("")["children"]).len(), 2);

    shelf.must("DELETE", "", json!(PASSPHRASE));
    server.restart_after(31, true);
    assert_eq!(traces(&server), [""; 0]);
}
