use testkit::{command, items, json, stored_log};

use super::super::{Shelf, refusal};
use super::{Teacher, act, keep_books, tell, write};
use crate::support::Server;

#[test]
fn children_need_a_passphrase_and_are_added_all_or_none() {
    let server = Server::start();
    let unnamed = Teacher(Shelf::new(server.site));
    assert_eq!(
        refusal(&unnamed.ask("GET", "", json!(null)))["code"],
        "needs_passphrase"
    );

    let teacher = Teacher::new(server.site, "École");
    let child = |name: &str, year, month| json!({ "name": name, "picture": "owl", "born": { "year": year, "month": month } });
    for (bad, code) in [
        (child(" ", 2019, 1), "empty"),
        (child(&"x".repeat(25), 2019, 1), "too_long"),
        (child("Tom", 2019, 13), "bad_month"),
        (child("Tom", 2999, 1), "bad_month"),
    ] {
        let both = json!({ "children": [child("Zoé", 2019, 5), bad] });
        assert_eq!(
            refusal(&teacher.ask("POST", "/children", both))["code"],
            code
        );
    }
    let crowd = json!({ "children": vec![child("Zoé", 2019, 5); 501] });
    assert_eq!(
        refusal(&teacher.ask("POST", "/children", crowd))["max"],
        500
    );
    assert_eq!(teacher.get("")["children"], json!([]));
}

#[test]
fn each_story_is_filed_under_its_child_game_after_game() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé", "Zoé", "Tom"]);
    let mut adult = teacher.start(&children);
    tell(&mut adult, 0, "Il pleuvait.", "La joie");
    tell(&mut adult, 1, "", "La peur");
    act(&mut adult, json!({ "type": "skip_story" }));
    assert_eq!(teacher.texts(&children[0]), ["Il pleuvait."]);
    assert_eq!(
        teacher.texts(&children[1]),
        [""],
        "a story that was only spoken counts"
    );
    assert_eq!(
        teacher.texts(&children[2]),
        [""; 0],
        "one that was skipped does not"
    );

    let story = &teacher.stories_at(&adult)[0];
    teacher.observe(
        story,
        json!({ "type": "mark", "part": "goal", "mark": "helped" }),
    );
    write(&mut adult, 0, "Un soir. ");
    let renaming = command!(room.rename, seat = 0, name = "Ada");
    assert_eq!(adult.refused(renaming)["code"], "seat_followed");
    adult.must(command!(room.leave, seat = 0));
    adult.must(command!(builder.start));
    write(&mut adult, 1, "Un loup");
    adult.must(command!(builder.abandon));

    let first = &teacher.filed(&children[0])[0];
    assert_eq!(first["text"], "Un soir. Il pleuvait.");
    assert_eq!(first["marks"], json!({ "goal": "helped" }));
    assert_eq!(
        (&first["lesson"], items(&first["cards"]).len()),
        (&json!("Les causes"), 5)
    );
    assert_eq!(teacher.texts(&children[2]), ["Un loup"]);
    assert_eq!(
        teacher.exported(&children[2], "stories/001.txt"),
        "Un loup\n"
    );
    assert!(!teacher.exported(&children[2], "child.json").contains("Zoé"));
}

#[test]
fn stories_that_nobody_looked_at_outlast_their_table() {
    let mut server = Server::start();
    let mut teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé"]);
    let mut adult = teacher.start(&children);
    teacher.must("POST", "/lock", json!(null));
    tell(&mut adult, 0, "Il pleuvait.", "");
    server.outlive(&adult.code);
    teacher.0.site = server.site;
    teacher.must("DELETE", "/lock", json!(super::PASSPHRASE));
    assert_eq!(teacher.texts(&children[0]), ["Il pleuvait."]);
    let told = "SELECT at FROM follow WHERE kind IN ('story', 'unmarked')";
    let told: i64 = server
        .database()
        .query_row(told, [], |row| row.get(0))
        .unwrap();
    assert_eq!(teacher.get("")["children"][0]["last_story"], told);
}

#[test]
fn the_referee_suggests_cards_and_the_adult_decides() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let card = |(kind, label)| json!({ "kind": kind, "label": label });
    let cards = [
        ("time", "En hiver"),
        ("place", "Dans la forêt"),
        ("character", "Un dragon"),
        ("problem", "Se perdre"),
        ("solution", "Une échelle"),
    ]
    .map(card);
    let lesson = teacher.lesson(json!({ "cards": cards }));
    let mut adult = teacher
        .open_tables(&teacher.add(&["Zoé"]), &lesson)
        .remove(0);
    write(
        &mut adult,
        0,
        "Cet hiver-là, deux dragons se sont perdus dans les bois.",
    );
    assert_eq!(adult.workshop()["view"]["phase"]["type"], "tell");

    let observed = teacher.get(&format!("/tables/{}", adult.code));
    let story = &observed["stories"][0];
    assert_eq!(observed["telling"], story["id"]);
    let heard = items(&story["cards"])
        .iter()
        .map(|card| card["heard"].is_string());
    assert_eq!(
        heard.collect::<Vec<_>>(),
        [true, true, true, true, false],
        "{story}"
    );
    let id = story["id"].as_str().unwrap();
    let decided = teacher.observe(
        id,
        json!({ "type": "card", "card": cards[4], "used": true }),
    );
    let used = items(&decided["cards"])
        .iter()
        .map(|card| card["used"] == true);
    assert_eq!(used.collect::<Vec<_>>(), [false, false, false, false, true]);

    let long = json!({ "type": "note", "note": "é".repeat(4001) });
    let refused = teacher.ask("POST", &format!("/stories/{id}/observation"), long);
    assert_eq!(
        refusal(&refused),
        json!({ "code": "note_too_long", "max": 4000 })
    );
}

