//! Seats whose device has gone, and moves that it made while it was cut off.

use testkit::{Client, Party, Value, command, items, json};

use crate::support::Server;

/// Asks for a seat, and returns the command that grants it.
fn claim(client: &mut Client, seat: u16, all: bool) -> Value {
    client.must(command!(room.claim, seat = seat, all = all));
    let claim = items(&client.state["room"]["claims"]).last().cloned();
    command!(room.answer_claim, claim = claim, grant = true)
}

#[test]
fn a_lost_seat_joins_a_friends_phone_even_at_a_locked_table() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    party[0].must(command!(room.lock, locked = true));
    let lost = party.remove(2).hand()["cards"].clone();
    let grant = claim(&mut party[1], 2, false);
    assert_eq!(party[1].refused(grant.clone())["code"], "not_host");
    party[0].must(grant);
    party[1].until(|state| state["you"]["seats"] == json!([1, 2]));
    assert_eq!(party[1].state["you"]["private"]["hands"][1]["cards"], lost);
}

#[test]
fn the_last_phone_at_a_table_takes_in_the_seat_of_a_host_who_is_away() {
    let server = Server::impatient();
    let mut party = Party::playing(server.site, 2);
    party.remove(0);
    let last = &mut party[0];
    last.until(|state| state["you"]["host"] == true);
    let grant = claim(last, 0, false);
    last.must(grant);
    assert_eq!(last.state["you"]["seats"], json!([0, 1]));
    assert_eq!(last.state["you"]["owner"], false);
}

#[test]
fn a_new_phone_takes_one_seat_of_a_shared_one_or_all_and_the_role_goes_with_the_last() {
    let server = Server::start();
    let mut old = server.site.host("tale");
    for name in ["Ana", "Ben", "Cléo"] {
        old.sit(name);
    }
    for (seat, all, seats) in [(1, false, json!([1])), (2, true, json!([0, 2]))] {
        let mut new = server.site.visit(&old.code);
        old.must(claim(&mut new, seat, all));
        new.until(|state| state["you"]["seats"] == seats);
        assert_eq!(new.state["you"]["owner"], all);
    }
}

#[test]
fn the_only_phone_is_replaced_through_the_operator_and_never_by_the_code_alone() {
    let server = Server::impatient();
    let mut old = server.site.host("tale");
    let code = old.code.clone();
    old.sit("Ana");
    old.sit("Ben");
    old.must(command!(tale.start));
    drop(old);
    let mut asker = server.site.visit(&code);
    asker.until(|state| state["room"]["away"] == json!([0]));
    let grant = claim(&mut asker, 0, true);
    asker.sit("Inconnu");
    assert_eq!(asker.refused(grant)["code"], "not_host");

    let ticket = server.must_operate("POST", &format!("/tables/{code}/ticket"));
    let token = testkit::token();
    let spent = json!({ "ticket": ticket, "token": token });
    server.site.post("/api/tickets", &[], &spent);
    let new = Client::join(server.site, &code, Some(&token)).unwrap();
    assert_eq!(items(&new.state["you"]["private"]["hands"]).len(), 2);
    assert_eq!(new.state["room"]["claims"], json!([]));
}

#[test]
fn a_seat_that_is_left_out_of_the_deal_does_not_start_and_is_dealt_in_later() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    let host = &mut party[0];
    let first = json!({ "type": "named", "seat": 2 });
    host.must(command!(tale.set_first_teller, first_teller = first));
    let problem = host.refused(command!(tale.start, without = [1, 2]));
    assert_eq!(problem["code"], "player_count");
    host.must(command!(tale.start, without = [2]));
    assert_eq!(items(&host.view()["players"]).len(), 2);
    host.must(command!(tale.deal_in, seat = 2));
    assert_eq!(items(&host.view()["players"]).len(), 3);
}

#[test]
fn an_interrupt_or_a_challenge_that_has_waited_is_too_late_and_a_card_is_not() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let after = |player: &Client, kind: &str, waited: u32| {
        let mut offers = items(&player.hand()["offers"]).iter();
        let action = offers.find(|offer| offer["type"] == kind).unwrap();
        command!(
            tale.act,
            seat = player.seat(),
            action = action,
            waited = waited
        )
    };
    let card = after(&party[0], "play_card", 60_000);
    party[0].must(card);
    party.sync();
    let listener = &mut party[1];
    for kind in ["interrupt", "challenge"] {
        let problem = listener.refused(after(listener, kind, 5001));
        assert_eq!(problem["code"], "too_late");
    }
    listener.must(after(listener, "interrupt", 5000));
    assert_eq!(listener.view()["teller"], 1);
}
