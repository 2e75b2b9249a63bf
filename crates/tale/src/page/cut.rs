//! From what was typed to pieces of the page.

use language::{Lang, sentences, tidy_prose, words};
use rules::Seat;

use super::Piece;
use super::units::units;

/// A sentence that runs on past this many bytes is ended, so that no move has more to read.
const LONGEST_SENTENCE: usize = 1500;
/// In `"Wolf!" Peter cried`, it takes this many words to tell that the sentence goes on.
const WORDS_AFTER_A_QUOTE: usize = 3;

/// How much of the typed text to settle.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Settle {
    /// The sentences that another has followed.
    Finished,
    All,
}

/// The pieces that `typed` makes after `before`, each with the number of units that it takes.
/// `fresh` is whether these are the teller's first words.
pub(super) fn cut(
    before: &[Piece],
    seat: Seat,
    mut typed: &str,
    mut fresh: bool,
    settle: Settle,
    lang: Lang,
) -> Vec<(Piece, u32)> {
    let mut begun = unfinished(before);
    let mut ending = ending(before).to_owned();
    let mut pieces = Vec::new();
    loop {
        if fresh && needs_space(&ending, typed) {
            begun.push(' ');
        }
        let end = sentence_end(&begun, typed, settle, lang);
        if end.is_none() && settle == Settle::Finished {
            return pieces;
        }
        let (taken, rest) = typed.split_at(end.unwrap_or(typed.len()));
        let mut text = join(&ending, taken, fresh);
        if taken.is_empty() && fresh && needs_space(&ending, rest) {
            text.push(' ');
        }
        let ends = end.is_some();
        if ends || !text.is_empty() {
            ending.push_str(&text);
            pieces.push((Piece { seat, text, ends }, units(taken)));
        }
        if !ends {
            return pieces;
        }
        begun.clear();
        (typed, fresh) = (rest, fresh && taken.is_empty());
    }
}

/// `typed` as it reads after `before`.
pub(super) fn shown(before: &[Piece], typed: &str, fresh: bool) -> String {
    join(ending(before), typed, fresh)
}

/// The settled part of the sentence in progress.
fn unfinished(pieces: &[Piece]) -> String {
    let start = pieces.iter().rposition(|piece| piece.ends);
    let begun = &pieces[start.map_or(0, |at| at + 1)..];
    begun.iter().map(|piece| piece.text.as_str()).collect()
}

fn ending(pieces: &[Piece]) -> &str {
    let mut texts = pieces.iter().rev().map(|piece| piece.text.as_str());
    texts.find(|text| !text.is_empty()).unwrap_or_default()
}

fn join(ending: &str, typed: &str, fresh: bool) -> String {
    let text = tidy_prose(typed);
    let spare = match ending.chars().next_back() {
        None => text.len() - text.trim_start().len(),
        Some('\n') if ending.ends_with("\n\n") => text.len() - text.trim_start().len(),
        Some('\n') if text.starts_with("\n\n") => 1,
        Some(last) if last.is_whitespace() => text.len() - text.trim_start_matches(' ').len(),
        Some(_) if fresh && needs_space(ending, &text) => return format!(" {text}"),
        Some(_) => 0,
    };
    text[spare..].to_owned()
}

/// A new teller may finish the last one's word, so a space is put in only where none can be meant.
fn needs_space(ending: &str, typed: &str) -> bool {
    let (Some(last), Some(first)) = (ending.chars().next_back(), typed.chars().next()) else {
        return false;
    };
    let opens = matches!(first, '«' | '“' | '(' | '—');
    let closed = matches!(
        last,
        '.' | ',' | ';' | ':' | '!' | '?' | '…' | '»' | '”' | ')'
    );
    (closed && (opens || first.is_alphanumeric()))
        || (last.is_lowercase() && (opens || first.is_uppercase()))
}

/// Where in `typed` the sentence that starts with `begun` gives way to the next.
fn sentence_end(begun: &str, typed: &str, settle: Settle, lang: Lang) -> Option<usize> {
    let whole = format!("{begun}{typed}");
    // A teller's line break always ends a sentence: some write without capitals or full stops.
    let line_end = whole.find(char::is_alphanumeric).and_then(|word| {
        let from = word.max(begun.len());
        Some(from + whole[from..].find('\n')? + 1)
    });
    let line = &whole[..line_end.unwrap_or(whole.len())];
    let next = match sentences(line, lang).ranges.as_slice() {
        [first, second, ..] => {
            let quoted = lang == Lang::En && line[first.clone()].ends_with(['"', '”', '’', '\'']);
            let patient = quoted && settle == Settle::Finished && line_end.is_none();
            let needed = if patient { WORDS_AFTER_A_QUOTE } else { 1 };
            (words(&line[second.start..], lang).len() >= needed).then_some(second.start)
        }
        _ => None,
    };
    let run_on = || {
        let too_long = whole.len() > LONGEST_SENTENCE && !whole.trim().is_empty();
        let space = whole.rfind(' ').map(|at| at + 1);
        too_long.then(|| space.filter(|&at| at > begun.len()).unwrap_or(whole.len()))
    };
    let end = next.or(line_end).or_else(run_on)?;
    Some(end.saturating_sub(begun.len()))
}
