//! A text, matched once against all that the referee knows.

use crate::context::{Context, Match};
use crate::knowledge::{ConceptId, Knowledge, Term};
use crate::misspelling::{correct, expected};
use crate::sorts::{self, SortId};
use crate::source::Relation;
use crate::token::{Spelling, Token, tokens};
use crate::{Grade, Hit, pronouns};
use language::Lang;
use language::inflection::Part;

/// A text, ready to be judged against any number of elements. The work is linear in its length.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(crate) context: Context,
    /// Sorted by concept, then in the order of the text.
    hits: Vec<(ConceptId, Hit)>,
    /// The same for the lexicon's concepts.
    sorts: Vec<(SortId, Hit)>,
    /// The position of each pronoun, and of its noun.
    pub(crate) pronouns: Vec<(usize, usize)>,
    /// The first word to judge, and its text's offset. What comes before only gives context.
    pub(crate) start: (usize, usize),
    /// It holds a word that might be anything, so no "no" is sure.
    pub(crate) has_a_stranger: bool,
}

impl Reading {
    pub fn new(text: &str, lang: Lang) -> Self {
        Self::after("", text, lang)
    }

    /// `earlier` comes just before `text`, and ends with its white space. It mentions nothing, but
    /// says who "he" and "she" are.
    pub fn after(earlier: &str, text: &str, lang: Lang) -> Self {
        let knowledge = Knowledge::of(lang);
        let text = [earlier, text].concat();
        let mut tokens = tokens(&text, &knowledge.vocabulary, lang);
        correct(&text, &mut tokens, &knowledge.vocabulary, lang, true);
        let pronouns = pronouns::resolve(&mut tokens, &knowledge.vocabulary, lang);
        let first = tokens.partition_point(|token| token.range.end <= earlier.len());
        let has_a_stranger = (first..tokens.len()).any(|at| is_a_stranger(&tokens, at, lang));
        let set_phrases = (0..tokens.len())
            .map(|at| {
                let mut phrases = knowledge.set_phrases_at(&tokens[at]);
                phrases.find_map(|phrase| {
                    let (first, last) = phrase.find(&tokens, at)?;
                    phrase.suits_context(&tokens, at).then_some(first..=last)
                })
            })
            .collect();
        let context = Context {
            tokens,
            set_phrases,
            lang,
        };
        let mut hits = Vec::new();
        for (at, token) in context.tokens.iter().enumerate() {
            for term in knowledge.terms_at(token) {
                let Some(hit) = hit(term, &context, at) else {
                    continue;
                };
                for &(concept, most) in &knowledge.concepts[term.concept].bears_on {
                    // Being near a wolf is not being near an animal.
                    if concept == term.concept || hit.grade > Grade::Near {
                        let grade = hit.grade.min(most);
                        hits.push((concept, Hit { grade, ..hit }));
                    }
                }
            }
        }
        hits.sort_by_key(|(concept, _)| *concept);
        Self {
            sorts: sorts::hits(&context),
            context,
            hits,
            pronouns,
            start: (first, earlier.len()),
            has_a_stranger,
        }
    }

    pub(crate) fn tokens(&self) -> &[Token] {
        &self.context.tokens
    }

    pub(crate) fn hits(&self, concept: ConceptId) -> impl Iterator<Item = Hit> {
        hits_under(&self.hits, concept)
    }

    pub(crate) fn sort_hits(&self, sort: SortId) -> impl Iterator<Item = Hit> {
        hits_under(&self.sorts, sort)
    }
}

fn hits_under<Id: Ord + Copy>(hits: &[(Id, Hit)], id: Id) -> impl Iterator<Item = Hit> {
    let start = hits.partition_point(|(other, _)| *other < id);
    let rest = hits[start..].iter();
    rest.take_while(move |(other, _)| *other == id)
        .map(|(_, hit)| *hit)
}

/// A word that is in no dictionary, or a noun whose meaning is in none.
fn is_a_stranger(tokens: &[Token], at: usize, lang: Lang) -> bool {
    let token = &tokens[at];
    let is_noun = token.can_be(Part::Noun) && expected(tokens, at, lang) == Some(Part::Noun);
    token.spelling != Spelling::Known || (is_noun && !token.has_meaning())
}

fn hit(term: &Term, context: &Context, head: usize) -> Option<Hit> {
    let pattern = &term.pattern;
    let found = pattern.find(&context.tokens, head);
    // "Bois" without the small words that make it a forest leaves a doubt.
    let is_doubtful = term.relation == Relation::Same && !pattern.specific;
    let (first, last) = found.or(is_doubtful.then_some((head, head)))?;
    let grade = if found.is_some() && pattern.suits_context(&context.tokens, head) {
        term.relation.grade()
    } else {
        Grade::Near
    };
    let word = &context.tokens[head];
    let only_verb = word.can_be(Part::Verb) && !word.can_be(Part::Noun);
    let hit = context.weigh(&Match {
        hit: Hit { first, last, grade },
        head,
        part: pattern
            .part
            .unwrap_or(if only_verb { Part::Verb } else { Part::Noun }),
        specific: pattern.specific,
        negative: pattern.negative,
    });
    // A look-alike makes for a sure no, which takes more than a distant word in another sense.
    (hit.grade > Grade::LookAlike || term.relation.grade() == Grade::Sure).then_some(hit)
}
