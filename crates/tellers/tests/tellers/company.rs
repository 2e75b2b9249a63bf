//! Tellers as company: they listen, they are brief, and they do not repeat themselves.

use language::Lang::{self, En, Fr};
use language::sentences;
use rules::Millis;
use tellers::Strength::{self, Gentle};

use crate::solo::{Solo, repeats};

const ZOE: [&str; 2] = [
    "Il était une fois une petite fille qui s'appelait Zoé.",
    "Once upon a time there was a little girl called Zoe.",
];

/// What one teller answers to each of these turns, after Zoé's opening.
fn answers(lang: Lang, turns: &[&str], seed: u64) -> Vec<String> {
    let mut solo = Solo::new(lang, &[Gentle], &[], seed);
    solo.write(ZOE[usize::from(lang == En)], None);
    solo.listen();
    let answer = |turn: &&str| {
        solo.write(turn, None);
        solo.listen()
    };
    turns.iter().map(answer).collect()
}

#[test]
fn whatever_a_person_brings_in_is_spoken_of_next() {
    for (seed, (lang, sentence, word)) in (0..).zip([
        (Fr, "Un lapin qui parlait sortit.", "lapin"),
        (Fr, "Sa grand-mère arriva.", "grand-mère"),
        (
            Fr,
            "Elle trouva un énorme gâteau au chocolat.",
            "gâteau au chocolat",
        ),
        (Fr, "Son ami Hugo la rejoignit.", "Hugo"),
        (Fr, "Elle vit trois pirates.", "es pirates"),
        (Fr, "Elle partit à Marseille.", "Marseille"),
        (Fr, "elle a vu un chatau", "château"),
        (Fr, "Elle ramassa un zorglub.", "zorglub"),
        (Fr, "un jour elle a vu une licorne.", "licorne"),
        (Fr, "Elle cachait un bébé phoque.", "bébé phoque"),
        (Fr, "Une soucoupe volante se posa.", "soucoupe volante"),
        (Fr, "Elle rêvait de visiter le Japon.", "Japon"),
        (Fr, "Elle trouva une clé USB.", "clé"),
        (Fr, "Elle a un chien qui s'apelle Biscotte.", "Biscotte"),
        (Fr, "Chez elle, même le grille-pain parlait.", "grille-pain"),
        (En, "Every Saturday she went to the library.", "library"),
        (En, "Suddenly her phone starts buzzing.", "phone"),
        (En, "A big green robot walked in.", "green robot"),
        (En, "She found some socks.", "the socks"),
        (En, "Her friend Hugo came too.", "Hugo"),
        (En, "She went into a library.", "library"),
    ]) {
        let told = answers(lang, &[sentence], seed).concat();
        assert!(
            told.to_lowercase().contains(&word.to_lowercase()),
            "{sentence}|{told}"
        );
    }
}

#[test]
fn a_name_goes_to_its_owner_and_the_hero_keeps_theirs() {
    for (lang, sentence, name) in [
        (
            Fr,
            "Elle rencontra une licorne qui s'appelait Paillette.",
            "Paillette",
        ),
        (Fr, "Elle trouva une épée nommée Éclair.", "Éclair"),
        (
            Fr,
            "Elle vit une chèvre. Elle s'appelait Biquette.",
            "Biquette",
        ),
        (
            Fr,
            "Elle rencontra une petite fille qui s'appelait Lina.",
            "Lina",
        ),
        (En, "She came to a village called Puddleby.", "Puddleby"),
        (
            En,
            "She found a puppy and she called it Biscuit.",
            "Biscuit",
        ),
    ] {
        let told = answers(lang, &[sentence, "Oh.", "Oh.", "Oh."], 1);
        assert!(
            told[0].contains(name) && told[1..].concat().contains("Zo"),
            "{told:?}"
        );
    }
}

#[test]
fn a_hero_who_was_transformed_is_shown_only_as_that_until_it_is_undone() {
    for seed in 0..4 {
        let turns = [
            "Une fée la transforma en théière.",
            "Oh.",
            "Zoé redevint elle-même.",
            "Oh.",
        ];
        let told = answers(Fr, &turns, seed);
        assert!(
            told[0].contains("théière") || told[0].contains("forme"),
            "{told:?}"
        );
        let spell = told[..2].join(" ");
        for range in sentences(&spell, Fr).ranges {
            let (sentence, signs) = (
                &spell[range],
                [
                    "théière",
                    "forme",
                    "reconnaître",
                    "gratter",
                    "passant",
                    "remède",
                ],
            );
            assert!(
                !sentence.contains("Zoé") || signs.iter().any(|sign| sentence.contains(sign)),
                "{sentence}"
            );
        }
        assert!(!told[2..].concat().contains("théière"), "{told:?}");
    }
}

