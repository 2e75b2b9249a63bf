//! The upgraded fixture, as its users see it. Things are called as in `names.json`.

use testkit::{Client, Site, Value, items, json};

use super::old::recorded;
use crate::support::Running;

pub struct Served {
    server: Running,
    pub site: Site,
    pub names: Value,
}

pub fn text(value: &Value) -> &str {
    value
        .as_str()
        .unwrap_or_else(|| panic!("not text: {value}"))
}

/// For each chapter: `Léa: her words`, with ` | ` between its passages.
pub fn pages(book: &Value) -> Vec<String> {
    let passage =
        |passage: &Value| format!("{}: {}", text(&passage["teller"]), text(&passage["text"]));
    let page = |chapter: &Value| {
        Vec::from_iter(items(&chapter["passages"]).iter().map(passage)).join(" | ")
    };
    items(&book["chapters"]).iter().map(page).collect()
}

impl Served {
    pub fn new(server: Running, site: Site) -> Self {
        let names = recorded("names.json");
        Self {
            server,
            site,
            names,
        }
    }

    pub fn stop(mut self) {
        self.server.signal("TERM");
        assert!(self.server.wait().success());
    }

    #[track_caller]
    pub fn must(&self, shelf: &str, method: &str, path: &str, body: Value) -> Value {
        self.site
            .must(text(&self.names["keys"][shelf]), method, path, body)
    }

    #[track_caller]
    pub fn get(&self, shelf: &str, path: &str) -> Value {
        self.must(shelf, "GET", path, Value::Null)
    }

    #[track_caller]
    pub fn work(&self, shelf: &str, id: &Value) -> Value {
        self.get(shelf, &format!("shelf/items/{}", text(id)))["work"].take()
    }

    #[track_caller]
    pub fn book(&self, name: &str) -> Value {
        let book = &self.names["books"][name];
        self.work(text(&book["shelf"]), &book["id"])
    }

    /// On every shelf, by id, without the ids of their chapters.
    pub fn all_books(&self) -> Vec<(String, Value)> {
        let mut books = Vec::new();
        for shelf in self.names["keys"].as_object().unwrap().keys() {
            for entry in items(&self.get(shelf, "shelf/items")) {
                let mut book = self.work(shelf, &entry["id"]);
                for chapter in book["chapters"].as_array_mut().unwrap() {
                    chapter.as_object_mut().unwrap().remove("id");
                }
                books.push((text(&entry["id"]).to_owned(), book));
            }
        }
        books.sort_by(|(one, _), (other, _)| one.cmp(other));
        books
    }

    /// The books of a device's games, asked for from this shelf.
    #[track_caller]
    pub fn keep(&self, shelf: &str, device: &str) -> Vec<Value> {
        let mut request = self.names["tables"][device].clone();
        request["from"] = json!(1);
        let kept = self.must(shelf, "POST", "shelf/stories", request);
        items(&kept)
            .iter()
            .map(|kept| self.work(shelf, &kept["id"]))
            .collect()
    }

    pub fn join(&self, device: &str) -> Result<Client, Value> {
        let device = &self.names["tables"][device];
        Client::join(self.site, text(&device["table"]), device["token"].as_str())
    }
}
