use super::super::pen::{LONGEST_TALE, MOST_OPEN};
use super::*;

#[test]
fn a_sentence_stays_open_until_the_next_begins() {
    let mut desk = Desk::new();
    desk.types("Il dormait. ");
    assert!(desk.log.is_empty());
    desk.erases(2).types(" encore. P");
    assert_eq!(desk.sentences(), ["Il dormait encore. "]);
    assert_eq!(desk.page.open(), "P");
}

#[test]
fn abbreviations_ellipses_and_dialogue_do_not_end_a_sentence() {
    let sentences = [
        "M. Seguin avait une chèvre. ",
        "« Au loup ! » dit-il. ",
        "Elle hésita… puis partit... ",
    ];
    let mut desk = Desk::new();
    assert_eq!(
        desk.types(&sentences.concat()).types("Fin").sentences(),
        sentences
    );
    let mut desk = Desk::speaking(Lang::En);
    desk.types("\"Wolf!\" Peter cried. \"Run!\" Nobody came to help");
    assert_eq!(desk.sentences(), ["\"Wolf!\" Peter cried. ", "\"Run!\" "]);
}

#[test]
fn a_line_break_ends_a_sentence_at_once() {
    let mut desk = Desk::new();
    desk.types("un roi\n\n\n\nune reine\n");
    assert_eq!(desk.sentences(), ["un roi\n", "\nune reine\n"]);
}

#[test]
fn a_paste_gives_the_same_sentences_as_typing() {
    let text = "Il pleut. « Où ? » dit-elle.\nIci ! Et là";
    let (mut typed, mut pasted) = (Desk::new(), Desk::new());
    pasted.paste(text).unwrap();
    assert_eq!(typed.types(text).sentences(), pasted.sentences());
    assert_eq!(pasted.text(), text);
}

#[test]
fn keys_sent_before_the_teller_heard_of_a_sentence_do_not_double_it() {
    let mut desk = Desk::new();
    desk.send(0, "Le 🐉 dort. P").unwrap();
    desk.send(0, "Le 🐉 dort. Puis").unwrap();
    assert_eq!(desk.send(0, "Le 🐉 dort. Puis"), Ok(false));
    assert_eq!(desk.text(), "Le 🐉 dort. Puis");
}

#[test]
fn keys_may_carry_only_what_is_new() {
    let mut desk = Desk::new();
    desk.send(0, "Il dort. Pu").unwrap();
    desk.send(11, "is").unwrap();
    assert_eq!(desk.text(), "Il dort. Puis");
}

#[test]
fn keys_for_an_earlier_floor_are_dropped() {
    let mut desk = Desk::new();
    let late = Keys {
        seat: A,
        floor: desk.page.floor(),
        from: 0,
        text: "Trop tard".into(),
    };
    desk.passes_to(B).passes_to(A);
    assert_eq!(desk.page.write(&late, desk.now), Ok(false));
}

#[test]
fn a_new_teller_may_finish_a_word_and_gets_a_space_where_one_is_plainly_meant() {
    for (first, second, whole) in [
        ("un drag", "on vert", "un dragon vert"),
        ("un drag", "Soudain", "un drag Soudain"),
        ("Il dort.", "Puis", "Il dort. Puis"),
        ("Il dort.", "puis", "Il dort. puis"),
        ("Il dort, ", " puis", "Il dort, puis"),
        ("Il prit l’", "Épée", "Il prit l’Épée"),
    ] {
        assert_eq!(
            Desk::new().types(first).passes_to(B).types(second).text(),
            whole
        );
    }
}

#[test]
fn odd_text_stays_text_and_control_characters_go() {
    let mut desk = Desk::new();
    desk.paste("<b>e\u{301}te\u{301}</b> 👩‍👩‍👧 \u{202e}مرحبا\u{0}\u{1b}")
        .unwrap();
    assert_eq!(desk.passes_to(B).text(), "<b>été</b> 👩‍👩‍👧 مرحبا");
}

#[test]
fn a_huge_paste_is_refused_and_loses_nothing() {
    let mut desk = Desk::new();
    let refusal = desk.types("Il était").paste(&"la ".repeat(1000));
    assert_eq!(refusal, Err(Error::TooMuchAtOnce { max: MOST_OPEN }));
    assert_eq!(desk.text(), "Il était");
}

#[test]
fn a_sentence_that_never_ends_is_cut_before_it_blocks_its_teller() {
    for run in ["et puis ", "a", "🐉"] {
        let mut desk = Desk::new();
        for _ in 0..50 {
            desk.paste(&run.repeat(100)).unwrap();
        }
        assert_eq!(desk.text(), run.repeat(5000));
    }
}

#[test]
fn a_full_tale_takes_no_more_text_but_still_takes_cards() {
    let mut desk = Desk::new();
    let line = format!("{}\n", "é".repeat(499));
    for turn in 0..LONGEST_TALE / 500 {
        desk.paste(&line).unwrap();
        desk.passes_to([A, B][turn % 2]);
    }
    assert_eq!(
        desk.paste("x"),
        Err(Error::TaleTooLong { max: LONGEST_TALE })
    );
    assert_eq!(desk.text().chars().count(), LONGEST_TALE);
    assert_eq!((desk.plays("Roi"), desk.plays("Épée")), (Ok(()), Ok(())));
}

#[test]
fn a_move_reads_as_little_of_a_long_tale_as_of_a_short_one() {
    let read = |sentences: usize| {
        let mut desk = Desk::new();
        desk.types(&"Le roi dormait. ".repeat(sentences));
        let page = &desk.page;
        page.excerpt(page.pieces().len(), &[], A, 5).text
    };
    assert_eq!(read(10), read(100));
}
