//! All that the referee knows of one language, compiled from its files on first use.

mod build;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::pattern::Pattern;
use crate::source::Relation;
use crate::token::Token;
use crate::vocabulary::Vocabulary;
use crate::{Family, Grade};
use language::Lang;

pub(crate) type ConceptId = usize;

/// A thing that a card might name.
pub(crate) struct Concept {
    pub family: Option<Family>,
    /// Its entry goes as far as the words that are only near it, so it is likely to miss little.
    pub thorough: bool,
    /// Itself, and each concept that a mention of it also mentions, with the most that is worth.
    pub bears_on: Vec<(ConceptId, Grade)>,
}

/// One way to speak of a concept.
pub(crate) struct Term {
    pub concept: ConceptId,
    pub relation: Relation,
    pub pattern: Pattern,
}

#[derive(Default)]
pub(crate) struct Knowledge {
    pub vocabulary: Vocabulary,
    pub concepts: Vec<Concept>,
    /// By the sort key of the labels that name them outright.
    pub names: FxHashMap<String, Vec<ConceptId>>,
    terms: Vec<Term>,
    set_phrases: Vec<Pattern>,
    /// For each lemma, the terms and the set phrases that have it as their head.
    terms_by_head: Vec<Vec<usize>>,
    set_phrases_by_head: Vec<Vec<usize>>,
}

impl Knowledge {
    pub fn of(lang: Lang) -> &'static Self {
        // The files are part of the program, so any test that judges anything catches a fault.
        fn built(lang: Lang) -> Knowledge {
            build::build(lang).unwrap_or_else(|fault| panic!("knowledge of {lang:?}: {fault}"))
        }
        static FRENCH: LazyLock<Knowledge> = LazyLock::new(|| built(Lang::Fr));
        static ENGLISH: LazyLock<Knowledge> = LazyLock::new(|| built(Lang::En));
        match lang {
            Lang::Fr => &FRENCH,
            Lang::En => &ENGLISH,
        }
    }

    pub fn terms_at<'a>(&'a self, token: &'a Token) -> impl Iterator<Item = &'a Term> {
        token.senses.iter().flat_map(move |&(lemma, form)| {
            let terms = self.terms_by_head.get(lemma as usize).into_iter().flatten();
            terms
                .map(|&index| &self.terms[index])
                .filter(move |term| term.pattern.part.is_none_or(|part| form.is(part)))
        })
    }

    pub fn set_phrases_at<'a>(&'a self, token: &'a Token) -> impl Iterator<Item = &'a Pattern> {
        let lemmas = token.senses.iter();
        lemmas
            .filter_map(|&(lemma, _)| self.set_phrases_by_head.get(lemma as usize))
            .flatten()
            .map(|&index| &self.set_phrases[index])
    }
}
