use testkit::{Client, Party, Value, command, eventually, items, json};

use super::{Shelf, card, refusal, shows_photo, text};
use crate::support::Server;

/// The ids of the books that a device is given.
pub fn keep(shelf: &Shelf, device: &Client) -> Vec<String> {
    let asked = json!({ "table": device.code, "token": device.token, "from": 1 });
    let kept = shelf.must("POST", "/stories", asked);
    items(&kept).iter().map(|kept| text(&kept["id"])).collect()
}

pub fn story(shelf: &Shelf, id: &str) -> Value {
    shelf.get(&format!("/items/{id}"))["work"].clone()
}

pub fn plain(shelf: &Shelf, id: &str, options: &str) -> String {
    shelf
        .send("GET", &format!("/items/{id}/file?format=txt{options}"), &[])
        .text()
}

fn inside(adult: &Client) -> &Value {
    &adult.state["you"]["private"]["table"]
}

/// Deals boards to two children, who go on to the gallery with a line written for the first.
pub fn gallery(shelf: &Shelf, own: &[Value]) -> Client {
    let mut adult = shelf.site.host("builder");
    let mut settings = inside(&adult)["settings"].clone();
    settings["rules"] = json!({ "mode": "deal", "variants": ["no_trading"], "rounds": 1 });
    if !own.is_empty() {
        (settings["decks"], settings["own"]) = (json!([]), json!(own));
    }
    adult.must(command!(builder.set_settings, settings = settings));
    for name in ["Zoé", "Léo"] {
        adult.must(command!(builder.add_child, name = name));
    }
    adult.must(command!(builder.start));
    write(&mut adult, 0, "Il pleuvait.");
    tell_all(&mut adult);
    adult
}

pub fn tell_all(adult: &mut Client) {
    loop {
        let view = &inside(adult)["play"]["view"];
        if view["phase"]["type"] == "gallery" {
            return;
        }
        let offer = |kind| {
            items(&view["offers"])
                .iter()
                .find(|offer| offer["type"] == kind)
        };
        let action = offer("end_story")
            .or(offer("pick_feeling"))
            .unwrap_or_else(|| panic!("{view}"));
        adult.must(adult.act(action.clone()));
    }
}

fn write(adult: &mut Client, revision: u32, words: &str) {
    let splice = json!({ "start": 0, "end": 0, "text": words });
    adult.must(command!(
        builder.write,
        game = 1,
        seat = 0,
        revision = revision,
        splice = splice
    ));
}

pub fn class_book(shelf: &Shelf) -> String {
    keep(shelf, &gallery(shelf, &[])).remove(0)
}

#[test]
fn each_finished_tale_goes_to_its_players_alone_even_after_a_rematch() {
    let server = Server::start();
    let (shelf, mut party) = (Shelf::new(server.site), Party::playing(server.site, 2));
    assert!(keep(&shelf, &party[1]).is_empty());
    party.finish();
    let mut latecomer = server.site.visit(&party.code());
    latecomer.sit("Tard");
    party[0].must(command!(tale.start));

    let kept = keep(&shelf, &party[1]);
    assert_eq!((kept.len(), keep(&shelf, &party[0])), (1, kept.clone()));
    let chapter = &story(&shelf, &kept[0])["chapters"][0];
    assert_eq!(chapter["tellers"], json!(["Player 0", "Player 1"]));
    assert_eq!(
        (
            items(&chapter["passages"]).len(),
            &chapter["ending"]["kind"]
        ),
        (10, &json!("ending"))
    );
    for outsider in [latecomer, server.site.visit(&party.code())] {
        assert!(keep(&Shelf::new(server.site), &outsider).is_empty());
    }
}

#[test]
fn a_typed_tale_has_each_card_beside_its_sentence() {
    let server = Server::start();
    let (shelf, mut party) = (Shelf::new(server.site), Party::seated(server.site, 2));
    party[0].must(command!(tale.set_medium, medium = "typed"));
    party.start();
    let (teller, mut written) = (&mut party[0], String::new());
    for (sentences, card) in [
        ("Zig partit. Zag resta.", true),
        (" Zug revint.", true),
        (" Zog rit.", false),
    ] {
        let floor = &teller.state["play"]["typed"]["floor"];
        teller.say(&json!({ "type": "write", "seat": teller.seat(), "floor": floor, "from": written.len(), "text": sentences }));
        written.push_str(sentences);
        if card {
            teller.play("play_card");
        }
    }
    teller.must(command!(tale.direct, action = "stop"));

    let story = story(&shelf, &keep(&shelf, teller)[0]);
    let passages = items(&story["chapters"][0]["passages"]).iter();
    let passages: Vec<_> = passages
        .map(|passage| (text(&passage["text"]), items(&passage["cards"]).len()))
        .collect();
    assert_eq!(
        passages,
        [
            ("Zig partit. Zag resta.".into(), 1),
            ("Zug revint. Zog rit.".into(), 1)
        ]
    );
}

