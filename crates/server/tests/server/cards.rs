//! A deal with no table (T37).

use testkit::{Value, items, json};

use crate::support::Server;

#[test]
fn a_deal_names_its_cards_by_the_numbers_of_the_list() {
    let server = Server::start();
    let cards = server.site.get("/api/cards").json();
    let wanted = json!({ "players": 3, "two_endings": true });
    let deal = server.site.post("/api/cards", &[], &wanted).json();
    let is_ending = |number: &Value| {
        let kind = cards[number.to_string()]["kind"].as_str();
        kind.expect("a listed card") == "ending"
    };
    assert_eq!(items(&deal["shares"]).len(), 3);
    for share in items(&deal["shares"]) {
        let kinds = |pile: &str| Vec::from_iter(items(&share[pile]).iter().map(is_ending));
        assert_eq!(kinds("hand"), [false; 8]);
        assert_eq!(kinds("story_pile"), [false; 27]);
        assert_eq!(kinds("endings"), [true; 2]);
        assert_eq!(kinds("ending_pile"), [true; 3]);
    }
}

#[test]
fn a_deal_for_too_many_is_refused_with_the_limits() {
    let server = Server::start();
    let wanted = json!({ "players": 1_000_000 });
    let reply = server.site.post("/api/cards", &[], &wanted);
    let refusal = json!({ "code": "player_count", "min": 2, "max": 12 });
    assert_eq!((reply.status, reply.json()), (400, refusal));
}
