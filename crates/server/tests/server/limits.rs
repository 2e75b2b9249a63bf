//! Past a limit, the refusal names it.

use std::num::NonZeroU32;
use std::time::Instant;

use testkit::{Client, Party, command, eventually, json, token};

use crate::support::Server;

#[test]
fn a_message_may_have_16_kib_and_not_a_byte_more() {
    let server = Server::start();
    let mut host = server.site.host("tale");
    let too_long = json!({ "code": "message_too_long", "max_bytes": 16_384 });
    let ping = |bytes: usize| format!(r#"{{"type":"ping"}}{}"#, " ".repeat(bytes - 15));
    host.send(ping(16_385));
    assert_eq!(host.next("error")["problem"], too_long);
    host.send(ping(16_384));
    host.next("pong");
    assert_eq!(
        host.refused(command!(room.sit, name = "a".repeat(20_000))),
        too_long
    );

    host.send(ping(100_000));
    host.until_closed();
    assert_eq!(host.heard.last().unwrap()["problem"], too_long);
    let reply = server
        .site
        .post("/api/tables", &[], &json!("a".repeat(20_000)));
    assert_eq!((reply.status, reply.json()), (413, too_long));
}

#[test]
fn a_connection_may_send_40_messages_a_second() {
    let server = Server::start();
    let mut host = server.site.host("tale");
    let began = Instant::now();
    (0..300).for_each(|_| host.say(&json!({ "type": "ping" })));
    let answers: Vec<_> = (0..300).map(|_| host.receive().unwrap()).collect();
    let allowed = 41 + began.elapsed().as_millis() as usize / 25;
    let (pongs, refusals): (Vec<_>, Vec<_>) =
        answers.iter().partition(|answer| answer["type"] == "pong");
    assert!((40..=allowed).contains(&pongs.len()));
    assert_eq!(
        refusals[0]["problem"],
        json!({ "code": "too_many_messages", "per_second": 40 })
    );
    host.sit("Ada");
}

#[test]
fn a_flood_costs_its_sender_the_socket_and_the_table_nothing() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let mut flooder = server.site.watch(&party.code());
    (0..20_000).for_each(|_| flooder.send(vec![0]));
    party[0].play("play_card");
    flooder.until_closed();
}

#[test]
fn a_full_audience_turns_spectators_away_and_never_players() {
    let server = Server::start();
    let party = Party::seated(server.site, 2);
    let mut audience: Vec<_> = (0..100).map(|_| server.site.watch(&party.code())).collect();
    let refusal = Client::join(server.site, &party.code(), None).unwrap_err();
    assert_eq!(
        refusal["problem"],
        json!({ "code": "too_many_spectators", "max": 100 })
    );
    assert_eq!(refusal["fatal"], false);
    assert_eq!(party[1].again(server.site).seat(), 1);
    audience.pop();
    eventually(|| Client::join(server.site, &party.code(), None).is_ok());
}

#[test]
fn a_devices_seventeenth_socket_replaces_its_first() {
    let server = Server::start();
    let mut first = server.site.host("tale");
    let mut tabs: Vec<_> = (0..16).map(|_| first.again(server.site)).collect();
    first.until_closed();
    tabs[0].sit("Ada");
}

#[test]
fn a_full_server_turns_other_tables_away_and_keeps_its_own() {
    let server = Server::with(|config| config.limits.live_tables = 1);
    let host = server.site.host("tale");
    let other = json!({ "game": "tale", "lang": "fr" });
    let other = server.site.post("/api/tables", &[], &other).json();
    let refusal = Client::join(server.site, other["code"].as_str().unwrap(), None).unwrap_err();
    assert_eq!(
        refusal["problem"],
        json!({ "code": "too_many_tables", "max": 1 })
    );
    server.site.visit(&host.code).sit("Bob");
}

#[test]
fn one_address_may_open_120_tables_a_minute() {
    let server = Server::start();
    let open = || {
        server
            .site
            .post("/api/tables", &[], &json!({ "game": "tale", "lang": "fr" }))
    };
    assert!((0..120).all(|_| open().status == 201));
    let reply = open();
    assert_eq!(reply.status, 429);
    assert_eq!(
        reply.json(),
        json!({ "code": "too_many_new_tables", "per_minute": 120 })
    );
}

#[test]
fn guesses_made_all_at_once_are_counted_all_the_same() {
    let server = Server::start();
    let site = server.site;
    let guess = move || site.get("/api/tables/AAAAAA").status;
    let guesses: Vec<_> = (0..80).map(|_| std::thread::spawn(guess)).collect();
    let statuses = guesses.into_iter().map(|guess| guess.join().unwrap());
    assert_eq!(statuses.filter(|&status| status == 404).count(), 60);
}

#[test]
fn past_its_wrong_codes_an_address_learns_nothing_but_its_players_come_back() {
    let server = Server::with(|config| config.limits.wrong_codes = NonZeroU32::new(2).unwrap());
    let (site, party) = (server.site, Party::playing(server.site, 2));
    assert_eq!(site.get("/api/tables/AAAAAA").status, 404);
    Client::join(site, "AAAAAA", None).unwrap_err();

    let throttled = json!({ "code": "too_many_wrong_codes", "per_minute": 2 });
    for code in ["AAAAAA", &party.code()] {
        assert_eq!(site.get(&format!("/api/tables/{code}")).json(), throttled);
        for token in [None, Some(token())] {
            let refusal = Client::join(site, code, token.as_deref()).unwrap_err();
            assert_eq!(
                (&refusal["problem"], &refusal["fatal"]),
                (&throttled, &json!(false))
            );
        }
    }
    assert_eq!(party[1].again(site).hand(), party[1].hand());
}

#[test]
fn a_story_may_have_100_000_characters() {
    let server = Server::start();
    let mut adult = server.site.workshop(&["Léa"]);
    for _ in 0..20 {
        adult.must(adult.write_on(&"é".repeat(5000)));
    }
    let problem = adult.refused(adult.write_on("."));
    assert_eq!(problem, json!({ "code": "story_too_long", "max": 100_000 }));
}
