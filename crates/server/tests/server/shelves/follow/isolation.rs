use std::collections::BTreeSet;

use testkit::{Client, Value, json};

use super::super::routes::routes;
use super::super::{Shelf, accepted, refusal, text};
use super::{PASSPHRASE, Teacher, keep_books, tell};
use crate::support::Server;

const METHODS: [&str; 4] = ["GET", "POST", "PUT", "DELETE"];

/// A follow-up with one of everything. Each text in it starts with `SECRET`.
struct Kept {
    teacher: Teacher,
    adult: Client,
    child: String,
    story: String,
    ids: Vec<String>,
}

impl Kept {
    fn new(server: &Server) -> Self {
        let teacher = Teacher::new(server.site, "École");
        let children = teacher.add(&["Zoé", "Tom"]);
        let group = json!({ "title": "SECRET groupe", "children": children, "lesson": null });
        let group = text(&teacher.must("POST", "/groups", group));
        let lesson = teacher.lesson(json!({ "title": "SECRET séance", "targets": ["SECRET mot"] }));
        let adult = teacher.open_tables(&children, &lesson).remove(0);
        let story = teacher.stories_at(&adult).remove(0);
        teacher.observe(&story, json!({ "type": "note", "note": "SECRET note" }));
        let child = children[0].clone();
        let ids = vec![
            child.clone(),
            story.clone(),
            group,
            lesson,
            adult.code.clone(),
        ];
        Self {
            teacher,
            adult,
            child,
            story,
            ids,
        }
    }

    /// Every method of every route, with each of the follow-up's ids in its path.
    fn requests(&self, routes: &BTreeSet<String>) -> BTreeSet<(&'static str, String)> {
        let filled = |route: &String, id: &str| {
            let parts = route
                .split('/')
                .map(|part| if part.starts_with('{') { id } else { part });
            parts.collect::<Vec<_>>().join("/")
        };
        let paths = routes
            .iter()
            .flat_map(|route| self.ids.iter().map(move |id| filled(route, id)));
        paths
            .flat_map(|path| METHODS.map(|method| (method, path.clone())))
            .collect()
    }

    /// One body that every route with a body accepts.
    fn body(children: &[&String], lesson: Option<&String>) -> Value {
        json!({
            "name": "Pris", "picture": "fox", "born": null, "title": "Pris", "children": children,
            "lesson": lesson, "lang": "fr", "token": testkit::token(), "type": "note", "note": "Pris",
            "rules": { "mode": "draft", "variants": [], "rounds": 1 }, "prompts": "none",
            "built_in": true, "decks": [], "cards": [], "targets": [], "fresh_cards": false,
        })
    }

    fn everything(&self) -> (Value, String) {
        (
            self.teacher.get(""),
            self.teacher.exported(&self.child, "child.json"),
        )
    }
}

#[test]
fn every_route_refuses_no_key_a_seats_token_a_link_and_a_locked_device() {
    let server = Server::start();
    let kept = Kept::new(&server);
    let before = kept.everything();
    let credentials = json!({ "name": "École", "passphrase": PASSPHRASE });
    let tablet = Teacher(Shelf::with_key(
        server.site,
        &server.site.post("/api/shelf/key", &[], &credentials),
    ));
    assert_eq!(tablet.must("POST", "/lock", json!(null)), true);
    let deck = kept.teacher.0.deck("Paquet", "builder", &[]);
    let link = text(
        &kept
            .teacher
            .0
            .must("POST", &format!("/items/{deck}/link"), json!(null)),
    );
    let with = |key: String| {
        Teacher(Shelf {
            site: server.site,
            key,
        })
    };
    let strangers = [String::new(), kept.adult.token.clone().unwrap(), link].map(with);

    for (method, path) in kept.requests(&routes("routes/follow", "/api/follow")) {
        let askers = strangers.iter().map(|stranger| (stranger, "no_shelf"));
        for (asker, code) in askers.chain((path != "/lock").then_some((&tablet, "locked"))) {
            let reply = asker.ask(method, &path, Kept::body(&[], None));
            if reply.status != 405 {
                assert_eq!(refusal(&reply)["code"], code, "{method} {path}");
                assert_eq!(reply.header("cache-control"), "no-store");
            }
        }
    }
    assert_eq!(
        kept.everything(),
        before,
        "the adult's other device is still open"
    );

    let guess = json!("une autre phrase");
    let renaming = json!({ "name": "École", "passphrase": guess, "current": guess });
    for refused in [
        tablet.ask("DELETE", "/lock", guess.clone()),
        tablet.0.ask("POST", "/recovery-code", guess),
        tablet.0.ask("PUT", "/name", renaming),
    ] {
        assert_eq!(refusal(&refused)["code"], "wrong_passphrase");
    }
    assert_eq!(tablet.ask("GET", "", json!(null)).status, 403);
    tablet.must("DELETE", "/lock", json!(PASSPHRASE));
    assert_eq!(tablet.get(""), before.0);
}

