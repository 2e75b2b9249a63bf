//! Reads a story as people type it.

use language::{Lang, sentences, tidy_line, tidy_prose};

use super::Stretch;
use super::lines::unwrapped;
use super::speakers::{Cast, Label};
use crate::clauses::cuts;
use crate::grammar::{ARTICLE, DETERMINER, Grammar, REPORTING};
use crate::hesitations::mark_fillers;
use crate::notes::{blanked, resolved};
use crate::transcript::Speaker;
use crate::words::{Word, words};

/// Lines with no stop that hold this many clauses on average were not meant as one utterance each.
const CLAUSES_IN_RUNNING_LINES: usize = 3;
/// In words. Nor was a sentence this long with no comma, whatever ends it.
const RUNNING_SENTENCE: usize = 50;
/// The same, if it is the whole story.
const RUNNING_STORY: usize = 22;
const STOPS: [char; 4] = ['.', '!', '?', '…'];

fn tidied(text: &str, lang: Lang) -> String {
    resolved(&tidy_prose(&with_columns_as_labels(text, lang)))
}

/// With the name that is taken for the child's, if another might have been.
pub(super) fn read(text: &str, lang: Lang, child: Option<&str>) -> (Vec<Stretch>, Option<String>) {
    let text = tidied(text, lang);
    let lines = without_numbers(&text);
    let cast = Cast::of(&lines, lang, child);
    let (mut stretches, mut current): (Vec<Stretch>, _) = (Vec::new(), Speaker::Child);
    for line in unwrapped(&lines, &cast, lang) {
        let mut guessed = line.doubtful;
        if !cast.names_the_child {
            current = Speaker::Child;
        }
        for (speaker, said) in cast.turns(&line.text) {
            current = speaker.unwrap_or(current);
            let said = tidy_line(said);
            let found = sentences_of(&said, lang);
            let last = stretches.last_mut().and_then(|last| last.words.last_mut());
            if let Some(last) = last.filter(|_| found.is_empty() && blanked(&said) != said) {
                // A note on a line of its own.
                last.piece.extend([" ", &said]);
            }
            stretches.extend(found.into_iter().map(|words| Stretch {
                speaker: current,
                guessed: std::mem::take(&mut guessed),
                words,
            }));
        }
    }
    (with_guessed_cuts(stretches, lang), cast.guessed_child)
}

/// A table pasted from a word processor has a tab after each speaker.
fn with_columns_as_labels(text: &str, lang: Lang) -> String {
    let line = |line: &str| {
        let labelled = line.replacen('\t', ": ", 1);
        let has_role =
            |text: &str| Label::opening(text, lang).is_some_and(|label| label.speaker().is_some());
        let is_column = labelled != line && !has_role(line) && has_role(&labelled);
        if is_column { labelled } else { line.to_owned() }
    };
    text.split_inclusive(['\n', '\r']).map(line).collect()
}

/// The lines, without the "1." or the "02:15" that opens each in a numbered or timed transcript.
fn without_numbers(text: &str) -> Vec<&str> {
    let mut expected = 1;
    let mut lines: Vec<&str> = text.lines().map(str::trim).collect();
    for line in &mut lines {
        let (first, rest) = line.split_once([' ', '\u{a0}']).unwrap_or((line, ""));
        let is_next = first
            .strip_suffix(['.', ')', '-', '/'])
            .is_some_and(|number| number.parse() == Ok(expected));
        let is_time =
            first.contains(':') && first.split(':').all(|part| part.parse::<u8>().is_ok());
        expected += usize::from(is_next);
        if is_next || is_time {
            *line = rest.trim_start();
        }
    }
    lines
}

fn sentences_of(line: &str, lang: Lang) -> Vec<Vec<Word>> {
    // A dash after a colon opens a line of dialogue, whether or not the line was broken there.
    let opened =
        |text: String, dash: &char| text.replace(&format!(": {dash}"), &format!(":\n{dash}"));
    let said = ['—', '–', '-']
        .iter()
        .fold(blanked(line).into_owned(), opened);
    let mut starts = Vec::from_iter(
        sentences(&said, lang)
            .ranges
            .iter()
            .skip(1)
            .map(|range| range.start),
    );
    starts.insert(0, 0);
    starts.push(line.len());
    let each = starts
        .windows(2)
        .map(|pair| words(&line[pair[0]..pair[1]], lang));
    let parted = each.flat_map(|sentence| {
        let cuts = hurried_stops(&sentence, lang);
        parted(sentence, &cuts)
    });
    parted.filter(|words| !words.is_empty()).collect()
}

