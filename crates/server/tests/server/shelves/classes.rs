//! A shelf's classes.

use testkit::{Client, Reply, Value, command, items, json, token};

use super::{Shelf, accepted, card, refusal, text};
use crate::support::Server;

fn class(groups: Value) -> Value {
    json!({
        "title": "CE1", "seating": { "tablets": items(&groups).len(), "groups": groups },
        "settings": {
            "rules": { "mode": "deal", "variants": ["no_trading"], "rounds": 1 },
            "first": null, "set_aside": [3], "prompts": "starters", "real_die": false,
        },
    })
}

/// Returns its path.
fn add(shelf: &Shelf, class: Value) -> String {
    let id = shelf.must("POST", "/classes", json!({ "class": class }));
    format!("/classes/{}", text(&id))
}

fn ask_for_tables(shelf: &Shelf, path: &str, token: &str, replace: bool) -> Reply {
    let opening = json!({ "lang": "fr", "token": token, "absent": ["Tom"], "replace": replace });
    shelf.ask("POST", &format!("{path}/tables"), opening)
}

/// The adult's device at each table. Tom is absent.
fn open(shelf: &Shelf, path: &str, replace: bool) -> Vec<Client> {
    let token = token();
    let codes = accepted(&ask_for_tables(shelf, path, &token, replace));
    let join = |code| Client::join(shelf.site, &text(code), Some(&token)).unwrap();
    items(&codes).iter().map(join).collect()
}

fn names(table: &Client) -> Vec<String> {
    let seats = items(&table.state["room"]["seats"]).iter();
    seats.map(|sitter| text(&sitter["name"])).collect()
}

#[test]
fn a_class_opens_a_table_for_each_group_with_those_who_are_there_and_its_settings() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let deck = shelf.deck("École", "builder", &[card("place", "La cour", None)]);
    let mut class = class(json!([["Zoé", "Léa"], ["Tom"], ["Noé", " Zoé "]]));
    class["settings"]["own"] =
        json!([shelf.must("POST", &format!("/decks/{deck}/pack"), json!(null))]);
    let path = add(&shelf, class);
    server.restart();
    shelf.site = server.site;

    let tables = open(&shelf, &path, false);
    assert_eq!(
        Vec::from_iter(tables.iter().map(names)),
        [vec!["Zoé", "Léa"], vec!["Noé"]]
    );
    let settings = &tables[1].state["you"]["private"]["table"]["settings"];
    assert_eq!(
        [&settings["prompts"], &settings["own"][0]["title"]],
        ["starters", "École"]
    );
    assert_eq!(settings["set_aside"], json!([3]));
    let listed = &shelf.get("/classes")[0];
    assert_eq!(listed["tables"], json!([tables[0].code, tables[1].code]));
    assert_eq!(listed["class"]["seating"]["groups"][1], json!(["Tom"]));
    assert_eq!(shelf.titles(""), ["École"]);
}

#[test]
fn tables_are_replaced_only_on_request_and_leave_their_book() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let path = add(&shelf, class(json!([[], []])));
    let mut old = open(&shelf, &path, false).remove(0);
    old.must(command!(builder.add_child, name = "Zoé"));
    old.must(command!(builder.start));
    old.must(old.write_on("Un loup"));
    let before = shelf.get("/classes");
    let refused = ask_for_tables(&shelf, &path, &token(), false);
    assert_eq!(refusal(&refused)["code"], "class_has_tables");
    assert_eq!(shelf.get("/classes"), before);

    let new = open(&shelf, &path, true);
    assert_eq!(shelf.get("/classes")[0]["tables"][0], new[0].code);
    assert!(
        shelf
            .titles("loup")
            .contains(&"CE1\u{a0}: nos histoires".into())
    );
}

