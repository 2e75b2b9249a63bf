//! Logs and metrics, and a panic as an operator sees it.

use std::path::Path;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tempfile::tempdir;
use testkit::{
    Client, Party, Site, Value, command, eventually, items, json, store_log, stored_log, token,
};

use crate::support::{Running, serve};

/// The server, and the address of its metrics.
fn watched(data: &Path) -> (Running, Site, Site) {
    let flags = ["--log-format", "json", "--metrics-listen", "127.0.0.1:0"];
    let (server, site) = Running::server(serve(data).args(flags));
    let address = logged(&server, "serving metrics")["address"]
        .as_str()
        .unwrap()
        .parse();
    (server, site, Site(address.unwrap()))
}

/// Every line must be JSON.
fn logged(server: &Running, message: &str) -> Value {
    let lines: Vec<Value> = server
        .log()
        .lines()
        .map(|line| serde_json::from_str(line).expect(line))
        .collect();
    let found = lines.into_iter().find(|line| line["message"] == message);
    found.unwrap_or_else(|| panic!("no {message:?} in {}", server.log()))
}

fn metric(metrics: Site, name: &str) -> u64 {
    let (text, name) = (metrics.get("/metrics").text(), format!("veillee_{name} "));
    let value = text.lines().find_map(|line| line.strip_prefix(&name));
    value.expect(&name).parse().unwrap()
}

#[test]
fn metrics_follow_play_and_stay_off_the_players_port() {
    let data = tempdir().unwrap();
    let (_server, site, metrics) = watched(data.path());
    let mut party = Party::playing(site, 3);
    assert_eq!(metric(metrics, "tables_opened_total"), 1);
    assert_eq!(metric(metrics, "tables_live"), 1);
    assert_eq!(metric(metrics, "sockets_open"), 3);
    assert_eq!(metric(metrics, "move_seconds_count"), party[0].seq() - 1);
    party.pop();
    eventually(|| metric(metrics, "sockets_open") == 2);
    assert_eq!(site.get("/metrics").status, 404);
}

#[test]
fn the_log_is_json_and_holds_no_name_story_or_token() {
    let data = tempdir().unwrap();
    let (mut server, site, _) = watched(data.path());
    let mut adult = site.workshop(&["Apolline"]);
    adult.must(adult.write_on("Un dragon enrhumé"));
    adult.refused(command!(room.leave, seat = "Apolline"));
    let mut log = stored_log(data.path(), &adult.code);
    log.push(json!({ "events": "Apolline, un dragon enrhumé" }));
    store_log(data.path(), "AAAAAA", &log);
    Client::join(site, "AAAAAA", adult.token.as_deref()).unwrap_err();
    server.signal("TERM");
    server.wait();

    assert_eq!(logged(&server, "started")["address"], site.0.to_string());
    assert_eq!(
        logged(&server, "a record cannot be read")["table"],
        "AAAAAA"
    );
    assert_eq!(logged(&server, "stopped")["level"], "INFO");
    for secret in ["Apolline", "dragon", &adult.token.unwrap()] {
        assert!(!server.log().contains(secret), "{secret}");
    }
}

#[test]
fn a_panic_in_one_table_leaves_the_others_playing_and_it_reopens_where_it_was() {
    let data = tempdir().unwrap();
    let (server, site, metrics) = watched(data.path());
    let mut sound = Party::playing(site, 2);
    // A game of La Fabrique whose piles hold only the face-up cards: refilling one is a fault.
    let adult = site.workshop(&["Léa", "Tom"]);
    let mut log = stored_log(data.path(), &adult.code);
    let piles = log
        .last_mut()
        .unwrap()
        .pointer_mut("/events/0/builder/dealt/deal/piles");
    for pile in piles.unwrap().as_array_mut().unwrap() {
        *pile = items(pile).last_chunk::<4>().unwrap().as_slice().into();
    }
    store_log(data.path(), "AAAAAA", &log);
    let mut doomed = Client::join(site, "AAAAAA", adult.token.as_deref()).unwrap();
    let rng = &mut ChaCha8Rng::seed_from_u64(1);
    while doomed
        .ask_as(&token(), &doomed.choose(rng).unwrap())
        .is_ok()
    {}

    sound[0].play("play_card");
    assert_eq!(doomed.again(site).state, doomed.state);
    assert!(
        logged(&server, "panic")["place"]
            .as_str()
            .unwrap()
            .contains(".rs:")
    );
    assert_eq!(
        logged(&server, "a table was stopped by a panic")["table"],
        "AAAAAA"
    );
    assert_eq!(metric(metrics, "table_panics_total"), 1);
    assert_eq!(metric(metrics, "tables_live"), 3);
}
