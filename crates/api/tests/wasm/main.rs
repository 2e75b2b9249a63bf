//! A game of each kind, through the routes and the messages, with no server. `scripts/test-wasm`
//! runs this under Node too.

mod host;

use serde_json::{Value, json};
#[cfg(target_family = "wasm")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use self::host::Host;

const TOKEN: &str = "0123456789abcdef0123456789abcdef";

fn offer(offers: &Value, kinds: &[&str]) -> Option<Value> {
    let offers = offers.as_array()?;
    let of_kind = |kind: &&str| offers.iter().find(|offer| offer["type"] == *kind);
    kinds.iter().find_map(of_kind).cloned()
}

/// The path of the shelf's one book, and its one chapter.
fn only_book(host: &Host) -> (String, Value) {
    let entries = host.ask("GET", "/api/shelf/items", Value::Null);
    assert_eq!(entries.as_array().unwrap().len(), 1);
    let path = format!("/api/shelf/items/{}", entries[0]["id"].as_str().unwrap());
    let chapter = host.ask("GET", &path, Value::Null)["work"]["chapters"][0].take();
    (path, chapter)
}

#[test]
fn le_conte_is_played_against_a_computer_teller_to_its_book() {
    let host = Host::new();
    let code = host.ask(
        "POST",
        "/api/tables",
        json!({ "game": "tale", "lang": "fr" }),
    )["code"]
        .take();
    host.ask(
        "PUT",
        &format!("/api/shelf/tables/{}", code.as_str().unwrap()),
        json!(TOKEN),
    );
    let mut zoe = host.connect(&code, TOKEN);
    zoe.must(json!({ "room": { "type": "sit", "name": "Zoé" } }));
    zoe.must(json!({ "tale": { "type": "set_medium", "medium": "typed" } }));
    zoe.must(json!({ "tale": { "type": "add_teller", "strength": "gentle" } }));
    zoe.must(json!({ "tale": { "type": "start" } }));

    let (mut has_passed, mut steps) = (false, 0..50_000);
    while zoe.state["play"]["view"]["phase"]["type"] != "won" {
        assert!(steps.next().is_some(), "the game does not end");
        let (offers, typed) = (
            &zoe.state["you"]["private"]["hands"][0]["offers"],
            &zoe.state["play"]["typed"],
        );
        let wanted: &[&str] = if has_passed {
            &["play_card", "play_ending"]
        } else {
            &["pass"]
        };
        let Some(action) = offer(offers, wanted) else {
            zoe.wait();
            continue;
        };
        let words = " Il se passa quelque chose.";
        zoe.say(json!({ "type": "write", "seat": 0, "floor": typed["floor"], "from": typed["taken"], "text": words }));
        zoe.must(json!({ "tale": { "type": "act", "seat": 0, "action": action } }));
        has_passed = true;
    }

    let (_, chapter) = only_book(&host);
    let passages = chapter["passages"].as_array().unwrap();
    let tellers = chapter["tellers"].as_array().unwrap();
    let has_told = |teller: &Value| {
        passages
            .iter()
            .any(|passage| passage["teller"] == *teller && passage["text"] != "")
    };
    assert!(
        tellers.len() == 2 && tellers.iter().all(has_told),
        "{chapter}"
    );
    assert_eq!(chapter["ending"]["kind"], "ending");
}

#[test]
fn la_fabrique_is_played_by_a_followed_child_to_its_book_and_its_counts() {
    let host = Host::new();
    host.ask(
        "PUT",
        "/api/shelf/name",
        json!({ "name": "École", "passphrase": "trois petits chats" }),
    );
    let children = json!({ "children": [{ "name": "Léa", "picture": "fox", "born": null }] });
    let children = host.ask("POST", "/api/follow/children", children);
    let game = json!({ "children": children, "lesson": null, "lang": "fr", "token": TOKEN });
    let mut adult = host.connect(&host.ask("POST", "/api/follow/tables", game)[0], TOKEN);

    let splice = json!({ "start": 0, "end": 0, "text": "Le loup a peur." });
    adult.must(json!({ "builder": { "type": "write", "game": 1, "seat": 0, "revision": 0, "splice": splice } }));
    let moves = ["end_story", "pick_feeling", "take", "keep", "roll"];
    for step in 0.. {
        let view = &adult.state["you"]["private"]["table"]["play"]["view"];
        if view["phase"]["type"] == "gallery" {
            break;
        }
        let action = offer(&view["offers"], &moves)
            .filter(|_| step < 500)
            .unwrap_or_else(|| panic!("{view}"));
        adult.must(json!({ "builder": { "type": "act", "game": 1, "step": view["step"], "action": action } }));
    }

    let (book, chapter) = only_book(&host);
    assert_eq!(chapter["passages"][0]["text"], "Le loup a peur.");
    assert_eq!(chapter["passages"][0]["cards"].as_array().unwrap().len(), 5);
    assert!(
        host.fetch("GET", &format!("{book}/file?format=pdf"), Value::Null)
            .starts_with(b"%PDF")
    );
    assert!(
        host.fetch("GET", "/api/shelf/archive", Value::Null)
            .starts_with(b"PK")
    );
    let child = format!("/api/follow/children/{}", children[0].as_str().unwrap());
    let progress = host.ask("GET", &format!("{child}/progress"), Value::Null);
    assert_eq!(progress["stories"][0]["counts"]["words"], 4);

    host.ask("DELETE", &child, Value::Null);
    assert_eq!(host.ask("GET", "/api/shelf/items", Value::Null), json!([]));
}