/// The stops that end a sentence though no space follows, or no capital from one who types none.
fn hurried_stops(words: &[Word], lang: Lang) -> Vec<usize> {
    let is_small = words
        .first()
        .is_some_and(|first| first.text().starts_with(char::is_lowercase));
    let ends = |at: &usize| {
        let (word, after) = (&words[at - 1], words[at - 1].after());
        let reports = |word: &Word| {
            Grammar::of(lang)
                .class(&word.text().to_lowercase())
                .is(REPORTING)
        };
        let is_quoted = after.contains(['»', '”', '"']);
        let names_the_speaker = words[*at..]
            .iter()
            .take(if is_quoted { 3 } else { 1 })
            .any(reports);
        let is_word = |word: &Word| word.text().starts_with(char::is_alphabetic);
        let is_glued =
            after == "." && word.text().len() > 1 && is_word(word) && is_word(&words[*at]);
        is_glued
            || is_small && after.contains(['!', '?']) && !after.contains(',') && !names_the_speaker
    };
    (1..words.len()).filter(ends).collect()
}

/// `words`, cut before each of `cuts`, which are in order.
fn parted(mut words: Vec<Word>, cuts: &[usize]) -> Vec<Vec<Word>> {
    let mut parts = Vec::from_iter(cuts.iter().rev().map(|&cut| words.split_off(cut)));
    parts.push(words);
    parts.reverse();
    parts
}

/// Cuts what the child said in one breath of typing, with nothing to show where utterances end.
pub(super) fn with_guessed_cuts(mut stretches: Vec<Stretch>, lang: Lang) -> Vec<Stretch> {
    let is_alone = stretches
        .iter()
        .filter(|stretch| stretch.speaker == Speaker::Child)
        .count()
        == 1;
    let longest = if is_alone {
        RUNNING_STORY
    } else {
        RUNNING_SENTENCE
    };
    let is_breathless = |words: &[Word]| {
        words.len() >= longest && !words.iter().any(|word| word.after().contains(','))
    };
    let is_open = |words: &[Word]| {
        words
            .last()
            .is_some_and(|last| !last.after().contains(STOPS))
    };
    let (mut lines, mut clauses) = (0, 0);
    let propose = |Stretch { speaker, words, .. }: &mut Stretch| {
        if *speaker == Speaker::Adult || !(is_open(words) || is_breathless(words)) {
            return Vec::new();
        }
        let cuts = clause_starts(words, lang);
        if is_open(words) {
            (lines, clauses) = (lines + 1, clauses + 1 + cuts.len());
        }
        cuts
    };
    let proposed: Vec<Vec<usize>> = stretches.iter_mut().map(propose).collect();
    // Lines that may have been wrapped need less to be taken for one run.
    let may_be_wrapped = stretches.iter().skip(1).all(|stretch| stretch.guessed);
    let run_on =
        is_alone || clauses >= lines * (CLAUSES_IN_RUNNING_LINES - usize::from(may_be_wrapped));
    let cut = |(
        Stretch {
            speaker,
            guessed,
            words,
        },
        cuts,
    ): (Stretch, Vec<usize>)| {
        let cuts = if run_on || is_breathless(&words) {
            &cuts[..]
        } else {
            &[]
        };
        parted(words, cuts)
            .into_iter()
            .enumerate()
            .map(move |(index, words)| Stretch {
                speaker,
                guessed: guessed || index > 0,
                words,
            })
    };
    stretches.into_iter().zip(proposed).flat_map(cut).collect()
}

/// The positions of the words that begin one. Hesitations go with what they lead into.
fn clause_starts(words: &mut [Word], lang: Lang) -> Vec<usize> {
    mark_fillers(words, lang);
    let mut tokens = Grammar::of(lang).tokens(words);
    // In "le le roi", neither is a pronoun.
    tokens.dedup_by(|again, first| first.is(DETERMINER | ARTICLE) && first.key == again.key);
    cuts(&tokens)
        .into_iter()
        .map(|at| tokens[at - 1].word + 1)
        .collect()
}