#[test]
fn another_shelf_reaches_nothing_with_the_right_ids() {
    let server = Server::start();
    let kept = Kept::new(&server);
    let (before, other) = (kept.everything(), Teacher::new(server.site, "Cabinet"));
    let own = other.add(&["Ada"]).remove(0);
    let mut routes = routes("routes/follow", "/api/follow");
    routes.retain(|route| route.contains('{'));
    for (method, path) in kept.requests(&routes) {
        let reply = other.ask(method, &path, Kept::body(&[], None));
        assert!(reply.status >= 400, "{method} {path}: {}", reply.text());
        let unknown = kept.ids.iter().fold(path.clone(), |path, id| {
            path.replace(id, if id.len() == 6 { "BBBBBB" } else { &own[1..] })
        });
        let missing = other.ask(method, &unknown, Kept::body(&[], None));
        assert_eq!(
            reply.body, missing.body,
            "{method} {path} tells that it exists"
        );
    }
    for (path, body) in [
        ("/groups", Kept::body(&[&kept.child], None)),
        ("/tables", Kept::body(&[&kept.child], None)),
        ("/tables", Kept::body(&[&own], Some(&kept.ids[3]))),
        ("/children", json!({ "children": [], "group": kept.ids[2] })),
    ] {
        assert_eq!(
            refusal(&other.ask("POST", path, body))["code"],
            "not_in_follow_up"
        );
    }
    assert!(!other.get("").to_string().contains("SECRET"));
    assert_eq!(kept.everything(), before);
}

#[test]
fn no_seat_spectator_book_or_route_of_the_shelf_is_given_any_of_it() {
    let server = Server::start();
    let mut kept = Kept::new(&server);
    let adult = &mut kept.adult;
    let mut devices = [
        adult.admit(&[0], false),
        adult.admit(&[], false),
        server.site.watch(&adult.code),
        server.site.visit(&adult.code),
    ];
    kept.teacher.observe(
        &kept.story,
        json!({ "type": "mark", "part": "goal", "mark": "helped" }),
    );
    tell(adult, 0, "Il pleuvait.", "");
    tell(adult, 1, "Un loup.", "");
    let mut given = json!(adult.heard).to_string();
    for device in &mut devices {
        device.until(|state| state["seq"].as_u64() >= Some(adult.seq()));
        let heard = json!(device.heard).to_string();
        assert!(!heard.contains("followed"));
        given += &heard;
    }
    let (shelf, before) = (&kept.teacher.0, kept.everything());
    let book = keep_books(shelf, &kept.adult).remove(0);
    given += &shelf.get(&format!("/items/{book}")).to_string();
    let mut routes = routes("routes", "/api/shelf");
    routes.retain(|route| !["/key", ""].contains(&&**route));
    for (method, path) in kept.requests(&routes) {
        given += &shelf.ask(method, &path, json!("Pris")).text();
    }
    let empty = Shelf::new(server.site);
    let imported =
        accepted(&empty.send("POST", "/archive", &shelf.send("GET", "/archive", &[]).body));
    assert_eq!(imported["added"], 1, "the archive holds the book alone");

    assert!(given.contains("Il pleuvait."));
    for secret in ["SECRET", "helped", &kept.child] {
        assert!(!given.contains(secret), "{secret}");
    }
    assert_eq!(kept.everything(), before);
}
