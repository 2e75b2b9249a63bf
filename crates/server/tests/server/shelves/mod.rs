//! Shelves, through their routes.

mod access;
mod archive;
mod bin;
mod books;
mod classes;
mod decks;
mod follow;
mod isolation;
mod lost;
mod media;
mod one_home;
mod picture_book;
mod plain_http;
mod pointing;
mod routes;
mod shut_out;

use testkit::{Reply, Site, Value, items, json};

/// A browser with a shelf's key.
struct Shelf {
    site: Site,
    key: String,
}

impl Shelf {
    fn new(site: Site) -> Self {
        let key = site.new_shelf();
        Self { site, key }
    }

    #[track_caller]
    fn with_key(site: Site, reply: &Reply) -> Self {
        let key = text(&accepted(reply)["key"]);
        Self { site, key }
    }

    fn send(&self, method: &str, path: &str, body: &[u8]) -> Reply {
        self.site
            .with_key(&self.key, method, &format!("shelf{path}"), body)
    }

    fn ask(&self, method: &str, path: &str, body: Value) -> Reply {
        self.send(method, path, body.to_string().as_bytes())
    }

    #[track_caller]
    fn must(&self, method: &str, path: &str, body: Value) -> Value {
        accepted(&self.ask(method, path, body))
    }

    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.must("GET", path, json!(null))
    }

    #[track_caller]
    /// From the shelf, then from its bin.
    fn delete_for_good(&self, id: &str) {
        for place in ["items", "bin"] {
            self.must("DELETE", &format!("/{place}/{id}"), json!(null));
        }
    }

    fn titles(&self, query: &str) -> Vec<String> {
        let entries = self.get(&format!("/items?q={query}"));
        let mut titles: Vec<_> = items(&entries)
            .iter()
            .map(|entry| text(&entry["title"]))
            .collect();
        titles.sort();
        titles
    }

    fn import(&self, file: &[u8], passphrase: Option<&str>) -> Reply {
        let passphrase = passphrase.map(|typed| typed.replace(' ', "%20"));
        let mut headers = vec![("shelf-key", &*self.key)];
        headers.extend(
            passphrase
                .as_deref()
                .map(|typed| ("archive-passphrase", typed)),
        );
        self.site
            .request("POST", "/api/shelf/archive", &headers, file)
    }

    /// Returns its id.
    #[track_caller]
    fn deck(&self, title: &str, game: &str, cards: &[Value]) -> String {
        let deck = json!({ "title": title, "game": game, "cards": cards });
        text(&self.must("POST", "/decks", deck)["id"])
    }

    /// Uploads a picture that each `shade` makes different. Returns its name.
    #[track_caller]
    fn photo(&self, shade: u8) -> String {
        let mut png = std::io::Cursor::new(Vec::new());
        let picture =
            image::GrayImage::from_fn(40, 30, |x, _| [shade.wrapping_add(x as u8)].into());
        picture.write_to(&mut png, image::ImageFormat::Png).unwrap();
        text(&accepted(&self.send("POST", "/pictures", png.get_ref())))
    }
}

fn card(kind: &str, label: &str, picture: Option<&str>) -> Value {
    json!({
        "kind": kind, "label": { "fr": label, "en": label }, "interrupt": false, "blank": false,
        "picture": picture, "words": { "fr": [], "en": [] },
    })
}

fn shows_photo(site: Site, picture: &str) -> bool {
    let face = site.get(&format!("/art/tale/character/face?picture={picture}"));
    face.text().contains("data:image/jpeg")
}

#[track_caller]
fn text(value: &Value) -> String {
    value.as_str().expect("text").to_owned()
}

#[track_caller]
fn accepted(reply: &Reply) -> Value {
    assert_eq!(reply.status, 200, "{}", reply.text());
    reply.json()
}

/// The shelf's own refusal, or else the problem.
#[track_caller]
fn refusal(reply: &Reply) -> Value {
    assert!(reply.status >= 400, "accepted: {}", reply.text());
    let problem = reply.json();
    problem.get("refusal").unwrap_or(&problem).clone()
}
