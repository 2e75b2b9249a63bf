//! What CHAT and SALT share: an utterance as bare words, since both give meanings of their own to
//! punctuation and symbols.

use language::{Lang, fold, is_accent, is_apostrophe, is_hyphen};
use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use crate::notes::notes;
use crate::numbers::spell_out;
use crate::spelling::spelling;
use crate::transcript::{Speaker, Transcript, Utterance};
use crate::vocabulary::{Vocabulary, is_filler, is_unclear};
use crate::words::{List, words};

/// Who told the stories.
#[derive(Clone, Copy, Debug, Default)]
pub struct Teller<'a> {
    pub name: Option<&'a str>,
    /// At the first story.
    pub age_in_months: Option<u32>,
}

/// A day of the calendar. January is 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub year: i32,
    pub month: u8,
    pub day: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Counted,
    Filler,
    /// A repetition or a false start.
    Abandoned,
    Unclear,
}

pub(super) struct Spoken {
    pub text: String,
    pub role: Role,
    pub comma: bool,
    /// It is spelt as a filler is, and the adult has said that it counts.
    pub is_interjection: bool,
    /// The words of its target, if it is an error.
    pub error: Option<Vec<String>>,
    pub struck: Vec<List>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ending {
    Statement,
    Question,
    Exclamation,
    TrailsOff,
}

pub(super) struct Line {
    pub speaker: Speaker,
    pub words: Vec<Spoken>,
    pub ending: Ending,
    pub guessed: bool,
    /// The transcriber's.
    pub notes: Vec<String>,
}

pub(super) fn lines(transcript: &Transcript) -> Vec<Line> {
    let lang = transcript.lang;
    let line = |utterance: &Utterance| {
        let (text, words) = (utterance.text(), utterance.words(lang));
        let mut spoken: Vec<Spoken> = Vec::new();
        let mut link = "";
        for word in &words {
            let role = match word.hesitation {
                false => Role::Counted,
                true if is_unclear(word.text()) => Role::Unclear,
                true if is_filler(word.text(), lang) => Role::Filler,
                true => Role::Abandoned,
            };
            let text = match role {
                Role::Unclear => "xxx".to_owned(),
                _ => format!("{link}{}", bare(word.text(), lang)),
            };
            spoken.push(Spoken {
                text,
                role,
                comma: word.after().contains(','),
                is_interjection: is_filler(word.text(), lang),
                error: word.error.as_ref().map(|target| bare_words(target, lang)),
                struck: word.struck.clone(),
            });
            // The "t" of "a-t-il" is said, but is no word.
            link = if matches!(&*fold(&word.after()), "-t-" | "-t'") {
                "t-"
            } else {
                ""
            };
        }
        let inside = notes(&text)
            .into_iter()
            .map(|note| &text[note.start + 1..note.end - 1]);
        let notes = inside.map(|note| bare_words(note, lang).join(" "));
        Some(Line {
            speaker: utterance.speaker,
            words: spoken,
            ending: ending(&words.last()?.after()),
            guessed: utterance.guessed,
            notes: notes.filter(|note| !note.is_empty()).collect(),
        })
    };
    let mut lines: Vec<Line> = transcript.utterances.iter().filter_map(line).collect();
    lower_first_words(&mut lines, lang);
    lines
}

fn ending(marks: &str) -> Ending {
    if marks.contains('?') {
        Ending::Question
    } else if marks.contains('!') {
        Ending::Exclamation
    } else if marks.contains('…') || marks.contains("..") {
        Ending::TrailsOff
    } else {
        Ending::Statement
    }
}

fn bare_words(text: &str, lang: Lang) -> Vec<String> {
    let bare = words(text, lang)
        .into_iter()
        .map(|word| bare(word.text(), lang));
    bare.filter(|word| word != "xxx").collect()
}

/// A word in letters, straight apostrophes and hyphens alone.
fn bare(word: &str, lang: Lang) -> String {
    let straight = word.chars().map(|c| match c {
        _ if is_apostrophe(c) => '\'',
        _ if is_hyphen(c) => '-',
        _ => c,
    });
    let spelt = spell_out(&straight.nfkc().collect::<String>(), lang);
    // CHAT uses a few accented Greek letters and most modifier letters as signs of its own.
    let is_greek = |c: char| matches!(c, '\u{370}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}');
    let is_sign = |c: char| matches!(c, '\u{2b0}'..='\u{2ff}') || is_accent(c);
    let letters = spelt
        .chars()
        .flat_map(|c| c.nfd().next().filter(|_| is_greek(c)).or(Some(c)));
    let kept = letters.filter(|&c| (c.is_alphabetic() && !is_sign(c)) || matches!(c, '\'' | '-'));
    let kept: String = kept.collect();
    match kept.trim_start_matches(['-', '\'']).trim_end_matches('-') {
        "" => "xxx".to_owned(),
        code if ["xx", "xxx", "yy", "yyy", "ww", "www"].contains(&&*code.to_lowercase()) => {
            code.chars().map(String::from).collect::<Vec<_>>().join("-")
        }
        "X" => "x".to_owned(),
        word => word.to_owned(),
    }
}

/// In both formats a capital means a proper name. A first word loses its capital if it is a common
/// word, or is found elsewhere without one.
fn lower_first_words(lines: &mut [Line], lang: Lang) {
    let all = lines.iter().flat_map(|line| &line.words);
    let small = all.filter(|word| word.text.starts_with(char::is_lowercase));
    let small: FxHashSet<String> = small.map(|word| spelling(&word.text, lang)).collect();
    for first in lines.iter_mut().filter_map(|line| line.words.first_mut()) {
        let is_common = small.contains(&spelling(&first.text, lang))
            || Vocabulary::of(lang).has(&first.text, lang);
        if is_common && !(lang == Lang::En && first.text == "I") {
            first.text = first.text.to_lowercase();
        }
    }
}

/// A name, fit for a header line.
pub(super) fn header_name(name: &str) -> Option<String> {
    let parts = name
        .split(|c: char| !c.is_alphanumeric())
        .filter(|part| !part.is_empty());
    Some(parts.collect::<Vec<_>>().join("_")).filter(|name| !name.is_empty())
}
