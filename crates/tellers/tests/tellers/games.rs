//! Whole games between tellers.

use std::collections::HashSet;

use decks::Kind;
use language::{Lang, sentences};
use rules::tale::Settings;
use tellers::Strength::{self, Gentle, Lively, Sharp};

use crate::support::{built_in, games, games_with, written};

#[test]
fn games_finish_in_both_languages_and_no_sentence_comes_twice() {
    for (lang, strengths) in [(Lang::Fr, &Strength::ALL[..]), (Lang::En, &[Lively; 6])] {
        let (report, tales) = games(&built_in(), lang, strengths, 6, 1);
        assert_eq!(report.finished, 6);
        assert!(report.events["interrupted"] > 0 && report.events["passed"] > 0);
        for tale in tales {
            let all: Vec<&str> = sentences(&tale, lang)
                .ranges
                .into_iter()
                .map(|range| &tale[range])
                .collect();
            assert_eq!(
                all.iter().collect::<HashSet<_>>().len(),
                all.len(),
                "{tale}"
            );
            assert!(
                !tale.contains(['{', '[', '\'', '\u{1}']) && !tale.contains("  "),
                "{tale}"
            );
        }
    }
}

#[test]
fn all_together_they_hand_the_tale_on_and_finish_it_with_no_winner() {
    let settings = Settings {
        all_together: true,
        ..Settings::family()
    };
    let (report, _) = games_with(settings, (&built_in(), Lang::Fr), &Strength::ALL, 3, 1);
    assert_eq!((report.finished, report.wins), (3, vec![0; 3]));
    assert!(report.events["handed_on"] > 0);
}

#[test]
fn the_same_seed_tells_the_same_tale() {
    let tell = |seed| games(&built_in(), Lang::Fr, &[Lively; 2], 1, seed);
    assert_eq!(tell(7), tell(7));
    assert_ne!(tell(7).1, tell(8).1);
}

#[test]
fn the_sharp_teller_beats_the_gentle_one() {
    let (report, _) = games(&built_in(), Lang::En, &[Gentle, Sharp], 20, 2);
    assert!(report.wins[1] >= 13, "{:?}", report.wins);
}

#[test]
fn cards_that_players_wrote_are_told_with_their_own_grammar() {
    let own = [
        (Kind::Character, "Des pirates", "bande de pirates"),
        (Kind::Character, "Merlinette", "Merlinette"),
        (Kind::Character, "Un hérisson", "un hérisson"),
        (Kind::Item, "Trottinette", "une trottinette"),
        (Kind::Item, "Du chocolat", "une réserve de chocolat"),
        (Kind::Place, "L'école maternelle", "une école maternelle"),
        (Kind::Aspect, "Gourmand", " gourmand"),
        (Kind::Aspect, "Sait voler", "«\u{a0}Sait voler\u{a0}»"),
        (Kind::Event, "Une éclipse", "une éclipse"),
        (
            Kind::Event,
            "Le temps passe !",
            "«\u{a0}Le temps passe\u{a0}»",
        ),
    ];
    let mut faces: Vec<_> = built_in().into_iter().step_by(8).collect();
    faces.extend(own.map(|(kind, label, _)| written(kind, label)));
    let (report, tales) = games(&faces, Lang::Fr, &[Lively; 2], 8, 3);
    assert_eq!(report.finished, 8);
    let all = tales
        .join("\n")
        .replace("Un ", "un ")
        .replace("Une ", "une ");
    for (_, label, told) in own {
        assert!(all.contains(told), "{label} in {all}");
    }
}
