//! A story has one home, so no book can fall behind it, and nothing that befalls a table loses it.

use testkit::{Client, Party, Value, command, items, json};

use super::books::{gallery, keep, plain, story, tell_all};
use super::{Shelf, text};
use crate::family::undo;
use crate::support::Server;

/// What a browser says once, when it sits down.
pub fn attend(shelf: &Shelf, device: &Client) {
    shelf.must(
        "PUT",
        &format!("/tables/{}", device.code),
        json!(device.token),
    );
}

/// The books on a shelf, the last changed first.
fn books(shelf: &Shelf) -> Vec<Value> {
    let entries = shelf.get("/items");
    items(&entries)
        .iter()
        .map(|entry| story(shelf, &text(&entry["id"])))
        .collect()
}

/// Each chapter's tellers and first passage.
fn chapters(book: &Value) -> Vec<(String, String)> {
    let chapter = |chapter: &Value| {
        (
            text(&chapter["tellers"][0]),
            text(&chapter["passages"][0]["text"]),
        )
    };
    items(&book["chapters"]).iter().map(chapter).collect()
}

fn told(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs
        .iter()
        .map(|&(teller, words)| (teller.into(), words.into()))
        .collect()
}

/// Adds to a story of any game, as a device that has only just come back would.
pub fn add_words(device: &mut Client, game: u32, seat: u16, words: &str) -> Option<Value> {
    device.say(&json!({ "type": "read_story", "game": game, "seat": seat }));
    let story = device.next("story");
    let end = text(&story["text"]).chars().count();
    let splice = json!({ "start": end, "end": end, "text": words });
    let write = command!(
        builder.write,
        game = game,
        seat = seat,
        revision = story["revision"],
        splice = splice
    );
    device.ask_as(&testkit::token(), &write).unwrap()
}

pub fn type_on(teller: &mut Client, words: &str) {
    let typed = teller.state["play"]["typed"].clone();
    let keys = json!({ "type": "write", "seat": teller.seat(), "floor": typed["floor"], "from": typed["taken"], "text": words });
    teller.say(&keys);
}

fn typed_tale(server: &Server) -> Party {
    let mut party = Party::seated(server.site, 2);
    party[0].must(command!(tale.set_medium, medium = "typed"));
    party.start();
    party
}

#[test]
fn what_is_typed_in_the_gallery_is_in_the_book_unasked_and_after_the_next_deal() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut adult = gallery(&shelf, &[]);
    attend(&shelf, &adult);
    assert_eq!(add_words(&mut adult, 1, 1, "Un loup."), None);
    adult.must(command!(builder.start));
    let books = books(&shelf);
    assert_eq!(books.len(), 1, "a game with nothing told has no book yet");
    assert_eq!(
        chapters(&books[0]),
        told(&[("Zoé", "Il pleuvait."), ("Léo", "Un loup.")])
    );
}

#[test]
fn a_tales_book_follows_an_undo() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut party = typed_tale(&server);
    attend(&shelf, &party[0]);
    let passages = || {
        let book = books(&shelf).remove(0);
        let told = |passage: &Value| (text(&passage["text"]), items(&passage["cards"]).len());
        Vec::from_iter(items(&book["chapters"][0]["passages"]).iter().map(told))
    };
    type_on(&mut party[0], "Il pleuvait fort.");
    party[0].play("play_card");
    party.sync();
    party[1].play("interrupt");
    type_on(&mut party[1], " Soudain tout cessa. Et");
    party[0].until(|state| state["play"]["typed"]["open"] == "Et");
    assert_eq!(passages().len(), 2);
    undo(&mut party);
    assert_eq!(passages(), [("Il pleuvait fort.".into(), 1)]);

    let action =
        json!({ "type": "challenge", "turn": party[1].view()["turn"], "reason": "last_card" });
    party[1].must(command!(tale.act, seat = 1, action = action));
    party[0].play("give_in");
    assert_eq!(passages(), [("Il pleuvait fort.".into(), 0)]);
    undo(&mut party);
    assert_eq!(passages(), [("Il pleuvait fort.".into(), 1)]);
}

#[test]
fn a_spoken_tales_book_follows_an_undo() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut party = Party::playing(server.site, 2);
    attend(&shelf, &party[0]);
    party[0].play("play_card");
    let one_card = books(&shelf).remove(0)["chapters"][0]["passages"].take();
    party[0].play("play_card");
    assert_ne!(books(&shelf)[0]["chapters"][0]["passages"], one_card);
    undo(&mut party);
    assert_eq!(books(&shelf)[0]["chapters"][0]["passages"], one_card);
}