#[test]
fn a_note_is_merged_if_it_says_what_it_grew_from_and_replaced_if_not() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé"]);
    let story = teacher.stories_at(&teacher.start(&children)).remove(0);
    let note = |note: &str, from: Option<&str>| {
        let observation = json!({ "type": "note", "note": note, "from": from });
        teacher.observe(&story, observation)["note"].clone()
    };
    note("Parle  bas ", Some(""));
    assert_eq!(note("Mime", Some("")), "Parle bas\nMime");
    assert_eq!(note("Parle fort", Some("Parle  bas ")), "Parle fort\nMime");
    assert_eq!(note("Rit", None), "Rit");
}

#[test]
fn marks_made_at_once_are_all_kept() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé"]);
    let story = teacher.stories_at(&teacher.start(&children)).remove(0);
    let mark = |part, mark| {
        teacher.observe(
            &story,
            json!({ "type": "mark", "part": part, "mark": mark }),
        )
    };
    std::thread::scope(|scope| {
        for part in ["time", "place", "goal", "outcome"] {
            scope.spawn(move || mark(part, json!("alone")));
        }
    });
    let marks = json!({ "time": "alone", "place": "alone", "outcome": "alone" });
    assert_eq!(mark("goal", json!(null))["marks"], marks);
}

#[test]
fn a_story_told_when_the_shelves_are_full_outlasts_its_table() {
    let mut server = Server::with(|config| config.limits.shelves.all = 20_000);
    let mut teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé", "Tom"]);
    let mut adult = teacher.start(&children);
    let words = ["bla ", "bli "].map(|word| word.repeat(3000));
    tell(&mut adult, 0, &words[0], "");
    tell(&mut adult, 1, &words[1], "");
    let deck = json!({ "title": "De trop", "game": "tale", "cards": [] });
    assert_eq!(
        refusal(&teacher.0.ask("POST", "/decks", deck))["code"],
        "shelves_full"
    );

    server.outlive(&adult.code);
    teacher.0.site = server.site;
    assert_eq!(teacher.texts(&children[0]), [words[0].trim()]);
    teacher.must("DELETE", &format!("/children/{}", children[0]), json!(null));
    assert_eq!(teacher.texts(&children[1]), [words[1].trim()]);
    assert_eq!(teacher.0.titles("bli").len(), 1);
}

#[test]
fn the_follow_up_and_the_book_read_no_log() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé"]);
    let mut adult = teacher.start(&children);
    write(&mut adult, 0, "Il pleuvait sur Zanzibar.");
    assert!(
        !stored_log(server.data.path(), &adult.code)
            .iter()
            .any(|record| record.to_string().contains("Zanzibar"))
    );
    server
        .database()
        .execute("UPDATE log SET record = 'unreadable'", [])
        .unwrap();

    let observed = teacher.get(&format!("/tables/{}", adult.code));
    assert_eq!(observed["telling"], observed["stories"][0]["id"]);
    assert_eq!(teacher.texts(&children[0]), ["Il pleuvait sur Zanzibar."]);
    assert_eq!(keep_books(&teacher.0, &adult).len(), 1);
    assert_eq!(teacher.0.titles("zanzibar").len(), 1);
}

#[test]
fn words_that_come_late_are_counted_even_after_a_correction() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé"]);
    let mut adult = teacher.start(&children);
    tell(&mut adult, 0, "Il pleut.", "");
    let words = || {
        teacher.get(&format!("/children/{}/progress", children[0]))["stories"][0]["counts"]["words"]
            .clone()
    };
    assert_eq!(words(), 2);
    adult.must(adult.write_on(" Il vente."));
    assert_eq!(words(), 4);

    let path = format!("/stories/{}/transcript", teacher.stories_at(&adult)[0]);
    let told = teacher.get(&path);
    let first = json!([told["transcript"]["utterances"][0]]);
    teacher.must(
        "PUT",
        &path,
        json!({ "version": told["version"], "utterances": first }),
    );
    assert_eq!(words(), 2);
    adult.must(adult.write_on(" Le loup dort."));
    assert_eq!(words(), 5);
}
