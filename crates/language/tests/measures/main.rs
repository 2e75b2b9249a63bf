//! The expected counts were worked out by a model reading the stories, without running any code.

mod counting;
mod editing;
mod formats;
mod saving;
mod talkbank;

use language::{Counts, Lang, Transcript};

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