#[test]
fn only_a_retitled_chapters_title_is_the_books_own() {
    let server = Server::start();
    let [shelf, other] = [(); 2].map(|()| Shelf::new(server.site));
    let mut adult = gallery(&shelf, &[]);
    let [id, others] = [&shelf, &other].map(|shelf| keep(shelf, &adult).remove(0));
    let item = shelf.get(&format!("/items/{id}"));
    let untitled = item["work"]["chapters"][1]["title"].clone();
    let words = json!([{ "title": "La pluie", "texts": ["Il pleuvait."] }, { "title": untitled, "texts": [""] }]);
    let correction =
        json!({ "revision": item["revision"], "title": "Nos histoires", "chapters": words });
    shelf.must("PUT", &format!("/stories/{id}"), correction);
    add_words(&mut adult, 1, 1, "Un loup.");
    add_words(&mut adult, 1, 0, " Fort.");

    let [book, others] = [story(&shelf, &id), story(&other, &others)];
    assert_eq!(
        chapters(&book),
        told(&[("Zoé", "Il pleuvait. Fort."), ("Léo", "Un loup.")])
    );
    assert_eq!(book["chapters"][0]["title"], "La pluie");
    assert_ne!(others["chapters"][0]["title"], "La pluie");
}

#[test]
fn a_story_keeps_the_name_that_it_was_told_under() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let mut adult = gallery(&shelf, &[]);
    attend(&shelf, &adult);
    adult.must(command!(room.rename, seat = 0, name = "Léa"));
    server.restart();
    (shelf.site, adult) = (server.site, adult.again(server.site));
    add_words(&mut adult, 1, 0, " Fort.");
    assert_eq!(adult.workshop()["stories"][0]["teller"], "Zoé");
    adult.must(command!(builder.start));
    adult.must(command!(room.rename, seat = 1, name = "Léon"));
    tell_all(&mut adult);
    let tellers: Vec<Value> = items(&shelf.get("/items"))
        .iter()
        .map(|book| book["tellers"].clone())
        .collect();
    assert_eq!(tellers, [json!(["Léa", "Léon"]), json!(["Zoé", "Léo"])]);

    let mut party = typed_tale(&server);
    type_on(&mut party[0], "Un roi dort.");
    party[0].play("pass");
    party[0].must(command!(room.rename, seat = 0, name = "Ada"));
    party[0].must(command!(tale.direct, action = "stop"));
    let tale = story(&shelf, &keep(&shelf, &party[0])[0]);
    assert_eq!(tale["chapters"][0]["passages"][0]["teller"], "Player 0");
}

#[test]
fn a_class_has_one_book_of_every_story_told() {
    let server = Server::start();
    let shelf = Shelf::new(server.site);
    let mut unfinished = server.site.workshop(&["Ada", "Bob"]);
    let ask = |tables: &[&Client]| {
        let table = |adult: &&Client| json!({ "table": adult.code, "token": adult.token });
        shelf.must("POST", "/class-books", tables.iter().map(table).collect())
    };
    assert_eq!(
        (ask(&[&unfinished]), books(&shelf)),
        (Value::Null, Vec::new())
    );
    let mut twice = gallery(&shelf, &[]);
    twice.must(command!(builder.start));
    add_words(&mut twice, 2, 1, "Encore.");
    tell_all(&mut twice);
    add_words(&mut unfinished, 1, 0, "Un début");

    let [first, second] = [(); 2].map(|()| ask(&[&twice, &unfinished]));
    assert_eq!(first["id"], second["id"]);
    let mut all = vec![
        ("Zoé", "Il pleuvait."),
        ("Léo", ""),
        ("Zoé", ""),
        ("Léo", "Encore."),
        ("Ada", "Un début"),
    ];
    assert_eq!(chapters(&second["work"]), told(&all));
    add_words(&mut unfinished, 1, 1, "Plus tard.");
    all.push(("Bob", "Plus tard."));
    assert_eq!(chapters(&story(&shelf, &text(&first["id"]))), told(&all));

    let stranger = Shelf::new(server.site);
    let guess = json!([{ "table": twice.code, "token": testkit::token() }]);
    assert_eq!(stranger.must("POST", "/class-books", guess), Value::Null);
}

