//! Utterances that an adult has edited.

use language::{Lang, tidy_line};

use super::Stretch;
use super::plain::with_guessed_cuts;
use super::speakers::Label;
use crate::notes::resolved;
use crate::transcript::{Speaker, Transcript, Utterance};

impl Transcript {
    /// From utterances whose pieces may hold any number of words. They are cut into words again,
    /// keep their marks, and gain those that mark themselves. An utterance with no word is dropped.
    pub fn corrected(utterances: &[Utterance], lang: Lang) -> Self {
        let stretches = utterances
            .iter()
            .map(|edited| stretch(edited.clone(), lang));
        Self::of(stretches.collect(), lang)
    }

    /// One that was corrected under other rules, by today's. The adult's cuts and marks stay.
    pub fn renewed(&self) -> Self {
        let unlabelled = self
            .utterances
            .iter()
            .map(|old| without_label(old.clone(), self.lang));
        let stretches = unlabelled.map(|utterance| stretch(utterance, self.lang));
        Self::of(with_guessed_cuts(stretches.collect(), self.lang), self.lang)
    }
}

fn stretch(mut edited: Utterance, lang: Lang) -> Stretch {
    // Whether the text so far is empty, or ends with a space.
    let mut is_spaced = true;
    for piece in &mut edited.pieces {
        let mut tidied = String::from(if piece.starts_with(char::is_whitespace) && !is_spaced {
            " "
        } else {
            ""
        });
        tidied += &resolved(&tidy_line(piece));
        is_spaced = tidied.ends_with(' ') || is_spaced && tidied.is_empty();
        if piece.ends_with(char::is_whitespace) && !is_spaced {
            tidied.push(' ');
            is_spaced = true;
        }
        *piece = tidied;
    }
    for error in &mut edited.errors {
        error.target = tidy_line(&error.target);
    }
    let mut words = edited.words(lang);
    for word in &mut words {
        word.hesitation &= !std::mem::take(&mut word.repeat);
        word.meant &= !word.hesitation;
    }
    Stretch {
        speaker: edited.speaker,
        guessed: edited.guessed,
        words,
    }
}

fn without_label(mut utterance: Utterance, lang: Lang) -> Utterance {
    let text = utterance.text();
    if let Some(label) = Label::opening(&text, lang)
        && let Some(speaker) = label.speaker()
    {
        // The adult's own word on who speaks comes first.
        if utterance.speaker == Speaker::Child {
            utterance.speaker = speaker;
        }
        let mut left = text.len() - label.said.len();
        for piece in &mut utterance.pieces {
            left -= piece.drain(..left.min(piece.len())).as_str().len();
        }
    }
    utterance
}
