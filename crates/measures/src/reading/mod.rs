//! A transcript out of what someone typed, corrected, or saved in another program.

mod chat;
mod coded;
mod corrections;
mod lines;
mod plain;
mod salt;
mod speakers;

use language::{Lang, tidy_prose};

use crate::hesitations::{mark_fillers, mark_repeats};
use crate::transcript::{Speaker, Transcript, Utterance};
use crate::words::Word;

/// An utterance in the making.
struct Stretch {
    speaker: Speaker,
    /// Whether the cut before it is a guess.
    guessed: bool,
    words: Vec<Word>,
}

impl Stretch {
    /// With the hesitations that mark themselves. None if it has no word.
    fn finished(mut self, lang: Lang) -> Option<Utterance> {
        mark_fillers(&mut self.words, lang);
        mark_repeats(&mut self.words, lang);
        Utterance::of(self.speaker, self.guessed, self.words)
    }
}

impl Transcript {
    /// Plain text, CHAT or SALT, as one story in `lang`.
    pub fn from_text(text: &str, lang: Lang) -> Self {
        Self::told_by(None, text, lang)
    }

    /// Where speakers go by their names, this is the child's.
    pub fn told_by(child: Option<&str>, text: &str, lang: Lang) -> Self {
        let stretches = match coded_tiers(text, lang) {
            Some(tiers) => tiers.iter().map(|tier| tier.stretch(lang)).collect(),
            None => plain::read(text, lang, child).0,
        };
        Self::of(stretches, lang)
    }

    fn of(stretches: Vec<Stretch>, lang: Lang) -> Self {
        let finished = stretches
            .into_iter()
            .filter_map(|stretch| stretch.finished(lang));
        let mut utterances: Vec<Utterance> = finished.collect();
        if let Some(first) = utterances.first_mut() {
            first.guessed = false;
        }
        Self { lang, utterances }
    }
}

/// A file that may hold several stories.
pub struct Reading {
    /// CHAT and SALT are in the languages that they name, with one for each run of a language. None is empty.
    pub stories: Vec<Transcript>,
    /// The name that is taken for the child's, if another might have been.
    pub guessed_child: Option<String>,
}

impl Reading {
    pub fn of(text: &str, otherwise: Lang, child: Option<&str>) -> Self {
        let run = |tiers: &[coded::Tier]| {
            let lang = tiers[0].lang;
            Transcript::of(tiers.iter().map(|tier| tier.stretch(lang)).collect(), lang)
        };
        let (mut stories, guessed_child) = match coded_tiers(text, otherwise) {
            Some(tiers) => (
                tiers
                    .chunk_by(|one, next| one.lang == next.lang)
                    .map(run)
                    .collect(),
                None,
            ),
            None => {
                let (stretches, guessed_child) = plain::read(text, otherwise, child);
                (vec![Transcript::of(stretches, otherwise)], guessed_child)
            }
        };
        stories.retain(|story| !story.utterances.is_empty());
        Self {
            stories,
            guessed_child,
        }
    }
}

/// Whether `text` is CHAT or SALT, which may hold many stories.
pub fn is_coded(text: &str) -> bool {
    coded_tiers(text, Lang::default()).is_some()
}

fn coded_tiers(text: &str, otherwise: Lang) -> Option<Vec<coded::Tier>> {
    let text = tidy_prose(&chat::without_bullets(text));
    let lines = Vec::from_iter(text.lines().map(str::trim).filter(|line| !line.is_empty()));
    chat::read(&lines, otherwise).or_else(|| salt::read(&lines, otherwise))
}
