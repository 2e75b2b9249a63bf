use crate::poppler::{self, darkness, one_line, pages, words};
use crate::samples::card;
use decks::{Card, Deck, GameKind, Kind, Photos, built_in};
use language::{Bilingual, Lang};
use print::{Error, Options, Paper, Pdf};

fn print(deck: &Deck, options: Options) -> Pdf {
    print::game(deck, &Photos::new(), options).unwrap()
}

/// Every nth card of a built-in deck.
fn some_of(name: &str, step: usize) -> Deck {
    let deck = built_in(name).unwrap();
    Deck {
        game: deck.game,
        cards: deck.cards.iter().step_by(step).cloned().collect(),
    }
}

#[test]
fn a_whole_deck_has_every_card_and_the_rules_in_under_ten_megabytes() {
    for (name, lang, page_count, rules) in [
        ("tale", Lang::Fr, 40, "Interrompre"),
        ("builder", Lang::En, 41, "Two solutions"),
    ] {
        let deck = built_in(name).unwrap();
        let pdf = print(
            deck,
            Options {
                lang,
                ..Options::default()
            },
        );
        assert!(pdf.bytes.len() < 10_000_000);
        assert_eq!(pdf.missing, [""; 0]);
        let text = poppler::said(&pdf, "pdftotext", &["-raw"]);
        let pages: Vec<_> = text.split_terminator('\u{c}').map(one_line).collect();
        assert_eq!(pages.len(), page_count);
        assert!(pages[1].contains(rules));
        let sheets = pages[2..].join(" ");
        for label in deck.cards.iter().map(|card| one_line(card.label.get(lang))) {
            assert!(sheets.contains(&label), "{label}");
        }
    }
}

#[test]
fn cards_are_63_by_88_and_each_back_is_behind_its_face() {
    for (paper, width) in [(Paper::A4, 210.0), (Paper::Letter, 215.9)] {
        let deck = some_of("builder", 27);
        let pdf = print(
            &deck,
            Options {
                paper,
                ..Options::default()
            },
        );
        let [faces, backs] = [3, 4].map(|page| words(&pdf, page));
        let find = |words: &[poppler::Word], kind: Kind| {
            words
                .iter()
                .find(|word| word.text == kind.name(Lang::Fr))
                .unwrap()
                .middle
        };
        let [time, place, problem] =
            [Kind::Time, Kind::Place, Kind::Problem].map(|kind| find(&faces, kind));
        assert!((place[0] - time[0] - 63.0).abs() < 0.1);
        assert!((problem[1] - time[1] - 88.0).abs() < 0.1);
        for card in &deck.cards {
            let (face, back) = (find(&faces, card.kind), find(&backs, card.kind));
            assert!((face[0] + back[0] - width).abs() < 0.2, "{card:?}");
            // The word is at the top of a face, and at the foot of a back.
            assert!((back[1] - face[1] - 70.0).abs() < 1.5, "{card:?}");
        }
    }
}

#[test]
fn la_fabrique_has_feelings_two_sided_boards_and_a_die() {
    let pages = pages(&print(&some_of("builder", 200), Options::default()));
    assert!(pages[2].contains("La joie"));
    let solutions: Vec<_> = pages[6..]
        .iter()
        .map(|page| page.matches("Solution").count())
        .collect();
    assert_eq!(solutions, [1, 2, 1, 2, 1, 2, 1, 2, 1]);
    assert!(pages[14].contains("Au choix"));
    assert!(pages[0].contains("pages 7 et 8") && pages[0].contains("page 15"));
}

#[test]
fn low_ink_is_less_than_half_as_dark() {
    for deck in [some_of("tale", 19), some_of("builder", 15)] {
        let [full, low] = [false, true].map(|low_ink| {
            print(
                &deck,
                Options {
                    low_ink,
                    ..Options::default()
                },
            )
        });
        for page in [3, 4] {
            assert!(darkness(&low, page) < darkness(&full, page) / 2.0);
        }
    }
}

#[test]
fn the_longest_labels_stay_whole_and_on_their_card() {
    for (kind, label) in [
        (Kind::Place, "W".repeat(60)),
        (Kind::Place, "WWWW ".repeat(12)),
        (Kind::Ending, "WWWWWWW ".repeat(30)),
    ] {
        let card = Card {
            kind,
            label: Bilingual::same(label.clone()),
            ..card("tale", "forest")
        };
        let mut words = words(
            &print(
                &Deck {
                    game: GameKind::Tale,
                    cards: vec![card],
                },
                Options::default(),
            ),
            3,
        );
        words.retain(|word| word.text.contains('W'));
        assert_eq!(
            words.iter().map(|word| word.text.len()).sum::<usize>(),
            label.matches('W').count()
        );
        let (left, top) = (10.5, 16.5);
        let panel = if kind == Kind::Ending {
            28.0..74.0
        } else {
            64.0..76.0
        };
        for word in words {
            assert!(
                word.left > left + 6.0 && word.right < left + 57.0,
                "{word:?}"
            );
            assert!(panel.contains(&(word.middle[1] - top)), "{word:?}");
        }
    }
}

#[test]
fn a_photo_is_embedded_and_a_damaged_one_is_an_error() {
    let mut deck = some_of("tale", 200);
    let jpeg = poppler::run(
        &print(&deck, Options::default()),
        "pdftoppm",
        &["-jpeg", "-r", "10", "-l", "1"],
    );
    deck.cards[0].picture = Some("upload:a1".into());
    let with = |bytes: &[u8]| {
        print::game(
            &deck,
            &Photos::from([("a1".into(), bytes.into())]),
            Options::default(),
        )
    };
    assert!(
        poppler::said(&with(&jpeg).unwrap(), "pdfimages", &["-list", "-f", "3"]).contains("jpeg")
    );
    assert!(matches!(with(&jpeg[..20]), Err(Error::Photo(hash)) if hash == "a1"));
}
