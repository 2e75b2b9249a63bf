//! A text as words, each with its marks.

use std::borrow::Cow;
use std::ops::Range;

use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use unicode_normalization::char::is_combining_mark;

use crate::notes::blanked;

/// What a word may be counted as, besides a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "WordList")]
pub enum List {
    Time,
    Cause,
    Feeling,
    Thought,
    Target,
}

impl List {
    pub(crate) const ALL: [Self; 5] = [
        Self::Time,
        Self::Cause,
        Self::Feeling,
        Self::Thought,
        Self::Target,
    ];

    /// As CHAT and SALT files have it.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::Time => "time",
            Self::Cause => "cause",
            Self::Feeling => "feeling",
            Self::Thought => "thought",
            Self::Target => "target",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Word {
    /// The word, with the punctuation, notes and spaces around it.
    pub piece: String,
    within: Range<usize>,
    pub hesitation: bool,
    /// A hesitation that the rules found, and that lasts only while they find it.
    pub repeat: bool,
    pub meant: bool,
    /// Its target, which may be empty.
    pub error: Option<String>,
    pub struck: Vec<List>,
}

impl Word {
    pub fn text(&self) -> &str {
        &self.piece[self.within.clone()]
    }

    /// What follows it, without any note.
    pub fn after(&self) -> Cow<'_, str> {
        blanked(&self.piece[self.within.end..])
    }
}

/// The first three are for every word that they cover, and the others for the last.
#[derive(Clone, PartialEq)]
pub(crate) enum Mark {
    Hesitation,
    Repeat,
    Meant,
    Error(String),
    Struck(List),
}

/// A text whose marks are known before its words are.
#[derive(Default)]
pub(crate) struct MarkedText {
    pub text: String,
    pub marks: Vec<(Range<usize>, Mark)>,
}

impl MarkedText {
    pub fn words(&self, lang: Lang) -> Vec<Word> {
        let (mut words, starts) = cut(&self.text, lang);
        let position = |byte: usize| starts.partition_point(|&start| start < byte);
        let mut spans = Vec::new();
        for (bytes, mark) in &self.marks {
            let span = position(bytes.start)..position(bytes.end);
            match (mark, words[span.clone()].last_mut()) {
                (_, None) => {}
                (Mark::Error(target), Some(word)) => word.error = Some(target.clone()),
                (Mark::Struck(list), Some(word)) if word.struck.contains(list) => {}
                (Mark::Struck(list), Some(word)) => word.struck.push(*list),
                _ => spans.push((span, mark)),
            }
        }
        // In one sweep, since spans may lie over one another.
        spans.sort_by_key(|(span, _)| span.start);
        let mut spans = spans.into_iter().peekable();
        let mut ends = [Mark::Hesitation, Mark::Repeat, Mark::Meant].map(|mark| (mark, 0));
        for (at, word) in words.iter_mut().enumerate() {
            while let Some((span, mark)) = spans.next_if(|(span, _)| span.start <= at) {
                for (_, end) in ends.iter_mut().filter(|(kind, _)| kind == mark) {
                    *end = span.end.max(*end);
                }
            }
            [word.hesitation, word.repeat, word.meant] = ends.each_ref().map(|(_, end)| at < *end);
        }
        words
    }
}

/// Unmarked. End to end, their pieces are `text`, if it has any word.
pub(crate) fn words(text: &str, lang: Lang) -> Vec<Word> {
    cut(text, lang).0
}

/// The words, and where each starts.
fn cut(text: &str, lang: Lang) -> (Vec<Word>, Vec<usize>) {
    let said = blanked(text);
    let ranges = spoken_words(&said, lang);
    let mut start = 0;
    let word = |(index, range): (usize, &Range<usize>)| {
        let closed = |next: &Range<usize>| range.end + closing_length(&said[range.end..next.start]);
        let end = ranges.get(index + 1).map_or(text.len(), closed);
        let from = std::mem::replace(&mut start, end);
        Word {
            piece: text[from..end].to_owned(),
            within: range.start - from..range.end - from,
            ..Word::default()
        }
    };
    let words = ranges.iter().enumerate().map(word).collect();
    (words, ranges.iter().map(|range| range.start).collect())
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
    for word in language::words(text, lang) {
        let spelling = &text[word.clone()];
        if spelling.chars().all(is_combining_mark)
            || spelling.starts_with(is_picture)
            || spelling.contains('\u{20e3}')
        {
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
