use testkit::{Client, Value, command, eventually, items, json};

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
    assert_eq!(adult.workshop()["stories"][0]["text"], "Un chat.");
    tell(&mut adult, 0, "Enfin. ", "");
    assert_eq!(teacher.texts(&children[1]), ["Un loup.", "Enfin. Un chat."]);
    let late = Shelf::new(server.site);
    assert_eq!(keep_books(&late, &adult).len(), 2);
    assert!(
        items(&late.get("/items"))
            .iter()
            .all(|book| book["tellers"] == json!(["Tom"]))
    );
}

fn boards(adult: &Client) -> Vec<Value> {
    let boards = items(&adult.workshop()["view"]["boards"]).iter();
    boards.map(|board| board["seat"].clone()).collect()
}

#[test]
fn a_deleted_child_leaves_the_game_the_gallery_and_the_lobby() {
    for stories_told in 0..=2 {
        let mut server = Server::start();
        let mut term = term(&server);
        (0..stories_told).for_each(|seat| tell(&mut term.adult, seat, "", ""));
        let mut phone = term.adult.admit(&[0], false);
        keep_books(&Shelf::new(server.site), &phone);
        let device = phone.state["you"]["device"].take();
        term.adult.must(command!(builder.dismiss, device = device));
        let child = format!("/children/{}", term.children[0]);
        term.teacher.must("DELETE", &child, json!(null));
        assert_eq!(traces(&server), [""; 0]);
        let feelings =
            r#"SELECT count(*) FROM log WHERE record LIKE '%"feeling_chosen","seat":' || ? || '%'"#;
        let count = |seat| {
            server
                .database()
                .query_row(feelings, [seat], |row| row.get::<_, u32>(0))
        };
        assert_eq!([0, 1].map(|seat| count(seat).unwrap() > 0), [false, true]);

        term.adult.until_closed();
        let mut adult = term.adult.again(server.site);
        assert_eq!(boards(&adult), [1]);
        let offers = items(&adult.workshop()["view"]["offers"]);
        assert!(offers.iter().all(|offer| offer["type"] != "undo"));
        if stories_told < 2 {
            tell(&mut adult, 0, "", "");
        }
        adult.must(command!(builder.start));
        let heard = json!(adult.heard).to_string();
        assert!(
            !heard.contains('…') && !heard.contains("paw-prints"),
            "{heard}"
        );
        server.restart();
        assert_eq!(boards(&adult.again(server.site)), [1]);

        term.teacher.0.site = server.site;
        let child = format!("/children/{}", term.children[1]);
        term.teacher.must("DELETE", &child, json!(null));
        assert_eq!(
            server
                .site
                .get(&format!("/api/tables/{}", adult.code))
                .status,
            404
        );
    }
}

#[test]
fn a_story_that_is_gone_for_a_while_is_out_of_the_gallery_for_that_while() {
    let mut server = Server::start();
    let mut term = term(&server);
    (0..2).for_each(|seat| tell(&mut term.adult, seat, "", ""));
    let story = term.teacher.stories_at(&term.adult).remove(0);
    let mut rename = |from: &str, to: &str| {
        server.stop();
        let update = "UPDATE stories SET id = ? WHERE id = ?";
        server.database().execute(update, [to, from]).unwrap();
        server.restart();
        term.adult.again(server.site)
    };
    let without = rename(&story, "aside");
    assert_eq!(boards(&without), [1]);
    assert_eq!(
        without.workshop()["view"]["offers"],
        json!([
            { "type": "choose_telling", "seat": 1, "telling": { "type": "model" } },
            { "type": "undo" },
        ])
    );
    let back = rename("aside", &story);
    assert_eq!(back.workshop(), term.adult.workshop());
    assert_eq!(back.seq(), term.adult.seq());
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

#[test]
fn a_game_that_starts_while_its_child_is_erased_keeps_nothing_of_them() {
    let server = Server::start();
    let teacher = super::Teacher::new(server.site, "École");
    for round in 0..8 {
        let children = teacher.add(&["Quillemette", "Tom"]);
        let seated = &children[..1 + round % 2];
        let game =
            json!({ "children": seated, "lesson": null, "lang": "fr", "token": testkit::token() });
        std::thread::scope(|scope| {
            scope.spawn(|| teacher.ask("POST", "/tables", game));
            teacher.must("DELETE", &format!("/children/{}", children[0]), json!(null));
        });
        assert!(!is_on_disk(&server, "Quillemette"), "round {round}");
    }
}
