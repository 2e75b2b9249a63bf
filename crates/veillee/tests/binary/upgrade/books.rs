use rusqlite::{Connection, OpenFlags};
use testkit::{Value, items, json};

use super::old::{Old, fixture};
use super::served::{pages, text};

on_both!(
    a_book_that_had_not_fallen_behind_reads_as_it_did,
    a_book_gets_the_words_that_it_lacked_and_keeps_its_corrections,
    a_photo_lasts_as_long_as_the_book_that_alone_held_it,
);

/// Schema 5 stored a book as it sent it.
fn books_as_stored() -> Vec<(String, Value)> {
    let file = format!("file:{}?immutable=1", fixture("backup.sqlite").display());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let backup = Connection::open_with_flags(file, flags).unwrap();
    let mut select = backup
        .prepare("SELECT id, body FROM items ORDER BY id")
        .unwrap();
    let books = select.query_map([], |row| {
        Ok((row.get(0)?, row.get::<_, String>(1)?.parse().unwrap()))
    });
    books.unwrap().map(Result::unwrap).collect()
}

fn a_book_that_had_not_fallen_behind_reads_as_it_did(old: Old) {
    let served = old.serve();
    let changed = ["behind", "tidied", "renamed", "expired", "half erased"];
    let changed = changed.map(|name| text(&served.names["books"][name]["id"]));
    let (before, now) = (books_as_stored(), served.all_books());
    assert_eq!(before.len(), now.len());
    for (before, now) in before.iter().zip(&now) {
        assert_eq!((&before.0, &before.1["date"]), (&now.0, &now.1["date"]));
        if !changed.contains(&&*before.0) {
            assert_eq!(before, now);
        }
    }
    let link = [("shelf-link", text(&served.names["link"]))];
    let shared = served.site.request("GET", "/api/shared", &link, &[]);
    assert_eq!(shared.json(), served.book("lesson"));
}

fn a_book_gets_the_words_that_it_lacked_and_keeps_its_corrections(old: Old) {
    let served = old.serve();
    assert_eq!(
        pages(&served.book("behind")),
        [
            "Léa: Un dragon enrhumé 🐉 éternua.",
            "Tom: La lune a perdu sa pantoufle."
        ]
    );
    let found = served.get("home", "shelf/items?q=pantoufle");
    assert_eq!(found[0]["id"], served.names["books"]["behind"]["id"]);
    assert_eq!(
        pages(&served.book("expired"))[1],
        "Timéo: Le robot plante des radis."
    );
    assert_eq!(
        pages(&served.book("renamed"))[0],
        "Léa: La citrouille chante."
    );

    let tidied = served.book("tidied");
    assert_eq!(
        [&tidied["title"], &tidied["chapters"][0]["title"]],
        ["Contes du mardi", "Le loup affamé"]
    );
    assert_eq!(
        pages(&tidied),
        [
            "Inès: Le loup a faim.",
            "Malo: Un escargot prend le train.",
            "Nour: Une fée bâille. Puis elle s’endort.",
            // Its owner cut its last word.
            "Basile: Le géant dort.",
        ]
    );
}

fn a_photo_lasts_as_long_as_the_book_that_alone_held_it(old: Old) {
    let served = old.serve();
    let (photo, book) = (&served.names["photo"], served.book("photo"));
    let cards = items(&book["chapters"][0]["passages"][0]["cards"]);
    assert!(cards.iter().any(|card| card["picture"] == *photo));
    let art = format!("/art/builder/character/face?picture={}", text(photo));
    let is_shown = || served.site.get(&art).text().contains("image/jpeg");
    assert!(is_shown());

    let id = text(&served.names["books"]["photo"]["id"]);
    served.must("home", "DELETE", &format!("shelf/items/{id}"), json!(null));
    assert!(is_shown(), "the book is in the bin");
    served.must("home", "DELETE", &format!("shelf/bin/{id}"), json!(null));
    assert!(!is_shown());
}
