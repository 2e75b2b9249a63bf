//! Each gets an error that names its cause, and disturbs no game.

use testkit::{Client, Message, Party, Site, Value, command, items, json, token};

use crate::support::Server;

/// Runs `mischief` at a game of three, which must then be as it was, and go on.
fn beside_a_game(mischief: impl FnOnce(Site, &mut Party)) {
    let server = Server::start();
    let mut party = Party::playing(server.site, 3);
    let before = party[0].state.clone();
    mischief(server.site, &mut party);
    assert_eq!(party[0].again(server.site).state, before);
    party[0].play("play_card");
    party.sync();
    assert_eq!(items(&party[2].view()["played"]).len(), 1);
}

#[test]
fn a_wrong_code_is_told_apart_from_a_mistyped_one() {
    beside_a_game(|site, _| {
        let bad = json!({ "code": "bad_code", "length": 6 });
        for (typed, status, problem) in [
            ("AAAAAA", 404, &json!({ "code": "no_such_table" })),
            ("BCD", 400, &bad),
            ("BCDFHJK", 400, &bad),
            ("123456", 400, &bad),
        ] {
            let reply = site.get(&format!("/api/tables/{typed}"));
            assert_eq!((reply.status, &reply.json()), (status, problem));
            let error = Client::join(site, typed, Some(&token())).unwrap_err();
            assert_eq!(
                (&error["problem"], &error["fatal"]),
                (problem, &json!(true))
            );
        }
    });
}

#[test]
fn a_code_is_six_consonants_and_ignores_case_and_spaces() {
    beside_a_game(|site, party| {
        let code = party.code();
        assert!(code.len() == 6 && !code.contains(['A', 'E', 'I', 'O', 'U', 'Y']));
        let typed = format!(" {} {}", code[..3].to_lowercase(), &code[3..]);
        let found = site.get(&format!("/api/tables/{}", typed.replace(' ', "%20")));
        assert_eq!(found.json()["code"], code);
        assert_eq!(site.watch(&typed).state["room"]["code"], code);
    });
}

#[test]
fn a_thirteenth_player_is_told_that_the_table_is_full() {
    let server = Server::start();
    let party = Party::seated(server.site, 12);
    let mut late = server.site.visit(&party.code());
    let problem = late.refused(command!(room.sit, name = "Thirteen"));
    assert_eq!(problem, json!({ "code": "table_full", "max": 12 }));
    assert_eq!(party[0].again(server.site).state, party[0].state);
}

#[test]
fn an_empty_or_long_name_is_refused_with_the_limit() {
    beside_a_game(|site, party| {
        let mut visitor = site.visit(&party.code());
        let empty = json!({ "code": "empty", "field": "name" });
        let long = json!({ "code": "too_long", "field": "name", "max": 24 });
        let tower = format!("a{}", "\u{301}".repeat(2000));
        for (name, problem) in [
            ("", &empty),
            (" \t\n\u{a0}", &empty),
            ("\u{200b}\u{feff}\u{202e}", &empty),
            (&"é".repeat(25), &long),
            (&tower, &long),
        ] {
            assert_eq!(&visitor.refused(command!(room.sit, name = name)), problem);
            let rename = command!(room.rename, seat = 1, name = name);
            assert_eq!(&party[1].refused(rename), problem);
        }
    });
}

#[test]
fn a_name_is_measured_in_letters_as_people_count_them() {
    let server = Server::start();
    let mut host = server.site.host("tale");
    host.sit(&"e\u{301}".repeat(24));
    assert_eq!(host.state["room"]["seats"][0]["name"], "é".repeat(24));
    host.sit(&"👨‍👩‍👧‍👦".repeat(24));
}

