//! A book's pages and files, and who hears its voices.

use std::io::{Cursor, Read};

use testkit::{Client, Reply, Value, command, items, json};

use super::books::{gallery, keep, story};
use super::media::{server_with, tone};
use super::{Shelf, accepted, refusal, text};

/// Zoé's and Léo's stories, with a voice on each one's first card. Gives the book's id, and the voices'.
fn recorded(shelf: &Shelf) -> (Client, String, [String; 2]) {
    let mut adult = gallery(shelf, &[]);
    let mut settings = adult.state["you"]["private"]["table"]["settings"].clone();
    settings["recording"] = json!(true);
    adult.must(command!(builder.set_settings, settings = settings));
    let id = keep(shelf, &adult).remove(0);
    let (book, pages) = (story(shelf, &id), shelf.get(&format!("/items/{id}/pages")));
    let voices = [(0, 2), (1, 10)].map(|(seat, page)| {
        let (story, voice) = (
            text(&book["chapters"][seat]["id"]),
            testkit::token()[..32].to_owned(),
        );
        let place = format!(
            "kind=voice&spot={}&seat={seat}",
            text(&pages["pages"][page]["spot"])
        );
        let path = format!("/api/tables/{}/media/{story}/{voice}?{place}", adult.code);
        let hum = tone(300.0, 1);
        accepted(
            &shelf
                .site
                .request("PUT", &path, &[("table-token", token(&adult))], &hum),
        );
        voice
    });
    (adult, id, voices)
}

fn token(device: &Client) -> &str {
    device.token.as_deref().unwrap()
}

fn heard(pages: &Value) -> Vec<String> {
    let clips = items(&pages["pages"])
        .iter()
        .flat_map(|page| items(&page["clips"]));
    clips.map(|clip| text(&clip["voice"])).collect()
}

/// All that a zip holds, its entries' names included.
pub fn unzipped(file: &Reply) -> String {
    let (mut zip, mut all) = (
        zip::ZipArchive::new(Cursor::new(&file.body)).unwrap(),
        Vec::new(),
    );
    for index in 0..zip.len() {
        let mut entry = zip.by_index(index).unwrap();
        all.extend(entry.name_raw());
        entry.read_to_end(&mut all).unwrap();
    }
    String::from_utf8_lossy(&all).into()
}

#[test]
fn a_childs_own_story_has_nothing_of_the_others_in_any_format() {
    let server = server_with(|_| {});
    let shelf = Shelf::new(server.site);
    let (_, id, [zoes, leos]) = recorded(&shelf);
    shelf.must("PUT", &format!("/items/{id}/title"), json!("Zoé et Léo"));
    let story = text(&story(&shelf, &id)["chapters"][1]["id"]);
    for only in ["chapter=1".to_owned(), format!("story={story}")] {
        let file = |format| {
            shelf.send(
                "GET",
                &format!("/items/{id}/file?format={format}&{only}"),
                &[],
            )
        };
        for (file, speaks) in [
            (file("html").text(), true),
            (unzipped(&file("epub")), true),
            (file("txt").text(), false),
        ] {
            assert!(file.contains("Léo") && file.contains(&leos) == speaks);
            assert!(!file.contains("Zoé") && !file.contains("pleuvait") && !file.contains(&zoes));
        }
    }
    for unknown in ["chapter=2", "story=0"] {
        let file = shelf.send(
            "GET",
            &format!("/items/{id}/file?format=html&{unknown}"),
            &[],
        );
        assert_eq!(refusal(&file)["code"], "no_such_item");
    }
}

