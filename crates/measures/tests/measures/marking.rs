//! What is left out of the counts, by itself or by the adult.

use language::Lang;
use measures::{List, Struck, Transcript, Utterance, WordError};

use crate::{assert_found, assert_read, french, shown, size};

#[test]
fn repeated_starts_mark_themselves() {
    assert_found(
        Lang::Fr,
        &[
            "‹La› ‹la› la fée ‹elle› ‹est› ‹euh› elle est partie.",
            "‹Et› ‹puis› et puis ‹le› ‹roi› le roi dort ‹dans› dans son lit.",
            "‹C’› ‹est,› c’est un ‹pe-› petit ‹chat› chat gris.",
            "‹Il› ‹a› ‹pris› il a pris le train.",
            "‹Nous› nous nous cachons.",
            "Elle a ‹tr...› trouvé ‹l’› ‹é› l’échelle.",
            "Il a... attendu le chat, le chaton et la poule.",
        ],
    );
    assert_found(
        Lang::En,
        &[
            "‹The› the dog ‹he› ‹was› he was ‹in› in the box.",
            "‹I› I saw ‹a› ‹big› a big bear.",
        ],
    );
}

#[test]
fn repetitions_that_are_meant_are_counted() {
    assert_found(
        Lang::Fr,
        &[
            "Vous vous cachez loin loin dans un tout tout petit petit trou.",
            "Toc toc toc, il marche, il marche, il marche.",
            "Il voit la poule, la poule a peur.",
            "Petit cochon, petit cochon, ouvre vite vite.",
            "Il a couru, couru, couru jusqu’au pont.",
            "Il joue avec elle, elle rit.",
        ],
    );
    assert_found(
        Lang::En,
        &[
            "He had had a very very long day.",
            "She ran and ran and ran far far away.",
            "He gave her her big big hat.",
        ],
    );
}

#[test]
fn notes_in_brackets_stay_in_the_text_and_are_no_words() {
    let story = french(
        "(chuchote) La fée {geste} dort [Il rit. Puis\nse lève ?] là.\n[long silence]\nUn p(e)tit rat.",
    );
    assert_eq!(size(&story), [2, 7, 7]);
    assert_eq!(
        shown(&story),
        "(chuchote) La fée {geste} dort [Il rit. Puis se lève ?] là. [long silence] | Un petit rat."
    );
    assert_read(
        Lang::En,
        [(
            "The [unintelligible] ran (laughs).",
            "The ‹xxx› ran (laughs).",
        )],
    );
    assert_eq!(size(&french("La fée (qui dort.")), [1, 4, 4]);
    assert_eq!(
        size(&french("La fée (dort\nElle rêve.\nElle rit :)"))[..2],
        [3, 7]
    );
}

#[test]
fn an_utterance_that_was_not_understood_whole_stays_out_of_the_mean() {
    for (text, lang) in [
        ("La fée vole très haut. Elle XXX. Le roi dort.", Lang::Fr),
        (
            "The bird flew very high. It (inaudible). The king slept.",
            Lang::En,
        ),
    ] {
        let counts = Transcript::from_text(text, lang).measures(&[]).counts;
        assert_eq!(
            (counts.utterances, counts.unclear_utterances, counts.words),
            (3, 1, 9)
        );
        assert_eq!(counts.known_length(), Some(4.0));
    }
    assert_eq!(
        french("Elle xxx.").measures(&[]).counts.known_length(),
        None
    );
}

fn typed(text: &str) -> Utterance {
    Utterance {
        pieces: vec![text.to_owned()],
        ..Utterance::default()
    }
}

#[test]
fn what_is_typed_in_a_correction_is_marked_like_any_other_text() {
    let saved = Transcript::corrected(
        &[typed("Elle heu court [rit] vers vers xxx maman")],
        Lang::Fr,
    );
    assert_eq!(
        shown(&saved),
        "Elle ‹heu› court [rit] ‹vers› vers ‹xxx› maman"
    );
    let saved = Transcript::corrected(&[typed("She um fell")], Lang::En);
    assert_eq!(shown(&saved), "She ‹um› fell");
}

#[test]
fn the_adult_overrules_the_rules_and_a_repeat_goes_with_its_twin() {
    let mut said = french("Le le rat dit hum.").utterances.remove(0);
    let mut shortened = said.clone();
    shortened.pieces[1].clear();
    assert_eq!(
        shown(&Transcript::corrected(&[shortened], Lang::Fr)),
        "Le rat dit ‹hum.›"
    );
    (said.hesitations, said.repeats, said.meant) = (Vec::new(), Vec::new(), vec![0, 4]);
    assert_eq!(
        shown(&Transcript::corrected(&[said], Lang::Fr)),
        "Le le rat dit hum."
    );
}

#[test]
fn a_match_can_be_struck_out_of_one_list() {
    let (mut story, targets) = (french("Alors il rit. Alors il part."), ["alors".to_owned()]);
    story.utterances[0].struck = vec![Struck {
        word: 0,
        list: List::Time,
    }];
    let measures = story.measures(&targets);
    assert_eq!(
        (measures.counts.time_links, measures.targets[0].count),
        (1, 2)
    );
    let matches = story.matches(&targets).remove(0);
    assert_eq!(
        Vec::from_iter(
            matches
                .iter()
                .map(|found| (found.word, found.list, &*found.name))
        ),
        [
            (0, List::Time, "alors"),
            (0, List::Target, "alors"),
            (2, List::Feeling, "rire")
        ]
    );
}

#[test]
fn errors_are_counted_with_their_targets() {
    let mut story = french("Ils sontaient là. Ils sontaient des chevals.");
    let error = |word: usize, target: &str| WordError {
        word,
        target: target.to_owned(),
    };
    story.utterances[0].errors = vec![error(1, " étaient\n"), error(99, "rien")];
    story.utterances[1].errors = vec![error(1, "étaient"), error(3, "")];
    let measures = Transcript::corrected(&story.utterances, Lang::Fr).measures(&[]);
    assert_eq!((measures.counts.errors, measures.counts.words), (3, 7));
    let listed = Vec::from_iter(measures.error_words.iter().map(ToString::to_string));
    assert_eq!(listed, ["sontaient (étaient)\u{a0}×2", "chevals"]);
}

#[test]
fn a_transcript_corrected_under_older_rules_is_renewed_and_keeps_the_adult_s_marks() {
    let old = |text: &str, hesitations: &[usize]| Utterance {
        pieces: text.split_inclusive(' ').map(str::to_owned).collect(),
        hesitations: hesitations.to_vec(),
        ..Utterance::default()
    };
    let utterances = vec![
        old("Adulte : Et puis ?", &[]),
        old(
            "Enfant : ben la la fée [rit] euh vole et puis elle tombe",
            &[2],
        ),
    ];
    let renewed = Transcript {
        lang: Lang::Fr,
        utterances,
    }
    .renewed();
    assert_eq!(
        shown(&renewed),
        "{Et puis ?} | ‹ben› ‹la› la fée [rit] ‹euh› vole ¦ et puis elle tombe"
    );
}
