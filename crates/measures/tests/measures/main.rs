//! The expected counts were worked out by a model reading the stories, without running any code.

mod coded;
mod counting;
mod cutting;
mod editing;
mod formats;
mod marking;
mod saving;
mod talkbank;

use language::Lang;
use measures::{Counts, Speaker, Transcript};

const OGRE: &str = "Il était une fois un petit ogre. L’ogre avait peur du noir, parce qu’il était seul. \
    Un jour, il a rencontré une fée. « Pourquoi pleures-tu ? » demanda-t-elle. Alors l’ogre a eu une idée ! \
    Aujourd’hui, ils sont heureux sous l’arc-en-ciel.";
const CAT: &str = "Euh… le chat a 3 ans. Il va à l’école et, euh, il pense à sa sœur.\n\
    — Où est ma soeur ? dit le chat.\n— Ici ou là, répond M. Loup.\nDu coup le chat est très content…";
const FOX: &str = "One day a little fox didn't want to sleep. She was so scared of the dark that she hid. \
    Then her well-known friend, Mr. Owl, came. \"Don't cry!\" he said. He knew a song, so she smiled. \
    The fox's friend sat next to her until morning because he loved her.";

fn french(text: &str) -> Transcript {
    Transcript::from_text(text, Lang::Fr)
}

/// Utterances, words and different words.
fn size(story: &Transcript) -> [usize; 3] {
    let Counts {
        utterances,
        words,
        different_words,
        ..
    } = story.measures(&[]).counts;
    [utterances, words, different_words]
}

/// The utterances, between bars. The adult's are in braces, a hesitation is between ‹ and ›, and a
/// guessed cut is a broken bar.
fn shown(story: &Transcript) -> String {
    let mut shown = String::new();
    for (at, utterance) in story.utterances.iter().enumerate() {
        let piece = |(word, piece): (usize, &String)| match utterance.hesitations.contains(&word) {
            true => format!("‹{}› ", piece.trim_end()),
            false => piece.replace('\u{a0}', " "),
        };
        let text = String::from_iter(utterance.pieces.iter().enumerate().map(piece));
        if at > 0 {
            shown += if utterance.guessed { " ¦ " } else { " | " };
        }
        shown += &match utterance.speaker {
            Speaker::Child => text.trim_end().to_owned(),
            Speaker::Adult => format!("{{{text}}}"),
        };
    }
    shown
}

/// Checks that each text reads as it is shown, and reports all that do not.
#[track_caller]
fn assert_read<T: AsRef<str>>(lang: Lang, cases: impl IntoIterator<Item = (T, &'static str)>) {
    let read = |(text, expected): (T, &str)| {
        let read = shown(&Transcript::from_text(text.as_ref(), lang));
        (read != expected).then(|| format!("\n   got {read}\nwanted {expected}"))
    };
    let wrong = String::from_iter(cases.into_iter().filter_map(read));
    assert!(wrong.is_empty(), "{wrong}");
}

/// Checks that each text, with its signs taken out, reads as it is shown.
#[track_caller]
fn assert_found(lang: Lang, cases: &[&'static str]) {
    let typed = |shown: &str| shown.replace(" ¦", "").replace(['‹', '›'], "");
    assert_read(lang, cases.iter().map(|&shown| (typed(shown), shown)));
}
