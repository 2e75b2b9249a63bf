use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;

use testkit::{PATIENCE, Party, command, items, json};

use super::{Shelf, accepted, card, refusal, shows_photo, text};
use crate::support::Server;

#[test]
fn search_looks_in_titles_and_cards_whatever_the_accents() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let id = shelf.deck("La mer", "tale", &[card("item", "Un Œuf doré", None)]);
    shelf.deck("Forêt", "tale", &[]);
    assert_eq!(shelf.titles("FORET"), ["Forêt"]);
    assert_eq!(shelf.titles("dore+oeuf+mer"), ["La mer"]);
    assert!(shelf.titles("%25").is_empty());
    shelf.must("PUT", &format!("/items/{id}/title"), json!("Plage"));
    assert_eq!(shelf.titles("plage"), ["Plage"]);
}

#[test]
fn a_faulty_or_stale_change_is_refused_whole() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let path = format!("/decks/{}", shelf.deck("Mer", "tale", &[]));
    let change = |cards| shelf.ask("PUT", &path, json!({ "revision": 1, "cards": cards }));
    let good = card("item", "Une rame", None);
    let faulty = refusal(&change(vec![
        card("item", &"é".repeat(61), None),
        good.clone(),
        card("time", "Hier", None),
    ]));
    let rows: Vec<_> = items(&faulty["faults"])
        .iter()
        .map(|fault| &fault["row"])
        .collect();
    assert_eq!(rows, [1, 3]);
    let too_many = refusal(&change(vec![good.clone(); 2001]));
    assert_eq!(too_many["faults"][0]["cause"]["max"], 2000);
    accepted(&change(vec![good.clone(); 2000]));
    assert_eq!(refusal(&change(vec![good]))["code"], "item_changed");
}

#[test]
fn a_body_past_its_limit_is_refused_before_it_is_sent() {
    let server = Server::start();
    let key = Shelf::new(server.site).key;
    for (path, limit) in [
        ("pictures", 20_000_000),
        ("decks", 5_000_000),
        ("sheets", 200_000_000),
        ("archive", 200_000_000),
    ] {
        let mut socket = TcpStream::connect(server.site.0).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        let head = format!(
            "POST /api/shelf/{path} HTTP/1.1\r\nhost: x\r\nconnection: close\r\nshelf-key: {key}"
        );
        write!(socket, "{head}\r\ncontent-length: {}\r\n\r\n", limit + 1).unwrap();
        let mut reply = Vec::new();
        BufReader::new(socket).read_until(b'}', &mut reply).unwrap();
        let reply = String::from_utf8(reply).unwrap();
        assert!(
            reply.starts_with("HTTP/1.1 413") && reply.contains(&format!(":{limit}}}")),
            "{reply}"
        );
    }
}

#[test]
fn a_full_shelf_says_so_and_deleting_makes_room() {
    let server = Server::with(|config| {
        config.limits.shelves = store::Quota {
            shelf: 12_000,
            all: 30_000,
        }
    });
    let [shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let cards = vec![card("item", "Une rame", None); 50];
    let deck = json!({ "title": "Mer", "game": "tale", "cards": cards });
    let id = text(&shelf.must("POST", "/decks", deck.clone())["id"]);
    let again = refusal(&shelf.ask("POST", "/decks", deck.clone()));
    assert_eq!(again, json!({ "code": "shelf_full", "max_bytes": 12_000 }));
    let frozen = shelf.send("POST", &format!("/decks/{id}/pack"), &[]);
    assert_eq!(refusal(&frozen)["code"], "shelf_full");
    let elsewhere = refusal(&other.ask("POST", "/decks", deck.clone()));
    assert_eq!(
        elsewhere,
        json!({ "code": "shelves_full", "max_bytes": 15_000 })
    );
    shelf.delete_for_good(&id);
    other.must("POST", "/decks", deck);
}

#[test]
fn a_deck_travels_as_one_file_and_its_photo_goes_when_it_is_deleted() {
    let servers = [(); 2].map(|()| Server::start());
    let [here, there] = servers.each_ref().map(|server| Shelf::new(server.site));
    let photo = here.photo(1);
    let cards = [card("character", "Mamie", Some(&photo))];
    let id = here.deck("Famille", "tale", &cards);
    let file = here
        .send("GET", &format!("/items/{id}/file?format=veillee"), &[])
        .body;
    let preview = accepted(&there.send("POST", "/sheets", &file));
    assert_eq!(
        (&preview["title"], &preview["cards"]),
        (&json!("Famille"), &json!(cards))
    );
    assert!(shows_photo(there.site, &photo) && shows_photo(here.site, &photo));
    here.delete_for_good(&id);
    assert!(!shows_photo(here.site, &photo));
}

#[test]
fn a_table_takes_only_its_own_games_decks_from_its_host_and_counts_their_blanks() {
    let server = Server::start();
    let (shelf, mut party) = (Shelf::new(server.site), Party::seated(server.site, 2));
    let mut blank = card("item", "", None);
    blank["blank"] = json!(true);
    let [tale, builder] = [
        shelf.deck("Conte", "tale", &[blank]),
        shelf.deck("Fabrique", "builder", &[]),
    ]
    .map(|id| shelf.must("POST", &format!("/decks/{id}/pack"), json!(null)));
    let choose = |own| command!(tale.choose_decks, decks = ["tale"], own = own);
    assert_eq!(party[1].refused(choose(vec![&tale]))["code"], "not_host");
    assert_eq!(
        party[0].refused(choose(vec![&builder]))["code"],
        "no_such_deck"
    );
    assert_eq!(
        party[0].refused(choose(vec![&tale; 9]))["refusal"]["code"],
        "too_many_decks"
    );
    party[0].must(choose(vec![&tale, &tale]));
    assert_eq!(party[0].state["setup"]["story_blanks"], 8);
}