#[test]
fn words_join_their_story_after_a_new_game_has_started_or_theirs_was_given_up() {
    let mut server = Server::start();
    let mut shelf = Shelf::new(server.site);
    let mut adult = gallery(&shelf, &[]);
    attend(&shelf, &adult);
    let mut leos_phone = adult.admit(&[1], false);
    adult.must(command!(builder.start));
    adult.must(command!(builder.abandon));
    assert_eq!(add_words(&mut adult, 2, 0, "Abandonnée."), None);
    adult.must(command!(builder.start));
    server.restart();
    shelf.site = server.site;
    (adult, leos_phone) = (adult.again(server.site), leos_phone.again(server.site));

    assert_eq!(add_words(&mut leos_phone, 1, 1, "Hors ligne."), None);
    assert_eq!(add_words(&mut adult, 2, 0, " Reprise."), None);
    let mut books: Vec<_> = books(&shelf).iter().map(chapters).collect();
    books.sort();
    let first = told(&[("Zoé", "Il pleuvait."), ("Léo", "Hors ligne.")]);
    assert_eq!(books, [told(&[("Zoé", "Abandonnée. Reprise.")]), first]);
    assert_eq!(adult.workshop()["stories"][0]["text"], "");

    let mut stranger = server.site.visit(&adult.code);
    for (device, code) in [
        (&mut leos_phone, "not_your_seat"),
        (&mut stranger, "not_seated"),
    ] {
        device.say(&json!({ "type": "read_story", "game": 1, "seat": 0 }));
        assert_eq!(device.next("error")["problem"]["code"], code);
    }
}

#[test]
fn a_word_that_was_interrupted_stays_whole_and_the_book_says_who_interrupted() {
    let server = Server::start();
    let (shelf, mut party) = (Shelf::new(server.site), typed_tale(&server));
    type_on(&mut party[0], "Il marcha. Il était épui");
    party[1].until(|state| state["play"]["typed"]["open"] == "Il était épui");
    let mut interrupt = party[1].offer("interrupt").unwrap();
    interrupt["tale"]["words"] = json!({ "at": 20, "text": "épui" });
    party[1].must(interrupt);
    type_on(&mut party[1], "sé. Il dormit. Fin");
    party[1].until(|state| state["play"]["typed"]["open"] == "Fin");
    party[0].must(command!(tale.direct, action = "stop"));

    let id = keep(&shelf, &party[0]).remove(0);
    let passages = story(&shelf, &id)["chapters"][0]["passages"].take();
    let read =
        |passage: &Value| json!([passage["teller"], passage["text"], passage["interrupters"]]);
    assert_eq!(
        Value::from_iter(items(&passages).iter().map(read)),
        json!([
            ["Player 0", "Il marcha. Il était épuisé.", ["Player 1"]],
            ["Player 1", "Il dormit. Fin", null]
        ])
    );
    let file = plain(&shelf, &id, "");
    assert!(
        file.contains(
            "Il était épuisé.\n\n(Interruption de Player 1)\n\nPlayer 1\u{a0}:\n\nIl dormit."
        ),
        "{file}"
    );
}

#[test]
fn an_unfinished_tale_is_on_its_players_shelves_and_outlasts_its_table() {
    let mut server = Server::start();
    let mut party = typed_tale(&server);
    let [mut early, mut late, mut watcher] = [(); 3].map(|()| Shelf::new(server.site));
    attend(&early, &party[0]);
    attend(&watcher, &server.site.visit(&party.code()));
    assert_eq!(books(&early), [""; 0]);
    type_on(&mut party[0], "Un roi dormait. Il");
    party[1].until(|state| state["play"]["typed"]["open"] == "Il");
    attend(&late, &party[1]);

    server.outlive(&party.code());
    (early.site, late.site, watcher.site) = (server.site, server.site, server.site);
    for shelf in [&early, &late] {
        assert_eq!(
            chapters(&books(shelf)[0]),
            told(&[("Player 0", "Un roi dormait.")])
        );
    }
    assert_eq!(books(&watcher), [""; 0]);

    let stories = || {
        server
            .database()
            .query_row("SELECT count(*) FROM episodes", [], |row| {
                row.get::<_, i64>(0)
            })
    };
    for (shelf, left) in [(early, 1), (late, 0)] {
        let id = text(&shelf.get("/items")[0]["id"]);
        shelf.delete_for_good(&id);
        assert_eq!(
            stories().unwrap(),
            left,
            "a story goes with the last book that has it"
        );
    }
}

#[test]
fn the_sentence_being_typed_joins_a_tale_that_everyone_has_left() {
    let server = Server::impatient();
    let (mut party, shelf) = (typed_tale(&server), Shelf::new(server.site));
    attend(&shelf, &party[1]);
    let tale = "Un roi dormait. Il rêvait de neige.";
    type_on(&mut party[0], tale);
    party[1].until(|state| state["play"]["typed"]["open"] == "Il rêvait de neige.");
    drop(party);
    testkit::eventually(|| chapters(&books(&shelf)[0]) == told(&[("Player 0", tale)]));
}

