//! The host's role and tools.

use testkit::{Client, Party, command, items, json};

use crate::support::Server;

#[test]
fn only_the_host_has_the_hosts_tools() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    for command in [
        command!(tale.start),
        command!(tale.clear),
        command!(tale.deal_in, seat = 1),
        command!(tale.direct, action = "pause"),
        command!(tale.choose_preset, preset = "classic"),
        command!(room.lock, locked = true),
        command!(room.hand_over, seat = 1),
        command!(room.order, seats = [2, 1, 0]),
        command!(room.set_language, lang = "en"),
        command!(room.mark, seat = 1, gentle = true, beginner = true),
    ] {
        assert_eq!(party[1].refused(command)["code"], "not_host");
    }
    let problem = party[1].refused(command!(room.leave, seat = 2));
    assert_eq!(problem["code"], "not_your_seat");
}

#[test]
fn another_player_stands_in_while_the_host_is_away() {
    let server = Server::impatient();
    let mut party = Party::seated(server.site, 3);
    let token = party.remove(0).token;
    party[0].until(|state| state["you"]["host"] == true);
    party[0].must(command!(tale.start));

    let host = Client::join(server.site, &party.code(), token.as_deref()).unwrap();
    assert_eq!(host.state["you"]["host"], true);
    party[0].until(|state| state["you"]["host"] == false);
}

#[test]
fn the_role_is_handed_over_and_passes_on_when_its_holder_leaves() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    let hosts = |party: &mut Party| {
        party.sync();
        let is_host = |player: &Client| player.state["you"]["host"] == true;
        party.iter().map(is_host).collect::<Vec<_>>()
    };
    party[0].must(command!(room.hand_over, seat = 2));
    assert_eq!(hosts(&mut party), [false, false, true]);
    party[2].must(command!(room.leave, seat = 2));
    assert_eq!(hosts(&mut party), [true, false, false]);
}

#[test]
fn a_locked_table_takes_its_own_players_back_and_nobody_new() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    party[0].must(command!(room.lock, locked = true));
    let mut visitor = server.site.visit(&party.code());
    for command in [
        command!(room.sit, name = "Zoé"),
        command!(room.claim, seat = 1),
    ] {
        assert_eq!(visitor.refused(command)["code"], "table_locked");
    }
    assert_eq!(party[1].again(server.site).hand(), party[1].hand());
    party[0].must(command!(room.lock, locked = false));
    assert_eq!(visitor.sit("Zoé"), 2);
}

#[test]
fn a_removed_player_discards_everything_and_plays_no_more() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    party[0].play("pass");
    let card = party.teller().offer("play_card").unwrap();
    party[0].must(command!(room.leave, seat = 1));
    assert_eq!(party.teller().seat(), 2);
    assert_eq!(party[0].view()["discards"], 8);
    assert!(party[1].hand().is_null());
    assert_eq!(party[1].refused(card)["code"], "no_such_seat");
}

#[test]
fn a_latecomer_waits_for_the_host_then_gets_a_hand_of_the_starting_size() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let mut late = server.site.visit(&party.code());
    let seat = late.sit("Zoé");
    assert!(late.hand().is_null());
    party[0].must(command!(tale.deal_in, seat = seat));
    late.until(|state| items(&state["play"]["view"]["players"]).len() == 4);
    assert_eq!(items(&late.hand()["cards"]).len(), 8);
    assert_eq!(items(&late.hand()["endings"]).len(), 1);
    let twice = party[0].refused(command!(tale.deal_in, seat = seat));
    assert_eq!(twice["code"], "already_playing");
}

#[test]
fn the_host_pauses_resumes_and_ends_the_game() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let card = party[0].offer("play_card").unwrap();
    party[0].must(command!(tale.direct, action = "pause"));
    assert_eq!(party[0].refused(card.clone())["code"], "paused");
    party[0].must(command!(tale.direct, action = "resume"));
    party[0].must(card);
    assert_eq!(
        party[0].refused(command!(tale.start))["code"],
        "game_running"
    );
    party[0].must(command!(tale.direct, action = "stop"));
    party[0].must(command!(tale.clear));
    assert_eq!(party[0].state["play"], json!(null));
}
