//! La Fabrique at a table: the door, the adult's role, and typed stories.

use testkit::{Client, Value, command, items, json};

use crate::support::Server;

fn inside(client: &Client) -> &Value {
    &client.state["you"]["private"]["table"]
}

fn catch_up(client: &mut Client, with: &Client) {
    client.until(|state| state["seq"].as_u64() >= Some(with.seq()));
}

/// The adult's device, with Capucine in seat 0 and Tom in seat 1.
fn lobby(server: &Server) -> Client {
    let mut adult = server.site.host("builder");
    for name in ["Capucine", "Tom"] {
        adult.must(command!(builder.add_child, name = name));
    }
    adult
}

fn write(seat: u16, revision: u32, [start, end]: [usize; 2], text: &str) -> Value {
    let splice = json!({ "start": start, "end": end, "text": text });
    command!(
        builder.write,
        game = 1,
        seat = seat,
        revision = revision,
        splice = splice
    )
}

#[test]
fn a_device_that_was_not_let_in_learns_nothing_and_does_nothing() {
    let server = Server::start();
    let mut adult = lobby(&server);
    let (mut stranger, mut screen) = (
        server.site.visit(&adult.code),
        server.site.watch(&adult.code),
    );
    stranger.must(command!(builder.knock));
    let device = stranger.state["you"]["device"].clone();
    adult.must(command!(builder.start));
    adult.must(write(0, 0, [0, 0], "Un ogre"));

    for command in [
        command!(builder.admit, device = device, seats = [0], shared = true),
        command!(builder.hand_over, device = device),
        command!(builder.abandon),
        command!(room.sit, name = "Ada"),
        command!(room.claim, seat = 0),
        command!(room.rename, seat = 0, name = "Ada"),
        adult.act(json!({ "type": "roll", "seat": 0 })),
        write(0, 1, [0, 7], ""),
    ] {
        let code = stranger.refused(command)["code"].take();
        assert!(code == "not_host" || code == "not_seated", "{code}");
    }
    catch_up(&mut screen, &adult);
    let heard = json!([stranger.heard, screen.heard]).to_string();
    assert!(
        !heard.contains("Capucine") && !heard.contains("ogre"),
        "{heard}"
    );
}

#[test]
fn a_child_plays_and_writes_for_their_own_seat_only() {
    let server = Server::start();
    let mut adult = lobby(&server);
    let mut tom = adult.admit(&[1], false);
    assert_eq!(tom.refused(command!(builder.start))["code"], "not_host");
    adult.must(command!(builder.start));
    catch_up(&mut tom, &adult);

    let roll = tom.act(json!({ "type": "roll", "seat": 0 }));
    assert_eq!(tom.refused(roll)["refusal"]["code"], "not_your_turn");
    assert_eq!(
        tom.refused(write(0, 0, [0, 0], "Na"))["code"],
        "not_your_seat"
    );
    tom.must(write(1, 0, [0, 0], "Un loup"));
}

#[test]
fn the_role_waits_for_the_adult_and_moves_only_by_hand() {
    let server = Server::impatient();
    let mut adult = lobby(&server);
    let mut tablet = adult.admit(&[], true);
    let (code, token) = (adult.code.clone(), adult.token.clone());
    drop(adult);
    tablet.until(|state| !items(&state["room"]["away"]).is_empty());
    // In Le Conte, losing one's last seat passes the role on.
    tablet.must(command!(builder.add_child, name = "Zoé"));
    tablet.must(command!(room.leave, seat = 0));
    tablet.must(command!(room.leave, seat = 1));
    tablet.must(command!(builder.start));
    let undo = tablet.act(json!({ "type": "undo" }));
    assert_eq!(tablet.refused(undo)["refusal"]["code"], "adult_only");

    let mut adult = Client::join(server.site, &code, token.as_deref()).unwrap();
    adult.must(command!(
        builder.hand_over,
        device = tablet.state["you"]["device"]
    ));
    tablet.until(|state| state["you"]["host"] == true);
    assert_eq!(adult.refused(command!(builder.abandon))["code"], "not_host");
}

#[test]
fn a_table_needs_its_adult_from_the_start() {
    let server = Server::start();
    let reply = server.site.post(
        "/api/tables",
        &[],
        &json!({ "game": "builder", "lang": "fr" }),
    );
    assert_eq!(reply.json()["code"], "bad_token");
}

#[test]
fn eight_children_each_have_an_animal_of_their_own() {
    let server = Server::start();
    let mut adult = lobby(&server);
    for _ in 0..6 {
        adult.must(command!(builder.add_child, name = "Léa", animal = "fox"));
    }
    let mut animals: Vec<String> = items(&inside(&adult)["animals"])
        .iter()
        .map(|pair| pair[1].to_string())
        .collect();
    animals.sort();
    animals.dedup();
    assert_eq!(animals.len(), 8);
    assert_eq!(
        adult.refused(command!(builder.choose_animal, seat = 0, animal = "fox"))["code"],
        "animal_taken"
    );
    assert_eq!(
        adult.refused(command!(builder.add_child, name = "Zoé"))["error"]["max"],
        8
    );
}