#[test]
fn a_book_that_was_deleted_stays_deleted_and_a_childs_device_gets_none_unasked() {
    let server = Server::start();
    let [shelf, childs] = [(); 2].map(|()| Shelf::new(server.site));
    let mut adult = gallery(&shelf, &[]);
    let phone = adult.admit(&[1], false);
    attend(&shelf, &adult);
    attend(&childs, &phone);
    shelf.must(
        "DELETE",
        &format!("/items/{}", keep(&shelf, &adult)[0]),
        json!(null),
    );
    add_words(&mut adult, 1, 1, "Un loup.");
    adult.admit(&[], true);
    attend(&shelf, &adult);
    assert_eq!((books(&shelf).len(), books(&childs).len()), (0, 0));
    assert_eq!(keep(&childs, &phone).len(), 1);
}

#[test]
fn a_save_sends_what_changed_and_only_to_those_who_were_let_in() {
    let server = Server::start();
    let mut adult = server.site.workshop(&["Léa", "Tom"]);
    let (mut screen, mut outsider) = (adult.admit(&[], false), server.site.visit(&adult.code));
    let mut bytes_of_a_save = |adult: &mut Client| {
        screen.until(|state| state["seq"] == adult.seq());
        screen.heard.clear();
        adult.must(adult.write_on("Zanzibar"));
        screen.until(|state| state["seq"] == adult.seq());
        assert_eq!(screen.workshop()["stories"], adult.workshop()["stories"]);
        screen
            .heard
            .iter()
            .map(|message| message.to_string().len())
            .sum::<usize>()
    };
    let short = bytes_of_a_save(&mut adult);
    for _ in 0..8 {
        adult.must(adult.write_on(&"bla ".repeat(3000)));
    }
    let long = bytes_of_a_save(&mut adult);
    assert!(short < 200 && long < short + 20, "{short} then {long}");
    outsider.until(|state| state["seq"] == adult.seq());
    assert!(!Value::from(outsider.heard).to_string().contains("Zanzibar"));
}

#[test]
fn a_move_and_its_story_are_stored_together_or_not_at_all() {
    let server = Server::start();
    let mut adult = server.site.workshop(&["Léa"]);
    adult.must(adult.write_on("Un loup."));
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON episodes BEGIN SELECT nonsense(); END";
    server.database().execute_batch(refuse).unwrap();
    let (before, write) = (adult.seq(), adult.write_on(" Il dort."));
    assert_eq!(adult.refused(write.clone())["code"], "storage_failed");
    let again = adult.again(server.site);
    assert_eq!(
        (again.seq(), &again.workshop()["stories"][0]["text"]),
        (before, &json!("Un loup."))
    );

    server
        .database()
        .execute_batch("DROP TRIGGER refuse")
        .unwrap();
    adult.must(write);
    assert_eq!(
        adult.again(server.site).workshop()["stories"][0]["text"],
        "Un loup. Il dort."
    );
}

#[test]
fn a_tale_that_is_stored_move_by_move_is_the_one_that_its_whole_page_gives() {
    use rand::SeedableRng;
    for (seed, medium) in (0..6).zip(["typed", "typed", "spoken"].into_iter().cycle()) {
        let mut server = Server::with(|config| config.seed = Some(seed));
        let (mut shelf, mut party) = (Shelf::new(server.site), Party::seated(server.site, 3));
        party[0].must(command!(tale.set_medium, medium = medium));
        party.start();
        let rng = &mut rand_chacha::ChaCha8Rng::seed_from_u64(seed);
        let sentences = [
            "Le roi vit l’épée. Il épui",
            "sa la forêt",
            ". Un loup rit.\nPuis",
            " une porte grinça. ",
        ];
        for (turn, words) in (0..60).zip(sentences.into_iter().cycle()) {
            let player = &mut party[turn % 3];
            *player = player.again(server.site);
            if medium == "typed" {
                type_on(player, words);
            }
            if let Some(command) = player.choose(rng).filter(|_| !player.is_over()) {
                player.ask_as(&testkit::token(), &command).unwrap();
            }
        }
        party[0]
            .ask_as(&testkit::token(), &command!(tale.direct, action = "pause"))
            .unwrap();
        let id = keep(&shelf, &party[0]).remove(0);
        let passages = |shelf: &Shelf| story(shelf, &id)["chapters"][0]["passages"].take();
        let piecemeal = passages(&shelf);
        assert!(items(&piecemeal).len() > 2, "seed {seed}");

        // After a restart, the next change to the story stores all of it afresh.
        server.restart();
        shelf.site = server.site;
        let mut latecomer = server.site.visit(&party.code());
        latecomer.sit("Tard");
        let deal_in = command!(tale.deal_in, seat = latecomer.seat());
        server
            .database()
            .execute("DELETE FROM episodes", [])
            .unwrap();
        party[0].again(server.site).must(deal_in);
        assert_eq!(passages(&shelf), piecemeal, "seed {seed}");
    }
}
