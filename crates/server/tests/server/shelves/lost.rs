//! A device that has lost its keys, and the operator who hands them back.

use testkit::{Client, Reply, Site, command, items, json, token};

use super::routes::routes;
use super::{Shelf, accepted, refusal, text};
use crate::support::{OPERATOR_KEY, Server};

fn spend(site: Site, ticket: &str, token: &str) -> Reply {
    site.post(
        "/api/tickets",
        &[],
        &json!({ "ticket": ticket, "token": token }),
    )
}

#[test]
fn a_cookie_keeps_each_shelfs_key_and_opens_nothing_by_itself() {
    let server = Server::start();
    let shelves = [(); 2].map(|()| Shelf::new(server.site));
    let set = shelves.each_ref().map(|shelf| {
        shelf
            .send("PUT", "/spare/keys", &[])
            .header("set-cookie")
            .to_owned()
    });
    assert!(set[0].contains("HttpOnly; SameSite=Strict") && !set[0].contains("Path"));
    let cookies = set
        .each_ref()
        .map(|cookie| cookie.split(';').next().unwrap());
    assert_ne!(cookies[0].split('=').next(), cookies[1].split('=').next());
    let cookies = format!("another=app; {}", cookies.join("; "));
    let ask = |path| {
        server
            .site
            .request("GET", path, &[("cookie", &cookies)], &[])
    };
    assert_eq!(
        ask("/api/shelf/spare/keys").json(),
        json!([shelves[0].key, shelves[1].key])
    );
    assert_eq!(refusal(&ask("/api/shelf"))["code"], "no_shelf");
}

#[test]
fn an_unnamed_shelf_is_found_by_what_it_holds_and_handed_to_one_device() {
    let server = Server::start();
    Shelf::new(server.site).deck("Les pirates", "tale", &[]);
    let found = server.must_operate("GET", "/shelves").take();
    assert_eq!(found[0]["works"], json!([["Les pirates", []]]));
    let ticket = text(&server.must_operate(
        "POST",
        &format!("/shelves/{}/ticket", text(&found[0]["id"])),
    ));

    let (site, key) = (server.site, token());
    for typed in [ticket.to_lowercase().replace('-', " "), ticket.clone()] {
        assert_eq!(accepted(&spend(site, &typed, &key)), json!(null));
    }
    assert_eq!(
        refusal(&spend(site, &ticket, &token()))["code"],
        "wrong_ticket"
    );
    let own = Shelf::new(site);
    own.deck("Mer", "tale", &[]);
    own.must("POST", "/merge", json!(key));
    assert_eq!(own.titles(""), ["Les pirates", "Mer"]);
}

#[test]
fn no_ticket_opens_a_named_shelf_or_outlasts_its_time() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    shelf.deck("Secret", "tale", &[]);
    let path = format!(
        "/shelves/{}/ticket",
        text(&server.must_operate("GET", "/shelves")[0]["id"])
    );
    let late = text(&server.must_operate("POST", &path));
    server
        .database()
        .execute("UPDATE tickets SET ends_at = ends_at - 900001", [])
        .unwrap();
    assert_eq!(
        refusal(&spend(server.site, &late, &token()))["code"],
        "wrong_ticket"
    );

    let early = text(&server.must_operate("POST", &path));
    shelf.must(
        "PUT",
        "/name",
        json!({ "name": "École", "passphrase": "trois petits chats" }),
    );
    assert_eq!(
        refusal(&spend(server.site, &early, &token()))["code"],
        "named"
    );
    assert_eq!(refusal(&server.operate("POST", &path))["code"], "named");
    assert!(
        !server
            .must_operate("GET", "/shelves")
            .to_string()
            .contains("Secret")
    );
    let thief = Shelf::new(server.site);
    assert_eq!(
        refusal(&thief.ask("POST", "/merge", json!(shelf.key)))["code"],
        "named"
    );
}

#[test]
fn the_adults_role_goes_to_a_new_device_with_its_books_and_the_lost_one_has_nothing() {
    let server = Server::start();
    let mut lost = server.site.host("builder");
    lost.must(command!(builder.add_child, name = "Léa"));
    lost.must(command!(builder.start));
    lost.must(lost.write_on("Un loup."));
    let found = server.must_operate("GET", "/tables").take();
    assert_eq!(
        (&found[0]["code"], &found[0]["names"]),
        (&json!(lost.code), &json!(["Léa"]))
    );
    let ticket = text(&server.must_operate("POST", &format!("/tables/{}/ticket", lost.code)));

    let token = token();
    for _ in 0..2 {
        assert_eq!(accepted(&spend(server.site, &ticket, &token)), lost.code);
    }
    let mut adult = Client::join(server.site, &lost.code, Some(&token)).unwrap();
    assert_eq!(adult.state["you"]["host"], true);
    adult.must(adult.write_on(" Il dort."));
    let shelf = Shelf::new(server.site);
    shelf.must("PUT", &format!("/tables/{}", lost.code), json!(token));
    assert_eq!(items(&shelf.get("/items?q=dort")).len(), 1);
    lost.until_closed();
    assert_eq!(
        lost.again(server.site).state["you"]["private"]["standing"],
        "outside"
    );
}

#[test]
fn being_on_this_machine_makes_nobody_the_operator() {
    let server = Server::start();
    let mut routes = routes("routes", "/api/operator");
    assert!(routes.remove("/key") && routes.len() > 8);
    for route in routes {
        let path = route
            .replace("{id}", "0")
            .replace("{code}", "BCDFHJ")
            .replace("{number}", "1");
        for method in ["GET", "POST", "DELETE"] {
            let reply = server.site.request(
                method,
                &format!("/api/operator{path}"),
                &[("operator-key", "0")],
                &[],
            );
            assert!(
                reply.status == 405 || refusal(&reply)["code"] == "not_operator",
                "{method} {path}"
            );
        }
    }
    let show = |key, until| {
        server.site.post(
            "/api/operator/key",
            &[],
            &json!(server::operator_pass(key, until)),
        )
    };
    assert_eq!(accepted(&show(OPERATOR_KEY, i64::MAX)), OPERATOR_KEY);
    for stale in [show(OPERATOR_KEY, 1000), show("another", i64::MAX)] {
        assert_eq!(refusal(&stale)["code"], "not_operator");
    }
}
