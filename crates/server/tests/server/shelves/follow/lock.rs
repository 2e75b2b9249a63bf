//! The lock's code.

use std::thread;

use testkit::{Reply, json};

use super::super::{Shelf, refusal, text};
use super::{PASSPHRASE, Teacher};
use crate::support::{OPERATOR_KEY, Server};

const CODE: &str = "2580";

/// With its recovery code.
fn locked(server: &Server) -> (Teacher, String) {
    let tablet = Teacher::new(server.site, "École");
    let recovery = text(&tablet.0.must("POST", "/recovery-code", json!(PASSPHRASE)));
    tablet.add(&["Léa"]);
    assert_eq!(tablet.ask("PUT", "/lock/code", json!("12a4")).status, 400);
    tablet.must("PUT", "/lock/code", json!(CODE));
    tablet.must("POST", "/lock", json!(null));
    (tablet, recovery)
}

fn unlock(tablet: &Teacher, typed: &str) -> Reply {
    tablet.ask("DELETE", "/lock", json!(typed))
}

#[test]
fn a_passphrase_that_the_browser_fills_in_leads_round_it_nowhere() {
    let server = Server::start();
    let (tablet, _) = locked(&server);
    assert_eq!(
        refusal(&unlock(&tablet, PASSPHRASE))["code"],
        "wrong_lock_code"
    );
    let credentials = json!({ "name": "École", "passphrase": PASSPHRASE, "current": PASSPHRASE });
    let reopened = Teacher(Shelf::with_key(
        server.site,
        &server.site.post("/api/shelf/key", &[], &credentials),
    ));
    for device in [&tablet, &reopened] {
        let keys = [
            ("shelf-key", &*device.0.key),
            ("operator-key", OPERATOR_KEY),
        ];
        for reply in [
            device.ask("GET", "", json!(null)),
            device.ask("PUT", "/lock/code", json!("0000")),
            device.0.ask("PUT", "/name", credentials.clone()),
            device.0.ask("POST", "/recovery-code", json!(PASSPHRASE)),
            device.0.ask("POST", "/whole-archive", json!(PASSPHRASE)),
            device.0.ask("DELETE", "", json!(PASSPHRASE)),
            server
                .site
                .request("GET", "/api/operator/tables", &keys, &[]),
        ] {
            assert_eq!(
                refusal(&reply),
                json!({ "code": "locked", "has_code": true })
            );
        }
        assert_eq!(unlock(device, CODE).status, 200);
        assert_eq!(device.get("")["children"][0]["name"], "Léa");
    }
}

#[test]
fn tries_are_limited_even_when_sent_together_and_across_a_restart() {
    let mut server = Server::start();
    let (mut tablet, _) = locked(&server);
    let mut wrong = 0;
    while wrong < 5 {
        wrong += thread::scope(|scope| {
            let guesses = [(); 4].map(|()| scope.spawn(|| refusal(&unlock(&tablet, "0000"))));
            let answers = guesses.map(|guess| guess.join().unwrap());
            answers
                .iter()
                .filter(|answer| answer["code"] == "wrong_lock_code")
                .count()
        });
    }
    assert_eq!(wrong, 5);
    let set = |server: &Server, change: &str| {
        server
            .database()
            .execute(&format!("UPDATE lock_codes SET {change}"), [])
            .unwrap()
    };
    set(&server, "tries = 60");
    server.restart();
    tablet.0.site = server.site;
    let waits = refusal(&unlock(&tablet, CODE));
    assert!(
        (600..=900).contains(&waits["seconds"].as_u64().unwrap()),
        "{waits}"
    );
    set(&server, "tried_at = tried_at - 900000");
    assert_eq!(unlock(&tablet, CODE).status, 200);
    assert_eq!(refusal(&unlock(&tablet, "0000"))["code"], "wrong_lock_code");
}

#[test]
fn a_forgotten_code_takes_the_recovery_code() {
    let server = Server::start();
    let (_, code) = locked(&server);
    let recovery = json!({ "name": "École", "code": code, "passphrase": PASSPHRASE });
    let adult = Teacher(Shelf::with_key(
        server.site,
        &server.site.post("/api/shelf/recovery", &[], &recovery),
    ));
    assert_eq!(adult.get("")["has_lock_code"], false);
}
