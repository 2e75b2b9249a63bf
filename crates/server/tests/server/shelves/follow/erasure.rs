use testkit::{eventually, items, json};

use super::super::Shelf;
use super::term::{TRACES, term, traces};
use super::{is_on_disk, keep_books, tell};
use crate::support::Server;

#[test]
fn a_deleted_child_is_in_no_file_table_or_book_and_the_others_play_on() {
    let server = Server::start();
    let mut term = term(&server);
    let (teacher, children) = (&term.teacher, &term.children);
    let mut alone = teacher.start(&children[..1]);
    tell(&mut alone, 0, "Encore Zanzibar.", "");
    let unfiled_book = keep_books(&teacher.0, &alone).remove(0);
    assert_eq!(traces(&server), TRACES);

    teacher.must("DELETE", &format!("/children/{}", children[0]), json!(null));
    assert_eq!(traces(&server), [""; 0]);
    let held = json!([
        children[0],
        children[1],
        term.first_stories[0],
        term.first_stories[1]
    ]);
    let erased = server.site.post("/api/erased", &[], &held).json();
    assert_eq!(erased, json!([held[0], held[2]]));
    term.assert_books_are_toms_alone();
    assert_eq!(
        teacher
            .0
            .ask("GET", &format!("/items/{unfiled_book}"), json!(null))
            .status,
        404
    );
    assert_eq!(
        server
            .site
            .get(&format!("/api/tables/{}", alone.code))
            .status,
        404
    );
    assert_eq!(
        teacher.get("")["groups"][0]["value"]["children"],
        json!([children[1]])
    );

    term.adult.until_closed();
    let mut adult = term.adult.again(server.site);
    assert!(!adult.state.to_string().contains("Quillemette"));
    assert_eq!(adult.workshop()["stories"][1]["text"], "Un chat.");
    tell(&mut adult, 0, "", "");
    tell(&mut adult, 1, "Enfin. ", "");
    assert_eq!(teacher.texts(&children[1]), ["Un loup.", "Enfin. Un chat."]);
    let late = Shelf::new(server.site);
    assert_eq!(keep_books(&late, &adult).len(), 2);
    assert!(
        items(&late.get("/items"))
            .iter()
            .all(|book| book["tellers"] == json!(["Tom"]))
    );
}

#[test]
fn a_deleted_story_is_not_filed_again_and_its_child_stays() {
    let server = Server::start();
    let term = term(&server);
    for place in ["stories", "bin"] {
        let path = format!("/{place}/{}", term.first_stories[0]);
        term.teacher.must("DELETE", &path, json!(null));
    }
    assert_eq!(traces(&server), ["Quillemette"]);
    term.assert_books_are_toms_alone();
    tell(&mut term.adult.again(server.site), 0, "Une fée.", "");
    assert_eq!(term.teacher.texts(&term.children[0]), ["Une fée."]);
}

#[test]
fn words_for_a_deleted_story_of_the_game_in_hand_are_refused_and_not_dropped() {
    let server = Server::start();
    let mut term = term(&server);
    let story = &term.teacher.stories_at(&term.adult)[0];
    term.teacher
        .must("DELETE", &format!("/stories/{story}"), json!(null));
    term.adult.until_closed();
    let mut adult = term.adult.again(server.site);
    let refusal = adult.refused(adult.write_on("Une fée."));
    assert_eq!(refusal["code"], "no_such_seat");
}

#[test]
fn a_deletion_cut_short_is_finished_at_the_next_start() {
    let mut server = Server::start();
    let term = term(&server);
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE ON log BEGIN SELECT RAISE(FAIL, 'no'); END";
    server.database().execute_batch(refuse).unwrap();
    let deleting = term.teacher.ask(
        "DELETE",
        &format!("/children/{}", term.children[0]),
        json!(null),
    );
    assert_eq!(
        (deleting.status, deleting.json()),
        (202, json!({ "finishing": true }))
    );
    assert!(term.teacher.get("")["erasing"] == true && is_on_disk(&server, "Quillemette"));
    server.stop();
    server
        .database()
        .execute_batch("DROP TRIGGER refuse")
        .unwrap();
    server.restart();
    eventually(|| traces(&server).is_empty());
}