#[test]
fn a_move_out_of_turn_or_for_another_seat_is_refused() {
    beside_a_game(|site, party| {
        let (turn, card) = (&party[1].view()["turn"], &party[1].hand()["cards"][0]);
        let action = json!({ "type": "play_card", "turn": turn, "card": card });
        let for_seat = |seat: u8| command!(tale.act, seat = seat, action = action);
        assert_eq!(party[1].refused(for_seat(1))["code"], "not_your_turn");
        assert_eq!(party[0].refused(for_seat(0))["code"], "not_in_hand");
        assert_eq!(party[0].refused(for_seat(1))["code"], "not_your_seat");
        assert_eq!(party[0].refused(for_seat(9))["code"], "no_such_seat");
        let (code, legal) = (party.code(), party[0].offer("pass").unwrap());
        assert_eq!(
            site.visit(&code).refused(legal.clone())["code"],
            "not_your_seat"
        );
        assert_eq!(site.watch(&code).refused(legal)["code"], "bad_token");
    });
}

#[test]
fn a_malformed_message_is_answered_and_the_socket_stays_open() {
    beside_a_game(|_, party| {
        let nested = "[".repeat(10_000);
        let hello = json!({ "type": "hello", "protocol": 1, "table": party.code() }).to_string();
        let texts = [
            "",
            "{",
            "null",
            "[]",
            r#"{"type":"dance"}"#,
            &nested,
            &hello,
        ];
        let frames = texts.map(Message::from).into_iter();
        for frame in frames.chain([Message::binary(vec![0, 255])]) {
            party[0].send(frame);
            let error = party[0].next("error");
            assert_eq!(error["problem"]["code"], "malformed");
            assert_ne!(error["problem"]["detail"], "");
            assert_eq!(error["fatal"], false);
        }
    });
}

#[test]
fn a_malformed_command_is_refused_by_its_id_so_that_it_is_not_sent_for_ever() {
    beside_a_game(|_, party| {
        for command in [
            Value::Null,
            command!(room.dance),
            command!(room.sit),
            command!(room.sit, name = 7),
            command!(room.leave, seat = -1),
            command!(room.leave, seat = 70_000),
        ] {
            assert_eq!(party[0].refused(command)["code"], "malformed");
        }
        let pass = party[0].offer("pass").unwrap();
        for id in ["", &"x".repeat(65)] {
            let problem = party[0].ask_as(id, &pass).unwrap().unwrap();
            assert_eq!(problem["code"], "malformed");
        }
    });
}

#[test]
fn a_bad_greeting_is_answered_before_the_socket_closes() {
    beside_a_game(|site, party| {
        let hello = |protocol: u32, token: &str| json!({ "type": "hello", "protocol": protocol, "table": party.code(), "token": token });
        for (greeting, code) in [
            (json!({ "type": "ping" }), "malformed"),
            (hello(2, &token()), "protocol_version"),
            (hello(1, "c0ffee"), "bad_token"),
            (hello(1, &"z".repeat(32)), "bad_token"),
        ] {
            let mut client = Client::open(site).unwrap();
            client.say(&greeting);
            client.until_closed();
            assert_eq!(client.heard.len(), 1);
            assert_eq!(client.heard[0]["problem"]["code"], code);
            assert_eq!(client.heard[0]["fatal"], true);
        }
    });
}

#[test]
fn a_bad_request_for_a_table_is_answered_in_json() {
    beside_a_game(|site, _| {
        for (table, code) in [
            (json!({ "game": "chess", "lang": "fr" }), "malformed"),
            (json!({ "game": "tale" }), "malformed"),
            (
                json!({ "game": "tale", "lang": "fr", "token": "" }),
                "bad_token",
            ),
        ] {
            let reply = site.post("/api/tables", &[], &table);
            assert_eq!((reply.status, &reply.json()["code"]), (400, &json!(code)));
        }
        assert_eq!(site.get("/nowhere").json()["code"], "not_found");
    });
}

#[test]
fn a_bad_path_or_query_gets_a_problem() {
    let server = Server::start();
    let key = server.site.new_shelf();
    for (method, path) in [
        ("GET", "/art/tale/sausage/face"),
        ("GET", "/api/tables/%FF"),
        ("GET", "/api/decks/tale/file?format=x"),
        ("GET", "/api/shelf/items?q=a&q=b"),
        ("POST", "/api/shelf/sheets?game=chess"),
    ] {
        let reply = server
            .site
            .request(method, path, &[("shelf-key", &key)], &[]);
        assert_eq!(
            (reply.status, reply.json()["code"].as_str()),
            (400, Some("malformed")),
            "{path}"
        );
    }
}
