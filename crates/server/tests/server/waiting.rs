//! The game never waits for ever on someone who is gone.

use testkit::{Client, Party, Value, command, items};

use crate::support::Server;

fn view(state: &Value) -> &Value {
    &state["play"]["view"]
}

fn vote_ended(client: &Client) -> Option<&Value> {
    let news = client.heard.iter().flat_map(|heard| items(&heard["news"]));
    news.map(|news| &news["tale"])
        .find(|news| news["type"] == "vote_ended")
}

/// The host tells, seat 1 challenges, and the other three have yet to vote.
fn challenged(server: &Server, vote_millis: u64) -> Party {
    let mut party = Party::seated(server.site, 5);
    party.set_clock("vote", vote_millis);
    party.start();
    party[1].play("challenge");
    party
}

#[test]
fn an_absent_teller_loses_the_turn_with_no_penalty_and_is_skipped() {
    let server = Server::impatient();
    let mut party = Party::seated(server.site, 3);
    party.set_clock("absence", 100);
    party.start();
    party.remove(0);
    party[0].until(|state| view(state)["teller"] == 1);
    assert_eq!(party[0].view()["players"][0]["cards"], 8);
    party[0].play("pass");
    party[1].play("pass");
    assert_eq!(party.teller().seat(), 1);
}

#[test]
fn a_lone_player_waits_and_play_resumes_when_another_is_back() {
    let server = Server::impatient();
    let mut party = Party::playing(server.site, 2);
    let token = party.remove(1).token;
    party[0].until(|state| view(state)["waiting"] == true);
    let _back = Client::join(server.site, &party.code(), token.as_deref()).unwrap();
    party[0].play("play_card");
}

#[test]
fn a_discard_an_interrupt_and_an_ending_each_close_with_no_answer() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 6);
    for clock in ["discard", "objection", "ending"] {
        party.set_clock(clock, 100);
    }
    party.start();
    party[0].play("pass");
    party[0].until(|state| items(&view(state)["clocks"]).is_empty());
    party.sync();
    party[2].play("interrupt");
    for _ in 0..4 {
        party[2].play("play_card");
    }
    party[2].play("play_ending");
    party[2].until(|state| view(state)["phase"]["type"] == "won");
}

#[test]
fn a_vote_that_nobody_answers_ends_and_the_teller_stays() {
    let server = Server::start();
    let mut party = challenged(&server, 100);
    party[1].until(|state| view(state)["vote"].is_null());
    assert_eq!(vote_ended(&party[1]).unwrap()["overturned"], false);
}

#[test]
fn a_tie_ends_the_vote_and_the_teller_stays() {
    let server = Server::start();
    let mut party = challenged(&server, 600_000);
    party.sync();
    for (seat, overturn) in [(2, true), (3, false), (4, false)] {
        let mut vote = party[seat].offer("vote").unwrap();
        vote["tale"]["action"]["overturn"] = overturn.into();
        party[seat].must(vote);
    }
    assert_eq!(vote_ended(&party[4]).unwrap()["overturned"], false);
    assert_eq!(party.teller().seat(), 0);
}

#[test]
fn a_leaver_neither_closes_a_vote_early_nor_holds_it_up() {
    let server = Server::impatient();
    let mut party = challenged(&server, 600_000);
    party[4].must(command!(room.leave, seat = 4));
    assert_eq!(party[4].view()["vote"]["needed"], 2);
    party[2].until(|state| !view(state)["vote"].is_null());
    let mut keep = party[2].offer("vote").unwrap();
    keep["tale"]["action"]["overturn"] = false.into();
    party[2].must(keep);
    party.truncate(3);
    party[1].until(|state| view(state)["vote"].is_null());
    assert_eq!(vote_ended(&party[1]).unwrap()["verdict"], "ballots");
}
