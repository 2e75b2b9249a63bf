//! What is deleted, by a tap or for its age, and brought back.

use testkit::{Party, Value, items, json};

use super::{Shelf, accepted, card, refusal, shows_photo, text};
use crate::support::Server;

fn binned(bin: &Value) -> Vec<String> {
    let entry = |entry: &Value| format!("{} {}", text(&entry["kind"]), text(&entry["title"]));
    items(bin).iter().map(entry).collect()
}

/// A game under way, whose host has this shelf.
fn hosted(shelf: &Shelf) -> Party {
    let party = Party::playing(shelf.site, 2);
    shelf.must(
        "PUT",
        &format!("/tables/{}", party.code()),
        json!(party[0].token),
    );
    party
}

#[test]
fn a_deleted_deck_comes_back_whole_for_thirty_days_and_then_goes_for_good() {
    let mut server = Server::start();
    let [mut shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let photo = shelf.photo(1);
    let deck = shelf.deck(
        "Famille",
        "tale",
        &[card("character", "Mamie", Some(&photo))],
    );
    let (item, in_bin) = (format!("/items/{deck}"), format!("/bin/{deck}"));
    let link = text(&shelf.must("POST", &format!("{item}/link"), json!(null)));
    let before = shelf.get(&item);

    shelf.must("DELETE", &item, json!(null));
    assert_eq!(shelf.titles(""), [""; 0]);
    assert_eq!(
        server
            .site
            .request("GET", "/api/shared", &[("shelf-link", &link)], &[])
            .status,
        404
    );
    for method in ["POST", "DELETE"] {
        assert_eq!(
            refusal(&other.ask(method, &in_bin, json!(null)))["code"],
            "not_in_bin"
        );
    }
    server.restart_after(29, true);
    shelf.site = server.site;
    assert_eq!(binned(&shelf.get("/bin")), ["deck Famille"]);
    shelf.must("POST", &in_bin, json!(null));
    assert_eq!(shelf.get(&item), before);
    assert!(shows_photo(server.site, &photo));

    shelf.must("DELETE", &item, json!(null));
    server.restart_after(31, true);
    shelf.site = server.site;
    assert_eq!(shelf.get("/bin"), json!([]));
    assert!(!shows_photo(server.site, &photo));
}

#[test]
fn a_start_with_a_wrong_date_deletes_no_table_and_empties_no_bin() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let party = hosted(&shelf);
    let deck = shelf.deck("Mer", "tale", &[]);
    shelf.must("DELETE", &format!("/items/{deck}"), json!(null));
    server.restart_after(0, true);
    server.restart_after(400, false);
    shelf.site = server.site;
    assert_eq!(party[0].again(server.site).hand(), party[0].hand());
    assert_eq!(binned(&shelf.get("/bin")), ["deck Mer"]);
}

#[test]
fn an_old_table_waits_in_its_hosts_bin_and_is_spared_once_it_is_back() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let party = hosted(&shelf);
    server.restart_after(40, true);
    shelf.site = server.site;
    assert_eq!(
        party[1].rejoin(server.site).unwrap_err()["problem"]["code"],
        "no_such_table"
    );
    let listed = [format!("table {}", party.code())];
    assert_eq!(binned(&shelf.get("/bin")), listed);
    assert_eq!(binned(&server.must_operate("GET", "/bin")), listed);

    shelf.must("POST", &format!("/bin/{}", party.code()), json!(null));
    server.restart_after(1, true);
    party.again(server.site)[0].play("play_card");
}

#[test]
fn only_its_host_deletes_a_table_and_everyone_is_told() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut party = hosted(&shelf);
    let path = format!("tables/{}", party.code());
    let delete = |token: &Option<String>| {
        server
            .site
            .with_key("", "DELETE", &path, json!(token).to_string().as_bytes())
    };
    assert_eq!(
        refusal(&delete(&party[1].token))["code"],
        "not_the_tables_host"
    );
    accepted(&delete(&party[0].token));
    party[1].until_closed();
    assert_eq!(
        party[1].rejoin(server.site).unwrap_err()["problem"]["code"],
        "no_such_table"
    );
    shelf.must("POST", &format!("/bin/{}", party.code()), json!(null));
    assert_eq!(party[1].again(server.site).hand(), party[1].hand());
}

#[test]
fn an_owner_brings_back_the_shelf_that_they_deleted_but_not_one_that_the_operator_removed() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let photo = shelf.photo(1);
    shelf.deck("Mer", "tale", &[card("item", "Une rame", Some(&photo))]);
    accepted(&shelf.send("DELETE", "", &[]));
    let closed = |by_operator| json!({ "code": "shelf_in_bin", "by_operator": by_operator });
    assert_eq!(refusal(&shelf.send("GET", "/items", &[])), closed(false));
    shelf.must("POST", "/return", json!(null));
    assert_eq!(shelf.titles(""), ["Mer"]);

    let id = text(&server.must_operate("GET", "/shelves?order=largest")[0]["id"]);
    let remove = || server.must_operate("DELETE", &format!("/shelves/{id}"));
    remove();
    assert_eq!(refusal(&shelf.send("POST", "/return", &[])), closed(true));
    assert_eq!(server.must_operate("GET", "/shelves"), json!([]));
    server.must_operate("POST", &format!("/bin/{id}"));
    assert_eq!(shelf.titles(""), ["Mer"]);

    remove();
    server.must_operate("DELETE", &format!("/bin/{id}"));
    assert_eq!(refusal(&shelf.send("GET", "", &[]))["code"], "no_shelf");
    assert!(!shows_photo(server.site, &photo));
    let weight = server
        .database()
        .query_row("SELECT size FROM all_shelves", [], |row| row.get(0));
    assert_eq!(weight, Ok(0));
}
