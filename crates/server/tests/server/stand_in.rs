//! A table whose host is away.

use testkit::{Client, Party, Value, command, json};

use crate::support::Server;

/// Returns the host's token, once the next player stands in.
fn host_goes_away(party: &mut Party) -> String {
    let token = party.remove(0).token.unwrap();
    party[0].until(|state| state["you"]["host"] == true);
    token
}

fn role(client: &Client) -> Value {
    json!([client.state["you"]["host"], client.state["you"]["owner"]])
}

/// Returns the command that grants it.
fn claim(client: &mut Client, seat: u16) -> Value {
    client.must(command!(room.claim, seat = seat));
    let claim = json!({ "seat": seat, "device": client.state["you"]["device"] });
    command!(room.answer_claim, claim = claim, grant = true)
}

#[test]
fn a_stand_in_keeps_the_game_going_and_has_no_say_over_people() {
    let server = Server::impatient();
    let mut party = Party::seated(server.site, 3);
    let mut screen = server.site.visit(&party.code());
    screen.must(command!(room.knock));
    host_goes_away(&mut party);
    let stand_in = &mut party[0];
    assert_eq!(role(stand_in), json!([true, false]));
    let device = &screen.state["you"]["device"];
    for (command, code) in [
        (command!(room.lock, locked = true), "not_host"),
        (command!(room.lock, locked = false), "not_host"),
        (command!(room.hand_over, seat = 1), "not_host"),
        (
            command!(room.answer_knock, device = device, admit = true),
            "not_host",
        ),
        (command!(tale.set_listening, listening = true), "not_host"),
        (command!(room.leave, seat = 0), "not_your_seat"),
        (
            command!(room.rename, seat = 2, name = "Zut"),
            "not_your_seat",
        ),
        (
            command!(room.mark, seat = 2, gentle = true, beginner = true),
            "not_your_seat",
        ),
    ] {
        assert_eq!(stand_in.refused(command.clone())["code"], code, "{command}");
    }
    for command in [
        command!(tale.set_listening, listening = false),
        command!(tale.set_medium, medium = "typed"),
        command!(tale.add_teller, strength = "gentle"),
        command!(room.leave, seat = 3),
        command!(room.order, seats = [0, 1, 2]),
        command!(tale.start),
        command!(tale.direct, action = "pause"),
        command!(tale.direct, action = "resume"),
        command!(tale.direct, action = "stop"),
        command!(tale.start),
    ] {
        stand_in.must(command);
    }
    let seat = server.site.visit(&screen.code).sit("Tard");
    stand_in.must(command!(tale.deal_in, seat = seat));
}

#[test]
fn a_stand_in_gives_only_an_absent_players_seat_away_and_never_the_role() {
    let server = Server::impatient();
    let mut party = Party::playing(server.site, 3);
    let token = host_goes_away(&mut party);
    let mut borrowed = server.site.visit(&party.code());
    let own = claim(&mut party[0], 0);
    let of_one_who_is_here = claim(&mut borrowed, 2);
    for grant in [own, of_one_who_is_here] {
        assert_eq!(party[0].refused(grant)["code"], "not_host");
    }
    assert_eq!(party[0].state["you"]["grants"], json!(null));

    let grant = claim(&mut borrowed, 0);
    party[0].until(|state| state["you"]["grants"] == json!([grant["room"]["claim"]]));
    party[0].must(grant);
    borrowed.until(|state| state["you"]["seats"] == json!([0]));
    assert_eq!(borrowed.state["you"]["owner"], false);
    let host = Client::join(server.site, &party.code(), Some(&token)).unwrap();
    assert_eq!(role(&host), json!([true, true]));
    borrowed.until(|state| state["you"]["host"] == false);
}

#[test]
fn a_stranger_who_sits_at_a_table_left_for_the_night_gets_no_power() {
    let mut server = Server::start();
    let party = Party::seated(server.site, 2);
    // The table has just woken, so its players may only be reloading.
    server.restart();
    let mut stranger = server.site.visit(&party.code());
    stranger.sit("Inconnu");
    server.config.timings.away = std::time::Duration::from_millis(100);
    server.restart();
    stranger = stranger.again(server.site);
    stranger.until(|state| state["room"]["away"] == json!([0, 1]));
    assert_eq!(role(&stranger), json!([false, false]));
    for command in [command!(tale.start), command!(room.lock, locked = true)] {
        assert_eq!(stranger.refused(command)["code"], "not_host");
    }

    let mut party = party.again(server.site);
    party[0].must(command!(room.order, seats = [0, 2, 1]));
    party[0].must(command!(room.leave, seat = 0));
    party.sync();
    assert_eq!(role(&party[1]), json!([true, true]));
    party[1].must(command!(room.leave, seat = 1));
    stranger.until(|state| state["you"]["owner"] == true);
}

#[test]
fn whoever_finds_a_table_that_all_have_left_does_not_find_its_spoken_tale() {
    let server = Server::start();
    for locked in [false, true] {
        let mut party = Party::playing(server.site, 2);
        party[0].must(command!(room.lock, locked = locked));
        party[0].must(command!(room.leave, seat = 1));
        party[0].must(command!(room.leave, seat = 0));
        let mut stranger = server.site.visit(&party.code());
        if locked {
            let problem = stranger.refused(command!(room.sit, name = "Inconnu"));
            assert_eq!(problem["code"], "table_locked");
        } else {
            stranger.sit("Inconnu");
        }
        assert_eq!(stranger.state["you"]["owner"], !locked);
        assert_eq!(stranger.state["play"], json!(null));
    }
}
