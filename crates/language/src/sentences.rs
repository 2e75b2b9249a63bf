//! Where sentences begin and end, in a text that may still be being typed.

use std::ops::Range;

use crate::fold::is_apostrophe;
use crate::tidy::is_line_break;
use crate::{Lang, fold};

/// A name follows these, so their full stop never ends a sentence.
const FRENCH_TITLES: [&str; 12] = [
    "m", "mm", "mme", "mmes", "mlle", "mlles", "mgr", "dr", "pr", "st", "ste", "cf",
];
const ENGLISH_TITLES: [&str; 10] = [
    "mr", "mrs", "ms", "dr", "st", "prof", "capt", "mt", "rev", "vs",
];
/// These end a sentence only if a capital follows.
const ABBREVIATIONS: [&str; 6] = ["etc", "env", "av", "apr", "chap", "approx"];
const ENGLISH_SPEECH: [&str; 10] = [
    "said",
    "says",
    "asked",
    "cried",
    "shouted",
    "replied",
    "answered",
    "whispered",
    "called",
    "exclaimed",
];

/// The sentences of a text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentences {
    /// Byte ranges, in order, without the white space between them.
    pub ranges: Vec<Range<usize>>,
    /// Whether the last one is complete as the text stands. More typing may reopen it, as
    /// "dit-il" does after "« Au loup ! »". False if there is none.
    pub finished: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Stop {
    /// A full stop.
    Firm,
    /// `!`, `?` or a line break: a small letter after it goes on with the sentence.
    Open,
    /// An ellipsis or "etc.": nothing ends until the next sentence begins.
    Trailing,
}

/// Cuts a text into sentences. It may start at the start of any sentence, and stop anywhere.
pub fn sentences(text: &str, lang: Lang) -> Sentences {
    let mut found = Sentences::default();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        let end = first_end(rest, lang);
        let (sentence, after) = rest.split_at(end.unwrap_or(rest.len()));
        found.ranges.push(start..start + sentence.trim_end().len());
        found.finished = end.is_some();
        rest = after.trim_start();
    }
    found
}

fn first_end(text: &str, lang: Lang) -> Option<usize> {
    let mut from = text.find(char::is_alphanumeric)?;
    loop {
        let at = from + text[from..].find(|c| is_mark(c) || is_line_break(c))?;
        let (before, rest) = text.split_at(at);
        if rest.starts_with(is_line_break) {
            from = text.len() - rest.trim_start().len();
            if line_ends_sentence(before, &text[at..from], &text[from..]) {
                return Some(at);
            }
            continue;
        }
        let after_marks = skip_spaced(rest, is_mark, |c| matches!(c, '!' | '?' | '.'));
        let marks = &rest[..rest.len() - after_marks.len()];
        let after = skip_spaced(after_marks, is_closer, |c| matches!(c, '»' | '”' | ')'));
        from = text.len() - after.len();
        let quoted = after.len() < after_marks.len();
        if stop(before, marks, lang).is_some_and(|stop| ends(stop, quoted, after, lang)) {
            return Some(from);
        }
    }
}

/// Skips a run of `wanted`, and any more of `spaced` that only spaces set apart from it.
fn skip_spaced(mut text: &str, wanted: fn(char) -> bool, spaced: fn(char) -> bool) -> &str {
    loop {
        text = text.trim_start_matches(wanted);
        let next = text.trim_start_matches(|c: char| c.is_whitespace() && !is_line_break(c));
        if !next.starts_with(spaced) {
            return text;
        }
        text = next;
    }
}

fn stop(before: &str, marks: &str, lang: Lang) -> Option<Stop> {
    if marks.contains(['!', '?', '؟', '！', '？']) {
        return Some(Stop::Open);
    }
    if marks != "." && marks != "。" {
        return Some(Stop::Trailing);
    }
    let (earlier, word) = before.split_at(before.trim_end_matches(char::is_alphanumeric).len());
    let titles: &[&str] = match lang {
        Lang::Fr => &FRENCH_TITLES,
        Lang::En => &ENGLISH_TITLES,
    };
    let letter = word.chars().count() == 1 && word.starts_with(char::is_alphabetic);
    let initial = letter && word.starts_with(char::is_uppercase) && word != "I";
    let folded = fold(word);
    if earlier.ends_with(is_apostrophe) {
        Some(Stop::Firm)
    } else if (letter && earlier.ends_with('.') && !initial) || ABBREVIATIONS.contains(&&*folded) {
        Some(Stop::Trailing)
    } else if initial || titles.contains(&&*folded) {
        None
    } else {
        Some(Stop::Firm)
    }
}

fn ends(stop: Stop, quoted: bool, after: &str, lang: Lang) -> bool {
    let next = after.trim_start();
    let space = &after[..after.len() - next.len()];
    let Some(first) = next.chars().next() else {
        return stop != Stop::Trailing || space.contains(is_line_break);
    };
    if matches!(first, ',' | ';' | ':') || (space.is_empty() && first.is_ascii_digit()) {
        return false;
    }
    if first.is_lowercase() {
        return (stop == Stop::Firm && !quoted && !space.is_empty()) || is_blank_line(space);
    }
    !(lang == Lang::En && stop == Stop::Open && quoted && names_the_speaker(next))
}

/// As in `"Wolf!" Peter cried.`
fn names_the_speaker(next: &str) -> bool {
    let nearby = &next[..next.floor_char_boundary(40)];
    let second = nearby.split([' ', ',', '.']).nth(1);
    second.is_some_and(|word| ENGLISH_SPEECH.contains(&word))
}

fn line_ends_sentence(before: &str, space: &str, next: &str) -> bool {
    let goes_on = next.starts_with(char::is_lowercase)
        || (before.trim_end().ends_with([',', ';', ':']) && !next.starts_with(['—', '–', '-']));
    !goes_on || is_blank_line(space)
}

fn is_blank_line(space: &str) -> bool {
    space.matches(is_line_break).count() - space.matches("\r\n").count() > 1
}

fn is_mark(c: char) -> bool {
    matches!(c, '.' | '!' | '?' | '…' | '؟' | '。' | '！' | '？')
}

fn is_closer(c: char) -> bool {
    matches!(c, '»' | '”' | '"' | '’' | '\'' | ')' | ']')
}
