use language::{Lang, fold, length, sort_key, tidy_line, tidy_prose};

#[test]
fn a_line_is_composed_trimmed_and_collapsed() {
    assert_eq!(tidy_line("  Le\u{301}a \t\r\n Marie "), "Léa Marie");
    assert_eq!(tidy_line("e\u{200b}\u{301}"), "é");
}

#[test]
fn controls_and_direction_overrides_are_dropped() {
    assert_eq!(tidy_line("\u{feff}a\0b\u{202e}c\u{2066}\u{1b}"), "abc");
}

#[test]
fn no_break_spaces_emoji_markup_and_other_scripts_stay() {
    for text in ["Au loup\u{a0}!", "👩‍👩‍👧 ❤️", "<b>roi</b>", "ملك"] {
        assert_eq!(tidy_line(text), text);
    }
    assert_eq!(tidy_line("Oh \u{a0} !\u{a0}"), "Oh\u{a0}!");
}

#[test]
fn a_line_with_nothing_visible_is_empty() {
    for text in [" \u{a0}", "\u{200d}\u{fe0f}", "\u{3164}", "\u{301}"] {
        assert_eq!(tidy_line(text), "");
    }
}

#[test]
fn prose_keeps_line_breaks_and_its_ends() {
    assert_eq!(
        tidy_prose(" un\r\ndeux\rtrois\n\n\n\nquatre  cinq\u{7} "),
        " un\ndeux\ntrois\n\nquatre cinq "
    );
    assert_eq!(tidy_prose(" "), " ");
}

#[test]
fn length_counts_as_people_do() {
    assert_eq!(length("e\u{301}👩‍👩‍👧🇫🇷"), 3);
}

#[test]
fn a_pile_of_accents_cannot_slip_under_a_limit() {
    assert!(length(&format!("a{}", "\u{301}".repeat(1000))) > 100);
}

#[test]
fn folding_ignores_case_accents_ligatures_and_apostrophes() {
    assert_eq!(fold(" L’ŒUF  d´E\u{301}lise\u{a0}"), "l'oeuf d'elise");
    assert_eq!(fold("Lætitia, ﬁlle\u{2011}fée"), "laetitia, fille-fee");
}

#[test]
fn a_leading_article_case_and_accents_do_not_count_in_sorting() {
    let mut labels = ["Forêt", "Une épée", "L’ogre", "« Lune »", "de l'eau", "Âne"];
    labels.sort_by_key(|label| sort_key(label, Lang::Fr));
    assert_eq!(
        labels,
        ["Âne", "de l'eau", "Une épée", "Forêt", "« Lune »", "L’ogre"]
    );
    assert_eq!(sort_key("An Old Woman", Lang::En), "old woman");
    assert_eq!(sort_key("Anvil", Lang::En), "anvil");
    assert_eq!(sort_key("Une", Lang::Fr), "une");
}
