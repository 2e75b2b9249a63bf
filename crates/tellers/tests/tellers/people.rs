//! A teller facing a person.

use language::{Lang, sentences};
use rules::Millis;
use rules::tale::{Action, InterruptBy};
use tellers::{Move, Pace, Persona, Strength, Teller};

use crate::support::{COMPUTER, Duel, PERSON};

const HAND: [&str; 7] = [
    "A bridge", "A mirror", "A cat", "A dream", "Poor", "A mill", "A key",
];

fn duel(lang: Lang, seed: u64) -> Duel {
    Duel::new(lang, &["A king", "A sword", "A wolf"], &HAND, seed)
}

#[test]
fn it_takes_up_the_hero_and_the_villain_that_a_person_brought_in() {
    let told = duel(Lang::Fr, 1)
        .after("Il était une fois une astronaute nommée Zoé. Un jour, elle vit un ogre.");
    assert!(told.contains("Zoé") && told.contains("’ogre"), "{told}");
    assert!(
        !told.contains("une fois") && !told.contains(" il partit"),
        "{told}"
    );
    let told =
        duel(Lang::En, 1).after("Once upon a time there was a little robot. She met a witch.");
    assert!(
        told.contains("he witch") && !told.contains("upon a time"),
        "{told}"
    );
}

#[test]
fn the_dead_stay_dead() {
    for seed in 0..5 {
        let mut duel = duel(Lang::Fr, seed);
        let told =
            duel.after("Il était une fois un berger. Il vit un loup. Le berger tua le loup.");
        let first = sentences(&told, Lang::Fr).ranges[0].end;
        assert!(told[..first].contains("loup"), "{told}");
        duel.next_action(5);
        let later = told[first..].to_owned() + &duel.after(" Il soupira.");
        assert!(!later.contains("loup"), "{later}");
    }
}

#[test]
fn it_finishes_a_sentence_that_was_cut_off() {
    for (lang, cut, ends) in [
        (
            Lang::Fr,
            "La reine entra dans",
            &[" un endroit", " un recoin", " un lieu"][..],
        ),
        (
            Lang::Fr,
            "La reine trouva une ",
            &["surprise", "chose", "merveille"],
        ),
        (Lang::Fr, "La reine regarda l’", &["ombre", "énigme"]),
        (
            Lang::Fr,
            "La reine ferma les volets",
            &[", et", ", ce", ", à", ", mais", ", du"],
        ),
        (
            Lang::Fr,
            "Quand la reine arriva",
            &[", un", ", tout", ", le vent", ", quelque"],
        ),
        (
            Lang::Fr,
            "Les deux reines",
            &[" n’avaient", " réservaient", " allaient"],
        ),
        (Lang::Fr, "La reine dit : « Je ne", &["…\u{a0}» "]),
        (Lang::Fr, "La reine se", &["… "]),
        (Lang::Fr, "La reine décida de", &["… "]),
        (Lang::En, "The queen decided to", &["… "]),
        (
            Lang::En,
            "The queen opened the box and",
            &[" a ", " everything", " the wind", " something"],
        ),
    ] {
        let told = duel(lang, 2).after(cut);
        assert!(ends.iter().any(|end| told.starts_with(end)), "{cut}|{told}");
    }
}

#[test]
fn it_cuts_in_on_a_mention_after_a_human_delay_and_sometimes_misses_one() {
    let mut noticed = 0;
    for seed in 0..40 {
        let mut duel = duel(Lang::Fr, seed);
        assert_eq!(duel.next_action(2), None);
        duel.text
            .push_str("Il était une fois un roi qui traversait un pont.");
        let written = duel.now;
        if let Some(action) = duel.next_action(10) {
            let (card, by) = (duel.card("A bridge"), InterruptBy::Mention);
            assert!(
                matches!(action, Action::Interrupt { card: c, by: b, .. } if (c, b) == (card, by))
            );
            assert!(duel.now - written >= Millis(1100));
            noticed += 1;
        }
    }
    assert!((28..40).contains(&noticed), "{noticed}");
}

