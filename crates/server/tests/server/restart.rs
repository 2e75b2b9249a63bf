//! What a table keeps when the server stops.

use testkit::{Client, Party, Value, command, eventually, items, timeless};

use crate::support::Server;

fn clock<'a>(client: &'a Client, kind: &str) -> &'a Value {
    let clocks = items(&client.view()["clocks"]);
    let found = clocks.iter().find(|clock| clock["kind"]["type"] == kind);
    found.unwrap()
}

#[test]
fn everyone_comes_back_to_the_same_hands_in_mid_vote_and_finishes() {
    let mut server = Server::start();
    let mut party = Party::playing(server.site, 4);
    party[0].play("pass");
    party[0].play("discard");
    party.sync();
    party[2].play("interrupt");
    party[1].play("object");
    party.sync();
    server.restart();

    let mut back = party.again(server.site);
    for (before, after) in party.iter().zip(back.iter()) {
        assert_eq!(timeless(&after.state), timeless(&before.state));
    }
    back[1].play("withdraw");
    back[0].play("object");
    back[2].play("give_in");
    back.finish();
}

#[test]
fn a_running_clock_starts_again_in_full() {
    let mut server = Server::start();
    let mut party = Party::playing(server.site, 3);
    party[1].play("interrupt");
    let spent = |client: &Client| {
        let left = clock(client, "objection")["left"].as_u64().unwrap();
        u128::from(600_000 - left)
    };
    eventually(|| spent(&party[0].again(server.site)) > 500);
    server.restart();
    let began = std::time::Instant::now();
    let back = party[0].again(server.site);
    assert!(spent(&back) <= began.elapsed().as_millis() + 1);
    assert_eq!(clock(&back, "objection")["running"], true);
}

#[test]
fn a_repeated_id_is_still_harmless() {
    let mut server = Server::start();
    let mut host = server.site.host("tale");
    let sit = command!(room.sit, name = "Zoé");
    assert_eq!(host.ask_as("once", &sit), Ok(None));
    server.restart();
    let mut back = host.again(server.site);
    assert_eq!(back.ask_as("once", &sit), Ok(None));
    assert_eq!(back.state, host.state);
}

#[test]
fn tokens_are_not_stored() {
    let server = Server::start();
    let party = Party::playing(server.site, 2);
    let holds = |text: &str| -> bool {
        let query = "SELECT count(*) > 0 FROM log WHERE instr(record, ?)";
        let database = server.database();
        database.query_row(query, [text], |row| row.get(0)).unwrap()
    };
    assert!(holds("Player 1"));
    assert!(
        party
            .iter()
            .all(|player| !holds(player.token.as_ref().unwrap()))
    );
}

#[test]
fn tables_are_deleted_after_the_days_that_they_are_kept() {
    let mut server = Server::with(|config| config.keep_days = 7);
    let codes = [6, 8].map(|days| {
        let code = Party::playing(server.site, 2).code();
        let age = "UPDATE log SET at = at - ? * 86400000 WHERE code = ?";
        server.database().execute(age, (days, &code)).unwrap();
        code
    });
    server.restart();
    let status = |code: &str| server.site.get(&format!("/api/tables/{code}")).status;
    eventually(|| status(&codes[1]) == 404);
    assert_eq!(status(&codes[0]), 200);
    assert_eq!(server.site.watch(&codes[0]).heard[0]["keep_days"], 7);
}
