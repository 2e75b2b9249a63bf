//! Reading CHAT and SALT, ours and other people's.

use language::Lang;
use measures::{List, Speaker, Struck, Teller, Transcript, WordError, chat, salt};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{CAT, FOX, OGRE, assert_read, french};

#[test]
fn chat_is_read_with_its_codes() {
    assert_read(
        Lang::Fr,
        [
            (
                "@Begin\n@Participants:\tLEA Léa Target_Child,\n\tMOT Mother\n*MOT:\tqui c' est ?\n%com:\tmontre\n\tle livre\n\
             *LEA:\t&-euh <un ch> [//] une p(e)tite (.) &+s &=rit\n\tsouri:s@c 0est xxx +... \u{15}12_340\u{15}\n@End",
                "{qui c'est ?} | ‹euh› ‹un› ‹ch› une petite ‹s› souris ‹xxx…›",
            ),
            (
                "*EXA: et là ?\n*CHI: i(l) [/] il a [=! crie] peur!",
                "{et là ?} | ‹il› il a peur !",
            ),
        ],
    );
    let story = Transcript::from_text(
        "*CHI:\the goed [: went] [* m:=ed] gonna [: going to] hims [*] .",
        Lang::En,
    );
    let errors = Vec::from_iter(
        story
            .measures(&[])
            .error_words
            .iter()
            .map(ToString::to_string),
    );
    assert_eq!(errors, ["goed (went)", "hims"]);
}

#[test]
fn salt_is_read_with_its_codes() {
    assert_read(
        Lang::En,
        [
            (
                "$ Child, Examiner\n+ Gender: F\n- 0:00\nE What <happened>?\n= points\n\
             C (The the um) the frog/s cry/ed {laughs} and\n*he go/3s (ho*) XX.\n; :03\nC The boy/z dog jump/*ed>",
                "{What happened?} | ‹The› ‹the› ‹um› the frogs cried and goes ‹ho› ‹xxx.› | The boy's dog jump…",
            ),
            (
                "E Go on.\nC He falled|fall[EO:fell] down.",
                "{Go on.} | He falled down.",
            ),
        ],
    );
    assert_read(
        Lang::Fr,
        [("C est un rat.\nC est tout.", "C est un rat. | C est tout.")],
    );
}

pub fn marked() -> Transcript {
    let mut story = french("alors euh il a prendu [rit] l’ours hum et puis il le le mange");
    let [first, second] = &mut story.utterances[..] else {
        panic!("one cut is guessed");
    };
    first.errors = vec![WordError {
        word: 4,
        target: "pris".to_owned(),
    }];
    first.struck = vec![Struck {
        word: 0,
        list: List::Time,
    }];
    (second.hesitations, second.repeats, second.meant) = (Vec::new(), Vec::new(), vec![0, 4]);
    second.errors = vec![WordError {
        word: 6,
        target: "l’a mangé".to_owned(),
    }];
    story
}

#[test]
fn errors_and_other_marks_are_written_as_each_format_does() {
    let story = marked();
    let [chat, salt] = [chat, salt].map(|write| write(Teller::default(), &[(None, &story)]));
    let tiers = "*CHI:\talors [% not time] &-euh il a prendu [: pris] [*] l' ours .\n%com:\trit\n\
        *CHI:\thum@i et puis il le le mange [: l' a mangé] [*] . [+ guessed]\n@End\n";
    assert!(chat.ends_with(tiers), "{chat}");
    let lines = "C alors[Not:time] (euh) il a prendu[EW:pris] l' ours.\n= rit\n\
        C hum[Word] et puis il le le mange[EW:l'_a_mangé] [Guessed].\n";
    assert!(salt.ends_with(lines), "{salt}");
}

fn assert_reads_back(stories: &[Transcript]) {
    let targets = ["porter", "chat", "sleep"].map(str::to_owned);
    let counts = |stories: &[Transcript]| {
        Vec::from_iter(stories.iter().map(|story| story.measures(&targets).counts))
    };
    for write in [chat, salt] {
        let file = write(
            Teller::default(),
            &Vec::from_iter(stories.iter().map(|story| (None, story))),
        );
        assert_eq!(
            counts(&measures::Reading::of(&file, Lang::Fr, None).stories),
            counts(stories),
            "{file}"
        );
    }
}

#[test]
fn our_exports_measure_the_same_as_their_stories_in_their_own_language() {
    let fox = Transcript::from_text(FOX, Lang::En);
    assert_reads_back(&[french(OGRE), fox.clone(), french(CAT)]);
    assert_reads_back(&[fox, marked()]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn so_do_they_with_any_marks(
        text in "Oui ((il|Il|le|la|porte|chat|a-t-il|dit-elle|va-t’en|l’ours|qu’il|aujourd’hui|3|trois|1 000|euh|xxx|X|et puis|alors|rit|\
            très|didn't|he's|\\[rit\\]|arc-en-ciel|« oh »)( | | |, |\\. | \\? |… |\n)){1,30}",
        english: bool,
        mut dice: u64,
    ) {
        let lang = if english { Lang::En } else { Lang::Fr };
        let mut story = Transcript::from_text(&text, lang);
        for utterance in &mut story.utterances {
            for word in 0..utterance.pieces.len() {
                dice = dice.rotate_left(5);
                match dice % 16 {
                    0 => utterance.hesitations.push(word),
                    1 => utterance.errors.push(WordError { word, target: "2 [x] l’ours".to_owned() }),
                    2 => utterance.struck.push(Struck { word, list: List::Time }),
                    3 => utterance.speaker = Speaker::Adult,
                    4 => {
                        utterance.hesitations.retain(|&marked| marked != word);
                        utterance.meant.push(word);
                    }
                    _ => {}
                }
            }
        }
        assert_reads_back(&[Transcript::corrected(&story.utterances, lang)]);
    }

    #[test]
    fn any_text_is_read(text in "(\\*CHI:|@Begin\n|\\$ C, É\n|C |É |Enfant :|[\\[\\](){}<>&+*/:.'\n\t -]|t-il|é|\\PC){0,40}") {
        for story in measures::Reading::of(&text, Lang::Fr, None).stories {
            prop_assert_eq!(story.matches(&[]).len(), story.utterances.len());
prop_assert!(story.renewed().utterances.iter().all(|utterance| !utterance.pieces.is_empty()));
        }
    }
}
