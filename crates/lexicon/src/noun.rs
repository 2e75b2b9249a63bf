//! A noun, as a teller needs to know it.

use language::Lang;

use crate::concept::{Concept, Sort};
use crate::format::Kind;
use crate::word::{Gender, Number, Word, lookup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Noun {
    /// The singular of the same gender, with its accents.
    pub lemma: String,
    /// `None` if it may be either. In English it is a being's sex.
    pub gender: Option<Gender>,
    /// `None` if it may be either.
    pub number: Option<Number>,
    /// Of its likeliest sense.
    pub sort: Sort,
    /// As in « l’ogre », and not in « le hibou ».
    pub elides: bool,
    /// Its usual senses of that sort.
    concepts: Vec<Concept>,
}

impl Noun {
    pub fn is(&self, kind: Kind) -> bool {
        self.concepts.iter().any(|concept| concept.is(kind))
    }

    fn new(word: &Word, gender: Option<Gender>, lang: Lang) -> Self {
        let senses = || (word.gendered_senses()).filter(|(_, its)| its.is_none() || *its == gender);
        let only_rare = senses().all(|(sense, _)| sense.rare);
        let mut concepts: Vec<Concept> = senses()
            .filter(|(sense, _)| only_rare || !sense.rare)
            .map(|(sense, _)| sense.concept)
            .collect();
        let sort = concepts.first().map_or(Sort::Other, |first| first.sort());
        concepts.retain(|concept| concept.sort() == sort);
        let is = |kind| sort == Sort::Being && concepts.iter().any(|concept| concept.is(kind));
        Noun {
            lemma: word.lemma(),
            gender: match (lang, is(Kind::Male), is(Kind::Female)) {
                (Lang::En, true, false) => Some(Gender::Masculine),
                (Lang::En, false, true) => Some(Gender::Feminine),
                _ => gender,
            },
            number: word.number(),
            sort,
            elides: word.elides(),
            concepts,
        }
    }
}

/// The nouns that a word or a phrase may be, the likeliest first.
pub fn nouns(typed: &str, lang: Lang) -> Vec<Noun> {
    let mut nouns = Vec::new();
    let mut words = lookup(typed, lang);
    if lang == Lang::En {
        // "Woods" and "glasses" are everyday words in their own right.
        words.sort_by_key(|word| word.rank() > 0 || word.lemma() != word.spelling());
    }
    for word in words.iter().filter(|word| word.is_noun()) {
        let mut genders: Vec<_> = word.gendered_senses().map(|(_, its)| its).collect();
        if genders.is_empty() {
            genders.push(word.gender());
        }
        for gender in genders {
            let noun = Noun::new(word, gender, lang);
            if !nouns.contains(&noun) {
                nouns.push(noun);
            }
        }
    }
    nouns
}

pub fn noun(typed: &str, lang: Lang) -> Option<Noun> {
    nouns(typed, lang).into_iter().next()
}
