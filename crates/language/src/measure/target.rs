//! Finding a lesson's target word in an utterance.

use super::phrases::{Phrase, spelling, whole};
use super::vocabulary::Vocabulary;
use crate::inflection::Part;
use crate::{Lang, words};

/// The small words that tell how a target is used, as [`whole`] gives them, between spaces.
struct Grammar {
    parts: &'static [Part],
    /// It opens a verb as a list gives it, and may be gone or changed in a story.
    particle: &'static str,
    /// They may come inside a phrase: "avoir très peur".
    adverbs: &'static str,
    /// No conjugated verb follows one.
    determiners: &'static str,
    /// These are pronouns too ("il le mange"), unless they come first or after a preposition.
    articles: &'static str,
    prepositions: &'static str,
}

const FRENCH: Grammar = Grammar {
    parts: &[Part::Noun, Part::Adjective, Part::Verb],
    particle: "se",
    adverbs: "très si trop bien fort tout toute tous assez aussi tellement vraiment beaucoup vite \
              déjà encore toujours souvent même plus moins pas jamais un peu super",
    determiners: "un une des du au aux cet cette ces mon ma mes ton ta tes son sa ses notre nos \
                  votre vos leurs chaque",
    articles: "le la les",
    prepositions: "à de dans sur sous par pour avec sans chez vers contre devant derrière après \
                   avant pendant",
};

/// An English verb's noun is the same word, and counts as a use of it.
const ENGLISH: Grammar = Grammar {
    parts: &[Part::Noun, Part::Verb],
    particle: "to",
    adverbs: "very so too really quite still always often even not never a bit",
    determiners: "",
    articles: "",
    prepositions: "",
};

fn is_among(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// It is found in the plural, the feminine and any tense, unless it is a linking word.
pub(super) struct Target {
    phrase: Phrase,
    /// The forms that it has if it is no verb: "sorcier" only looks like an infinitive.
    as_noun: Phrase,
    is_fixed: bool,
    grammar: &'static Grammar,
}

impl Target {
    pub fn new(text: &str, lang: Lang) -> Self {
        let grammar = match lang {
            Lang::Fr => &FRENCH,
            Lang::En => &ENGLISH,
        };
        let found = words(text, lang);
        let keys = found
            .iter()
            .map(|word| whole(&spelling(&text[word.clone()]), lang));
        let keys: Vec<String> = keys.collect();
        let is_fixed = Vocabulary::of(lang).is_fixed(&keys);
        let text = match &keys[..] {
            [first, _, ..] if first == grammar.particle && !is_fixed => &text[found[1].start..],
            _ => text,
        };
        Self {
            phrase: Phrase::new(text, if is_fixed { &[] } else { grammar.parts }, lang),
            as_noun: Phrase::new(text, &[Part::Noun, Part::Adjective], lang),
            is_fixed,
            grammar,
        }
    }

    pub fn count(&self, utterance: &[String]) -> usize {
        let may_skip = |word: &str| !self.is_fixed && is_among(self.grammar.adverbs, word);
        let is_use = |at: &usize| {
            let (before, rest) = utterance.split_at(*at);
            self.phrase.opens_skipping(rest, may_skip)
                && (!self.announces_noun(before) || self.as_noun.opens_skipping(rest, may_skip))
        };
        (0..utterance.len()).filter(is_use).count()
    }

    /// "Un cours" is no use of "courir".
    fn announces_noun(&self, before: &[String]) -> bool {
        let Some((last, earlier)) = before.split_last() else {
            return false;
        };
        let is_preposition = |word: &String| is_among(self.grammar.prepositions, word);
        is_among(self.grammar.determiners, last)
            || is_among(self.grammar.articles, last) && earlier.last().is_none_or(is_preposition)
    }
}
