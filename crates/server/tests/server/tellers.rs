//! Computer tellers at a table, and the language model behind them.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::time::Duration;

use serde_json::{Value, json};
use server::ModelConfig;
use testkit::{Client, command, items};

use crate::support::Server;

fn brisk(model: Option<ModelConfig>) -> Server {
    Server::with(|config| {
        (config.teller_pace, config.model) = (1000, model);
        config.timings.away = Duration::from_millis(100);
    })
}

fn lobby(server: &Server) -> Client {
    let mut host = server.site.host("tale");
    host.sit("Zoé");
    host.must(command!(tale.set_medium, medium = "typed"));
    host.must(command!(tale.add_teller, strength = "sharp"));
    host
}

/// The computer, at seat 1, tells first.
fn solo(server: &Server) -> Client {
    let mut host = lobby(server);
    let mut settings = host.state["setup"]["settings"].clone();
    settings["durations"]["beat"] = json!(100);
    host.must(command!(tale.set_settings, settings = settings));
    let first = json!({ "type": "named", "seat": 1 });
    host.must(command!(tale.set_first_teller, first_teller = first));
    host.must(command!(tale.start));
    host
}

fn played(state: &Value) -> usize {
    items(&state["play"]["view"]["played"]).len()
}

/// Passes whenever the floor comes back, until so many cards are on the table.
fn listen_until(host: &mut Client, cards: usize) {
    while played(&host.state) < cards {
        match host.offer("pass") {
            Some(_) => host.play("pass"),
            None => drop(host.next("state")),
        }
    }
}

fn story(server: &Server, client: &Client) -> String {
    let watcher = server
        .site
        .watch(client.state["room"]["code"].as_str().unwrap());
    let page = watcher
        .heard
        .iter()
        .find(|message| message["type"] == "page")
        .unwrap();
    let pieces = items(&page["page"]["pieces"]).iter();
    pieces
        .map(|piece| piece["text"].as_str().unwrap())
        .collect()
}

#[test]
fn only_the_host_seats_tellers_and_only_at_a_typed_table() {
    let server = Server::start();
    let mut host = lobby(&server);
    assert_eq!(
        host.state["room"]["seats"][1]["computer"]["strength"],
        "sharp"
    );
    let spoken = host.refused(command!(tale.set_medium, medium = "spoken"));
    assert_eq!(spoken["code"], "tellers_need_typing");
    let mut guest = server
        .site
        .visit(host.state["room"]["code"].as_str().unwrap());
    assert_eq!(
        guest.refused(command!(tale.add_teller, strength = "gentle"))["code"],
        "not_host"
    );
    assert_eq!(
        guest.refused(command!(room.claim, seat = 1))["code"],
        "no_such_seat"
    );
    assert_eq!(
        host.refused(command!(room.hand_over, seat = 1))["code"],
        "no_such_seat"
    );
    for _ in 0..5 {
        host.must(command!(tale.add_teller, strength = "gentle"));
    }
    let seventh = host.refused(command!(tale.add_teller, strength = "gentle"));
    assert_eq!(seventh, json!({ "code": "too_many_tellers", "max": 6 }));
}

#[test]
fn tellers_go_on_with_the_same_tale_after_a_restart() {
    let mut server = brisk(None);
    let mut host = solo(&server);
    listen_until(&mut host, 1);
    server.restart();
    let mut host = host.again(server.site);
    let before = played(&host.state);
    listen_until(&mut host, before + 1);
    let story = story(&server, &host);
    let openings = [
        "Il était une fois",
        "Il y a bien longtemps",
        "Non loin de là vivait",
    ];
    assert_eq!(
        openings
            .iter()
            .flat_map(|opening| story.matches(opening))
            .count(),
        1,
        "{story}"
    );
}

#[test]
fn tellers_stop_when_no_person_is_there() {
    let server = Server::with(|config| config.timings.away = Duration::from_millis(100));
    let mut host = solo(&server);
    host.next("typing");
    let (code, token) = (
        host.state["room"]["code"].as_str().unwrap().to_owned(),
        host.token.clone(),
    );
    let mut watcher = server.site.watch(&code);
    drop(host);
    watcher.until(|state| state["play"]["view"]["waiting"] == true);
    assert_eq!(watcher.poll(Duration::from_millis(800)).ok(), Some(None));
    let _back = Client::join(server.site, &code, token.as_deref());
    watcher.next("typing");
}

/// An endpoint on loopback. `answer` makes an HTTP reply of the planned sentence, or never replies.
fn mock(answer: fn(&str) -> Option<String>) -> (ModelConfig, mpsc::Receiver<Value>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/v1", listener.local_addr().unwrap());
    let (seen, requests) = mpsc::channel();
    std::thread::spawn(move || {
        let mut left_hanging = Vec::new();
        for socket in listener.incoming() {
            let mut socket = BufReader::new(socket.unwrap());
            let lines = socket.by_ref().lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            let length = head
                .iter()
                .find_map(|line| line.strip_prefix("content-length: "));
            let mut body = vec![0; length.unwrap().parse().unwrap()];
            socket.read_exact(&mut body).unwrap();
            let request: Value = serde_json::from_slice(&body).unwrap();
            let data: Value =
                serde_json::from_str(request["messages"][1]["content"].as_str().unwrap()).unwrap();
            match answer(data["sentence"].as_str().unwrap()) {
                Some(reply) => drop(socket.get_mut().write_all(reply.as_bytes())),
                None => left_hanging.push(socket),
            }
            if seen.send(request).is_err() {
                return;
            }
        }
    });
    let patience = Duration::from_secs(2);
    (
        ModelConfig {
            url,
            name: "small".into(),
            key: None,
            patience,
        },
        requests,
    )
}

fn reply(status: u16, body: &str) -> Option<String> {
    let length = body.len();
    Some(format!(
        "HTTP/1.1 {status} X\r\nconnection: close\r\ncontent-length: {length}\r\n\r\n{body}"
    ))
}

fn saying(sentence: &str) -> Option<String> {
    reply(
        200,
        &json!({ "choices": [{ "message": { "content": sentence } }] }).to_string(),
    )
}

#[test]
fn a_language_model_words_the_plan_and_the_table_is_told() {
    let (model, requests) = mock(|plan| saying(&format!("Oyez, {plan}")));
    let server = brisk(Some(model));
    let mut host = solo(&server);
    assert_eq!(host.heard[0]["language_model"], true);
    listen_until(&mut host, 2);
    assert!(story(&server, &host).starts_with("Oyez, Il "));
    assert_eq!(requests.recv().unwrap()["model"], "small");
    assert_eq!(lobby(&Server::start()).heard[0]["language_model"], false);
}

#[test]
fn when_the_model_fails_the_teller_uses_its_own_words() {
    let failures: [fn(&str) -> Option<String>; 6] = [
        |_| reply(500, "{}"),
        |_| reply(200, "not JSON"),
        |_| reply(200, r#"{"choices": []}"#),
        |plan| saying(&plan.repeat(2000)),
        |_| saying("Je ne peux pas vous aider."),
        |_| None,
    ];
    for failure in failures {
        let (model, requests) = mock(failure);
        let server = brisk(Some(model));
        let mut host = solo(&server);
        listen_until(&mut host, 1);
        assert!(story(&server, &host).starts_with("Il "));
        assert!(requests.recv().is_ok());
    }
}
