use testkit::{Value, items, json};

use super::old::{Old, recorded};
use super::served::{Served, pages, text};
use crate::fixtures::difference;

on_both!(
    marks_notes_transcripts_and_counts_are_as_they_were,
    what_was_corrected_or_counted_under_other_rules_is_counted_again,
    a_story_that_was_not_filed_or_not_told_yet_joins_its_child,
    what_was_erased_does_not_come_back,
    the_seat_and_the_boards_that_an_erasure_left_behind_are_gone,
    erasing_a_child_reaches_every_copy_and_leaves_no_trace,
);

fn counts(served: &Served) -> Vec<String> {
    let count = |child: &Value| format!("{} {}", text(&child["name"]), child["stories"]);
    let mut counts = Vec::from_iter(
        items(&served.get("school", "follow")["children"])
            .iter()
            .map(count),
    );
    counts.sort();
    counts
}

fn marks_notes_transcripts_and_counts_are_as_they_were(old: Old) {
    let served = old.serve();
    for (path, before) in recorded("follow-up.json").as_object().unwrap() {
        let now = served.get("school", &format!("follow/{path}"));
        assert_eq!(difference(before, &now), None, "{path}");
        let rows = now["stories"]
            .as_array()
            .filter(|_| path.ends_with("/progress"));
        for row in rows.into_iter().flatten() {
            assert_eq!(
                row["lesson_id"].is_string(),
                row["lesson"].is_string(),
                "{path}"
            );
        }
    }
}

fn what_was_corrected_or_counted_under_other_rules_is_counted_again(old: Old) {
    let old = old.alone();
    // As 0.2.0 stored a filler that was typed in a correction: with no mark.
    let changed = old.ask(
        r#"UPDATE follow SET body = replace(body, '"ouvre ","son "', '"ouvre ","hum ","son "')
        WHERE body LIKE '%"ouvre ","son "%' RETURNING id"#,
    );
    let served = old.serve();
    let story = served.get(
        "school",
        &format!("follow/stories/{}/transcript", changed[0]),
    );
    assert_eq!(
        story["transcript"]["utterances"][1]["hesitations"],
        json!([2])
    );
    assert_eq!(story["measures"]["words"], 14);

    let children = served.names["children"].as_object().unwrap();
    let pages = || {
        ["Capucine", "Timéo"].map(|name| {
            served.get(
                "school",
                &format!("follow/children/{}/progress", text(&children[name])),
            )
        })
    };
    let before = pages();
    let miscounted = old.ask(r#"UPDATE follow SET summary = replace(replace(summary, '"rules":', '"rules":9'), '"errors":0', '"errors":7')
        WHERE summary LIKE '%"rules":%' AND kind != 'lesson' RETURNING id"#);
    assert!(miscounted.contains(&changed[0]));
    assert_eq!(pages(), before);
}

fn a_story_that_was_not_filed_or_not_told_yet_joins_its_child(old: Old) {
    let served = old.serve();
    assert_eq!(
        counts(&served),
        ["Capucine 4", "Garance 0", "Timéo 4", "Yso 1"]
    );
    let code = text(&served.names["tables"]["unfiled"]["table"]);
    let unfiled = &served.get("school", &format!("follow/tables/{code}"))["stories"][0];
    assert_eq!(unfiled["targets"], json!(["parce que"]));
    let transcript = |id| {
        served
            .get("school", &format!("follow/stories/{}/transcript", text(id)))
            .to_string()
    };
    assert!(transcript(&unfiled["id"]).contains("Reykjavik"));

    let mut adult = served.join("untold").unwrap();
    adult.must(adult.write_on("Un kangourou."));
    assert_eq!(counts(&served)[3], "Yso 2");
    assert!(transcript(&served.names["stories"]["untold"]).contains("kangourou"));
}

fn what_was_erased_does_not_come_back(old: Old) {
    let old = old.alone();
    let served = old.serve();
    let [book] = &served.keep("cousin", "lesson")[..] else {
        panic!("one game was played");
    };
    assert_eq!(
        pages(book),
        [
            "Capucine: Euh, le dragon a peur parce qu’il pleut à Zanzibar.",
            "Timéo: Un crabe joue du violon."
        ]
    );
    assert_eq!(
        pages(&served.book("half erased")),
        ["Sacha: Un pingouin a chaud."]
    );
    let words = [
        "Philémon",
        "Tombouctou",
        "Samarcande",
        "Katmandou",
        "violon",
    ];
    assert_eq!(old.traces(&words), ["violon"]);
}

fn the_seat_and_the_boards_that_an_erasure_left_behind_are_gone(old: Old) {
    let served = old.serve();
    let adult = served.join("lesson").unwrap();
    let seats = |list: &Value| Vec::from_iter(items(list).iter().map(|one| one["seat"].clone()));
    assert_eq!(seats(&adult.state["room"]["seats"]), [0, 1, 3]);
    assert_eq!(seats(&adult.workshop()["view"]["boards"]), [0, 1]);
    assert!(!adult.state.to_string().contains('…'));
    let code = &adult.code;
    let feelings =
        format!("SELECT record FROM log WHERE code = '{code}' AND record LIKE '%feeling_chosen%'");
    assert_eq!(old.ask(&feelings).len(), 2);
}

fn erasing_a_child_reaches_every_copy_and_leaves_no_trace(old: Old) {
    let old = old.alone();
    let served = old.serve();
    old.ask("ANALYZE");
    let hers = [
        "Capucine",
        "Zanzibar",
        "chuchotant",
        "parapluie",
        "Ouagadougou",
        "Valparaiso",
        "Reykjavik",
    ];
    let others = || {
        let books = served.all_books();
        let pages = books.iter().flat_map(|(_, book)| pages(book));
        pages.partition::<Vec<_>, _>(|page| !page.starts_with("Capucine"))
    };
    let (before, her_pages) = others();
    assert_eq!((her_pages.len(), old.traces(&hers)), (10, hers.into()));

    let child = text(&served.names["children"]["Capucine"]);
    served.must(
        "school",
        "DELETE",
        &format!("follow/children/{child}"),
        json!(null),
    );
    assert_eq!(others(), (before, Vec::new()));
    assert_eq!(old.traces(&hers), [""; 0]);
    assert_eq!(counts(&served), ["Garance 0", "Timéo 4", "Yso 1"]);
    let adult = served.join("lesson").unwrap();
    assert_eq!(
        adult.workshop()["stories"][0]["text"],
        "Un crabe joue du violon."
    );
}
