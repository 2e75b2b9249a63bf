//! What the words round a match leave of it.

use std::ops::RangeInclusive;

use crate::class::*;
use crate::denial::{is_denied, is_yet_to_come};
use crate::role::as_part;
use crate::token::{Spelling, Token, after, before};
use crate::{Grade, Hit};
use language::Lang;
use language::Link;
use language::inflection::Part;

/// A text's words, and the set phrase, if any, in which each has lost its own sense.
#[derive(Clone, Debug)]
pub(crate) struct Context {
    pub tokens: Vec<Token>,
    pub set_phrases: Vec<Option<RangeInclusive<usize>>>,
    pub lang: Lang,
}

/// Words that look like a mention.
pub(crate) struct Match {
    pub hit: Hit,
    pub head: usize,
    pub part: Part,
    /// See `Pattern`.
    pub specific: bool,
    pub negative: bool,
}

impl Context {
    pub fn weigh(&self, found: &Match) -> Hit {
        let Match {
            hit, head, part, ..
        } = *found;
        let tokens = &self.tokens[..];
        let mut grade = hit.grade;
        if !found.specific {
            let covered = |phrase: &RangeInclusive<usize>| {
                hit.first <= *phrase.start() && *phrase.end() <= hit.last
            };
            if self.set_phrases[head].as_ref().is_some_and(|p| !covered(p)) || self.is_name(head) {
                grade = Grade::LookAlike;
            }
            grade = grade.min(as_part(tokens, head, part, self.lang));
        }
        if grade > Grade::Near {
            let denied = !found.negative && is_denied(tokens, head, part, self.lang);
            let figure = part == Part::Noun && self.is_simile(hit);
            if denied || figure || self.splits_compound(hit) {
                grade = Grade::Near;
            } else if part == Part::Verb && is_yet_to_come(tokens, head) {
                grade = Grade::Likely;
            }
        }
        let words = &tokens[hit.first..=hit.last];
        if words.iter().any(|word| word.spelling == Spelling::Guessed) {
            grade = grade.min(Grade::Likely);
        }
        Hit { grade, ..hit }
    }

    /// "Pierre" is a boy, "la Pierre" a stone.
    fn is_name(&self, at: usize) -> bool {
        let word = &self.tokens[at];
        let mut earlier = before(&self.tokens, at);
        word.is(NAME) && word.capital && !earlier.next().is_some_and(|t| t.is(ANY_DETERMINER))
    }

    /// An "arc-en-ciel" is no "arc". English hyphens only join words that keep their senses.
    fn splits_compound(&self, hit: Hit) -> bool {
        let joins = |at: usize| {
            let token = self.tokens.get(at);
            token.is_some_and(|token| token.glued && token.link == Link::SameWord)
        };
        self.lang == Lang::Fr && (joins(hit.first) || joins(hit.last + 1))
    }

    /// "Fier comme un roi", "plus fort qu’un ours"; not "comme le roi passait".
    fn is_simile(&self, hit: Hit) -> bool {
        let mut earlier = before(&self.tokens, hit.first).peekable();
        let (mut indefinite, mut determined) = (false, false);
        while let Some(word) = earlier.next_if(|word| {
            word.is(ANY_DETERMINER | EPITHET | OF) && !word.is(LIKE | THAN) || word.folded == "a"
        }) {
            indefinite |= word.is(INDEFINITE);
            determined |= word.is(ANY_DETERMINER);
        }
        let Some(link) = earlier.next() else {
            return false;
        };
        let is_subject = after(&self.tokens, hit.last).next().is_some_and(|next| {
            next.is(SUBJECT | AUXILIARY) || (next.can_be(Part::Verb) && !next.is(EMPTY))
        });
        if link.is(LIKE) {
            // "They like the king."
            let is_verb = earlier.peek().is_some_and(|word| word.is(SUBJECT | MODAL));
            let opens_clause = earlier.peek().is_none_or(|word| word.is(CONJUNCTION));
            return !is_verb && determined && (indefinite && !opens_clause || !is_subject);
        }
        link.is(THAN) && indefinite && !is_subject && earlier.take(3).any(|word| word.is(DEGREE))
    }
}