#[test]
fn a_link_and_its_copies_have_the_voices_only_once_the_owner_allows_it_for_that_link() {
    let server = server_with(|_| {});
    let [shelf, early, late] = [(); 3].map(|()| Shelf::new(server.site));
    let (_, id, voices) = recorded(&shelf);
    let share = |method| shelf.must(method, &format!("/items/{id}/link"), json!(null));
    let follow = |link: &str, path: &str| {
        (server.site).request(
            "GET",
            &format!("/api/shared{path}"),
            &[("shelf-link", link)],
            &[],
        )
    };
    let copy = |link: &str, to: &Shelf| {
        let headers = [("shelf-link", link), ("shelf-key", &to.key)];
        text(
            &accepted(
                &server
                    .site
                    .post("/api/shelf/copies", &headers, &json!(null)),
            )["id"],
        )
    };
    let hears = |link: &str| {
        [
            heard(&accepted(&follow(link, "/pages"))) == voices,
            follow(link, &format!("/media/{}", voices[0])).status == 200,
            follow(link, "/file?format=html")
                .text()
                .contains("audio/mpeg"),
        ]
    };
    let link = text(&share("POST"));
    assert_eq!(hears(&link), [false; 3]);
    let silent = copy(&link, &early);

    shelf.must("PUT", &format!("/items/{id}/link/voices"), json!(true));
    assert_eq!(hears(&link), [true; 3]);
    assert_eq!(
        heard(&late.get(&format!("/items/{}/pages", copy(&link, &late)))),
        voices
    );

    let bound = text(&early.must("POST", "/collections", json!([silent]))["id"]);
    for book in [&silent, &bound] {
        assert!(heard(&early.get(&format!("/items/{book}/pages"))).is_empty());
    }
    let story = text(&story(&early, &silent)["chapters"][0]["id"]);
    assert_eq!(early.get(&format!("/media/{story}")), json!([]));
    assert!(!unzipped(&early.send("GET", "/archive", &[])).contains(".mp3"));

    share("DELETE");
    assert_eq!(hears(&text(&share("POST"))), [false; 3]);
}

#[test]
fn the_host_shows_a_book_to_the_screens_that_see_its_table() {
    let server = server_with(|_| {});
    let shelf = Shelf::new(server.site);
    let (mut adult, id, voices) = recorded(&shelf);
    let (mut screen, mut child) = (adult.admit(&[], false), adult.admit(&[0], false));
    child.say(&json!({ "type": "show_book", "book": null }));
    child.say(&json!({ "type": "ping" }));
    child.next("pong");
    adult.say(&json!({ "type": "show_book", "book": id }));
    assert_eq!(screen.next("show_book")["book"], id);

    let pages = |device: &Client, book: &str| {
        let path = format!("/api/tables/{}/books/{book}/pages", device.code);
        server
            .site
            .request("GET", &path, &[("table-token", token(device))], &[])
    };
    assert_eq!(heard(&accepted(&pages(&screen, &id))), voices);
    let elsewhere = server.site.host("builder");
    adult.must(command!(
        builder.dismiss,
        device = screen.state["you"]["device"]
    ));
    for device in [&screen, &elsewhere] {
        assert_eq!(refusal(&pages(device, &id))["code"], "no_such_item");
    }
}

#[test]
fn a_classs_book_has_its_name_and_marks_its_favourite_and_both_travel() {
    let server = server_with(|_| {});
    let [shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let mut adult = gallery(&shelf, &[]);
    adult.must(adult.act(json!({ "type": "name_best", "seats": [1] })));
    let class = json!([{ "table": adult.code, "token": adult.token, "class": "CE1 B" }]);
    shelf.must("POST", "/class-books", class);
    accepted(&other.import(&shelf.send("GET", "/archive", &[]).body, None));
    for shelf in [shelf, other] {
        let entry = &shelf.get("/items?q=CE1")[0];
        assert_eq!(entry["title"], "CE1 B\u{a0}: nos histoires");
        let pages = shelf.get(&format!("/items/{}/pages", text(&entry["id"])));
        let is_marked = |page: &&Value| {
            items(&page["lines"])
                .iter()
                .any(|line| line["role"] == "favourite")
        };
        let marked = items(&pages["pages"]).iter().filter(is_marked);
        assert_eq!(Vec::from_iter(marked.map(|page| &page["teller"])), ["Léo"]);
    }
}