#[test]
fn it_objects_only_when_the_referee_is_sure() {
    for (text, objects) in [
        ("Il était une fois un roi.", false),
        ("Il était une fois une fée.", true),
    ] {
        let mut duel = duel(Lang::Fr, 3);
        duel.act(
            PERSON,
            Action::Pass {
                turn: duel.game.turn(),
            },
        );
        duel.text.push_str(text);
        let (turn, card) = (duel.game.turn(), duel.card("A king"));
        duel.act(
            PERSON,
            Action::Interrupt {
                turn,
                card,
                by: InterruptBy::Mention,
            },
        );
        assert_eq!(
            matches!(duel.next_action(4), Some(Action::Object { .. })),
            objects,
            "{text}"
        );
    }
}

#[test]
fn it_types_at_a_readable_pace() {
    let mut duel = duel(Lang::Fr, 4);
    let letters = duel.after("").chars().count() as u64;
    assert!(
        (8..=20).contains(&(letters * 1000 / duel.now.0)),
        "{letters} in {:?}",
        duel.now
    );
}

#[test]
fn a_teller_that_forgot_everything_goes_on_from_the_text() {
    let mut duel = duel(Lang::En, 5);
    let before = duel.after("");
    let opening = &before[sentences(&before, Lang::En).ranges[0].clone()];
    let name = opening
        .split([' ', ',', '.'])
        .skip(1)
        .find(|word| word.starts_with(char::is_uppercase));
    duel.forget(Pace::default());
    let after = duel.after("");
    assert!(
        after.contains(name.unwrap()) && !after.contains("upon a time"),
        "{before}|{after}"
    );
}

#[test]
fn a_models_sentence_is_told_only_if_it_is_fit() {
    type Model = fn(&str) -> Option<String>;
    let answers: [(Model, bool); 6] = [
        (|plan| Some(format!("Well, {plan}")), true),
        (|_| None, false),
        (
            |_| Some("As an assistant, I cannot tell stories.".into()),
            false,
        ),
        (|plan| Some(format!("{plan} And more.")), false),
        (|plan| Some(format!("<b>{plan}")), false),
        (|plan| Some(plan.replace("bridge", "thing")), false),
    ];
    for (answer, is_told) in answers {
        let mut duel = Duel::new(
            Lang::En,
            &["A king"],
            &["A bridge", "Poor", "A dream", "A fall", "Rich"],
            6,
        );
        duel.forget(Pace {
            patience: Millis::seconds(5),
            ..Pace::default()
        });
        duel.text
            .push_str("Once upon a time there was a queen called Ada.");
        duel.act(
            PERSON,
            Action::Pass {
                turn: duel.game.turn(),
            },
        );
        let brief = loop {
            duel.step();
            assert!(duel.now < Millis::seconds(900), "{}", duel.text);
            if duel.game.teller() != COMPUTER
                && duel
                    .game
                    .hand(PERSON)
                    .unwrap()
                    .offers
                    .contains(&Action::Pass {
                        turn: duel.game.turn(),
                    })
            {
                duel.act(
                    PERSON,
                    Action::Pass {
                        turn: duel.game.turn(),
                    },
                );
            }
            match duel.teller.brief(&duel.tale, &duel.text) {
                Some(brief) if brief.element.as_deref() == Some("bridge") => break brief,
                _ => {}
            }
        };
        let answer = answer(&brief.sentence);
        assert_eq!(
            duel.teller
                .reword(&mut duel.tale, &brief, answer.as_deref()),
            is_told
        );
        while !matches!(duel.step(), Some(Move::Act(Action::PlayCard { .. }))) {}
        let told = answer.filter(|_| is_told).unwrap_or(brief.sentence);
        assert!(duel.text.ends_with(&told), "{}", duel.text);
    }
}

#[test]
fn a_gentle_teller_gives_the_floor_back_and_still_finishes_the_tale() {
    for seed in 0..5 {
        let mut duel = duel(Lang::Fr, seed);
        duel.teller = Teller::new(Persona::Owl, Strength::Gentle, Pace::default(), seed);
        let finishes = (0..60).any(|_| {
            let told = duel.after("");
            assert!(sentences(&told, Lang::Fr).ranges.len() <= 3, "{told}");
            // Its discard.
            duel.next_action(5);
            duel.game.is_over()
        });
        assert!(finishes, "{}", duel.text);
    }
}
