use std::fs;

use server::{Config, ListeningConfig};
use tempfile::tempdir;
use testkit::{Client, Value, items, json};

use super::*;
use crate::support::OPERATOR_KEY;

fn ask(client: &mut Client, request: Value) -> Value {
    client.say(&json!({ "type": "speech", "request": request, "operator_key": OPERATOR_KEY }));
    client.next("speech")
}

/// The fault that a microphone meets. The game goes on.
fn fault_of(server: &Server) -> Value {
    let mut party = listened_party(server.site, 2, |_| {});
    open_microphone(&mut party[0], "own");
    let fault = fault(&mut party[0]);
    party[0].play("pass");
    fault
}

#[test]
fn a_server_without_a_sound_model_says_why() {
    let off = Server::start();
    assert_eq!(fault_of(&off), "switched_off");
    assert_eq!(last(&off.site.host("tale"), "welcome")["speech"], false);

    let folder = tempdir().unwrap();
    let server = server_with(folder.path().into());
    assert_eq!(fault_of(&server), "model_missing");
    for file in fs::read_dir(voice::model()).unwrap() {
        fs::write(folder.path().join(file.unwrap().file_name()), "half a file").unwrap();
    }
    assert_eq!(fault_of(&server), "model_damaged");
    let status = ask(&mut server.site.host("tale"), json!({ "type": "status" }));
    assert_eq!(
        (&status["model"], &status["fault"]),
        (&Value::Null, &json!("model_damaged"))
    );
}

#[test]
fn only_the_operator_may_choose_a_model() {
    let models = tempdir().unwrap();
    let unchosen = |config: &mut Config| {
        config.listening = Some(ListeningConfig {
            models: models.path().into(),
            model: None,
        });
    };
    let home = Server::with(unchosen);
    assert_eq!(fault_of(&home), "model_missing");
    let status = ask(&mut home.site.host("tale"), json!({ "type": "status" }));
    let choices = items(&status["choices"]);
    assert!(
        choices
            .iter()
            .all(|choice| choice["bytes"].as_u64() > Some(100_000_000))
    );
    assert_eq!(
        choices
            .iter()
            .filter(|choice| choice["recommended"] == true)
            .count(),
        1
    );

    // Behind a proxy that sends no header, every visitor looks like this one.
    for (server, key) in [
        (&home, None),
        (&home, Some("a guess")),
        (&listening_server(), Some(OPERATOR_KEY)),
    ] {
        // No model has this name, so even a guard that failed would fetch nothing.
        let (install, mut host) = (
            json!({ "type": "install", "model": "none" }),
            server.site.host("tale"),
        );
        host.say(&json!({ "type": "speech", "request": install, "operator_key": key }));
        let status = host.next("speech");
        assert_eq!(
            (&status["fault"], &status["choices"]),
            (&json!("not_allowed"), &json!([]))
        );
    }
}
