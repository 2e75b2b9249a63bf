use testkit::{command, json};

use super::old::Old;
use super::served::pages;

on_both!(
    la_fabrique_goes_on_and_its_books_follow,
    an_unfinished_tale_goes_on_and_has_a_book_of_whole_words,
    a_damaged_table_is_refused_and_holds_up_no_other,
);

fn la_fabrique_goes_on_and_its_books_follow(old: Old) {
    let served = old.serve();
    let mut adult = served.join("behind").unwrap();
    adult.must(adult.write_on(" Atchoum."));
    let book = served.book("behind");
    assert_eq!(
        pages(&book)[0],
        "Léa: Un dragon enrhumé 🐉 éternua. Atchoum."
    );
    assert_eq!(served.keep("home", "behind"), [book]);
    adult.must(command!(builder.start));

    let mut adult = served.join("renamed").unwrap();
    adult.must(adult.write_on(" une écharpe."));
    adult.must(adult.act(json!({ "type": "name_feeling", "words": "la joie" })));
    adult.must(adult.act(json!({ "type": "end_story" })));
    let games = served.keep("home", "renamed");
    assert_eq!(games[0], served.book("renamed"));
    assert_eq!(pages(&games[1]), ["Zoé: Un hibou tricote une écharpe."]);

    assert_eq!(
        pages(&served.keep("home", "abandoned")[0]),
        ["Jade: Le pirate cherche ses lunettes"]
    );
}

fn an_unfinished_tale_goes_on_and_has_a_book_of_whole_words(old: Old) {
    let served = old.serve();
    let mut teller = served.join("interrupter").unwrap();
    let told = "Ada: Il pleut sur la colline. Le meunier est épuisé par le vent. | Bob: Il rentre chez lui.";
    let book = &served.keep("home", "unfinished")[0];
    assert_eq!(pages(book), [told]);
    assert_eq!(
        book["chapters"][0]["passages"][0]["interrupters"],
        json!(["Bob"])
    );

    teller.until(|state| state["play"]["typed"]["writable"] == true);
    let (seat, typed) = (teller.seat(), teller.state["play"]["typed"].clone());
    teller.say(&json!({
        "type": "write", "seat": seat, "floor": typed["floor"], "from": typed["taken"], "text": "Il dort.\n",
    }));
    teller.until(|state| state["play"]["typed"]["taken"] != typed["taken"]);
    assert_eq!(
        pages(&served.keep("friend", "interrupter")[0]),
        [format!("{told}\nIl dort.")]
    );
}

fn a_damaged_table_is_refused_and_holds_up_no_other(old: Old) {
    let served = old.serve();
    assert_eq!(
        served.join("damaged").unwrap_err()["problem"]["code"],
        "table_damaged"
    );
    assert_eq!(
        served.join("senseless").unwrap_err()["problem"]["code"],
        "table_damaged"
    );
    assert!(served.join("tale").unwrap().is_over());
}
