use std::num::NonZeroU32;
use std::thread;

use testkit::{Reply, Site, json};

use super::{Shelf, refusal};
use crate::support::Server;

const PASSPHRASE: &str = "l’été des lucioles";

fn named(site: Site) -> Shelf {
    let shelf = Shelf::new(site);
    shelf.deck("Ferme", "tale", &[]);
    shelf.must(
        "PUT",
        "/name",
        json!({ "name": "Chez Zoé", "passphrase": PASSPHRASE }),
    );
    shelf
}

fn open(site: Site, name: &str, passphrase: &str) -> Reply {
    site.post(
        "/api/shelf/key",
        &[],
        &json!({ "name": name, "passphrase": passphrase }),
    )
}

#[test]
fn a_named_shelf_opens_elsewhere_however_a_keyboard_spells_it() {
    let mut server = Server::start();
    named(server.site);
    server.restart();
    let reply = open(
        server.site,
        " chez  ZOE",
        "l'e\u{301}te\u{301} des lucioles ",
    );
    let elsewhere = Shelf::with_key(server.site, &reply);
    assert_eq!(elsewhere.titles(""), ["Ferme"]);
    elsewhere.must("DELETE", "/key", json!(null));
    assert_eq!(refusal(&elsewhere.send("GET", "", &[]))["code"], "no_shelf");
}

#[test]
fn only_hashes_are_stored() {
    let server = Server::start();
    let shelf = named(server.site);
    let select = "SELECT hash, passphrase FROM shelf_keys, shelves";
    let (key, passphrase): (String, String) = server
        .database()
        .query_row(select, [], |row| row.try_into())
        .unwrap();
    assert!(key.len() == 64 && !key.contains(&shelf.key));
    assert!(passphrase.starts_with("$argon2id$"));
}

#[test]
fn wrong_passphrases_are_limited_even_when_sent_together() {
    let server =
        Server::with(|config| config.limits.wrong_passphrases = NonZeroU32::new(3).unwrap());
    let site = server.site;
    named(site);
    let guesses = ["Chez Zoé", "Personne"].repeat(4).into_iter();
    let guesses: Vec<_> = guesses
        .map(|name| thread::spawn(move || refusal(&open(site, name, "au hasard"))))
        .collect();
    let answers = guesses.into_iter().map(|guess| guess.join().unwrap());
    assert_eq!(
        answers
            .filter(|answer| answer["code"] == "wrong_passphrase")
            .count(),
        3
    );
    let right = refusal(&open(site, "Chez Zoé", PASSPHRASE));
    assert_eq!(
        right,
        json!({ "code": "too_many_wrong_passphrases", "per_minute": 3 })
    );
}

#[test]
fn a_new_passphrase_takes_the_old_one_and_closes_other_devices() {
    let server = Server::start();
    let shelf = named(server.site);
    let other = Shelf::with_key(server.site, &open(server.site, "Chez Zoé", PASSPHRASE));
    let mut change = json!({ "name": "Chez Zoé", "passphrase": "une tout autre phrase" });
    assert_eq!(
        refusal(&shelf.ask("PUT", "/name", change.clone()))["code"],
        "wrong_passphrase"
    );
    change["current"] = json!(PASSPHRASE);
    shelf.must("PUT", "/name", change);
    assert_eq!(shelf.titles(""), ["Ferme"]);
    assert_eq!(refusal(&other.send("GET", "", &[]))["code"], "no_shelf");
    assert_eq!(
        refusal(&open(server.site, "Chez Zoé", PASSPHRASE))["code"],
        "wrong_passphrase"
    );
}

#[test]
fn a_taken_name_a_short_passphrase_and_closing_an_unnamed_shelf_are_refused() {
    let server = Server::start();
    named(server.site);
    let shelf = Shelf::new(server.site);
    for (name, passphrase, code) in [
        ("CHEZ ZOE", PASSPHRASE, "name_taken"),
        ("Moi", "court", "passphrase_length"),
    ] {
        let reply = shelf.ask(
            "PUT",
            "/name",
            json!({ "name": name, "passphrase": passphrase }),
        );
        assert_eq!(refusal(&reply)["code"], code);
    }
    assert_eq!(
        refusal(&shelf.send("DELETE", "/key", &[]))["code"],
        "unnamed"
    );
}

#[test]
fn opening_a_shelf_brings_along_an_unnamed_one_and_never_a_named_one() {
    let server = Server::start();
    named(server.site);
    let credentials = json!({ "name": "Chez Zoé", "passphrase": PASSPHRASE });
    let [tablet, school] = ["Mer", "École"].map(|title| {
        let shelf = Shelf::new(server.site);
        shelf.deck(title, "tale", &[]);
        shelf
    });
    school.must(
        "PUT",
        "/name",
        json!({ "name": "École", "passphrase": PASSPHRASE }),
    );
    school.must("POST", "/key", credentials.clone());
    let opened = Shelf::with_key(server.site, &tablet.ask("POST", "/key", credentials));
    assert_eq!(opened.titles(""), ["Ferme", "Mer"]);
    assert_eq!(school.titles(""), ["École"]);
}

#[test]
fn new_shelves_are_limited() {
    let server = Server::with(|config| config.limits.new_tables = NonZeroU32::MIN);
    Shelf::new(server.site);
    let second = server.site.post("/api/shelf", &[], &json!(null));
    assert_eq!(refusal(&second)["code"], "too_many_new_shelves");
}
