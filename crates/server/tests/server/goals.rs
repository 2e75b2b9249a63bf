//! The hand of the day and the challenges, which the host deals and judges.

use serde_json::{Value, json};
use testkit::{Client, Site, command, items};

use crate::support::Server;

const PATH: [(&str, usize, usize); 12] = [
    ("first_card", 1, 3),
    ("three_cards", 1, 5),
    ("pass", 1, 4),
    ("mention", 2, 8),
    ("family", 1, 5),
    ("first_win", 1, 3),
    ("five_families", 1, 5),
    ("long_sentences", 2, 6),
    ("one_breath", 2, 5),
    ("other_words", 1, 8),
    ("three_interrupts", 2, 8),
    ("masters", 3, 7),
];

fn alone(site: Site) -> Client {
    let mut person = site.host("tale");
    person.sit("Zoé");
    person.must(command!(tale.set_medium, medium = "typed"));
    let mut settings = person.state["setup"]["settings"].clone();
    settings["durations"]["beat"] = json!(100);
    person.must(command!(tale.set_settings, settings = settings));
    person
}

fn play_for(person: &mut Client, goal: Value) {
    if !person.state["play"].is_null() && !person.is_over() {
        person.must(command!(tale.direct, action = "stop"));
    }
    person.must(command!(tale.set_goal, goal = goal));
    person.must(command!(tale.start));
}

fn challenge(person: &mut Client, name: &str) {
    play_for(person, json!({ "type": "challenge", "challenge": name }));
}

fn goal(person: &Client) -> &Value {
    &person.state["play"]["goal"]
}

/// Writes a sentence, with the first card's name in place of `#`, and asks to play that card.
fn tell(person: &mut Client, sentence: &str) -> Option<Value> {
    person.until(|state| {
        let offers = items(&state["you"]["private"]["hands"][0]["offers"]);
        offers.iter().any(|offer| offer["type"] == "play_card")
    });
    let play = person.offer("play_card").unwrap();
    let card = play["tale"]["action"]["card"].as_u64().unwrap() as usize;
    let text = sentence.replace('#', &decks::built_in("tale").unwrap().cards[card].label.fr);
    let floor = person.state["play"]["typed"]["floor"].clone();
    let seat = person.seat();
    person.say(
        &json!({ "type": "write", "seat": seat, "floor": floor, "from": u32::MAX, "text": text }),
    );
    person.ask_as(&testkit::token(), &play).unwrap()
}

#[test]
fn each_challenge_seats_its_company_and_deals_its_hand_at_one_table() {
    let server = Server::start();
    let mut person = alone(server.site);
    for (name, tellers, cards) in PATH {
        challenge(&mut person, name);
        assert_eq!(
            items(&person.view()["players"]).len(),
            tellers + 1,
            "{name}"
        );
        assert_eq!(items(&person.hand()["cards"]).len(), cards, "{name}");
        assert_eq!(items(&person.hand()["endings"]).len(), 1, "{name}");
        assert_eq!(person.view()["teller"], person.seat(), "{name}");
        assert_eq!(goal(&person)["goal"]["challenge"], name);
        assert_eq!(goal(&person)["outcome"], json!(null), "{name}");
    }
}

#[test]
fn the_hand_of_a_day_is_the_same_at_every_table_and_in_either_language() {
    let server = Server::start();
    let (mut one, mut other) = (alone(server.site), alone(server.site));
    other.must(command!(room.set_language, lang = "en"));
    other.must(command!(tale.choose_decks, decks = json!(["tale-sea"])));
    challenge(&mut other, "pass");
    let hand = |person: &mut Client, day: u32| {
        play_for(person, json!({ "type": "daily", "day": day }));
        json!([person.hand()["cards"], person.hand()["endings"]])
    };
    let today = hand(&mut one, 20_819);
    assert_eq!(hand(&mut other, 20_819), today);
    assert_ne!(hand(&mut other, 20_820), today);
}

#[test]
fn a_card_counts_once_a_sentence_tells_of_it_and_still_does_after_a_restart() {
    let mut server = Server::start();
    let mut person = alone(server.site);
    challenge(&mut person, "first_card");
    assert_eq!(tell(&mut person, "#"), None);
    assert_eq!(goal(&person)["done"], 0);
    challenge(&mut person, "first_card");
    assert_eq!(tell(&mut person, "Il vit cela."), None);
    assert_eq!(goal(&person)["done"], 0);
    assert_eq!(tell(&mut person, " On vit alors #."), None);
    assert_eq!(goal(&person)["outcome"], "met");
    server.restart();
    assert_eq!(goal(&person.again(server.site))["outcome"], "met");
}

#[test]
fn a_string_of_bare_card_names_empties_no_hand() {
    let server = Server::start();
    let mut person = alone(server.site);
    challenge(&mut person, "first_win");
    for _ in 0..3 {
        assert_eq!(tell(&mut person, "#.\n").unwrap()["code"], "name_alone");
    }
    assert_eq!(items(&person.hand()["cards"]).len(), 3);
}

#[test]
fn a_hand_that_is_emptied_on_sentences_about_nothing_meets_no_goal() {
    let server = Server::start();
    let mut person = alone(server.site);
    challenge(&mut person, "first_win");
    for _ in 0..2 {
        assert_eq!(tell(&mut person, " Il vit cela."), None);
    }
    assert_eq!(goal(&person)["outcome"], "unnamed");
}

#[test]
fn a_sentence_is_long_by_its_words() {
    let server = Server::start();
    let mut person = alone(server.site);
    challenge(&mut person, "long_sentences");
    tell(&mut person, "On vit alors #.");
    assert_eq!(goal(&person)["done"], 0);
    let long = " Et puis, un peu plus tard, mais pas trop tard non plus, on vit aussi #.";
    tell(&mut person, long);
    assert_eq!(goal(&person)["done"], 1);
}

#[test]
fn passing_meets_one_challenge_and_misses_another() {
    let server = Server::start();
    let mut person = alone(server.site);
    for (name, outcome) in [("pass", "met"), ("one_breath", "floor_lost")] {
        challenge(&mut person, name);
        person.play("pass");
        assert_eq!(goal(&person)["outcome"], outcome);
    }
}

#[test]
fn a_goal_is_for_one_person_and_a_table_that_has_changed_plays_an_ordinary_game() {
    let server = Server::start();
    let mut person = alone(server.site);
    let daily = command!(tale.set_goal, goal = json!({ "type": "daily", "day": 1 }));
    person.must(daily.clone());
    let mut guest = server.site.visit(&person.code);
    guest.sit("Léo");
    assert_eq!(person.refused(daily)["code"], "goal_is_solo");
    person.must(command!(tale.start));
    assert_eq!(*goal(&person), json!(null));
}
