//! The follow-up of children, through its routes.

mod backups;
mod bin;
mod class_lists;
mod classroom;
mod erasure;
mod isolation;
mod kinds;
mod lessons;
mod lock;
mod models;
mod moving;
mod plans;
mod progress;
mod recovery;
mod renaming;
mod sheets;
mod steps;
mod stories;
mod term;
mod voices;

use std::fs;

use testkit::{Client, Reply, Site, Value, command, items, json, token};

use super::{Shelf, accepted, text};
use crate::support::Server;

const PASSPHRASE: &str = "trois petits chats";

/// A device that has a shelf with a passphrase open.
struct Teacher(Shelf);

impl Teacher {
    fn new(site: Site, name: &str) -> Self {
        let shelf = Shelf::new(site);
        shelf.must(
            "PUT",
            "/name",
            json!({ "name": name, "passphrase": PASSPHRASE }),
        );
        Self(shelf)
    }

    fn ask(&self, method: &str, path: &str, body: Value) -> Reply {
        let (Shelf { site, key }, body) = (&self.0, body.to_string());
        site.with_key(key, method, &format!("follow{path}"), body.as_bytes())
    }

    #[track_caller]
    fn must(&self, method: &str, path: &str, body: Value) -> Value {
        accepted(&self.ask(method, path, body))
    }

    #[track_caller]
    fn get(&self, path: &str) -> Value {
        self.must("GET", path, json!(null))
    }

    /// Returns their ids.
    #[track_caller]
    fn add(&self, names: &[&str]) -> Vec<String> {
        let child = |name| json!({ "name": name, "picture": "fox", "born": null });
        let children: Vec<Value> = names.iter().map(child).collect();
        let ids = self.must("POST", "/children", json!({ "children": children }));
        items(&ids).iter().map(text).collect()
    }

    /// Saves a lesson in which stories follow the deal at once, but for `changes`.
    #[track_caller]
    fn lesson(&self, changes: Value) -> String {
        let mut lesson = json!({
            "title": "Les causes", "prompts": "none", "built_in": true, "decks": [], "cards": [],
            "rules": { "mode": "deal", "variants": ["no_trading"], "rounds": 1 },
            "targets": [], "fresh_cards": false,
        });
        for (field, value) in changes.as_object().unwrap() {
            lesson[field] = value.clone();
        }
        text(&self.must("POST", "/lessons", lesson))
    }

    /// The adult's device at each table.
    #[track_caller]
    fn open_tables(&self, children: &[String], lesson: &str) -> Vec<Client> {
        let token = token();
        let game = json!({ "children": children, "lesson": lesson, "lang": "fr", "token": token });
        let join = |code| Client::join(self.0.site, &text(code), Some(&token)).unwrap();
        items(&self.must("POST", "/tables", game))
            .iter()
            .map(join)
            .collect()
    }

    #[track_caller]
    fn start(&self, children: &[String]) -> Client {
        self.open_tables(children, &self.lesson(json!({})))
            .remove(0)
    }

    /// The ids of the stories of the game in hand.
    #[track_caller]
    fn stories_at(&self, table: &Client) -> Vec<String> {
        let observed = self.get(&format!("/tables/{}", table.code));
        items(&observed["stories"])
            .iter()
            .map(|story| text(&story["id"]))
            .collect()
    }

    #[track_caller]
    fn observe(&self, story: &str, observation: Value) -> Value {
        self.must(
            "POST",
            &format!("/stories/{story}/observation"),
            observation,
        )
    }

    /// One entry of a child's archive.
    #[track_caller]
    fn exported(&self, child: &str, entry: &str) -> String {
        let reply = self.ask("GET", &format!("/children/{child}/archive"), json!(null));
        let mut zip = zip::ZipArchive::new(std::io::Cursor::new(reply.body)).unwrap();
        std::io::read_to_string(zip.by_name(entry).unwrap()).unwrap()
    }

    #[track_caller]
    fn filed(&self, child: &str) -> Vec<Value> {
        let everything: Value = self.exported(child, "child.json").parse().unwrap();
        let stories = items(&everything["stories"]).iter();
        stories.map(|filed| filed["story"].clone()).collect()
    }

    #[track_caller]
    fn texts(&self, child: &str) -> Vec<String> {
        self.filed(child)
            .iter()
            .map(|story| text(&story["text"]))
            .collect()
    }
}

fn act(adult: &mut Client, action: Value) {
    adult.must(adult.act(action));
}

/// Puts these words before a seat's story.
fn write(adult: &mut Client, seat: usize, words: &str) {
    let (game, story) = (
        adult.workshop()["number"].clone(),
        adult.workshop()["stories"][seat].clone(),
    );
    let splice = json!({ "start": 0, "end": 0, "text": words });
    adult.must(command!(
        builder.write,
        game = game,
        seat = story["seat"],
        revision = story["revision"],
        splice = splice
    ));
}

/// The teller, whose board is at `seat`, tells this and ends on a feeling.
fn tell(adult: &mut Client, seat: usize, words: &str, feeling: &str) {
    if !words.is_empty() {
        write(adult, seat, words);
    }
    act(adult, json!({ "type": "name_feeling", "words": feeling }));
    act(adult, json!({ "type": "end_story" }));
}

/// Returns the ids of the books.
fn keep_books(shelf: &Shelf, device: &Client) -> Vec<String> {
    let asked = json!({ "table": device.code, "token": device.token, "from": 0 });
    let kept = shelf.must("POST", "/stories", asked);
    items(&kept).iter().map(|book| text(&book["id"])).collect()
}

/// Whether these words are in any file of the data folder or of its backups, in any case.
fn is_on_disk(server: &Server, words: &str) -> bool {
    let holds = |entry: fs::DirEntry| {
        let bytes = fs::read(entry.path()).unwrap_or_default();
        let mut windows = bytes.windows(words.len());
        entry.file_name() != "veillee.reserve"
            && windows.any(|window| window.eq_ignore_ascii_case(words.as_bytes()))
    };
    let folders = ["", "backups"].map(|folder| fs::read_dir(server.data.path().join(folder)));
    folders.into_iter().flatten().flatten().flatten().any(holds)
}
