//! The book of a device that was removed from its table.

use testkit::{Client, Party, command, items, json};

use super::books::{gallery, keep, plain};
use super::one_home::{add_words, attend, type_on};
use super::{Shelf, accepted, text};
use crate::support::Server;

fn settle(teller: &mut Client, words: &str) {
    let taken = teller.state["play"]["typed"]["taken"].clone();
    type_on(teller, words);
    teller.until(|state| state["play"]["typed"]["taken"] != taken);
}

#[test]
fn a_removed_players_book_and_its_copies_gain_nothing_until_they_are_dealt_in_again() {
    let server = Server::start();
    let mut party = Party::seated(server.site, 3);
    let [hosts, players, theirs, second] = [(); 4].map(|()| Shelf::new(server.site));
    attend(&hosts, &party[0]);
    attend(&theirs, &party[2]);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    party.start();
    settle(&mut party[0], "Un roi dort. U");
    let only_book = |shelf: &Shelf| text(&shelf.get("/items")[0]["id"]);
    keep(&players, &party[1]);
    let link = text(&theirs.must(
        "POST",
        &format!("/items/{}/link", only_book(&theirs)),
        json!(null),
    ));
    let headers = [("shelf-link", &*link), ("shelf-key", &second.key)];
    accepted(
        &server
            .site
            .post("/api/shelf/copies", &headers, &json!(null)),
    );
    let have = |words: &str| {
        [&hosts, &players, &theirs, &second]
            .map(|shelf| plain(shelf, &only_book(shelf), "").contains(words))
    };

    party[0].must(command!(room.leave, seat = 2));
    settle(&mut party[0], "Un secret. U");
    assert!(keep(&Shelf::new(server.site), &party[2]).is_empty());
    let seat = party[2].sit("Encore");
    assert_eq!(
        (have("Un roi dort."), have("secret")),
        ([true; 4], [true, true, false, false])
    );

    party[0].must(command!(tale.deal_in, seat = seat));
    settle(&mut party[0], "Une suite. U");
    assert_eq!(have("suite"), [true, true, true, false]);
    assert_eq!(items(&theirs.get("/items")).len(), 1);
}

#[test]
fn a_dismissed_devices_books_of_every_game_gain_nothing_until_it_is_let_back_in() {
    let server = Server::start();
    let [teachers, leos] = [(); 2].map(|()| Shelf::new(server.site));
    let mut adult = gallery(&teachers, &[]);
    let mut phone = adult.admit(&[1], false);
    adult.must(command!(builder.start));
    add_words(&mut adult, 2, 0, "Avant.");
    let books = [
        (&teachers, keep(&teachers, &adult)),
        (&leos, keep(&leos, &phone)),
    ];
    let have = |words: &str| {
        (books.each_ref()).map(|(shelf, ids)| {
            ids.iter()
                .filter(|id| plain(shelf, id, "").contains(words))
                .count()
        })
    };
    let stories = || -> u32 {
        let count = "SELECT count(*) FROM stories";
        server
            .database()
            .query_row(count, [], |row| row.get(0))
            .unwrap()
    };

    let device = phone.state["you"]["device"].clone();
    adult.must(command!(builder.abandon));
    adult.must(command!(builder.dismiss, device = device));
    for game in [1, 2] {
        add_words(&mut adult, game, 0, " Après.");
    }
    assert_eq!(
        [have("Il pleuvait."), have("Avant."), have("Après.")],
        [[1, 1], [1, 1], [2, 0]]
    );

    phone.must(command!(builder.knock));
    adult.must(command!(
        builder.admit,
        device = device,
        seats = [1],
        shared = false
    ));
    assert_eq!((have("Après."), stories()), ([2, 2], 4));
}
