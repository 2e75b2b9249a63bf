//! Seats outlive sockets.

use std::time::Duration;

use testkit::{Client, Party, command, eventually, items, json};

use crate::support::Server;

#[test]
fn typing_a_players_name_gives_a_new_seat_and_the_two_are_told_apart() {
    let server = Server::start();
    let party = Party::playing(server.site, 2);
    let mut other = server.site.visit(&party.code());
    assert_eq!(other.sit("PLAYER 0"), 2);
    assert_eq!(other.state["you"]["private"]["hands"], json!([]));
    assert_eq!(other.state["you"]["host"], false);
    let seats = items(&other.state["room"]["seats"]);
    let namesakes: Vec<_> = seats.iter().map(|seat| &seat["namesake"]).collect();
    assert_eq!(namesakes, [1, 1, 2]);
}

#[test]
fn renaming_and_reloading_keep_the_hand() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let hand = party[1].hand().clone();
    party[1].must(command!(room.rename, seat = 1, name = "Zoé"));
    let reloaded = party[1].again(server.site);
    assert_eq!(reloaded.state["room"]["seats"][1]["name"], "Zoé");
    assert_eq!(reloaded.hand(), &hand);
}

#[test]
fn the_host_passes_a_seat_to_a_new_device_and_the_old_one_loses_it() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let hand = party[1].hand().clone();
    let mut spare = server.site.visit(&party.code());
    spare.must(command!(room.claim, seat = 1));
    assert!(spare.hand().is_null());
    let claim = &spare.state["room"]["claims"][0];
    let grant = command!(room.answer_claim, claim = claim, grant = true);
    assert_eq!(spare.refused(grant.clone())["code"], "not_host");
    party[0].must(grant);
    spare.until(|state| state["you"]["seats"] == json!([1]));
    assert_eq!(spare.hand(), &hand);
    party.sync();
    assert!(party[1].hand().is_null());
}

#[test]
fn a_double_tap_joins_once_and_plays_once() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 2);
    let mut visitor = server.site.visit(&party.code());
    let sit =
        json!({ "type": "command", "id": "tap", "command": command!(room.sit, name = "Zoé") });
    visitor.say(&sit);
    visitor.say(&sit);
    visitor.next("ack");
    visitor.next("ack");
    assert_eq!(visitor.state["you"]["seats"], json!([2]));

    party.start();
    // The same id from another device is another command.
    let card = party[0].offer("play_card").unwrap();
    for _ in 0..2 {
        assert_eq!(party[0].ask_as("tap", &card), Ok(None));
        assert_eq!(items(&party[0].view()["played"]).len(), 1);
    }
}

#[test]
fn a_sleeping_phone_is_away_and_wakes_to_its_hand() {
    let server = Server::impatient();
    let mut party = Party::playing(server.site, 3);
    let sleeper = party.remove(2);
    let (token, hand) = (sleeper.token.clone(), sleeper.hand().clone());
    drop(sleeper);
    party[0].until(|state| state["play"]["view"]["players"][2]["presence"] == "away");
    assert_eq!(party[0].state["room"]["away"], json!([2]));

    let mut woken = Client::join(server.site, &party.code(), token.as_deref()).unwrap();
    woken.until(|state| state["play"]["view"]["players"][2]["presence"] == "present");
    assert_eq!(woken.hand(), &hand);
    assert_eq!(woken.state["room"]["away"], json!([]));
}

#[test]
fn the_late_close_of_an_old_socket_does_not_mark_its_player_away() {
    let server = Server::impatient();
    let mut party = Party::playing(server.site, 3);
    party[1] = party[1].again(server.site);
    // Whoever leaves after that close is away after its grace would have ended.
    party.remove(2);
    party[0].until(|state| state["room"]["away"] != json!([]));
    assert_eq!(party[0].state["room"]["away"], json!([2]));
}

#[test]
fn two_tabs_of_one_seat_both_play_and_both_see() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let mut tab = party[0].again(server.site);
    tab.play("play_card");
    party[0].until(|state| items(&state["play"]["view"]["played"]).len() == 1);
    party[0].play("play_card");
    tab.until(|state| items(&state["play"]["view"]["played"]).len() == 2);
    assert_eq!(tab.hand()["cards"], party[0].hand()["cards"]);
}

#[test]
fn a_state_repeats_one_played_card_at_most_and_a_newcomer_gets_them_all() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    (0..3).for_each(|_| party[0].play("play_card"));
    party.sync();
    party[1].play("interrupt");
    party[0].play("object");
    party[1].play("give_in");
    party.sync();
    let newcomer = party[2].again(server.site);
    assert_eq!(items(&newcomer.view()["played"]).len(), 3);
    assert_eq!(party[2].view()["played"], newcomer.view()["played"]);
    let sent = |message: &serde_json::Value| items(&message["play"]["view"]["played"]).len();
    assert_eq!(party[2].heard.iter().map(sent).max(), Some(1));
}

#[test]
fn a_sentence_is_told_without_the_hands() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 2);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    party[0].must(command!(tale.start));
    party.sync();
    let teller = party.teller();
    let (seat, floor) = (
        teller.seat(),
        teller.state["play"]["typed"]["floor"].clone(),
    );
    teller.say(
        &json!({ "type": "write", "seat": seat, "floor": floor, "from": 0, "text": "Il neige.\n" }),
    );
    let told: Vec<_> = party
        .iter_mut()
        .map(|player| player.next("state"))
        .collect();
    assert_eq!(told[0]["news"][0]["page"]["type"], "written");
    assert_eq!((told[0].get("you"), &told[0]), (None, &told[1]));
}

#[test]
fn a_dead_socket_is_dropped_and_its_table_leaves_memory() {
    let server = Server::with(|config| {
        config.timings.heartbeat = Duration::from_millis(300);
        config.timings.idle = Duration::from_millis(100);
        config.limits.live_tables = 1;
    });
    let mut silent = server.site.host("tale");
    let other = json!({ "game": "tale", "lang": "fr" });
    let other = server.site.post("/api/tables", &[], &other).json();
    eventually(|| {
        // A bad token must not put the clean-up off.
        Client::join(server.site, &silent.code, Some("bad")).unwrap_err();
        Client::join(server.site, other["code"].as_str().unwrap(), None).is_ok()
    });
    silent.until_closed();
}

#[test]
fn a_socket_that_answers_heartbeats_is_kept_though_it_says_nothing() {
    let server = Server::with(|config| config.timings.heartbeat = Duration::from_millis(400));
    let mut quiet = server.site.host("tale");
    assert_eq!(quiet.poll(Duration::from_millis(2500)), Ok(None));
    quiet.say(&json!({ "type": "ping" }));
    quiet.next("pong");
}

#[test]
fn visitors_who_do_nothing_or_are_refused_leave_nothing_on_disk() {
    let server = Server::start();
    let party = Party::seated(server.site, 2);
    server
        .site
        .visit(&party.code())
        .refused(command!(tale.start));
    assert_eq!(server.site.watch(&party.code()).seq(), party[0].seq());
}