#[test]
fn a_hero_who_died_is_mourned_and_another_goes_on() {
    for seed in 0..4 {
        let told = answers(
            En,
            &[
                "Her friend Hugo came.",
                "Then Zoe died.",
                "Oh.",
                "Oh.",
                "Oh.",
            ],
            seed,
        );
        assert!(
            told[1].contains("Zoe") && told[2].contains("Hugo"),
            "{told:?}"
        );
        assert!(!told[3..].concat().contains("Zoe"), "{told:?}");
    }
}

#[test]
fn what_was_stolen_is_sought_and_not_picked_up() {
    for seed in 0..4 {
        let mut solo = Solo::new(Fr, &[Gentle], &[], seed);
        solo.write(
            "Il était une fois une reine. Un corbeau lui vola sa couronne.",
            None,
        );
        assert!(solo.listen().contains("couronne"));
        for _ in 0..3 {
            solo.write("Oh.", None);
            let told = solo.listen();
            assert!(
                !["une couronne", "coiffa", "posa la couronne"]
                    .iter()
                    .any(|words| told.contains(words)),
                "{told}"
            );
        }
    }
}

#[test]
fn the_opening_chooses_the_plot() {
    for (opening, signs) in [
        (
            "Once upon a time there was a snail who wanted to win the race.",
            &["contest", "to beat"][..],
        ),
        (
            "Once upon a time there was a boy who loved riddles.",
            &["“What "],
        ),
        (
            "Once upon a time there was a girl who loved pranks.",
            &["trick", "fooled", "sign a paper"],
        ),
        (
            "Once upon a time there was a robot who was lost.",
            &["home", "ticket back"],
        ),
        (
            "Once upon a time there was a prince under a curse.",
            &["spell"],
        ),
        (
            "Once upon a time there was a knight looking for treasure.",
            &["spring", "songs", "colours", "terror"],
        ),
    ] {
        let mut solo = Solo::new(En, &[Gentle], &[], 1);
        solo.write(opening, None);
        let told = solo.listen();
        assert!(
            signs.iter().any(|sign| told.contains(sign)),
            "{opening}|{told}"
        );
    }
}

#[test]
fn nobody_watches_for_more_than_thirty_seconds_and_turns_are_short() {
    for (game, count) in (0..).zip([1, 2, 3, 6]) {
        let lang = Lang::ALL[count % 2];
        let mut solo = Solo::new(lang, &vec![Strength::ALL[count % 3]; count], &[], game);
        solo.play_out(count);
        assert!(
            solo.longest_wait <= Millis::seconds(30),
            "{:?}",
            solo.longest_wait
        );
        let lengths = Vec::from_iter(
            solo.turns
                .iter()
                .map(|turn| sentences(turn, lang).ranges.len()),
        );
        assert!(
            lengths.iter().all(|length| *length <= 3),
            "{:?}",
            solo.turns
        );
    }
}

#[test]
fn five_games_in_a_row_repeat_under_a_tenth_of_their_patterns() {
    let (told, again) = repeats(Fr, &[Gentle; 2], 0..5, true);
    assert!(told > 100 && again * 10 < told, "{again} of {told}");
}

#[test]
fn no_text_upsets_a_teller() {
    let long = "un chat et ".repeat(300);
    for text in [
        "?",
        "l'",
        "un",
        "'s 's",
        "« »",
        "😀 un 😀",
        "ÇA ALORS UN CHAT",
        "en en en",
        "nommé",
        "X called",
        "de l’ 3 à",
        &long,
    ] {
        for lang in Lang::ALL {
            assert!(
                !answers(lang, &[&format!("{text}.")], 0)[0].is_empty(),
                "{text}"
            );
        }
    }
}

#[test]
fn what_describes_someone_brings_in_nobody_else() {
    for (sentence, other) in [
        ("Elle appela son amie la girafe Pénélope.", "amie"),
        (
            "Elle vit une détective de huit ans, Lina, qui riait.",
            "détective",
        ),
    ] {
        for seed in 0..5 {
            let told = answers(Fr, &[sentence, "Le temps passa."], seed).concat();
            assert!(!told.contains(other), "{told}");
        }
    }
}

#[test]
fn a_fate_befalls_whom_the_sentence_says() {
    for (lang, sentence, whose) in [
        (Fr, "Zoé poussa l'ogre et l'ogre tomba et mourut.", "ogre"),
        (Fr, "Zoé frappa la sorcière et elle mourut.", "sorcière"),
        (Fr, "Un troll me change en chaussette.", "Zoé"),
        (
            En,
            "Zoe pushed the ogre and the ogre fell and died.",
            "ogre",
        ),
        (En, "Zoe ate the witch and she died.", "witch"),
        (En, "A troll turned me into a sock.", "Zoe"),
    ] {
        for seed in 0..3 {
            let told = answers(lang, &[sentence], seed).concat();
            let first = &told[sentences(&told, lang).ranges[0].clone()];
            assert!(first.contains(whose), "{sentence}|{told}");
            assert!(
                whose.starts_with("Zo") || !first.contains("Zo"),
                "{sentence}|{told}"
            );
        }
    }
}
