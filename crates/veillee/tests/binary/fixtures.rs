//! Every release must read the databases in `tests/fixtures`, and answer as their exchanges record.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::{TempDir, tempdir};
use testkit::{Client, Site, Value, json, timeless};

use crate::support::{Running, output, serve, veillee};

pub fn fixtures() -> PathBuf {
    "tests/fixtures".into()
}

/// Serves a copy of a fixture's database, however old it is.
pub fn serve_copy(fixture: &Path) -> (Running, Site, TempDir) {
    let data = tempdir().unwrap();
    output(
        veillee(&["restore", "--data"])
            .arg(data.path())
            .arg(fixture.join("backup.sqlite")),
    );
    let (server, site) = Running::server(serve(data.path()).args(["--keep-days", "100000"]));
    (server, site, data)
}

/// Without what depends on the moment or the port.
pub fn lasting(message: &Value) -> Value {
    let mut message = timeless(message);
    message.as_object_mut().unwrap().remove("network_url");
    message
}

/// The answer to a step that has a `path`, and perhaps a shelf's `key` and a body to `post`.
pub fn fetch(site: Site, step: &Value) -> Value {
    let path = step["path"].as_str().unwrap();
    let headers = Vec::from_iter(step["key"].as_str().map(|key| ("shelf-key", key)));
    let reply = match step.get("post") {
        Some(body) => site.post(path, &headers, body),
        None => site.request("GET", path, &headers, &[]),
    };
    json!({ "status": reply.status, "body": reply.json() })
}

/// The types of offer that no recorded release had. A client ignores those that it does not know.
const ADDED_OFFERS: [&str; 2] = ["choose_telling", "point"];

fn of_released_types(offers: &Value) -> Value {
    let is_released = |offer: &&Value| !ADDED_OFFERS.iter().any(|added| offer["type"] == *added);
    testkit::items(offers)
        .iter()
        .filter(is_released)
        .cloned()
        .collect()
}

/// The path of the first recorded value that is now missing or different. Added fields are no difference.
pub fn difference(recorded: &Value, now: &Value) -> Option<String> {
    let within = |key: String, recorded, now: Option<&Value>| match now {
        Some(now) => difference(recorded, now).map(|path| format!("/{key}{path}")),
        None => Some(format!("/{key} is gone")),
    };
    match (recorded, now) {
        (Value::Object(fields), Value::Object(now)) => fields.iter().find_map(|(name, field)| {
            let offers = (now.get(name))
                .filter(|_| name == "offers")
                .map(of_released_types);
            within(name.clone(), field, offers.as_ref().or(now.get(name)))
        }),
        (Value::Array(items), Value::Array(now)) if items.len() == now.len() => {
            (0..items.len()).find_map(|at| within(at.to_string(), &items[at], now.get(at)))
        }
        _ => (recorded != now).then(|| format!(" was {recorded}, and is {now}")),
    }
}

#[test]
fn a_field_may_be_added_but_not_changed_or_removed() {
    let recorded = json!({ "seats": [{ "name": "Ada", "left": null }] });
    let differs =
        |seats: Value| difference(&recorded, &json!({ "seats": seats, "new": 1 })).is_some();
    assert!(!differs(json!([{ "name": "Ada", "left": null, "age": 5 }])));
    assert!(differs(json!([{ "name": "Bob", "left": null }])));
    assert!(differs(json!([{ "name": "Ada" }])));
    assert!(differs(json!([{ "name": "Ada", "left": null }, {}])));
}

#[test]
fn every_recorded_database_opens_and_answers_as_it_did() {
    let folders: Vec<_> = fs::read_dir(fixtures())
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(!folders.is_empty());
    for fixture in folders {
        let (_server, site, _data) = serve_copy(&fixture);
        let mut sockets = HashMap::new();
        let exchange = fs::read_to_string(fixture.join("exchange.jsonl")).unwrap();
        for (line, step) in (1..).zip(exchange.lines()) {
            let step: Value = serde_json::from_str(step).unwrap();
            let now = if let Some(number) = step["socket"].as_u64() {
                let socket = sockets
                    .entry(number)
                    .or_insert_with(|| Client::open(site).unwrap());
                if let Some(message) = step.get("send") {
                    socket.say(message);
                    continue;
                }
                // Types of message may be added too.
                lasting(&socket.next(step["expect"]["type"].as_str().unwrap()))
            } else {
                fetch(site, &step)
            };
            assert_eq!(
                difference(&step["expect"], &now),
                None,
                "{fixture:?}, line {line}"
            );
        }
    }
}
