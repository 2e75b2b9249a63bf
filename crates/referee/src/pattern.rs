//! A word or a phrase to look for, and how it is found.

use crate::class::{self, Classes};
use crate::token::Token;
use crate::vocabulary::Lemma;
use language::Link;
use language::inflection::Part;

const LONGEST_GAP: usize = 7;
const MOST_SMALL_WORDS: usize = 3;
/// How far on either side a word may be and still decide the sense of another.
const CUE_REACH: usize = 12;

#[derive(Debug)]
pub(crate) enum Slot {
    /// Any of these, sorted.
    Word(Vec<Lemma>),
    /// The possessive of any of these: "his", where he is a king.
    Owner(Vec<Lemma>),
    /// Determiners and adjectives, or nothing.
    SmallWords,
    /// A few words of any kind, or nothing.
    Gap,
    /// The edge of a clause.
    Pause,
}

/// A phrase is found from its head word outwards.
#[derive(Debug, Default)]
pub(crate) struct Pattern {
    pub head: Vec<Lemma>,
    pub part: Option<Part>,
    /// Nearest first.
    pub before: Vec<Slot>,
    pub after: Vec<Slot>,
    /// One of these must be nearby, if there are any.
    pub needs: Vec<Lemma>,
    /// None of these may be nearby.
    pub unless: Vec<Lemma>,
    /// It has two words of substance or more, which leave little doubt about each other's sense.
    pub specific: bool,
    /// It holds a negation of its own, as "sans le sou" does.
    pub negative: bool,
}

impl Pattern {
    /// The first and last words of the phrase, if it stands round the head word at `at`.
    pub fn find(&self, tokens: &[Token], at: usize) -> Option<(usize, usize)> {
        let last = extend(&self.after, tokens, at, Way::Forward, at)?;
        let first = extend(&self.before, tokens, at, Way::Back, at)?;
        Some((first, last))
    }

    pub fn suits_context(&self, tokens: &[Token], at: usize) -> bool {
        let nearby = |cues: &[Lemma]| {
            (at.saturating_sub(CUE_REACH)..tokens.len().min(at + CUE_REACH + 1)).any(|index| {
                let token = &tokens[index];
                // "Se" or "de" is in every sentence, and only tells something beside the word.
                let tells = !token.is(class::EMPTY | class::AUXILIARY) || index.abs_diff(at) <= 2;
                index != at
                    && tells
                    && token.sentence == tokens[at].sentence
                    && token.is_one_of(cues)
            })
        };
        (self.needs.is_empty() || nearby(&self.needs))
            && (self.unless.is_empty() || !nearby(&self.unless))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Way {
    Back,
    Forward,
}

/// Matches `slots` from the word beyond `at`. `reached` is the furthest word matched so far.
fn extend(slots: &[Slot], tokens: &[Token], at: usize, way: Way, reached: usize) -> Option<usize> {
    let Some((slot, rest)) = slots.split_first() else {
        return Some(reached);
    };
    let mut at = at;
    match slot {
        Slot::Pause => step(tokens, at, way, false).is_none().then_some(reached),
        Slot::Word(lemmas) => {
            for _ in 0..=MOST_SMALL_WORDS {
                at = step(tokens, at, way, false)?;
                if tokens[at].is_one_of(lemmas) {
                    return extend(rest, tokens, at, way, at);
                }
                if !slips_in(&tokens[at], way) {
                    break;
                }
            }
            None
        }
        Slot::Owner(lemmas) => {
            at = step(tokens, at, way, false)?;
            let fits = tokens[at].owns && tokens[at].refers_to(lemmas);
            fits.then(|| extend(rest, tokens, at, way, at))?
        }
        Slot::SmallWords | Slot::Gap => {
            const SMALL: Classes = class::ANY_DETERMINER | class::EPITHET | class::ADVERB;
            let any = matches!(slot, Slot::Gap);
            for _ in 0..=if any { LONGEST_GAP } else { MOST_SMALL_WORDS } {
                if let Some(end) = extend(rest, tokens, at, way, reached) {
                    return Some(end);
                }
                at = step(tokens, at, way, any)
                    .filter(|&next| any || tokens[next].is(SMALL | class::OF))?;
            }
            None
        }
    }
}

/// Words that may come inside any phrase: "s’était *enfin* endormi", "rendit-*il* l’âme".
fn slips_in(token: &Token, way: Way) -> bool {
    token.is(class::ADVERB | class::ANY_NOT)
        || token.link == Link::Pronoun
        || (way == Way::Back && token.is(class::AUXILIARY | class::EPITHET))
}

fn step(tokens: &[Token], at: usize, way: Way, over_pauses: bool) -> Option<usize> {
    let next = match way {
        Way::Back => at.checked_sub(1)?,
        Way::Forward => at + 1,
    };
    let same_sentence = tokens.get(next)?.sentence == tokens[at].sentence;
    (same_sentence && (over_pauses || !tokens[next.max(at)].after_pause)).then_some(next)
}
