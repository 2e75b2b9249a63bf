//! The ready-made lessons.

use testkit::{Client, Value, items, json, token};

use super::super::{accepted, refusal, text};
use super::Teacher;
use crate::support::Server;

fn table(adult: &Client) -> &Value {
    &adult.state["you"]["private"]["table"]
}

#[test]
fn every_ready_lesson_starts_for_a_full_table_and_can_be_saved_as_one_s_own() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["A", "B", "C", "D", "E", "F", "G", "H"]);
    let plans = accepted(&server.site.get("/api/plans?lang=en"));
    let lessons = Vec::from_iter(
        items(&plans)
            .iter()
            .flat_map(|plan| items(&plan["lessons"])),
    );
    assert_eq!(lessons.len(), 24);
    for ready in lessons {
        teacher.must("POST", "/lessons", ready["value"].clone());
        let adult = teacher
            .open_tables(&children, &text(&ready["id"]))
            .remove(0);
        assert!(!table(&adult)["lesson"].is_null(), "{}", ready["id"]);
    }
    let group = json!({ "title": "CP", "children": children, "lesson": "farm-2" });
    teacher.must("POST", "/groups", group);
    assert_eq!(teacher.get("")["groups"][0]["value"]["lesson"], "farm-2");
}

#[test]
fn a_ready_lesson_needs_no_shelf_and_then_follows_nobody() {
    let (server, token) = (Server::start(), token());
    let game =
        json!({ "lang": "fr", "token": token, "children": [{ "name": "Zoé", "animal": "fox" }] });
    let open = |id: &str| {
        server
            .site
            .post(&format!("/api/plans/{id}/table"), &[], &game)
    };
    let adult = Client::join(
        server.site,
        &text(&accepted(&open("polar-1"))),
        Some(&token),
    )
    .unwrap();
    let workshop = table(&adult);
    assert!(!workshop["lesson"].is_null() && workshop["followed"].is_null());
    assert_eq!(workshop["settings"]["decks"], json!(["builder-polar"]));
    assert_eq!(refusal(&open("polar-7"))["code"], "malformed");
}
