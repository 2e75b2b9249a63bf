//! Tells the line breaks that a person typed from those that an editor or a mail program put in.
//!
//! A program breaks a line when it is full, wherever the sentence has got to. A person breaks it
//! where an utterance ends, however short it is.

use language::{Lang, is_hyphen};

use super::speakers::Cast;
use crate::clauses::{may_open, opens};
use crate::grammar::{DANGLING, Grammar, SMALL};
use crate::hesitations::mark_fillers;
use crate::notes::{blanked, notes};
use crate::words::words;

/// In characters. No program wraps outside these widths.
const POSSIBLE_WIDTHS: std::ops::RangeInclusive<usize> = 28..=160;
/// Within these, a full line is a sign of wrapping by itself.
const USUAL_WIDTHS: std::ops::RangeInclusive<usize> = 56..=100;
const STOPS: [char; 4] = ['.', '!', '?', '…'];
const CLOSERS: [char; 7] = ['»', '”', '"', '’', ' ', '\u{a0}', '\u{202f}'];

/// A line as it was typed, whatever wrapped it since.
pub(super) struct Line {
    pub text: String,
    /// Whether the break before it may be a program's.
    pub doubtful: bool,
}

pub(super) fn unwrapped(lines: &[&str], cast: &Cast, lang: Lang) -> Vec<Line> {
    let width = lines
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    let breaks = Break::all(lines, width, cast, lang);
    let layout = Layout::of(lines, &breaks, width);
    let mut typed: Vec<Line> = Vec::new();
    let joints = breaks
        .iter()
        .map(|at| at.as_ref().map_or(Joint::Typed, |at| layout.joint(at)));
    for (line, joint) in lines.iter().zip([Joint::Typed].into_iter().chain(joints)) {
        match (joint, typed.last_mut()) {
            (Joint::Wrapped(space), Some(last)) => last.text.extend([space, line]),
            _ => typed.push(Line {
                text: (*line).to_owned(),
                doubtful: joint == Joint::Doubtful,
            }),
        }
    }
    typed
}

#[derive(Clone, Copy, PartialEq)]
enum Joint {
    Typed,
    /// It is counted as typed, and marked as a guess.
    Doubtful,
    /// With what it took the place of.
    Wrapped(&'static str),
}

/// What can be seen on either side of a line break.
struct Break {
    /// Some programs count bytes, and some even out their lines, so nearly full is full.
    is_full: bool,
    /// The next word would not have fitted.
    is_tight: bool,
    /// After the end of a sentence, or a colon.
    is_stopped: bool,
    /// In a note, or beside a sign that no utterance ends or begins with.
    is_inside: bool,
    in_word: bool,
    /// After "le", "dans" or "et".
    dangles: bool,
    mid_clause: bool,
    before_clause: bool,
    before_small_letter: bool,
    /// Before "Il" or "Le", whose capital is no name's.
    before_sentence: bool,
}

impl Break {
    /// None for one that is surely typed: beside a blank line, or before a speaker's label.
    fn all(lines: &[&str], width: usize, cast: &Cast, lang: Lang) -> Vec<Option<Self>> {
        let (notes, mut end) = (notes(&lines.join("\n")), 0);
        let each = lines.windows(2).map(|pair| {
            end += pair[0].len() + 1;
            let note = notes.get(notes.partition_point(|note| note.end < end));
            let in_note = note.is_some_and(|note| note.start < end);
            let is_typed = pair.contains(&"") || cast.opening(pair[1]).is_some();
            (!is_typed).then(|| Self::between(pair[0], pair[1], width, in_note, lang))
        });
        each.collect()
    }

