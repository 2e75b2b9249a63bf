use testkit::json;

use super::{Shelf, accepted, card, refusal, text};
use crate::support::Server;

#[test]
fn one_shelf_cannot_read_or_change_another() {
    let server = Server::start();
    let [mine, theirs] = [(); 2].map(|()| Shelf::new(server.site));
    let photo = theirs.photo(1);
    let deck = theirs.deck(
        "Secret",
        "builder",
        &[card("character", "Mamie", Some(&photo))],
    );
    let story = super::books::class_book(&theirs);
    let stranger = Shelf {
        site: server.site,
        key: testkit::token(),
    };
    for id in [deck, story] {
        theirs.must("POST", &format!("/items/{id}/link"), json!(null));
        let before = theirs.get(&format!("/items/{id}"));
        for (method, path, body) in [
            ("GET", format!("/items/{id}"), json!(null)),
            ("GET", format!("/items/{id}/file?format=pdf"), json!(null)),
            ("GET", format!("/items/{id}/pages"), json!(null)),
            ("PUT", format!("/items/{id}/link/voices"), json!(true)),
            ("PUT", format!("/items/{id}/title"), json!("À moi")),
            ("POST", format!("/items/{id}/link"), json!(null)),
            ("DELETE", format!("/items/{id}/link"), json!(null)),
            ("DELETE", format!("/items/{id}"), json!(null)),
            (
                "PUT",
                format!("/decks/{id}"),
                json!({ "revision": 1, "cards": [] }),
            ),
            ("POST", format!("/decks/{id}/pack"), json!(null)),
            (
                "PUT",
                format!("/stories/{id}"),
                json!({ "revision": 1, "title": "À moi", "chapters": [] }),
            ),
            ("POST", "/collections".into(), json!([id])),
        ] {
            assert_eq!(
                refusal(&mine.ask(method, &path, body.clone()))["code"],
                "no_such_item",
                "{path}"
            );
            assert_eq!(
                refusal(&stranger.ask(method, &path, body))["code"],
                "no_shelf",
                "{path}"
            );
        }
        assert_eq!(theirs.get(&format!("/items/{id}")), before);
    }
    assert!(mine.titles("").is_empty() && mine.titles("secret").is_empty());
    let own_export = mine.send("GET", "/archive", &[]).body;
    assert_eq!(
        accepted(&mine.send("POST", "/archive", &own_export)),
        json!({ "added": 0, "skipped": 0, "children": 0 })
    );

    let borrowed =
        json!({ "title": "À moi", "game": "tale", "cards": [card("item", "x", Some(&photo))] });
    assert_eq!(
        refusal(&mine.ask("POST", "/decks", borrowed))["code"],
        "picture_gone"
    );
    let sheet = format!("kind,label,picture\nitem,x,{photo}");
    let preview = accepted(&mine.send("POST", "/sheets", sheet.as_bytes()));
    assert_eq!(preview["cards"][0]["picture"], json!(null));
}

#[test]
fn a_link_lets_anyone_read_and_copy_until_it_is_revoked() {
    let server = Server::start();
    let [owner, friend] = [(); 2].map(|()| Shelf::new(server.site));
    let id = owner.deck("Ferme", "tale", &[card("character", "Un âne", None)]);
    let follow = |link: &str, path| {
        server
            .site
            .request("GET", path, &[("shelf-link", link)], &[])
    };
    for guess in ["", &id] {
        assert_eq!(
            refusal(&follow(guess, "/api/shared"))["code"],
            "no_such_link"
        );
    }
    let share = || text(&owner.must("POST", &format!("/items/{id}/link"), json!(null)));
    let link = share();
    assert_eq!(share(), link);
    let shared = follow(&link, "/api/shared");
    assert_eq!(accepted(&shared)["title"], "Ferme");
    assert_eq!(shared.header("cache-control"), "no-store");
    assert!(!shared.text().contains(&id));
    let headers = [("shelf-link", &*link), ("shelf-key", &friend.key)];
    accepted(
        &server
            .site
            .post("/api/shelf/copies", &headers, &json!(null)),
    );

    owner.must("DELETE", &format!("/items/{id}/link"), json!(null));
    assert_ne!(share(), link);
    for path in ["/api/shared", "/api/shared/file?format=csv"] {
        assert_eq!(refusal(&follow(&link, path))["code"], "no_such_link");
    }
    assert_eq!(friend.titles(""), ["Ferme"]);
}
