use testkit::{command, items, json};

use super::super::books::{keep, story};
use super::super::one_home::attend;
use super::super::{Shelf, accepted, refusal, text};
use super::{Album, card_spot, png, server_with, stored, story_at, telling, tone};

/// The first chapter of each book.
fn albums(shelf: &Shelf) -> Vec<Album> {
    let first = |entry| story(shelf, &text(entry))["chapters"][0]["id"].take();
    let entries = shelf.get("/items");
    let stories = items(&entries).iter().map(|entry| first(&entry["id"]));
    stories
        .map(|id| Album::on_shelf(shelf, &text(&id)))
        .collect()
}

#[test]
fn a_story_that_was_only_spoken_has_its_book_and_its_voice_goes_with_the_last_holder() {
    let mut server = server_with(|_| {});
    let (mut shelf, mut adult) = (Shelf::new(server.site), telling(server.site, true));
    attend(&shelf, &adult);
    Album::at_table(&adult, &story_at(&adult, 0)).record("ending", 300.0);
    adult.must(command!(builder.abandon));
    server.outlive(&adult.code);
    shelf.site = server.site;

    let (book, album) = (
        text(&shelf.get("/items")[0]["id"]),
        albums(&shelf).remove(0),
    );
    assert_eq!(album.list()[0]["removable"], true);

    shelf.must("DELETE", &format!("/items/{book}"), json!(null));
    assert_eq!(album.ask("GET", "", &[]).status, 404);
    shelf.must("POST", &format!("/bin/{book}"), json!(null));
    assert_eq!(album.contents().len(), 1);
    shelf.delete_for_good(&book);
    assert_eq!(stored(&server), 0);
}

#[test]
fn a_full_shelf_refuses_a_voice_and_keeps_the_one_before() {
    let server = server_with(|config| config.limits.shelves.shelf = 20_000);
    let (shelf, adult) = (Shelf::new(server.site), telling(server.site, true));
    attend(&shelf, &adult);
    let album = Album::at_table(&adult, &story_at(&adult, 0));
    let first = album.record("ending", 300.0);
    let longer = album.put("kind=voice&spot=ending&replace=true", &tone(300.0, 6));
    assert_eq!(refusal(&longer)["code"], "shelf_full");
    assert_eq!(album.list()[0]["id"], first);

    let homeless = telling(server.site, true);
    let album = Album::at_table(&homeless, &story_at(&homeless, 0));
    let long = album.put("kind=voice&spot=ending", &tone(300.0, 6));
    assert_eq!(refusal(&long)["code"], "shelves_full");
}

#[test]
fn what_a_shelf_adds_is_its_own_until_it_shares_the_book() {
    let server = server_with(|_| {});
    let [teacher, home, friend] = [(); 3].map(|()| Shelf::new(server.site));
    let mut adult = telling(server.site, true);
    let (leo, id) = (adult.admit(&[1], false), story_at(&adult, 0));
    let spoken = Album::at_table(&adult, &id).record("ending", 300.0);
    let book = keep(&teacher, &adult).remove(0);
    keep(&home, &leo);
    Album::on_shelf(&teacher, &id).record("whole", 400.0);
    let leos = Album::on_shelf(&home, &id);
    assert_eq!(leos.list().len(), 1);
    assert_eq!(refusal(&leos.remove(&spoken))["code"], "not_allowed");
    assert_eq!(
        Album::on_shelf(&friend, &id).ask("GET", "", &[]).status,
        404
    );

    let link = text(&teacher.must("POST", &format!("/items/{book}/link"), json!(null)));
    teacher.must("PUT", &format!("/items/{book}/link/voices"), json!(true));
    let headers = [("shelf-link", &*link), ("shelf-key", &friend.key)];
    let copy = accepted(
        &server
            .site
            .post("/api/shelf/copies", &headers, &json!(null)),
    );
    teacher.delete_for_good(&book);
    assert_eq!(Album::on_shelf(&friend, &id).contents().len(), 2);
    friend.delete_for_good(&text(&copy["id"]));
    assert_eq!(stored(&server), 1);
}

#[test]
fn a_frozen_book_keeps_the_voices_that_it_had_unless_they_are_taken_out() {
    let server = server_with(|_| {});
    let (home, mut adult) = (Shelf::new(server.site), telling(server.site, true));
    let leo = adult.admit(&[1], false);
    let album = Album::at_table(&adult, &story_at(&adult, 0));
    let early = album.record("ending", 300.0);
    keep(&home, &leo);
    adult.must(command!(
        builder.dismiss,
        device = leo.state["you"]["device"]
    ));
    album.record("whole", 400.0);
    let frozen = albums(&home).remove(0);
    assert_eq!(frozen.contents(), album.contents()[..1]);
    accepted(&album.remove(&early));
    assert!(frozen.list().is_empty());
}

#[test]
fn they_travel_in_an_archive_once_and_a_later_one_brings_the_rest() {
    let servers = [(); 2].map(|()| server_with(|_| {}));
    let [here, there] = servers.each_ref().map(|server| Shelf::new(server.site));
    let adult = telling(here.site, true);
    let album = Album::at_table(&adult, &story_at(&adult, 0));
    album.record(&card_spot(&adult, 0, 2), 300.0);
    accepted(&album.put("kind=drawing&spot=ending", &png(40, 30)));
    keep(&here, &adult);
    let carry = |from: &Shelf, to: &Shelf| {
        accepted(&to.import(&from.send("GET", "/archive", &[]).body, None))["added"].take()
    };
    assert_eq!(carry(&here, &there), 1);
    assert_eq!(albums(&there)[0].contents(), album.contents());

    album.record(&card_spot(&adult, 0, 3), 400.0);
    assert_eq!([carry(&here, &there), carry(&there, &here)], [0, 0]);
    assert_eq!(albums(&there)[0].contents(), album.contents());
    assert_eq!(servers.each_ref().map(stored), [3, 3]);

    let small = server_with(|config| config.limits.shelves.shelf = 40_000);
    let (full, file) = (
        Shelf::new(small.site),
        here.send("GET", "/archive", &[]).body,
    );
    let other = telling(small.site, true);
    attend(&full, &other);
    accepted(
        &Album::at_table(&other, &story_at(&other, 0))
            .put("kind=voice&spot=whole", &tone(200.0, 6)),
    );
    assert_eq!(refusal(&full.import(&file, None))["code"], "shelf_full");
    assert_eq!((full.titles("").len(), stored(&small)), (1, 1));
}
