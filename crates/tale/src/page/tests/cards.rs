use super::*;
use crate::page::{Mark, Start};

#[test]
fn a_card_is_tied_to_its_words_at_offsets_that_javascript_shares() {
    let mut desk = Desk::new();
    desk.types("🐉 Un été, le souverain partit")
        .plays("Roi")
        .unwrap();
    assert_eq!(desk.last_words(), "souverain");
}

#[test]
fn a_card_that_the_referee_cannot_place_goes_with_the_last_word() {
    let mut desk = Desk::new();
    desk.types("Il vit un zorglub, ").plays("Roi").unwrap();
    assert_eq!(desk.last_words(), "zorglub");
}

#[test]
fn apostrophes_accents_and_ligatures_do_not_defeat_a_match() {
    for (text, label, words) in [
        ("Il prit l’e\u{301}pe\u{301}e et sortit", "Épée", "épée"),
        ("Il prit l'EPEE et sortit", "Épée", "EPEE"),
        ("Sa soeur chantait", "Sœur", "soeur"),
    ] {
        let mut desk = Desk::new();
        desk.types(text).plays(label).unwrap();
        assert_eq!(desk.last_words(), words);
    }
}

#[test]
fn a_sentence_carries_one_card() {
    let mut desk = Desk::new();
    desk.types("Le roi").plays("Roi").unwrap();
    assert!(desk.page.sentence_has_card());
    for more in [" prit une épée", ".", " Puis"] {
        assert_eq!(
            desk.types(more).plays("Épée"),
            Err(rules::tale::Refusal::OneCardToASentence.into())
        );
    }
    assert!(!desk.page.sentence_has_card());
    assert_eq!(desk.types(" l’épée brilla").plays("Épée"), Ok(()));
}

#[test]
fn a_card_may_follow_its_sentence() {
    for text in ["Le roi dormait.\n", "Le roi dormait. Puis"] {
        let mut desk = Desk::new();
        desk.types(text).plays("Roi").unwrap();
        assert_eq!(desk.last_words(), "roi");
        assert_eq!(desk.types(" une épée tomba").plays("Épée"), Ok(()));
    }
}

#[test]
fn a_card_needs_words_of_its_own_teller() {
    let mut desk = Desk::new();
    assert_eq!(
        desk.plays("Roi"),
        Err(rules::tale::Refusal::NothingWritten.into())
    );
    desk.types("Le roi dormait").passes_to(B).types(" … ");
    assert_eq!(
        desk.plays("Roi"),
        Err(rules::tale::Refusal::NothingWritten.into())
    );
}

#[test]
fn a_card_settles_the_text_before_it() {
    let mut desk = Desk::new();
    desk.types("Le roi").plays("Roi").unwrap();
    desk.send(0, "Le rat dort").unwrap();
    assert_eq!(desk.text(), "Le roi dort");
}

#[test]
fn a_word_glows_only_once_it_is_whole_and_not_for_long() {
    let glows = |desk: &Desk| desk.page.just_said(A).judge(&desk.element("Roi")).mentioned;
    let mut desk = Desk::new();
    assert!(!glows(desk.types("Un roi")));
    assert!(!glows(desk.types("telet vit un roi")));
    assert!(glows(desk.types(". Il chanta")));
    assert!(!glows(desk.types(". Il dormit")));
}

/// Each passage's teller and text, and the words of its cards.
fn read(desk: &Desk) -> Vec<(Seat, String, Vec<String>)> {
    let passages = desk.page.passages(Start::default(), false).into_iter();
    let words = |marks: &[Mark]| marks.iter().map(|mark| desk.slice(mark.words)).collect();
    passages
        .map(|passage| (passage.teller, passage.text, words(&passage.marks)))
        .collect()
}

fn passage(teller: Seat, text: &str, words: &[&str]) -> (Seat, String, Vec<String>) {
    (
        teller,
        text.into(),
        words.iter().map(|&word| word.into()).collect(),
    )
}

#[test]
fn a_book_keeps_a_word_whole_when_another_teller_finishes_it() {
    let mut desk = Desk::new();
    desk.types("Le 🐉 roi dort").plays("Roi").unwrap();
    desk.types(". Une forêt pous").interrupted(B, "Forêt", None);
    desk.types("sa. Une épée").plays("Épée").unwrap();
    assert_eq!(
        read(&desk),
        [
            passage(A, "Le 🐉 roi dort.", &["roi"]),
            passage(A, "Une forêt poussa.", &["forêt"]),
            passage(B, "Une épée", &["épée"]),
        ]
    );
}

#[test]
fn a_sentence_that_was_barely_begun_goes_to_whoever_finishes_it() {
    let mut desk = Desk::new();
    desk.types("Il vit une forêt. Le")
        .interrupted(B, "Forêt", None);
    desk.types(" loup arriva. Il rit.").passes_to(A);
    assert_eq!(
        read(&desk),
        [
            passage(A, "Il vit une forêt.", &["forêt"]),
            passage(B, "Le loup arriva. Il rit.", &[]),
        ]
    );
}
