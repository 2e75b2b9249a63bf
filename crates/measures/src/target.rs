//! Finding a lesson's target word in an utterance.

use language::Lang;
use language::inflection::Part;

use crate::phrases::{Phrase, Segment, keys};
use crate::vocabulary::Vocabulary;

/// How a language's targets are written and used.
struct Usage {
    parts: &'static [Part],
    /// It opens a verb as a list gives it, and may be gone or changed in a story.
    particle: &'static str,
    /// They may come inside a phrase: "avoir très peur".
    adverbs: &'static str,
}

const FRENCH: Usage = Usage {
    parts: &[Part::Noun, Part::Adjective, Part::Verb],
    particle: "se",
    adverbs: "très si trop bien fort tout toute tous assez aussi tellement vraiment beaucoup vite \
              déjà encore toujours souvent même plus moins pas jamais un peu super",
};

const ENGLISH: Usage = Usage {
    parts: &[Part::Noun, Part::Verb],
    particle: "to",
    adverbs: "very so too really quite still always often even not never a bit",
};

/// It is found in the plural, the feminine and any tense, unless it is a linking word.
pub(crate) struct Target {
    phrase: Phrase,
    /// The forms that it has if it is no verb: "sorcier" only looks like an infinitive, and "watch"
    /// may be either. None for "to watch".
    as_noun: Option<Phrase>,
    is_fixed: bool,
    usage: &'static Usage,
}

impl Target {
    pub fn new(text: &str, lang: Lang) -> Self {
        let usage = match lang {
            Lang::Fr => &FRENCH,
            Lang::En => &ENGLISH,
        };
        let keys = keys(text, lang);
        let is_fixed = Vocabulary::of(lang).is_fixed(&keys);
        let is_verb = keys.len() > 1 && keys[0] == usage.particle && !is_fixed;
        let keys = &keys[usize::from(is_verb)..];
        let may_be_noun = !is_verb || lang == Lang::Fr;
        Self {
            phrase: Phrase::typed(keys, if is_fixed { &[] } else { usage.parts }, lang),
            as_noun: may_be_noun.then(|| Phrase::typed(keys, &[Part::Noun, Part::Adjective], lang)),
            is_fixed,
            usage,
        }
    }

    /// Whether `segments` begin with a use of it. "Un cours" is none of "courir".
    pub fn opens(&self, segments: &[Segment], is_noun: impl FnOnce() -> bool) -> bool {
        let may_skip = |word: &str| {
            !self.is_fixed
                && self
                    .usage
                    .adverbs
                    .split_whitespace()
                    .any(|adverb| adverb == word)
        };
        let fits = |phrase: &Phrase| phrase.opens_skipping(segments, may_skip);
        fits(&self.phrase) && (self.as_noun.as_ref().is_some_and(fits) || !is_noun())
    }
}
