//! What a table's code gives, and whom the host lets watch.

use testkit::{Client, Party, Value, command, items, json};

use crate::support::Server;

fn answer(screen: &Client, admit: bool) -> Value {
    command!(
        room.answer_knock,
        device = screen.state["you"]["device"],
        admit = admit
    )
}

fn catch_up(client: &mut Client, with: &Client) {
    client.until(|state| state["seq"].as_u64() >= Some(with.seq()));
}

#[track_caller]
fn assert_sees_nothing(client: &Client) {
    let state = &client.state;
    assert_eq!(state["you"]["sight"], "nothing");
    assert_eq!(
        (&state["play"], &state["setup"]),
        (&json!(null), &json!({ "game": "tale" }))
    );
    assert!(!state.to_string().contains("Player"), "{state}");
}

#[track_caller]
fn until_audience(host: &mut Client, watchers: Value, others: usize) {
    let wanted = json!({ "type": "audience", "watchers": watchers, "others": others });
    while host
        .heard
        .iter()
        .rfind(|message| message["type"] == "audience")
        != Some(&wanted)
    {
        host.next("audience");
    }
}

fn typed_tale(server: &Server) -> Party {
    let mut party = Party::seated(server.site, 3);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    let blank = json!({ "kind": "character", "label": "Mamie Odette" });
    party[0].must(command!(tale.write_blank, blank = blank));
    party.start();
    party
}

/// Returns once the first sentence of `text` is on the page.
fn write(teller: &mut Client, text: &str) {
    let typed = teller.state["play"]["typed"].clone();
    let keys = json!({ "type": "write", "seat": 0, "floor": typed["floor"], "from": typed["taken"], "text": text });
    teller.say(&keys);
    teller.until(|state| state["play"]["typed"]["taken"] != typed["taken"]);
}

#[test]
fn a_locked_table_shows_nothing_but_to_its_players_and_admitted_screens() {
    let mut server = Server::start();
    let mut party = typed_tale(&server);
    let (site, code) = (server.site, party.code());
    let mut admitted = party[0].admit_screen();
    let (mut tokenless, mut waiting) = (site.watch(&code), site.visit(&code));
    waiting.must(command!(room.knock));
    assert_eq!(tokenless.view()["teller"], 0);
    assert_eq!(waiting.view()["teller"], 0);

    party[0].must(command!(room.lock, locked = true));
    for early in [&mut tokenless, &mut waiting] {
        catch_up(early, &party[0]);
        early.heard.clear();
    }
    let mut outside = [tokenless, waiting, site.watch(&code), site.visit(&code)];
    write(&mut party[0], "Un dragon dort. U");
    party[1].say(&json!({ "type": "react", "seat": 1, "reaction": "laugh" }));
    party[0].next("reaction");
    party[0].play("pass");
    for stranger in &mut outside {
        catch_up(stranger, &party[0]);
        assert_sees_nothing(stranger);
        let heard = json!(stranger.heard).to_string();
        for secret in ["dragon", "Odette", "Player", "laugh", "teller"] {
            assert!(!heard.contains(secret), "{secret} in {heard}");
        }
    }
    assert_eq!(
        outside[3].refused(command!(room.knock))["code"],
        "table_locked"
    );
    catch_up(&mut admitted, &party[0]);
    assert!(json!(admitted.heard).to_string().contains("dragon"));

    server.restart();
    assert_eq!(admitted.again(server.site).view()["teller"], 1);
    assert_sees_nothing(&outside[1].again(server.site));
}

#[test]
fn a_socket_that_comes_to_see_the_table_gets_its_page_once_and_a_whole_state() {
    let server = Server::start();
    let mut party = typed_tale(&server);
    party[0].must(command!(room.lock, locked = true));
    let mut screen = server.site.watch(&party.code());
    write(&mut party[0], "Un dragon dort. U");
    party[0].play("play_card");
    party[0].must(command!(room.lock, locked = false));
    catch_up(&mut screen, &party[0]);
    assert_eq!(json!(screen.heard).to_string().matches("dragon").count(), 1);
    for part in ["room", "setup"] {
        assert_eq!(screen.state[part], party[0].state[part]);
    }
    assert_eq!(screen.view()["played"], party[0].view()["played"]);
    let [page, state] = screen.heard.last_chunk().unwrap();
    assert_eq!(
        (&page["type"], &state["type"]),
        (&json!("page"), &json!("state"))
    );
}

