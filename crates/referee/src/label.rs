//! Finds what the words on a card mean.

use crate::class::{
    ANY_DETERMINER, AUXILIARY, EMPTY, EPITHET, FILLER, MODAL, NEGATIVE, OF, PORTION,
};
use crate::knowledge::{ConceptId, Knowledge};
use crate::misspelling::correct;
use crate::sorts::{self, SortId};
use crate::source::Relation;
use crate::token::{Spelling, Token, tokens};
use crate::wording::Wording;
use crate::{Family, Grade, Reading};
use language::{Lang, sort_key};

/// In bytes: several times the longest label. It bounds the work that one card can cause.
const LONGEST_LABEL: usize = 256;

#[derive(Clone, Debug, Default)]
pub(crate) struct Meaning {
    pub concepts: Vec<ConceptId>,
    pub sorts: Vec<SortId>,
    pub wordings: Vec<Wording>,
}

pub(crate) struct Label<'a> {
    text: &'a str,
    pub tokens: Vec<Token>,
    family: Family,
    lang: Lang,
}

impl<'a> Label<'a> {
    pub fn new(text: &'a str, family: Family, lang: Lang) -> Self {
        let text = &text[..text.floor_char_boundary(LONGEST_LABEL)];
        let vocabulary = &Knowledge::of(lang).vocabulary;
        let mut tokens = tokens(text, vocabulary, lang);
        correct(text, &mut tokens, vocabulary, lang, false);
        Self {
            text,
            tokens,
            family,
            lang,
        }
    }

    fn text_of(&self, tokens: &[Token]) -> &'a str {
        match (tokens.first(), tokens.last()) {
            (Some(first), Some(last)) => &self.text[first.range.start..last.range.end],
            _ => "",
        }
    }

    pub fn meaning(&self, tokens: &[Token], family: Family) -> Meaning {
        let concepts: Vec<ConceptId> = self.concept(tokens, family).into_iter().collect();
        let wordings = self.wordings(tokens, &concepts, family);
        let sorts = match tokens.first() {
            Some(word) if word.last + 1 == tokens.len() => {
                sorts::of_label(word, family, !concepts.is_empty())
            }
            _ => Vec::new(),
        };
        Meaning {
            concepts,
            sorts,
            wordings,
        }
    }

    /// None if the concepts have these words already, with the contexts that decide their sense.
    pub fn wordings(
        &self,
        tokens: &[Token],
        concepts: &[ConceptId],
        family: Family,
    ) -> Vec<Wording> {
        let reading = Reading::new(self.text_of(tokens), self.lang);
        let mut hits = concepts.iter().flat_map(|&concept| reading.hits(concept));
        let known = Knowledge::of(self.lang);
        let is_mention =
            |concept, relation| concepts.contains(&concept) && relation != Relation::Near;
        let listed = match tokens {
            [word] => known
                .terms_at(word)
                .any(|term| !term.pattern.specific && is_mention(term.concept, term.relation)),
            _ => {
                whole_terms(known, tokens).any(|(concept, relation)| is_mention(concept, relation))
            }
        };
        let is_plain = tokens.iter().all(|word| word.spelling == Spelling::Known);
        if is_plain && (listed || hits.any(|hit| hit.grade > Grade::Near)) {
            return Vec::new();
        }
        Wording::all(self.text, tokens, family, self.lang)
    }

    /// The concept that these words name: by its name before its other words, and in the card's
    /// own family before the others.
    fn concept(&self, tokens: &[Token], family: Family) -> Option<ConceptId> {
        let known = Knowledge::of(self.lang);
        let named = known.names.get(&sort_key(self.text_of(tokens), self.lang));
        let same: Vec<ConceptId> = whole_terms(known, tokens)
            .filter_map(|(concept, relation)| (relation == Relation::Same).then_some(concept))
            .collect();
        let mut named = named.cloned().unwrap_or_default();
        // Names are looked up without their accents, which alone tell "salé" from "sale".
        named.sort_by_key(|concept| !same.contains(concept));
        (named.into_iter().chain(same))
            .filter(|&concept| known.concepts[concept].family.is_some())
            .min_by_key(|&concept| known.concepts[concept].family != Some(family))
    }

    /// The label's words of substance, the longest known phrases first.
    pub fn parts(&self, mut tokens: &[Token]) -> Vec<Meaning> {
        // "Sans peur" is not "peur".
        if tokens.iter().any(|token| token.is(NEGATIVE)) {
            return Vec::new();
        }
        let mut parts = Vec::new();
        while let Some(first) = tokens.first() {
            let family = match self.family {
                _ if parts.is_empty() && !first.is(EPITHET) => self.family,
                Family::Event => Family::Event,
                _ => Family::Aspect,
            };
            let mut lengths = (2..=tokens.len().min(4)).rev();
            let is_portion = |at: usize| matches!(tokens.get(at..at + 2), Some([word, next]) if word.is(PORTION) && next.is(OF));
            let is_portion = is_portion(0) || first.is(ANY_DETERMINER) && is_portion(1);
            let phrase =
                lengths.find(|&n| !is_portion && self.concept(&tokens[..n], family).is_some());
            let (words, rest) = tokens.split_at(phrase.unwrap_or(1));
            if phrase.is_some() || !(is_portion || first.is(EMPTY | FILLER | AUXILIARY | MODAL)) {
                parts.push(self.meaning(words, family));
            }
            tokens = rest;
        }
        parts
    }
}

/// The terms that account for every one of `tokens`.
fn whole_terms<'a>(
    known: &'a Knowledge,
    tokens: &'a [Token],
) -> impl Iterator<Item = (ConceptId, Relation)> + 'a {
    tokens.iter().enumerate().flat_map(move |(at, token)| {
        known
            .terms_at(token)
            .filter(move |term| term.pattern.find(tokens, at) == Some((0, tokens.len() - 1)))
            .map(|term| (term.concept, term.relation))
    })
}

pub(crate) fn without_article(tokens: &[Token]) -> &[Token] {
    match tokens {
        [first, rest @ ..] if first.is(ANY_DETERMINER) && !first.glued && !rest.is_empty() => rest,
        _ => tokens,
    }
}
