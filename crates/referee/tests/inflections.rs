mod common;

use common::{check, span};
use language::Family::*;
use language::Lang::{En, Fr};
use referee::{Element, Reading};

#[test]
fn any_french_label_is_found_in_any_form() {
    check(
        Fr,
        "Un bocal",
        Item,
        &["+ Il aligna ses bocaux.", "- Il chante faux."],
    );
    check(Fr, "Des trottinettes", Item, &["+ Ma trottinette file."]);
    check(Fr, "Grincheux", Aspect, &["+ Deux voisines grincheuses."]);
    check(
        Fr,
        "Éternuer",
        Event,
        &["+ Ils éternuèrent.", "- Il n’éternua pas."],
    );
    check(Fr, "Une dégringolade", Event, &["+ Elle dégringola."]);
    check(Fr, "Nettoyer", Event, &["+ Elle nettoie tout."]);
    check(Fr, "Nager", Event, &["+ Nous nageons.", "+ Il nagea."]);
    check(Fr, "Atterrir", Event, &["+ Ils atterrissaient."]);
    check(
        Fr,
        "Apprendre",
        Event,
        &["+ Elles apprirent tout.", "+ Il l’a appris."],
    );
    check(Fr, "Repeindre", Event, &["+ Il repeignit tout."]);
}

#[test]
fn any_english_label_is_found_in_any_form() {
    check(
        En,
        "A shelf",
        Item,
        &["+ The shelves were bare.", "+ The shelf’s edge."],
    );
    check(En, "Grumpy", Aspect, &["+ The grumpiest cat."]);
    check(
        En,
        "Hopping",
        Event,
        &["+ She hopped off.", "- She hoped so.", "- He didn't hop."],
    );
}

#[test]
fn apostrophes_accents_and_ligatures_never_defeat_a_match() {
    for label in ["L’épée", "l'e\u{301}pe\u{301}e", "EPEE"] {
        check(
            Fr,
            label,
            Item,
            &["+ Il tira l’épée.", "+ l'e\u{301}pe\u{301}e", "+ SON EPEE"],
        );
    }
    for label in ["Œuf", "oeuf"] {
        check(
            Fr,
            label,
            Item,
            &["+ Un œuf roula.", "+ Des OEUFS.", "+ L´Œuf"],
        );
    }
}

#[test]
fn the_span_is_the_last_mention_in_the_text_as_given() {
    let text = "Une épée 😀, puis deux E\u{301}PE\u{301}ES.";
    assert_eq!(span(Fr, "Épée", Item, text), Some("E\u{301}PE\u{301}ES"));
}

#[test]
fn a_cards_extra_words_count() {
    let words = ["patinette".to_owned(), "deux-roues".to_owned()];
    let element = Element::new("Trottinette", Item, &words, Fr);
    for text in ["Ses patinettes rouillaient.", "Quel beau deux-roues !"] {
        assert!(Reading::new(text, Fr).judge(&element).mentioned, "{text}");
    }
}

#[test]
fn elements_and_readings_can_be_shared_between_threads() {
    let (element, reading) = (
        Element::new("Roi", Character, &[], Fr),
        Reading::new("Le roi.", Fr),
    );
    let opinion = std::thread::scope(|scope| scope.spawn(|| reading.judge(&element)).join());
    assert!(opinion.unwrap().sure);
}