    fn between(line: &str, next: &str, width: usize, in_note: bool, lang: Lang) -> Self {
        let next_word = next.split(' ').next().unwrap_or_default();
        let needed = line.chars().count() + 1 + next_word.chars().count();
        let [before, after] = [line, next].map(|text| {
            let mut words = words(text, lang);
            mark_fillers(&mut words, lang);
            Grammar::of(lang).tokens(&words)
        });
        let said = blanked(line);
        let is_stopped = said.trim_end_matches(CLOSERS).ends_with(STOPS) || said.ends_with(':');
        let in_word = line
            .strip_suffix(is_hyphen)
            .is_some_and(|start| start.ends_with(char::is_alphanumeric));
        let dangles = !is_stopped
            && (in_word
                || before
                    .last()
                    .is_some_and(|last| last.is(DANGLING) && !last.inverted));
        let before_capital = next.starts_with(char::is_uppercase);
        Self {
            is_full: POSSIBLE_WIDTHS.contains(&width) && needed > width * 3 / 4,
            is_tight: needed + (line.len() - line.chars().count()) > width,
            is_stopped,
            is_inside: in_note
                || line.ends_with('«')
                || next.starts_with(['!', '?', ':', ';', '»']),
            in_word,
            dangles,
            mid_clause: dangles || !is_stopped && !may_open(&after),
            before_clause: opens(&after),
            before_small_letter: next.starts_with(char::is_lowercase),
            before_sentence: before_capital
                && after
                    .first()
                    .is_some_and(|first| first.word == 0 && first.is(SMALL) && first.key != "i"),
        }
    }
}

/// What the breaks of a text say together.
struct Layout {
    is_wrapped: bool,
    /// Some short lines end with no stop, or a small letter follows: its writer ends utterances so.
    has_typed_lines: bool,
    has_usual_width: bool,
}

impl Layout {
    fn of(lines: &[&str], breaks: &[Option<Break>], width: usize) -> Self {
        let all = || breaks.iter().flatten().filter(|at| !at.is_inside);
        // The first line may be a title.
        let short = breaks
            .iter()
            .skip(1)
            .flatten()
            .filter(|at| !at.is_full && !at.is_inside);
        let has_typed_lines = { short }.any(|at| !at.is_stopped || at.before_small_letter);
        let full =
            || all().filter(|at| at.is_full && !at.is_stopped && (at.is_tight || !has_typed_lines));
        let mid_clause = full().filter(|at| at.mid_clause).count();
        let is_haphazard = 2 * mid_clause > full().count();
        let dangles = full().any(|at| at.dangles);

        let last = blanked(lines.iter().rfind(|line| !line.is_empty()).unwrap_or(&""));
        let has_sentences = last.trim_end_matches(CLOSERS).ends_with(STOPS)
            && !has_typed_lines
            && !all().any(|at| !at.is_stopped && at.before_sentence);
        let runs_on = lines
            .iter()
            .any(|line| blanked(line).trim_end().contains(". "));
        let has_capitals = lines
            .iter()
            .any(|line| line.starts_with(char::is_uppercase));
        let has_usual_width = USUAL_WIDTHS.contains(&width);
        let is_even = full().count() > 1 && full().all(|at| at.is_tight) && mid_clause > 0;
        let is_prose = has_sentences && (runs_on || has_capitals && (has_usual_width || is_even));
        let is_wrapped = match (has_usual_width, has_typed_lines) {
            (true, false) => is_prose || is_haphazard || dangles,
            (true, true) => is_haphazard && (dangles || mid_clause > 1) || runs_on && dangles,
            (false, false) => is_prose || is_haphazard && (dangles || mid_clause > 2),
            (false, true) => is_haphazard && dangles && mid_clause > 2,
        };
        Self {
            is_wrapped,
            has_typed_lines,
            has_usual_width,
        }
    }

    fn joint(&self, at: &Break) -> Joint {
        let may_be_wrapped = at.is_full && (at.is_tight || at.dangles || !self.has_typed_lines);
        let starts_anew =
            !at.dangles && (at.before_sentence || self.has_typed_lines && at.before_clause);
        match (may_be_wrapped, self.is_wrapped) {
            _ if at.is_inside => Joint::Wrapped(" "),
            (false, _) => Joint::Typed,
            (true, true) if at.in_word => Joint::Wrapped(""),
            (true, true) if !starts_anew || at.is_stopped && !self.has_typed_lines => {
                Joint::Wrapped(" ")
            }
            (true, _) if at.is_stopped => Joint::Typed,
            (true, true) => Joint::Doubtful,
            (true, false) => {
                let signs = [
                    self.has_usual_width,
                    at.mid_clause,
                    !self.has_typed_lines && !at.before_sentence,
                ];
                if signs.into_iter().filter(|&sign| sign).count() > 1 {
                    Joint::Doubtful
                } else {
                    Joint::Typed
                }
            }
        }
    }
}
