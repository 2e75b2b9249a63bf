//! `--database`, and what several nodes owe each other.

use tempfile::tempdir;
use testkit::{Client, Party, Postgres, command, eventually, free_port, json, token, voice};

use crate::fleet::Fleet;
use crate::support::{BINARY, Running, failure, output, serve, veillee};

#[test]
fn guessing_codes_gains_nothing_from_a_table_being_on_another_node() {
    let fleet = Fleet::of(BINARY, &["--max-wrong-codes", "1"]);
    let (party, other) = (Party::playing(fleet.site(0), 2), fleet.site(1));
    for _ in 0..2 {
        other.get("/api/tables/BBBBBB");
    }
    let stranger = Client::join(other, &party.code(), Some(&token())).unwrap_err();
    assert_eq!(stranger["problem"]["code"], "too_many_wrong_codes");
    party[0].again(other).play("pass");
}

#[test]
fn a_node_without_its_database_says_so_and_lets_its_players_go() {
    let fleet = Fleet::start();
    let (mut party, site) = (Party::playing(fleet.site(0), 2), fleet.site(0));
    fleet.postgres.stop("fast");
    party[0].until_closed();
    assert_eq!(site.get("/healthz").status, 503);
    assert_eq!(party[0].rejoin(site).unwrap_err()["fatal"], false);

    fleet.postgres.start();
    eventually(|| site.get("/healthz").status == 200 && party[0].rejoin(site).is_ok());
    party.again(site)[0].play("pass");
}

#[test]
fn a_node_that_only_thinks_it_runs_a_table_adds_nothing_to_its_log() {
    let fleet = Fleet::start();
    let mut stale = Party::playing(fleet.site(0), 2);
    // The first node is not told: its lease is sound, and only the table has changed hands.
    fleet.ask("DELETE FROM runners");
    let mut fresh = stale.again(fleet.site(1));
    fresh[0].play("pass");
    let passed = fresh[0].seq();

    let card = stale[0].offer("play_card").unwrap();
    assert_eq!(stale[0].ask_as("late", &card), Err(testkit::Closed));
    let mut back = stale[0].again(fleet.site(0));
    assert_eq!(back.seq(), passed);
    assert!(back.ask_as("late", &card).unwrap().is_some());
    assert_eq!(
        fleet.ask("SELECT seq FROM log WHERE record LIKE '%\"late\"%'"),
        [""; 0]
    );
}

#[test]
fn a_voice_is_heard_through_another_node() {
    let model = voice::model();
    let fleet = Fleet::of(BINARY, &["--speech-model", model.to_str().unwrap()]);
    let mut party = Party::playing(fleet.site(0), 2);
    party[0].must(command!(tale.set_listening, listening = true));
    let mut carried = party[0].again(fleet.site(1));
    carried.say(&json!({ "type": "microphone", "purpose": "own" }));
    carried.send_sound(&[voice::ALONE.samples(), vec![0.0001; 16_000]].concat());
    carried.play("pass");
    while !carried.next("state")["news"]
        .to_string()
        .contains(voice::ALONE.words)
    {}
}

#[test]
fn a_game_moves_from_a_folder_to_a_database_and_back() {
    let (folder, postgres) = (tempdir().unwrap(), Postgres::shared());
    let [first, last, file] = ["first", "last", "file"].map(|name| folder.path().join(name));
    let url = postgres.database();
    let copy = |verb, place: [&str; 2]| output(veillee(&[verb, "--force"]).args(place).arg(&file));

    let (server, site) = Running::server(&mut serve(&first));
    let party = Party::playing(site, 2);
    copy("backup", ["--data", first.to_str().unwrap()]);
    drop(server);

    copy("restore", ["--database", &url]);
    let (_node, site) = Running::server(serve(&first).args(["--database", &url]));
    let mut party = party.again(site);
    party[0].play("pass");
    copy("backup", ["--database", &url]);
    let refusal = failure(veillee(&["restore", "--force", "--database", &url]).arg(&file));
    assert!(refusal.contains("Stop them all"), "{refusal}");

    copy("restore", ["--data", last.to_str().unwrap()]);
    let (_server, site) = Running::server(&mut serve(&last));
    let back = party[0].again(site);
    assert_eq!((back.seq(), back.hand()), (party[0].seq(), party[0].hand()));
}

#[test]
fn a_database_that_cannot_be_used_is_named_without_its_password() {
    let (data, closed) = (tempdir().unwrap(), free_port());
    for (url, cause) in [
        (
            format!("postgres://ana:sesame@127.0.0.1:{closed}/contes"),
            "Connection refused",
        ),
        (
            "postgres://ana:sesame@127.0.0.1/contes?sslmode=yes".into(),
            "sslmode is",
        ),
        ("mysql://ana:sesame@127.0.0.1/contes".into(), "postgres://"),
    ] {
        let said = failure(serve(data.path()).args(["--database", &url]));
        assert!(said.contains(cause) && !said.contains("sesame"), "{said}");
    }
}
