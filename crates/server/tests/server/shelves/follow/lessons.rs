use std::collections::HashSet;

use testkit::{Client, Value, command, items, json};

use super::super::{card, refusal};
use super::{Teacher, tell};
use crate::support::Server;

fn dealt(adult: &Client) -> HashSet<u64> {
    let boards = items(&adult.workshop()["view"]["boards"]).iter();
    boards
        .flat_map(|board| items(&board["slots"]))
        .filter_map(Value::as_u64)
        .collect()
}

fn tell_all(adult: &mut Client) {
    for seat in 0..items(&adult.workshop()["stories"]).len() {
        tell(adult, seat, "Fin.", "");
    }
}

#[test]
fn recent_cards_are_left_out_until_the_deck_runs_short() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé", "Tom"]);
    let six = |kind| (0..6).map(move |number| card(kind, &format!("Carte {number}"), None));
    let kinds = ["time", "place", "character", "problem", "solution"];
    let cards: Vec<Value> = kinds.into_iter().flat_map(six).collect();
    let deck = teacher.0.deck("Petit", "builder", &cards);
    let lesson = teacher.lesson(json!({ "fresh_cards": true, "built_in": false, "decks": [deck] }));
    let mut games = Vec::new();
    for _ in 0..2 {
        let mut adult = teacher.open_tables(&children, &lesson).remove(0);
        assert_eq!(
            items(&adult.workshop()["packs"]).len(),
            2,
            "the deck and the feelings"
        );
        games.push(dealt(&adult));
        tell_all(&mut adult);
        adult.must(command!(builder.start));
        games.push(dealt(&adult));
        tell_all(&mut adult);
    }
    // Three games of two take all six cards of each category.
    assert_eq!(
        games[..3].iter().flatten().collect::<HashSet<_>>().len(),
        30
    );
    assert_eq!(games[3], games[0], "the oldest come back first");
}

#[test]
fn chosen_cards_are_played_with_others_only_where_they_are_too_few() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let children = teacher.add(&["Zoé", "Tom"]);
    let cards = [
        card("character", "Mamie", None),
        card("place", "Chez nous", None),
    ];
    let [deck, deleted] =
        ["Famille", "Vieux"].map(|title| teacher.0.deck(title, "builder", &cards));
    let lesson = teacher.lesson(json!({
        "decks": [deck, deleted], "targets": [" parce  que", "Parce que", "", "ogre"],
        "cards": [
            { "kind": "character", "label": "Mamie" }, { "kind": "character", "label": "Un roi" },
            { "kind": "place", "label": "Chez nous" }, { "kind": "time", "label": "Inconnue" },
        ],
    }));
    teacher
        .0
        .must("DELETE", &format!("/items/{deleted}"), json!(null));
    tell_all(&mut teacher.open_tables(&children, &lesson)[0]);

    let stories = [0, 1].map(|child| teacher.filed(&children[child]).remove(0));
    let labels = |slot: usize| {
        HashSet::from(
            stories
                .each_ref()
                .map(|story| story["cards"][slot]["label"]["fr"].as_str().unwrap()),
        )
    };
    assert_eq!(labels(2), HashSet::from(["Mamie", "Un roi"]));
    assert!(labels(1).contains("Chez nous") && labels(1).len() == 2);
    assert_eq!(stories[0]["targets"], json!(["parce que", "ogre"]));

    let bare = teacher.lesson(json!({ "built_in": false, "decks": [deck] }));
    let game =
        json!({ "children": children, "lesson": bare, "lang": "fr", "token": testkit::token() });
    assert_eq!(
        refusal(&teacher.ask("POST", "/tables", game))["error"]["code"],
        "deck_too_small"
    );
    assert_eq!(items(&teacher.get("")["tables"]).len(), 1);
}

#[test]
fn a_class_is_shared_evenly_among_tables_and_the_youngest_starts() {
    let server = Server::start();
    let teacher = Teacher::new(server.site, "École");
    let (children, lesson) = (teacher.add(&["Zoé"; 13]), teacher.lesson(json!({})));
    for (child, year) in [(1, 2019), (2, 2020), (3, 2018)] {
        let born = json!({ "name": "Tom", "picture": "owl", "born": { "year": year, "month": 6 } });
        teacher.must("PUT", &format!("/children/{}", children[child]), born);
    }
    let mut tables = teacher.open_tables(&children, &lesson);
    let seated = tables
        .iter()
        .map(|adult| items(&adult.state["room"]["seats"]).len());
    assert_eq!(seated.collect::<Vec<_>>(), [5, 4, 4]);
    tables[0].must(command!(builder.start));
    assert_eq!(
        tables[0].workshop()["view"]["phase"],
        json!({ "type": "tell", "seat": 2 })
    );
}
