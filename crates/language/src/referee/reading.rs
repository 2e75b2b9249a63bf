//! A text, matched once against all that the referee knows.

use super::context::{Context, Match};
use super::knowledge::{ConceptId, Knowledge, Term};
use super::source::Relation;
use super::token::{Token, tokens};
use super::{Grade, Hit};
use crate::Lang;
use crate::inflection::Part;

/// A text, ready to be judged against any number of elements. The work is linear in its length.
#[derive(Clone, Debug)]
pub struct Reading {
    pub(super) context: Context,
    /// Sorted by concept, then in the order of the text.
    hits: Vec<(ConceptId, Hit)>,
}

impl Reading {
    pub fn new(text: &str, lang: Lang) -> Self {
        let knowledge = Knowledge::of(lang);
        let tokens = tokens(text, &knowledge.lexicon, lang);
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
        Self { context, hits }
    }

    pub(super) fn tokens(&self) -> &[Token] {
        &self.context.tokens
    }

    pub(super) fn hits(&self, concept: ConceptId) -> impl Iterator<Item = Hit> {
        let start = self.hits.partition_point(|(other, _)| *other < concept);
        let rest = self.hits[start..].iter();
        rest.take_while(move |(other, _)| *other == concept)
            .map(|(_, hit)| *hit)
    }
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
