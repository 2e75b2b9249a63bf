use language::Lang::{En, Fr};
use language::{Lang, sentences, words};

/// `marked` has a `|` between sentences.
fn assert_cut(lang: Lang, marked: &str) {
    let text = marked.replace('|', "");
    let ranges = sentences(&text, lang).ranges;
    let found: Vec<&str> = ranges.into_iter().map(|range| &text[range]).collect();
    assert_eq!(found, marked.split('|').map(str::trim).collect::<Vec<_>>());
}

fn words_of(text: &str, lang: Lang) -> String {
    let found: Vec<&str> = words(text, lang).into_iter().map(|at| &text[at]).collect();
    found.join("|")
}

#[test]
fn marks_end_sentences_even_for_a_careless_typist() {
    assert_cut(Fr, "Il pleut. |Où aller\u{a0}? |Vite !!! |Quoi ?! |Rien");
    assert_cut(
        Fr,
        "il partit. |le roi dormait.|Puis rien . |Il y en a. |Fin",
    );
}

#[test]
fn abbreviations_initials_and_numbers_do_not() {
    assert_cut(
        Fr,
        "M. Seguin et J.-B. Loup ont 3.5 chèvres, etc. et un âne. |Oui.",
    );
    assert_cut(Fr, "Des pommes, des poires, etc. |Il mangea tout.");
    assert_cut(
        En,
        "Mr. Fox met Mrs. J. Hen at 5 p.m. sharp. |So did I. |It's Tom's. |Yes.",
    );
}

#[test]
fn an_ellipsis_ends_a_sentence_only_before_a_capital() {
    assert_cut(Fr, "Il vit… un loup... |Il courut… |« Non ! »");
}

#[test]
fn dialogue_keeps_its_speaker() {
    assert_cut(
        Fr,
        "« Au loup ! » dit-il. |« Où ? », fit-elle. |« Là. » |Ils fuirent.",
    );
    assert_cut(
        Fr,
        "Il dit :\n|— Qui va là ? demanda-t-il.\n|— Moi. |— Oh ! le bel âne !",
    );
    assert_cut(
        En,
        "\"Wolf!\" he cried. |\"Where?\" Ann asked. |“Here!” |They ran.",
    );
}

#[test]
fn a_line_break_ends_a_sentence_unless_it_plainly_goes_on() {
    assert_cut(
        Fr,
        "Le loup\n|Il était une\r\nfois, à Paris,\nJean\n\n|et puis",
    );
}

#[test]
fn marks_alone_are_no_sentence() {
    assert_cut(Fr, "... ! Il vint. . . |Elle aussi ! ! !");
    assert!(sentences(" \n", Fr).ranges.is_empty());
}

#[test]
fn the_last_sentence_is_finished_only_when_it_plainly_is() {
    for text in ["Il vint.", "Il vint. ", "« Viens ! »", "Il vint\n", "Il…\n"] {
        assert!(sentences(text, Fr).finished, "{text}");
    }
    for text in [
        "",
        "Il vint",
        "Il vit M.",
        "Il vit… ",
        "Oui. Il",
        "« Va ! » d",
        ".",
    ] {
        assert!(!sentences(text, Fr).finished, "{text}");
    }
}

#[test]
fn cutting_from_any_sentence_gives_the_same_sentences() {
    let text = "« Viens ! » dit M. Loup. Elle hésita… Puis :\n— Non. Jamais ! Et";
    let whole = sentences(text, Fr).ranges;
    for (index, range) in whole.iter().enumerate() {
        let rest = sentences(&text[range.start..], Fr).ranges;
        let moved = rest
            .iter()
            .map(|r| r.start + range.start..r.end + range.start);
        assert_eq!(moved.collect::<Vec<_>>(), whole[index..]);
    }
}

#[test]
fn french_words_part_at_elisions_and_pronouns() {
    assert_eq!(
        words_of(
            "« Aujourd’hui, l'ogre a-t-il vu quelqu’un ? » dit-elle 😀",
            Fr
        ),
        "Aujourd’hui|l'|ogre|a|il|vu|quelqu’un|dit|elle"
    );
    assert_eq!(
        words_of("jusqu’à l’arc-en-ciel, 3,5 fe\u{301}es 'grand-mère'", Fr),
        "jusqu’|à|l’|arc-en-ciel|3,5|fe\u{301}es|grand-mère"
    );
}

#[test]
fn english_contractions_are_one_word() {
    assert_eq!(
        words_of("The king's well-fed cat didn’t 'purr'.", En),
        "The|king's|well-fed|cat|didn’t|purr"
    );
}
