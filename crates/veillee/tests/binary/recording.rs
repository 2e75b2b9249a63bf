//! Makes a new fixture: `cargo test -p veillee --test binary -- --ignored record`.

use std::fs;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tempfile::tempdir;
use testkit::{Client, Party, Site, Value, command, items, json, token, voice};

use crate::fixtures::{fixtures, serve_copy};
use crate::lesson::Lesson;
use crate::support::{Running, output, serve, veillee};
use crate::tape::Tape;

#[test]
#[ignore = "it writes a fixture, once for each release"]
fn record_a_fixture() {
    let (data, fixture) = (
        tempdir().unwrap(),
        fixtures().join(env!("CARGO_PKG_VERSION")),
    );
    fs::create_dir_all(fixtures()).unwrap();
    fs::create_dir(&fixture).expect("a released fixture is never made again");
    let (_server, site) =
        Running::server(serve(data.path()).arg("--speech-model").arg(voice::model()));
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    let tales = ["spoken", "typed"].map(|medium| second_game(site, medium, rng));
    let mut adult = site.workshop(&["Léa", "Tom"]);
    adult.must(adult.write_on("Un dragon enrhumé 🐉"));
    while !adult.is_over() {
        adult.must(adult.choose(rng).unwrap());
    }
    let key = shelf(site, &[&adult, &tales[1][0]]);
    let (heard, lesson) = (captioned_game(site), Lesson::give(site));
    output(
        veillee(&["backup", "--data"])
            .arg(data.path())
            .arg(fixture.join("backup.sqlite")),
    );

    let (_copy, site, _data) = serve_copy(&fixture);
    let mut tape = Tape {
        site,
        sockets: Vec::new(),
        steps: Vec::new(),
    };
    for party in &tales {
        let [teller, other] = [0, 1].map(|seat| tape.join(&party[seat]));
        tape.join(&party[2]);
        if let Some(keys) = keys(&tape.sockets[teller]) {
            tape.say(teller, keys, "state");
        }
        for (who, offer) in [
            (teller, "play_card"),
            (other, "interrupt"),
            (teller, "object"),
            (other, "give_in"),
        ] {
            tape.ask(who, tape.sockets[who].offer(offer).unwrap(), "ack");
        }
        tape.ask(other, command!(tale.start), "refused");
        tape.ask(other, command!(room.rename, seat = 1, name = "Zoé"), "ack");
    }
    // Before the words that follow, which give the book a new date.
    let entries = tape.get(json!({ "path": "/api/shelf/items", "key": key }));
    assert_eq!(items(&entries).len(), 3);
    for entry in items(&entries) {
        let path = format!("/api/shelf/items/{}", entry["id"].as_str().unwrap());
        tape.get(json!({ "path": path, "key": key }));
    }
    let who = tape.join(&adult);
    tape.ask(who, tape.sockets[who].write_on(" éternua."), "ack");
    tape.say(who, json!({ "type": "ping" }), "pong");
    let blanks = items(&tales[0][0].state["play"]["packs"])
        .last()
        .unwrap()
        .as_str()
        .unwrap();
    for path in [
        format!("/packs/{blanks}"),
        format!("/api/tables/{}", adult.code),
        "/api/tables/AAAAAA".into(),
    ] {
        tape.get(json!({ "path": path }));
    }
    tape.join(&heard[1]);
    tape.join(&lesson.adult);
    for path in [
        format!("children/{}/progress", lesson.child),
        format!("children/{}/measures", lesson.child),
        format!("stories/{}/transcript", lesson.story),
        format!("stories/{}/observation", lesson.story),
    ] {
        let answer = tape.get(json!({ "path": format!("/api/follow/{path}"), "key": lesson.key }));
        assert_eq!(answer.get("code"), None, "{answer}");
    }
    // The key in its answer is new each time.
    tape.steps
        .push(json!({ "path": "/api/shelf/key", "post": name(), "expect": { "status": 200 } }));
    let lines = tape.steps.iter().map(|step| format!("{step}\n"));
    fs::write(fixture.join("exchange.jsonl"), lines.collect::<String>()).unwrap();
}

fn name() -> Value {
    json!({ "name": "Chez Zoé", "passphrase": "l’été des lucioles" })
}

/// A named shelf, with a deck that has a photo, and the books of these devices' games. Returns its key.
fn shelf(site: Site, devices: &[&Client]) -> String {
    const BLACK_PNG: &[u8] = b"\x89PNG\x0d\x0a\x1a\x0a\0\0\0\x0dIHDR\0\0\0\x20\0\0\0\x20\x01\0\0\0\0\x5b\x01GY\0\0\0\x0cIDATx\xdac\x60\x18\xdc\0\0\0\xa0\0\x01\x8e\xfb\xb1\xb4\0\0\0\0IEND\xaeB\x60\x82";
    let key = site.new_shelf();
    let ask = |method, path, body| site.must(&key, method, &format!("shelf/{path}"), body);
    let picture = site.with_key(&key, "POST", "shelf/pictures", BLACK_PNG);
    let card = json!({
        "kind": "place", "label": { "fr": "La cave", "en": "The cellar" }, "interrupt": true, "blank": false,
        "picture": picture.json(), "words": { "fr": ["caveau"], "en": [] },
    });
    ask(
        "POST",
        "decks",
        json!({ "title": "Maison", "game": "tale", "cards": [card] }),
    );
    for device in devices {
        ask(
            "POST",
            "stories",
            json!({ "table": device.code, "token": device.token, "from": 1 }),
        );
    }
    ask("PUT", "name", name());
    key
}

/// A sentence, if this device is telling a typed tale.
fn keys(player: &Client) -> Option<Value> {
    let (typed, seat) = (&player.state["play"]["typed"], player.seat());
    let text = "Le roi vit l’épée.\n";
    (player.view()["teller"] == seat && typed["writable"] == true)
        .then(|| json!({ "type": "write", "seat": seat, "floor": typed["floor"], "from": typed["taken"], "text": text }))
}

/// A whole random game, for its many kinds of event, then a deal in which no clock runs out.
fn second_game(site: Site, medium: &str, rng: &mut ChaCha8Rng) -> Party {
    let mut party = Party::seated(site, 3);
    party[0].must(command!(tale.set_medium, medium = medium));
    party[1].must(command!(
        tale.write_blank,
        blank = json!({ "kind": "item", "label": "Un cerf-volant" })
    ));
    party.start();
    for who in (0..3).cycle() {
        let player = &mut party[who];
        while player
            .poll(std::time::Duration::from_millis(40))
            .unwrap()
            .is_some()
        {}
        if player.is_over() {
            break;
        } else if let Some(command) = player.choose(rng) {
            keys(player).inspect(|keys| player.say(keys));
            player.ask_as(&token(), &command).unwrap();
        }
    }
    party.set_clock("beat", 600_000);
    party.start();
    party
}

/// A spoken game with a sentence that was heard, and a card.
fn captioned_game(site: Site) -> Party {
    let mut party = Party::seated(site, 2);
    party[0].must(command!(tale.set_listening, listening = true));
    party.set_clock("beat", 600_000);
    party.start();
    party[0].say(&json!({ "type": "microphone", "purpose": "own" }));
    let pause = vec![0.0001; 16_000];
    party[0].send_sound(&[voice::ALONE.samples(), pause].concat());
    party[0].play("play_card");
    while !party[1].next("state")["news"]
        .to_string()
        .contains("marked")
    {}
    party
}
