//! Le Conte round a family table: young seats, the host's undo, and the curtain.

use testkit::{Client, Party, Value, command, items, json};

use crate::support::Server;

fn set_young(seat: u16, cards: u8, partner: Option<u16>) -> Value {
    command!(
        tale.set_young,
        seat = seat,
        young = json!({ "cards": cards, "partner": partner })
    )
}

fn partnered(client: &Client) -> &Value {
    &client.state["you"]["private"]["partnered"]
}

pub fn undo(party: &mut Party) {
    party.sync();
    let step = &party[0].view()["undo"]["step"];
    let action = json!({ "undo": { "step": step } });
    party[0].must(command!(tale.direct, action = action));
    party.sync();
}

#[test]
fn only_the_partner_sees_a_young_hand_and_cannot_play_it() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    party[0].must(set_young(1, 3, Some(2)));
    party.start();
    let (own, seen) = (party[1].hand(), &partnered(&party[2])[0]);
    assert_eq!(items(&own["cards"]).len(), 3);
    assert_eq!(
        (&seen["cards"], &seen["endings"], &seen["offers"]),
        (&own["cards"], &own["endings"], &json!([]))
    );
    assert!(partnered(&party[0]).is_null());

    party[0].must(set_young(1, 3, None));
    party.sync();
    assert!(partnered(&party[2]).is_null());
}

#[test]
fn a_seat_is_made_young_by_the_host_and_never_once_its_hand_is_dealt() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 2);
    assert_eq!(
        party[1].refused(set_young(0, 3, Some(1)))["code"],
        "not_host"
    );
    for (command, code) in [
        (set_young(1, 6, None), "young_hand_out_of_range"),
        (set_young(1, 3, Some(1)), "own_partner"),
        (set_young(1, 3, Some(9)), "no_such_seat"),
    ] {
        assert_eq!(party[0].refused(command)["code"], code);
    }
    party.start();
    assert_eq!(
        party[0].refused(set_young(1, 3, Some(0)))["code"],
        "game_running"
    );
}

#[test]
fn a_move_can_be_taken_back_after_a_restart_and_stays_so_after_another() {
    let mut server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let dealt = party[0].hand()["cards"].clone();
    party[0].play("pass");
    let action = json!({ "undo": { "step": party[0].view()["undo"]["step"] } });
    assert_eq!(
        party[1].refused(command!(tale.direct, action = action))["code"],
        "not_host"
    );
    server.restart();
    party[0]
        .again(server.site)
        .must(command!(tale.direct, action = action));
    server.restart();
    let host = party[0].again(server.site);
    assert_eq!(
        (&host.hand()["cards"], &host.view()["teller"]),
        (&dealt, &json!(0))
    );
}

#[test]
fn a_loser_types_one_sentence_at_the_curtain() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 2);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    party.start();
    let tell = |sentence: &str| command!(tale.tell_epilogue, seat = 1, sentence = sentence);
    assert_eq!(party[1].refused(tell("Trop tôt."))["code"], "no_epilogue");
    party[0].must(command!(tale.direct, action = "stop"));
    assert_eq!(
        party[0].refused(tell("Pas ma place."))["code"],
        "not_your_seat"
    );
    assert_eq!(party[1].refused(tell(" "))["code"], "empty");
    assert_eq!(
        party[1].refused(tell(&"a".repeat(2000)))["code"],
        "too_long"
    );
    party[1].must(tell("Le loup dormait."));
    party[1].must(tell("Le loup dansait."));
    party.sync();
    assert_eq!(
        party[0].state["play"]["epilogues"],
        json!([{ "seat": 1, "sentence": "Le loup dansait." }])
    );
}
