use std::io::{Cursor, Write};

use testkit::{Value, items, json};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Shelf, accepted, card, refusal, shows_photo, text};
use crate::support::Server;

fn works(shelf: &Shelf) -> Vec<Value> {
    let work = |entry: &Value| shelf.get(&format!("/items/{}", text(&entry["id"])))["work"].clone();
    let mut works: Vec<Value> = items(&shelf.get("/items")).iter().map(work).collect();
    // An imported story has an id of its own.
    let chapters = works
        .iter_mut()
        .filter_map(|work| work.get_mut("chapters")?.as_array_mut());
    chapters
        .flatten()
        .for_each(|chapter| chapter["id"] = Value::Null);
    works.sort_by_key(Value::to_string);
    works
}

fn archive(version: u32, works: &[String]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = json!({ "version": version, "works": works.len() }).to_string();
    let files = works
        .iter()
        .zip(1..)
        .map(|(work, number)| (format!("works/{number}.json"), work));
    for (name, content) in files.chain([("veillee-shelf.json".into(), &manifest)]) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn another_veillee_imports_everything_once() {
    let servers = [(); 2].map(|()| Server::start());
    let [here, there] = servers.each_ref().map(|server| Shelf::new(server.site));
    let photo = here.photo(1);
    here.deck(
        "Famille",
        "builder",
        &[card("character", "Mamie", Some(&photo))],
    );
    super::books::class_book(&here);
    let age = "UPDATE items SET changed_at = 86400000; UPDATE stories SET changed_at = 0";
    servers[0].database().execute_batch(age).unwrap();
    let file = here.send("GET", "/archive", &[]).body;

    assert_eq!(
        accepted(&there.send("POST", "/archive", &file)),
        json!({ "added": 2, "skipped": 0, "children": 0 })
    );
    assert_eq!(
        accepted(&there.send("POST", "/archive", &file)),
        json!({ "added": 0, "skipped": 2, "children": 0 })
    );
    assert_eq!(works(&there), works(&here));
    assert!(shows_photo(there.site, &photo));
    for entry in items(&there.get("/items")) {
        assert_eq!(entry["changed_at"], 86_400_000);
    }
}

#[test]
fn a_book_from_an_archive_that_has_no_dates_takes_the_day_that_it_was_told() {
    let server = Server::start();
    let [here, there] = [(); 2].map(|()| Shelf::new(server.site));
    super::books::class_book(&here);
    let mut book = works(&here).remove(0);
    book["date"] = json!(86_400_000);
    let chapters = book["chapters"].as_array_mut().unwrap().iter_mut();
    chapters.for_each(|chapter| drop(chapter.as_object_mut().unwrap().remove("id")));
    accepted(&there.send("POST", "/archive", &archive(1, &[book.to_string()])));
    assert_eq!(there.get("/items")[0]["changed_at"], 86_400_000);
}

#[test]
fn a_bad_archive_adds_nothing() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let empty = shelf.get("")["bytes"].clone();
    let deck = |label| {
        json!({ "kind": "deck", "title": "Mer", "game": "tale", "cards": [card("item", label, None)] }).to_string()
    };
    let good = archive(1, &[deck("Une rame")]);
    for (file, code) in [
        (archive(1, &[deck("Une rame"), deck("")]), "bad_deck"),
        (
            archive(1, &[deck("Une rame"), "{".into()]),
            "not_an_archive",
        ),
        (
            archive(1, &[deck("Une rame"), " ".repeat(5_000_001)]),
            "file_too_large",
        ),
        (archive(2, &[]), "newer_archive"),
        (good[..good.len() / 2].to_vec(), "not_an_archive"),
        (Vec::new(), "not_an_archive"),
    ] {
        assert_eq!(
            refusal(&shelf.send("POST", "/archive", &file))["code"],
            code
        );
        assert_eq!(shelf.get("")["bytes"], empty, "{code}");
    }
    assert_eq!(accepted(&shelf.send("POST", "/archive", &good))["added"], 1);
}
