//! A story as utterances, with what is to be left out of the counts.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::reflow::reflow;
use super::vocabulary::{is_filler, is_unclear};
use crate::{Lang, sentences, tidy_line, words};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryTranscript")]
pub struct Transcript {
    pub lang: Lang,
    pub utterances: Vec<Utterance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "UtteranceSpeaker")]
pub enum Speaker {
    Child,
    Adult,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "StoryUtterance")]
pub struct Utterance {
    pub speaker: Speaker,
    /// One word each, with the punctuation and spaces around it. End to end, they are the text.
    pub pieces: Vec<String>,
    /// The positions of the pieces that are hesitations, in order.
    pub hesitations: Vec<usize>,
}

impl Transcript {
    /// One utterance for each sentence, all the child's, with "euh" and its like marked.
    pub fn from_text(text: &str, lang: Lang) -> Self {
        let text = reflow(text);
        let utterances = sentences(&text, lang)
            .ranges
            .into_iter()
            .filter_map(|range| {
                let sentence = tidy_line(&text[range]);
                let hesitates = |word: Range<usize>| {
                    is_filler(&sentence[word.clone()], lang) || is_unclear(&sentence[word])
                };
                Utterance::cut(Speaker::Child, &sentence, lang, hesitates)
            });
        Self {
            lang,
            utterances: utterances.collect(),
        }
    }

    /// From utterances that an adult has edited, whose pieces may hold any number of words. They
    /// are cut into words again and keep their marks. An utterance with no word is dropped.
    pub fn corrected(utterances: &[Utterance], lang: Lang) -> Self {
        let utterances = utterances.iter().filter_map(|edited| edited.recut(lang));
        Self {
            lang,
            utterances: utterances.collect(),
        }
    }

    /// What the child said, hesitations included, as running text.
    pub fn child_text(&self) -> String {
        let told = self.utterances.iter();
        let told = told.filter(|utterance| utterance.speaker == Speaker::Child);
        told.map(Utterance::text).collect::<Vec<_>>().join(" ")
    }
}

/// A word, and what stands between it and the next.
pub(super) struct Word<'a> {
    pub text: &'a str,
    pub after: &'a str,
    pub hesitation: bool,
}

impl Utterance {
    pub fn text(&self) -> String {
        self.pieces.concat()
    }

    /// Its words, out of `text`, which is what [`Self::text`] gave.
    pub(super) fn words<'a>(&self, text: &'a str, lang: Lang) -> Vec<Word<'a>> {
        let ranges = spoken_words(text, lang);
        let word = |(index, range): (usize, &Range<usize>)| {
            let next = ranges.get(index + 1).map_or(text.len(), |next| next.start);
            Word {
                text: &text[range.clone()],
                after: &text[range.end..next],
                hesitation: self.hesitations.binary_search(&index).is_ok(),
            }
        };
        ranges.iter().enumerate().map(word).collect()
    }

    fn cut(
        speaker: Speaker,
        text: &str,
        lang: Lang,
        hesitates: impl Fn(Range<usize>) -> bool,
    ) -> Option<Self> {
        let words = spoken_words(text, lang);
        let mut starts = vec![0];
        for pair in words.windows(2) {
            starts.push(pair[0].end + closing_length(&text[pair[0].end..pair[1].start]));
        }
        starts.push(text.len());
        let pieces = starts
            .windows(2)
            .map(|pair| text[pair[0]..pair[1]].to_owned());
        let hesitations = (0..words.len()).filter(|&index| hesitates(words[index].clone()));
        (!words.is_empty()).then(|| Self {
            speaker,
            pieces: pieces.collect(),
            hesitations: hesitations.collect(),
        })
    }

    fn recut(&self, lang: Lang) -> Option<Self> {
        let mut marked = vec![false; self.pieces.len()];
        for &index in &self.hesitations {
            if let Some(mark) = marked.get_mut(index) {
                *mark = true;
            }
        }
        let mut text = String::new();
        let mut by_byte = Vec::new();
        for (piece, mark) in self.pieces.iter().zip(marked) {
            let is_spaced = |edge: Option<char>| edge.is_some_and(char::is_whitespace);
            if is_spaced(piece.chars().next()) && !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
            text += &tidy_line(piece);
            if is_spaced(piece.chars().next_back()) && !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
            by_byte.resize(text.len(), mark);
        }
        Self::cut(self.speaker, text.trim_end(), lang, |word| {
            by_byte[word.start]
        })
    }
}

/// How much of what parts two words belongs to the first: all but what opens a quotation.
fn closing_length(between: &str) -> usize {
    let after_space = between.rfind(' ').map(|space| space + 1);
    let opening = between.find(['«', '“', '(', '[']);
    opening.or(after_space).unwrap_or(between.len())
}

/// The words, with "10 000" as one, and without the letters that are pictures, such as "Ⓜ️".
fn spoken_words(text: &str, lang: Lang) -> Vec<Range<usize>> {
    let is_digits = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
    let is_picture =
        |c: char| matches!(c, 'ℹ' | '\u{2460}'..='\u{27bf}' | '\u{1f100}'..='\u{1f1ff}');
    let mut found: Vec<Range<usize>> = Vec::new();
    let mut may_go_on = false;
    for word in words(text, lang) {
        let spelling = &text[word.clone()];
        if spelling.starts_with(is_picture) || spelling.contains('\u{20e3}') {
            continue;
        }
        let is_group = may_go_on && spelling.len() == 3 && is_digits(spelling);
        match found.last_mut() {
            Some(last) if is_group && is_one_space(&text[last.end..word.start]) => {
                last.end = word.end;
            }
            _ => found.push(word),
        }
        may_go_on = lang == Lang::Fr && spelling.len() <= 3 && is_digits(spelling);
    }
    found
}

fn is_one_space(text: &str) -> bool {
    matches!(text, " " | "\u{a0}" | "\u{202f}" | "\u{2009}")
}