#[test]
fn a_story_changes_by_whole_characters_from_the_latest_text_up_to_its_limit() {
    let server = Server::start();
    let mut adult = lobby(&server);
    adult.must(command!(builder.start));
    adult.must(write(0, 0, [0, 0], "Le 🐉 dort"));
    adult.must(write(0, 1, [3, 4], "héros"));
    assert_eq!(
        inside(&adult)["play"]["stories"][0]["text"],
        "Le héros dort"
    );
    assert_eq!(
        adult.refused(write(0, 1, [0, 0], "Trop tard"))["code"],
        "story_changed"
    );
    for range in [[0, 14], [5, 4]] {
        assert_eq!(adult.refused(write(0, 2, range, ""))["code"], "malformed");
    }
    for revision in 0..20 {
        adult.must(write(1, revision, [0, 0], &"é".repeat(5000)));
    }
    assert_eq!(
        adult.refused(write(1, 20, [0, 0], "!")),
        json!({ "code": "story_too_long", "max": 100_000 })
    );
}

#[test]
fn a_restart_keeps_boards_devices_stories_and_what_can_be_undone() {
    let mut server = Server::start();
    let mut adult = lobby(&server);
    let mut tom = adult.admit(&[1], false);
    adult.must(command!(builder.start));
    adult.must(adult.act(json!({ "type": "roll", "seat": 0 })));
    adult.must(adult.act(inside(&adult)["play"]["view"]["offers"][0].clone()));
    adult.must(write(1, 0, [0, 0], "Un loup"));
    catch_up(&mut tom, &adult);
    server.restart();

    assert_eq!(tom.again(server.site).state, tom.state);
    let mut back = adult.again(server.site);
    assert_eq!(back.state, adult.state);
    back.must(back.act(json!({ "type": "undo" })));
}

#[test]
fn a_tap_from_the_last_game_does_not_play_in_the_next() {
    let server = Server::start();
    let mut adult = lobby(&server);
    adult.must(command!(builder.start));
    let roll = adult.act(json!({ "type": "roll", "seat": 0 }));
    assert_eq!(
        adult.refused(command!(builder.start))["code"],
        "game_running"
    );
    adult.must(command!(builder.abandon));
    adult.must(command!(builder.start));
    assert_eq!(adult.refused(roll)["refusal"]["code"], "too_late");
}

#[test]
fn a_game_is_in_the_language_that_the_adult_chose_before_it() {
    let server = Server::start();
    let mut adult = lobby(&server);
    for (before, lang) in [("fr", "en"), ("en", "fr")] {
        let mut settings = inside(&adult)["settings"].clone();
        settings["lang"] = json!(lang);
        adult.must(command!(builder.set_settings, settings = settings));
        assert_eq!(adult.state["room"]["lang"], before);
        adult.must(command!(builder.start));
        assert_eq!(adult.state["room"]["lang"], lang);
        adult.must(command!(builder.abandon));
    }
}

#[test]
fn a_latecomer_has_a_board_and_a_story_that_outlast_a_restart() {
    let mut server = Server::start();
    let mut adult = lobby(&server);
    let mut tom = adult.admit(&[1], false);
    adult.must(command!(builder.start));
    let late = command!(builder.add_child, name = "Zoé");
    assert_eq!(tom.refused(late.clone())["code"], "not_host");
    adult.must(late);
    adult.must(write(2, 0, [0, 0], "Un loup"));
    server.restart();

    let back = adult.again(server.site);
    assert_eq!(back.workshop()["view"]["boards"][2]["seat"], 2);
    let story = &back.workshop()["stories"][2];
    assert_eq!([&story["teller"], &story["text"]], ["Zoé", "Un loup"]);
}

#[test]
fn a_theme_is_played_alone_with_the_usual_feelings_or_shuffled_in_once() {
    let server = Server::start();
    let mut adult = lobby(&server);
    let settings = inside(&adult)["settings"].clone();
    let choose = |decks: &[&str]| {
        let mut settings = settings.clone();
        settings["decks"] = json!(decks);
        command!(builder.set_settings, settings = settings)
    };
    assert_eq!(adult.refused(choose(&["tale-sea"]))["code"], "no_such_deck");

    adult.must(choose(&["builder-farm", "builder", "builder-farm"]));
    let mixed = inside(&adult).clone();
    assert_eq!(
        mixed["settings"]["decks"],
        json!(["builder", "builder-farm"])
    );

    adult.must(choose(&["builder-farm"]));
    let [farm, feelings] = [0, 1].map(|pack| inside(&adult)["packs"][pack].clone());
    assert_eq!(items(&mixed["packs"]).len(), 2);
    assert_eq!(farm, mixed["packs"][1]);
    assert!(feelings.is_string() && feelings != mixed["packs"][0]);
    adult.must(command!(builder.start));
}
