use decks::{BUILT_IN, Card, Deck, GameKind, Kind, built_in, import, sheet};
use language::{Bilingual, Lang, tidy_line};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn deck(game: GameKind, labels: &[&str]) -> Deck {
    let card = |label: &&str| Card {
        kind: Kind::Place,
        label: Bilingual::same((*label).to_owned()),
        interrupt: false,
        blank: false,
        nameable: false,
        picture: None,
        words: Bilingual::default(),
    };
    Deck {
        game,
        cards: labels.iter().map(card).collect(),
    }
}

fn there_and_back(deck: &Deck, lang: Lang) -> Deck {
    import(&sheet::write(deck, lang), None).unwrap().deck
}

#[test]
fn a_french_export_has_a_mark_semicolons_and_no_live_formula() {
    let deck = deck(GameKind::Tale, &["=1+1", "+33", "-Ah", "@moi", "Oh, là"]);
    assert_eq!(
        String::from_utf8(sheet::write(&deck, Lang::Fr)).unwrap(),
        "\u{feff}famille;carte;interruption;image;synonymes;vierge\r\nlieu;'=1+1;;;;\r\nlieu;'+33;;;;\r\nlieu;'-Ah;;;;\r\nlieu;'@moi;;;;\r\nlieu;\"Oh, là\";;;;\r\n"
    );
}

#[test]
fn the_built_in_decks_come_back_unchanged_with_their_blanks() {
    for (name, lang) in BUILT_IN
        .iter()
        .flat_map(|name| Lang::ALL.map(|lang| (name, lang)))
    {
        let mut expected = built_in(name).unwrap().clone();
        for card in &mut expected.cards {
            card.label = Bilingual::same(card.label.get(lang).clone());
            card.words = Bilingual::same(card.words.get(lang).clone());
        }
        assert_eq!(there_and_back(built_in(name).unwrap(), lang), expected);
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_label_comes_back_unchanged(label in "([-=+@'\",;|# aé🐱]|carte|lieu|sep=){1,8}", builder: bool, french: bool) {
        let label = tidy_line(&label);
        prop_assume!(!label.is_empty());
        let deck = deck(if builder { GameKind::Builder } else { GameKind::Tale }, &[&label, "Ici", &label]);
        prop_assert_eq!(there_and_back(&deck, if french { Lang::Fr } else { Lang::En }), deck);
    }

    #[test]
    fn any_text_gives_a_valid_deck_or_a_fault(text in "(kind|label|lieux|fin|sep=|[\",;\t\n\r é']){0,30}") {
        match import(text.as_bytes(), None) {
            Ok(imported) => prop_assert_eq!(decks::check(&imported.deck), []),
            Err(faults) => prop_assert!(!faults.is_empty()),
        }
    }
}