#[test]
fn another_device_of_the_shelf_takes_the_tables_over_and_another_shelf_cannot() {
    let server = Server::start();
    let [shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let path = add(&shelf, class(json!([["Zoé"], ["Léa"]])));
    let old = open(&shelf, &path, false);
    let opening = json!({ "lang": "fr", "token": token(), "absent": [], "replace": true });
    for (method, path, body) in [
        ("PUT", path.clone(), class(json!([[]]))),
        ("DELETE", path.clone(), json!(null)),
        ("POST", format!("{path}/tables"), opening),
        ("PUT", format!("{path}/adult"), json!(token())),
    ] {
        assert_eq!(
            refusal(&other.ask(method, &path, body))["code"],
            "no_such_item"
        );
    }
    for token in [token(), token()] {
        let taken = shelf.must("PUT", &format!("{path}/adult"), json!(token));
        assert_eq!(items(&taken).len(), 2);
        let new = Client::join(server.site, &old[1].code, Some(&token)).unwrap();
        assert_eq!(new.state["you"]["host"], true);
    }
    assert_eq!(old[1].again(server.site).state["you"]["host"], false);
}

#[test]
fn tables_that_a_browser_kept_are_taken_in_once_and_only_with_their_adults_token() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let [mine, theirs] = [(); 2].map(|()| server.site.host("builder"));
    let tables = json!([
        { "table": mine.code, "token": mine.token },
        { "table": theirs.code, "token": token() },
        { "table": "BCDFHJ", "token": token() },
    ]);
    let carried = json!({ "class": class(json!([[], [], []])), "tables": tables });
    let ids = [(); 2].map(|()| shelf.must("POST", "/classes", carried.clone()));
    assert_eq!(ids[0], ids[1]);
    assert_eq!(shelf.get("/classes")[0]["tables"], json!([mine.code]));
}

#[test]
fn a_class_travels_in_the_archive_with_its_deck_and_without_its_tables() {
    let server = Server::start();
    let [shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let deck = shelf.deck("École", "builder", &[card("place", "La cour", None)]);
    let mut class = class(json!([["Zoé"], ["Léa"]]));
    class["settings"]["own"] =
        json!([shelf.must("POST", &format!("/decks/{deck}/pack"), json!(null))]);
    open(&shelf, &add(&shelf, class), false);
    let archive = shelf.send("GET", "/archive", &[]).body;
    for _ in 0..2 {
        accepted(&other.import(&archive, None));
    }
    let classes = other.get("/classes");
    assert_eq!(
        (items(&classes).len(), &classes[0]["tables"]),
        (1, &json!([]))
    );
    let table = open(
        &other,
        &format!("/classes/{}", text(&classes[0]["id"])),
        false,
    )
    .remove(0);
    let own = &table.state["you"]["private"]["table"]["settings"]["own"];
    assert_eq!(own[0]["item"], other.get("/items")[0]["id"]);
}

#[test]
fn a_class_is_held_to_its_limits_and_weighs_on_its_shelf() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let empty = shelf.get("")["bytes"].clone();
    let crowd = Vec::from_iter((0..65).map(|n| format!("Élève {n}")));
    for (groups, code) in [
        (json!([crowd]), "too_many_pupils"),
        (json!([["x".repeat(25)]]), "too_long"),
        (json!([]), "malformed"),
    ] {
        let refused = shelf.ask("POST", "/classes", json!({ "class": class(groups) }));
        assert_eq!(refusal(&refused)["code"], code);
    }
    let path = add(&shelf, class(json!([crowd[..9]])));
    assert_ne!(shelf.get("")["bytes"], empty);
    let refused = ask_for_tables(&shelf, &path, &token(), false);
    assert_eq!(refusal(&refused)["error"]["max"], 8);
    shelf.must("DELETE", &path, json!(null));
    assert_eq!(shelf.get("")["bytes"], empty);
}

#[test]
fn a_tablet_learns_its_groups_number_before_it_is_let_in() {
    let server = Server::start();
    let mut adult = server.site.host("builder");
    adult.must(command!(builder.set_group, group = 3));
    let mut tablet = server.site.visit(&adult.code);
    assert_eq!(tablet.state["you"]["private"]["group"], 3);
    let refused = tablet.refused(command!(builder.set_group, group = 1));
    assert_eq!(refused["code"], "not_host");
}

#[test]
fn a_class_takes_the_lesson_of_its_adults_table_to_each_of_its_own() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut adult = server.site.host("builder");
    let model = server.site.get("/api/models/farm-pig?lang=fr").json();
    let teaching = json!({ "steps": ["listen", "retell"], "fading": "pictures", "model": model });
    adult.must(command!(builder.teach, teaching = teaching));
    let path = add(&shelf, class(json!([["Zoé"], ["Léa"]])));
    let [theirs, mine] = [Some(token()), adult.token.clone()].map(|token| {
        let table = json!({ "table": adult.code, "token": token });
        shelf.ask("PUT", &format!("{path}/settings"), table)
    });
    assert_eq!(refusal(&theirs)["code"], "no_such_table");
    accepted(&mine);
    for table in open(&shelf, &path, false) {
        let lesson = &table.state["you"]["private"]["table"]["lesson"];
        assert_eq!(lesson["model"]["title"], model["title"]);
    }
}
