//! Whole games with the themed packs.

use decks::Kind;
use language::Lang;
use rules::tale::Action;
use tellers::Strength::Lively;

use crate::support::{Duel, cards_of, games};

const PACKS: [&str; 2] = ["tale-sea", "tale-shivers"];

#[test]
fn games_with_one_pack_alone_finish_on_one_of_its_endings() {
    for (pack, lang) in PACKS
        .iter()
        .flat_map(|pack| Lang::ALL.map(|lang| (pack, lang)))
    {
        let faces = cards_of(&[pack]);
        let (report, tales) = games(&faces, lang, &[Lively; 2], 3, 1);
        assert_eq!(report.finished, 3, "{pack}");
        assert!(report.events["interrupted"] > 0, "{pack}");
        for tale in tales {
            let mut endings = faces.iter().filter(|card| card.kind == Kind::Ending);
            assert!(
                endings.any(|card| tale.trim_end().ends_with(card.label.get(lang))),
                "{tale}"
            );
            assert!(!tale.contains(['{', '[', '\'', '\u{1}']), "{tale}");
        }
    }
}

#[test]
fn games_with_every_pack_finish() {
    let faces: Vec<_> = decks::tale_cards().cloned().collect();
    for lang in Lang::ALL {
        assert_eq!(games(&faces, lang, &[Lively; 4], 2, 1).0.finished, 2);
    }
}

#[test]
fn every_ending_of_a_pack_is_reached() {
    for pack in PACKS {
        let (endings, story): (Vec<_>, Vec<_>) =
            (cards_of(&[pack]).into_iter()).partition(|card| card.kind == Kind::Ending);
        for (ending, lang) in endings.iter().zip(Lang::ALL.into_iter().cycle()) {
            let faces = [story.clone(), vec![ending.clone(); 3]].concat();
            let tale = games(&faces, lang, &[Lively; 2], 1, 2).1.remove(0);
            assert!(tale.trim_end().ends_with(ending.label.get(lang)), "{tale}");
        }
    }
}

#[test]
fn a_teller_interrupts_with_any_story_card_of_a_pack() {
    for pack in PACKS {
        let faces = cards_of(&[pack]);
        for card in faces.iter().filter(|card| card.kind != Kind::Ending) {
            for lang in Lang::ALL {
                let lead = match (lang, card.kind) {
                    (Lang::Fr, Kind::Aspect) => "Le roi était",
                    (Lang::Fr, _) => "Le roi aperçut",
                    (Lang::En, Kind::Aspect) => "The king was",
                    (Lang::En, _) => "The king noticed",
                };
                let text = format!("{lead} {}.", card.label.get(lang).to_lowercase());
                let mut others = faces.iter().filter(|other| *other != card);
                let mut other = || &*others.next().unwrap().label.en;
                // A teller keeps its last card to close with, so it needs two.
                let (theirs, ours) = ([other()], [&*card.label.en, other()]);
                // Even a sharp teller misses one mention in ten.
                let interrupts = |seed| {
                    let mut duel = Duel::with(faces.clone(), lang, &theirs, &ours, seed);
                    duel.next_action(2);
                    duel.text.push_str(&text);
                    let held = duel.card(&card.label.en);
                    matches!(duel.next_action(10), Some(Action::Interrupt { card, .. }) if card == held)
                };
                assert!((0..4).any(interrupts), "{text}");
            }
        }
    }
}