#[test]
fn a_game_and_its_book_outlast_the_deck_and_the_book_outlasts_the_table() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let photo = shelf.photo(1);
    let kinds = ["time", "place", "character", "problem", "solution"];
    let cards = kinds
        .repeat(2)
        .into_iter()
        .map(|kind| card(kind, "À nous", Some(&photo)));
    let deck = shelf.deck("Famille", "builder", &cards.collect::<Vec<_>>());
    let adult = gallery(
        &shelf,
        &[shelf.must("POST", &format!("/decks/{deck}/pack"), json!(null))],
    );
    shelf.delete_for_good(&deck);

    // Each start sweeps. An upload that no deck took up shows when it has.
    let mut sweep_after = |ageing: &str, shelf: &mut Shelf| {
        let stray = shelf.photo(99);
        server.database().execute_batch(ageing).unwrap();
        server.restart();
        shelf.site = server.site;
        eventually(|| !shows_photo(shelf.site, &stray));
    };
    sweep_after("UPDATE items SET changed_at = 0", &mut shelf);
    let id = keep(&shelf, &adult).remove(0);
    let book = story(&shelf, &id);
    let chapter = &book["chapters"][1];
    assert_eq!(
        chapter["passages"][0]["cards"],
        json!(kinds.map(|kind| card(kind, "À nous", Some(&photo))))
    );
    assert_eq!(chapter["ending"]["kind"], "feeling");

    sweep_after(
        "UPDATE items SET changed_at = 0; UPDATE log SET at = 0",
        &mut shelf,
    );
    sweep_after(
        "UPDATE items SET changed_at = 0; UPDATE bin SET since = 0",
        &mut shelf,
    );
    assert!(story(&shelf, &id) == book && shows_photo(shelf.site, &photo));
    shelf.delete_for_good(&id);
    assert!(!shows_photo(shelf.site, &photo));
}

#[test]
fn a_correction_is_held_to_the_limits_and_refused_if_the_story_has_moved_on() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut adult = gallery(&shelf, &[]);
    let mut visitor = server.site.visit(&adult.code);
    visitor.must(command!(builder.knock));
    assert!(keep(&shelf, &visitor).is_empty());
    let id = keep(&shelf, &adult).remove(0);
    let revision = || shelf.get(&format!("/items/{id}"))["revision"].clone();
    let stale = revision();
    write(&mut adult, 1, "Hier. ");
    assert!(plain(&shelf, &id, "").contains("Hier. Il pleuvait."));

    let correct = |revision: Value, text: &str| {
        let chapters = [("Un", text), ("Deux", "Le soleil.")]
            .map(|(title, text)| json!({ "title": title, "texts": [text] }));
        let correction = json!({ "revision": revision, "title": "Mardi", "chapters": chapters });
        shelf.ask("PUT", &format!("/stories/{id}"), correction)
    };
    assert_eq!(
        refusal(&correct(revision(), &"é".repeat(100_001))),
        json!({ "code": "story_too_long", "max": 100_000 })
    );
    assert_eq!(
        refusal(&correct(stale, "Il neigeait."))["code"],
        "item_changed"
    );
    assert_eq!(correct(revision(), "Il neigeait.").status, 200);
    adult.must(adult.write_on(" Puis il fit beau."));
    let first = plain(&shelf, &id, "&chapter=0");
    assert!(
        first.contains("Il neigeait. Puis il fit beau.") && !first.contains("Léo"),
        "{first}"
    );
    assert_eq!(shelf.titles("neigeait+leo"), ["Mardi"]);
}

#[test]
fn a_classs_tables_are_bound_into_one_book() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let bound = shelf.must(
        "POST",
        "/collections",
        json!([class_book(&shelf), class_book(&shelf)]),
    );
    assert_eq!(items(&bound["work"]["chapters"]).len(), 4);
    let id = text(&bound["id"]);
    shelf.must("PUT", &format!("/items/{id}/title"), json!("Le 龍"));
    let pdf = shelf.send("GET", &format!("/items/{id}/file?format=pdf"), &[]);
    assert!(pdf.body.starts_with(b"%PDF"));
    assert_eq!(pdf.header("missing-character"), u32::from('龍').to_string());
}

#[test]
fn a_finished_game_keeps_the_language_that_it_was_told_in() {
    let server = Server::start();
    let (shelf, mut party) = (Shelf::new(server.site), Party::playing(server.site, 2));
    party.finish();
    party[0].must(command!(room.set_language, lang = "en"));
    assert_eq!(story(&shelf, &keep(&shelf, &party[0])[0])["lang"], "fr");

    let refused = gallery(&shelf, &[]).refused(command!(room.set_language, lang = "en"));
    assert_eq!(refused["code"], "game_running");
    (server.site.host("builder")).must(command!(room.set_language, lang = "en"));
}
