//! Hard sentences for many cards. The cases are model-written, and so are their labels.

mod common;

use common::{opinion, span};
use language::Family::*;
use language::Lang::{self, En, Fr};
use referee::{Element, Reading};

fn wrong_answers(lang: Lang, cases: &str) -> Vec<String> {
    let mut card = ("", Character);
    let mut wrong = Vec::new();
    for line in cases.lines().filter(|line| !line.starts_with('#')) {
        let (mark, text) = line.split_once(' ').unwrap();
        match mark {
            "character" => card = (text, Character),
            "item" => card = (text, Item),
            "place" => card = (text, Place),
            "aspect" => card = (text, Aspect),
            "event" => card = (text, Event),
            _ if opinion(lang, card.0, card.1, text).mentioned == (mark == "+") => {}
            _ => wrong.push(format!("{}: {line}", card.0)),
        }
    }
    wrong
}

#[test]
fn french_cases_are_judged_rightly() {
    let wrong = wrong_answers(Fr, include_str!("cases/fr.txt"));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn english_cases_are_judged_rightly() {
    let wrong = wrong_answers(En, include_str!("cases/en.txt"));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn the_span_covers_a_whole_phrase() {
    let text = "Alors le fils du vieux roi partit.";
    assert_eq!(
        span(Fr, "Prince", Character, text),
        Some("fils du vieux roi")
    );
}

#[test]
fn a_later_look_alike_does_not_move_the_span() {
    let found = opinion(Fr, "Porte", Item, "La porte s’ouvre et il porte un sac.");
    assert_eq!(found.span, Some(3..8));
}

#[test]
fn the_span_is_the_surest_mention_of_the_last_sentence_that_has_one() {
    let key = |text| span(Fr, "Une clé", Item, text);
    assert_eq!(key("Il prit la clé et ferma à double tour."), Some("clé"));
    assert_eq!(
        key("Il prit la clé. Il ferma à double tour."),
        Some("à double tour")
    );
    assert_eq!(
        key("Ce n’était plus la clé, mais une clef d’or."),
        Some("clef")
    );
    assert_eq!(
        span(En, "A horse", Character, "The horse galloped."),
        Some("horse")
    );
}

#[test]
fn a_phrase_does_not_run_across_sentences() {
    assert!(!opinion(Fr, "Prince", Character, "Il vit son fils. Du roi, rien.").mentioned);
}

#[test]
fn it_is_sure_only_where_a_table_would_agree() {
    let answer = |label, family, text| {
        let found = opinion(Fr, label, family, text);
        (found.mentioned, found.sure)
    };
    assert_eq!(answer("Roi", Character, "Le roi rit."), (true, true));
    assert_eq!(answer("Porte", Item, "Il porte un sac."), (false, true));
    assert_eq!(answer("Loup", Character, "Il pleut."), (false, true));
    assert_eq!(
        answer("Roi", Character, "Il ne dort pas comme un roi."),
        (false, false)
    );
    assert_eq!(answer("Cheval", Character, "Il galopait."), (true, false));
    assert_eq!(answer("Mort", Event, "Tu mourras."), (true, false));
    assert_eq!(answer("Jouet", Item, "Il prit son sac."), (false, false));
    assert_eq!(answer("Forêt", Place, "Le bois craquait."), (false, false));
    assert_eq!(
        answer("Trottinette", Item, "Il prit sa patinette."),
        (false, false)
    );
}

#[test]
fn a_text_in_another_language_is_never_ruled_out() {
    let found = Reading::new("The king", En).judge(&Element::new("Roi", Character, &[], Fr));
    assert_eq!((found.mentioned, found.sure), (false, false));
}
