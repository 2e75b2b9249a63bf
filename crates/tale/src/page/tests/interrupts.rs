use super::super::Advice;
use super::super::pen::A_MOMENT;
use super::*;

#[test]
fn an_interrupt_cuts_the_text_where_it_stands() {
    let mut desk = Desk::new();
    desk.types("Le roi se prom").interrupted(B, "Roi", None);
    assert_eq!(desk.last_words(), "roi");
    assert_eq!(
        desk.page.advice(),
        Some(Advice {
            mentioned: true,
            sure: true
        })
    );
    assert_eq!(desk.types("enait").text(), "Le roi se promenait");
}

#[test]
fn an_interrupt_may_point_at_words_that_the_referee_does_not_know() {
    let mut desk = Desk::new();
    desk.types("Le 🐉 grand manitou dort")
        .interrupted(B, "Roi", Some((6, "grand manitou")));
    assert_eq!(desk.last_words(), "grand manitou");
}

#[test]
fn pointed_words_are_found_after_a_mend_has_moved_them() {
    let mut desk = Desk::new();
    desk.types("Le manitou dort")
        .send(0, "Le vieux manitou dort")
        .unwrap();
    desk.interrupted(B, "Roi", Some((3, "manitou")));
    assert_eq!(
        (&*desk.text(), &*desk.last_words()),
        ("Le vieux manitou dort", "manitou")
    );
}

#[test]
fn pointing_cannot_put_words_in_the_tellers_mouth() {
    for at in [0, 3, u32::MAX] {
        let mut desk = Desk::new();
        desk.types("Le chat dort")
            .interrupted(B, "Roi", Some((at, "roi")));
        assert_eq!((&*desk.text(), &*desk.last_words()), ("Le chat dort", ""));
        assert!(!desk.page.advice().unwrap().mentioned);
    }
}

#[test]
fn words_erased_a_moment_ago_are_restored() {
    for (word, pointed) in [("roi", None), ("bey", Some((10, "bey")))] {
        let mut desk = Desk::new();
        desk.types("Il vit un ").types(word).erases(3).types("chat");
        desk.now = A_MOMENT;
        desk.interrupted(B, "Roi", pointed);
        assert_eq!(desk.text(), format!("Il vit un {word}"));
        assert_eq!(desk.last_words(), word);
    }
}

#[test]
fn hurrying_on_to_the_next_sentence_does_not_hide_erased_words() {
    let mut desk = Desk::new();
    desk.types("Il pleut. Il vit un roi")
        .erases(3)
        .types("chat. Puis");
    assert_eq!(
        desk.interrupted(B, "Roi", None).text(),
        "Il pleut. Il vit un roi"
    );
    assert_eq!(desk.last_words(), "roi");
}

#[test]
fn words_erased_long_ago_are_gone() {
    let mut desk = Desk::new();
    desk.types("Il vit un roi").erases(3).types("chat");
    desk.now = A_MOMENT + Millis(1);
    assert_eq!(
        desk.interrupted(B, "Roi", Some((10, "roi"))).text(),
        "Il vit un chat"
    );
}

#[test]
fn only_the_tellers_own_words_are_a_mention() {
    let mut desk = Desk::new();
    desk.types("Le roi vit une prin")
        .passes_to(B)
        .types("cesse");
    let excerpt = desk.page.excerpt(
        1,
        &desk.page.cut_open(B, super::super::cut::Settle::All),
        B,
        5,
    );
    let mentioned = |label| excerpt.judge(&desk.element(label)).mentioned;
    assert_eq!((mentioned("Roi"), mentioned("Princesse")), (false, true));
}

#[test]
fn he_is_who_he_was_in_the_last_tellers_sentence() {
    let glows = |opening| {
        let mut desk = Desk::new();
        (desk.types(opening).passes_to(B)).types("Elle lui donna un héritier. ");
        let said = desk.page.just_said(B);
        ["Prince", "Enfant", "Roi"].map(|label| said.judge(&desk.element(label)).mentioned)
    };
    assert_eq!(glows("Le roi se maria. "), [true, true, false]);
    assert_eq!(glows("Le meunier se maria. "), [false, true, false]);
}

#[test]
fn a_fallen_interrupt_takes_its_players_words_with_it() {
    let mut desk = Desk::new();
    desk.types("Il porte un s")
        .interrupted(B, "Porte", None)
        .types("eau. Alors");
    desk.apply(desk.page.undo_interrupt());
    assert_eq!(desk.hand_to(A).types("ac").text(), "Il porte un sac");
    assert_eq!(desk.page.marks(), []);
}

#[test]
fn the_sentence_in_question_is_the_one_with_the_words() {
    let mut desk = Desk::new();
    desk.types("Il pleut. Le roi dort. Un chat pas")
        .interrupted(B, "Roi", None)
        .types("se.\n");
    let sentence = |offset| desk.slice(desk.page.sentence_at(offset));
    assert_eq!(sentence(desk.page.marks()[0].words.end), "Le roi dort. ");
    assert_eq!(sentence(u32::MAX), "Un chat passe.\n");
}
