use language::Lang;
use measures::{Speaker, Transcript, Utterance};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{french, size};

fn said(pieces: &[&str], hesitations: &[usize]) -> Utterance {
    Utterance {
        speaker: Speaker::Child,
        pieces: pieces.iter().map(|&piece| piece.to_owned()).collect(),
        hesitations: hesitations.to_vec(),
        ..Utterance::default()
    }
}

#[test]
fn an_utterance_is_cut_into_words_that_keep_their_punctuation() {
    let story = french("L’ogre dit : « Viens-tu ? »");
    assert_eq!(
        story.utterances[0].pieces,
        ["L’", "ogre ", "dit : ", "« Viens-", "tu ? »"]
    );
}

#[test]
fn prompts_and_hesitations_are_left_out() {
    let mut story = french("Le le le loup a peur. Et ensuite ? Ben. Il dort.");
    assert_eq!(size(&story), [4, 9, 9]);
    story.utterances[1].speaker = Speaker::Adult;
    story.utterances[2].hesitations = vec![0];
    assert_eq!(size(&story), [2, 6, 6]);
    assert_eq!(story.measures(&[]).counts.time_links, 0);
    assert_eq!(story.child_text(), "Le le le loup a peur. Ben. Il dort.");
}

#[test]
fn a_correction_is_cut_again_and_keeps_its_marks() {
    let edited = [
        said(
            &["Le ", "grand\u{202e}  méchant\nloup ", "euh ", "dort. "],
            &[2, 99],
        ),
        said(&["… "], &[]),
    ];
    let expected = said(
        &["Le ", "grand ", "méchant ", "loup ", "euh ", "dort."],
        &[4],
    );
    assert_eq!(
        Transcript::corrected(&edited, Lang::Fr).utterances,
        [expected]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn saving_a_transcript_unchanged_changes_no_count(
        text in "(l’|euh|-t-|il|É|[0-9]|000|[ \u{a0}\n.,!?«»'…-]|\\PC){0,60}",
        english: bool,
    ) {
        let lang = if english { Lang::En } else { Lang::Fr };
        let story = Transcript::from_text(&text, lang);
        let saved = Transcript::corrected(&story.utterances, lang);
        prop_assert_eq!(saved.measures(&[]), story.measures(&[]));
    }
}
