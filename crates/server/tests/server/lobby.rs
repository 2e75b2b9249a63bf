//! From the lobby to the deal, and from one game to the next.

use language::{Lang, sort_key};
use testkit::{Client, Party, Value, command, items, json};

use crate::support::Server;

/// The cards of the game in hand, by id.
fn cards(client: &Client) -> Vec<Value> {
    let pack = |id: &Value| {
        let path = format!("/packs/{}", id.as_str().unwrap());
        items(&client.site.get(&path).json()["cards"]).to_vec()
    };
    let packs = items(&client.state["play"]["packs"]);
    packs.iter().flat_map(pack).collect()
}

fn blank(kind: &str, label: &str) -> Value {
    command!(
        tale.write_blank,
        blank = json!({ "kind": kind, "label": label })
    )
}

fn story_cards_in_play(view: &Value) -> u64 {
    let held = items(&view["players"])
        .iter()
        .map(|player| &player["cards"]);
    let counts = held.chain([&view["pile"]]);
    counts.map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn only_the_blanks_that_were_written_are_dealt() {
    let server = Server::start();
    let plain = Party::playing(server.site, 2);
    assert_eq!(story_cards_in_play(plain[0].view()), 105);

    let mut party = Party::seated(server.site, 2);
    party[1].must(blank("character", "Mamie Odette"));
    party[1].must(blank("item", "Une trottinette"));
    party[0].must(command!(tale.erase_blank, label = "Une trottinette"));
    party.start();
    assert_eq!(story_cards_in_play(party[0].view()), 106);
    let written = cards(&party[0]).pop().unwrap();
    assert_eq!(written["label"]["en"], "Mamie Odette");
    assert_eq!(
        party[1].refused(blank("item", "Tard"))["code"],
        "game_running"
    );
}

#[test]
fn blanks_are_refused_past_their_number_and_length() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 2);
    let mut stranger = server.site.visit(&party.code());
    assert_eq!(
        stranger.refused(blank("item", "Un mot"))["code"],
        "not_seated"
    );
    let player = &mut party[1];
    for (kind, field, max) in [("item", "label", 60), ("ending", "ending", 240)] {
        let problem = player.refused(blank(kind, &"é".repeat(max + 1)));
        assert_eq!(
            problem,
            json!({ "code": "too_long", "field": field, "max": max })
        );
        player.must(blank(kind, &"é".repeat(max)));
    }
    assert_eq!(
        player.refused(blank("place", &"E".repeat(60)))["code"],
        "blank_twice"
    );
    for number in 2..=7 {
        player.must(blank("place", &format!("Lieu {number}")));
    }
    for (kind, max) in [("place", 7), ("ending", 1)] {
        let problem = player.refused(blank(kind, "De trop"));
        assert_eq!(problem, json!({ "code": "no_blank_left", "max": max }));
    }
}

#[test]
fn the_alphabet_of_the_tables_language_finds_the_first_teller_game_after_game() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 6);
    let host = &mut party[0];
    for (name, lang) in [("fr", Lang::Fr), ("en", Lang::En)].repeat(3) {
        host.must(command!(room.set_language, lang = name));
        host.must(command!(tale.start));
        let cards = cards(host);
        let key = |turned: &&Value| {
            let card = &cards[turned["card"].as_u64().unwrap() as usize];
            sort_key(card["label"][name].as_str().unwrap(), lang)
        };
        let turned_up = items(&host.view()["turned_up"]);
        assert_eq!(turned_up.len(), 6);
        let first = turned_up.iter().min_by_key(key).unwrap();
        assert_eq!(host.view()["teller"], first["seat"]);
        host.must(command!(tale.direct, action = "stop"));
    }
}

#[test]
fn a_rematch_keeps_the_table_its_seats_and_its_named_first_teller() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let room = party[1].state["room"].clone();
    party[0].play("pass");
    party.finish();
    party[0].must(command!(tale.start));
    assert_eq!(party.teller().seat(), 0);
    assert_eq!(party[1].state["room"], room);
    assert_eq!(party[1].state["play"]["number"], 2);
    assert_eq!(items(&party[1].hand()["cards"]).len(), 8);
    assert_eq!(party[1].view()["played"], json!([]));
}

#[test]
fn the_slowest_starts_a_rematch_even_after_a_restart() {
    let mut server = Server::start();
    let mut party = Party::seated(server.site, 4);
    let mut settings = party[0].state["setup"]["settings"].clone();
    settings["slowest_starts"] = json!(true);
    party[0].must(command!(tale.set_settings, settings = settings));
    party.start();
    // Seats 0 and 1 pass and discard, and seat 2 passes and keeps the card that it drew.
    for choice in ["discard", "discard", "keep_cards"] {
        let teller = party.teller();
        teller.play("pass");
        teller.play(choice);
    }
    party.finish();
    server.restart();
    let mut party = party.again(server.site);
    assert_eq!(party[0].state["setup"]["slowest"], 2);
    party[0].must(command!(tale.start));
    assert_eq!(party.teller().seat(), 2);
}

#[test]
fn the_circle_is_dealt_in_the_order_that_the_host_gave() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    for seats in [json!([0, 2]), json!([0, 2, 2])] {
        let problem = party[0].refused(command!(room.order, seats = seats));
        assert_eq!(problem["code"], "seats_changed");
    }
    party[0].must(command!(room.order, seats = [0, 2, 1]));
    party.start();
    party[0].play("pass");
    assert_eq!(party.teller().seat(), 2);
}

#[test]
fn a_deal_that_cannot_be_made_is_refused_with_the_numbers() {
    let server = Server::start();
    let mut alone = Party::seated(server.site, 1);
    let problem = alone[0].refused(command!(tale.start));
    assert_eq!(
        problem,
        json!({ "code": "player_count", "min": 2, "max": 12 })
    );
    alone[0].sit("Second");
    alone[0].must(command!(tale.choose_decks, decks = ["tale-extra"]));
    let problem = alone[0].refused(command!(tale.start));
    assert_eq!(
        problem,
        json!({ "code": "too_few_story_cards", "needed": 20, "found": 15 })
    );
}