#[test]
fn the_host_alone_sees_who_looks_on_and_admits_or_removes_them() {
    let server = Server::start();
    let mut party = Party::playing(server.site, 2);
    let tokenless = server.site.watch(&party.code());
    let mut screen = server.site.visit(&party.code());
    until_audience(&mut party[0], json!([]), 2);
    screen.must(command!(room.knock));
    let listed =
        |admitted, present| json!([{ "device": 2, "admitted": admitted, "present": present }]);
    until_audience(&mut party[0], listed(false, true), 1);
    drop(tokenless);
    assert_eq!(party[1].refused(answer(&screen, true))["code"], "not_host");
    assert!(
        party[1]
            .heard
            .iter()
            .all(|message| message["type"] != "audience")
    );
    party[0].must(answer(&screen, true));
    until_audience(&mut party[0], listed(true, true), 0);

    party[0].must(answer(&screen, false));
    until_audience(&mut party[0], json!([]), 0);
    catch_up(&mut screen, &party[0]);
    assert_sees_nothing(&screen);
    screen.must(command!(room.knock));
    assert_sees_nothing(&screen);
    party[0].must(answer(&screen, true));
    screen.until(|state| state["play"]["view"]["teller"] == 0);
    drop(screen);
    until_audience(&mut party[0], listed(true, false), 0);
}

#[test]
fn the_hosts_own_screen_and_the_one_that_opened_the_table_need_no_answer() {
    let server = Server::start();
    let access = |screen: &Client| screen.state["you"]["private"]["access"].clone();
    let mut party = Party::playing(server.site, 2);
    let mut screen = server.site.visit(&party.code());
    screen.must(command!(room.knock, sponsor = party[1].token));
    assert_eq!(access(&screen), "waiting");
    assert_eq!(
        screen.refused(command!(room.knock, sponsor = "é"))["code"],
        "bad_token"
    );
    party[0].must(command!(room.lock, locked = true));
    screen.must(command!(room.knock, sponsor = party[0].token));
    assert_eq!(
        (access(&screen), screen.hand()),
        (json!(null), &json!(null))
    );
    assert_eq!(screen.view()["teller"], 0);

    let table = json!({ "game": "tale", "lang": "fr" });
    let opened = server.site.post("/api/tables", &[], &table).json();
    let screens = [(); 2].map(|()| {
        let mut screen = server.site.visit(opened["code"].as_str().unwrap());
        screen.must(command!(room.knock));
        access(&screen)
    });
    assert_eq!(screens, [json!(null), json!("waiting")]);
}

#[test]
fn a_removed_player_sees_nothing_until_they_sit_again_and_is_trusted_once_dealt_in() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    let mut removed = party.remove(2);
    party[0].must(command!(room.leave, seat = 2));
    catch_up(&mut removed, &party[0]);
    assert_sees_nothing(&removed);
    assert_sees_nothing(&removed.again(server.site));
    removed.sit("Encore");
    assert_eq!(items(&removed.state["room"]["seats"]).len(), 3);
    assert_eq!(removed.state["you"]["private"]["access"], "unvouched");
    party.start();
    catch_up(&mut removed, &party[0]);
    assert_eq!(removed.state["you"]["private"]["access"], json!(null));
}

#[test]
fn watchers_are_bounded_and_no_number_of_knocks_keeps_a_player_out() {
    let mut server = Server::start();
    let mut party = Party::seated(server.site, 2);
    let screens: Vec<_> = (0..20).map(|_| party[0].admit_screen()).collect();
    let knock = || {
        let mut stranger = server.site.visit(&screens[0].code);
        assert_eq!(stranger.ask_as("a1", &command!(room.knock)), Ok(None));
        assert_eq!(stranger.state["you"]["private"]["access"], "waiting");
        assert!(stranger.state["you"]["device"].as_u64() < Some(200));
        stranger
    };
    let first = knock();
    let full = json!({ "code": "too_many_spectators", "max": 20 });
    assert_eq!(party[0].refused(answer(&first, true)), full);
    (0..200).for_each(|_| drop(knock()));
    let mut friend = server.site.visit(&screens[0].code);
    assert_eq!(friend.sit("Zoé"), 2);
    let first = first.again(server.site);
    assert_eq!(first.state["you"]["seats"], json!([]));

    server.restart();
    assert_eq!(friend.again(server.site).seat(), 2);
    assert_eq!(party.again(server.site)[1].seat(), 1);
    let screen = screens[0].again(server.site);
    assert_eq!(screen.state["you"]["private"]["access"], json!(null));
}
