use crate::files::{faults, refusal, zip};
use decks::{Cause, import};
use language::Lang;

#[test]
fn every_fault_comes_at_once_with_its_row() {
    let long = "é".repeat(61);
    let sheet = format!(
        "Titre\n\nfamille;carte;interruption\nanimal;Un chat;\nobjet;;\n;Un roi;\nlieu;{long};peut-être\ntemps;Hier;\nfin;Voilà.;oui\nobjet;#NOM?;\nobjet;Une clé;;en or\nobjet;\"Un sac;\nobjet;Bien;\n"
    );
    let expected = [
        "4:unknown_kind",
        "5:no_label",
        "6:no_kind",
        "7:not_yes_or_no",
        "7:too_long",
        "8:kind_of_other_game",
        "9:cannot_interrupt",
        "10:spoilt_label",
        "11:stray_cell",
        "12:unclosed_quote",
    ];
    assert_eq!(faults(sheet), expected);
}

#[test]
fn a_faulty_header_is_named_and_nothing_is_guessed() {
    for (sheet, expected) in [
        ("", "0:no_cards"),
        ("kind,label\n", "0:no_cards"),
        (
            "personnage;Un roi\nlieu;La mer\nlieu;Une carte",
            "1:no_header",
        ),
        (
            "Personnages\nfamille;chose\nlieu;La mer",
            "2:no_label_column",
        ),
        ("carte,image\nUn roi,king", "1:no_kind_column"),
        ("famille;carte;texte\nlieu;1;La mer", "1:two_columns"),
        (
            "Lieux;Personages;Objets\nLa mer;Un roi;Une clé",
            "1:unknown_kind",
        ),
    ] {
        assert_eq!(faults(sheet), [expected], "{sheet}");
    }
}

#[test]
fn a_comma_in_an_unquoted_ending_does_not_cut_it_short() {
    assert_eq!(
        faults("kind,label\nending,And then, they slept."),
        ["2:stray_cell"]
    );
}

#[test]
fn a_stray_quote_is_named_and_swallows_no_card_in_silence() {
    for (sheet, expected) in [
        ("kind;label\n\nitem;\"A bag", &["3:unclosed_quote"][..]),
        ("kind;label\nitem;\"", &["2:unclosed_quote"]),
        ("\"My cards\nkind;label\nitem;A bag", &["1:unclosed_quote"]),
        (
            "kind;label\nitem;\"A bag\nitem;A key\nitem;\"A hat\"\nanimal;A cat",
            &["2:unclosed_quote", "5:unknown_kind"],
        ),
    ] {
        assert_eq!(faults(sheet), expected, "{sheet}");
    }
}

#[test]
fn another_format_is_named() {
    let named = |format: &str| Cause::OtherFormat {
        format: format.into(),
    };
    assert_eq!(refusal(b"%PDF-1.7"), named("PDF"));
    assert_eq!(refusal(zip(&[("word/document.xml", b"")])), named("Word"));
    assert_eq!(refusal(b"\xd0\xcf\x11\xe0\xa1\xb1"), Cause::OldOrLocked);
    assert_eq!(refusal(b"PK\x03\x04 cut short"), Cause::Unreadable);
}

#[test]
fn a_fault_is_worded_with_its_row_and_without_control_characters() {
    let faults = import(b"kind,label\n\x1b[2Janimal,Cat", None).unwrap_err();
    assert!(
        faults[0]
            .words(Lang::Fr)
            .starts_with("Ligne\u{a0}2. «\u{a0}[2Janimal\u{a0}» n’est pas une famille.")
    );
    assert!(
        faults[0]
            .words(Lang::En)
            .starts_with("Row 2. “[2Janimal” is not a kind of card.")
    );
}
