//! What reading CHAT and reading SALT share.

use std::ops::Range;

use language::Lang;

use super::Stretch;
use crate::hesitations::{mark_fillers, repeats};
use crate::transcript::Speaker;
use crate::words::{List, Mark, MarkedText};

/// One utterance of a file, as ordinary text with marks.
#[derive(Default)]
pub(super) struct Tier {
    pub speaker: Speaker,
    pub lang: Lang,
    pub guessed: bool,
    /// In a file with its headers, a repetition that is not coded was meant.
    pub is_fully_coded: bool,
    pub said: MarkedText,
    /// What a code that comes now is about.
    pub scope: Range<usize>,
}

impl Tier {
    pub fn end(&self) -> usize {
        self.said.text.len()
    }

    /// Both formats part "l' ogre" and "a t-il", which are written as one again.
    pub fn add_word(&mut self, word: &str) {
        let text = &mut self.said.text;
        let is_linked = ["t-il", "t-elle", "t-on"]
            .iter()
            .any(|link| word.starts_with(link));
        let is_elided = self.lang == Lang::Fr && is_elided(&text[self.scope.start..]);
        let word = match text.chars().next_back() {
            Some(last) if is_linked && last.is_alphabetic() => format!("-{word}"),
            None if is_linked => word[2..].to_owned(),
            Some(_) if is_linked => format!(" {}", &word[2..]),
            Some(_) if !is_elided => format!(" {word}"),
            _ => word.to_owned(),
        };
        self.scope = text.len()..text.len() + word.len();
        *text += &word;
    }

    pub fn add_punctuation(&mut self, marks: &str) {
        if self.lang == Lang::Fr && marks.starts_with(['?', '!']) {
            self.said.text.push('\u{a0}');
        }
        self.said.text += marks;
    }

    pub fn mark(&mut self, mark: Mark) {
        self.said.marks.push((self.scope.clone(), mark));
    }

    pub fn strike(&mut self, code: &str) {
        if let Some(list) = List::ALL
            .into_iter()
            .find(|list| list.code().eq_ignore_ascii_case(code))
        {
            self.mark(Mark::Struck(list));
        }
    }

    pub fn stretch(&self, lang: Lang) -> Stretch {
        let mut words = self.said.words(lang);
        if self.is_fully_coded {
            mark_fillers(&mut words, lang);
            for at in repeats(&words, lang) {
                words[at].meant = true;
            }
        }
        Stretch {
            speaker: self.speaker,
            guessed: self.guessed,
            words,
        }
    }
}

fn is_elided(text: &str) -> bool {
    let Some(word) = text.strip_suffix(language::is_apostrophe) else {
        return false;
    };
    let letters = word.chars().rev().take_while(|c| c.is_alphabetic());
    letters.take(2).count() == 1 || word.ends_with("qu")
}

/// The letters of a word, without the signs that a format puts among them.
pub(super) fn letters(word: &str) -> String {
    let joined = word
        .chars()
        .map(|c| if matches!(c, '+' | '_') { '-' } else { c });
    let is_stress = |c: char| matches!(c, 'ˈ' | 'ˌ' | 'ː');
    joined
        .filter(|&c| c.is_alphanumeric() && !is_stress(c) || c == '-' || language::is_apostrophe(c))
        .collect()
}

/// A target as it is written in ordinary text.
pub(super) fn target(words: &str) -> Mark {
    Mark::Error(words.replace('_', " ").trim().replace("' ", "'"))
}

/// What is inside the bracket that opens `text`, and what follows it.
pub(super) fn bracketed(text: &str, closing: char) -> (&str, &str) {
    text[1..].split_once(closing).unwrap_or((&text[1..], ""))
}
