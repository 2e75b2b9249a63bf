//! Words and set phrases to look for, in any of their forms.

use language::inflection::{Part, could_be_infinitive, forms};
use language::{Lang, fold};
use rustc_hash::FxHashSet;

use crate::grammar::{ACCENTED, Grammar, NOUN, Token};
use crate::spelling::key;
use crate::words::words;

/// A word, or a part of one between hyphens, so that "au-dessus" and "au dessus" are alike.
pub(crate) struct Segment {
    pub key: String,
    /// Without its accents, unless that makes another word of it.
    bare: Option<String>,
    /// The position of its token.
    pub token: usize,
    pub starts_word: bool,
}

pub(crate) fn segments(tokens: &[Token], lang: Lang) -> Vec<Segment> {
    let mut segments = Vec::new();
    for (token, Token { key, .. }) in tokens.iter().enumerate() {
        segments.extend(key.split('-').enumerate().map(|(index, part)| Segment {
            key: part.to_owned(),
            bare: bare(part, lang),
            token,
            starts_word: index == 0,
        }));
    }
    segments
}

/// None for "où" and "marché", and for a word that has no accent to lose.
fn bare(word: &str, lang: Lang) -> Option<String> {
    let bare = (!word.is_ascii()).then(|| fold(word))?;
    let grammar = Grammar::of(lang);
    let is_other_noun = grammar.class(&bare).is(NOUN) && !grammar.class(word).is(NOUN);
    (!grammar.class(&bare).is(ACCENTED) && !is_other_noun).then_some(bare)
}

/// The keys of the segments of `text`.
pub(crate) fn keys(text: &str, lang: Lang) -> Vec<String> {
    let keys = Vec::from_iter(words(text, lang).iter().map(|word| key(word.text(), lang)));
    keys.iter()
        .flat_map(|key| key.split('-'))
        .map(str::to_owned)
        .collect()
}

/// The forms that one segment may take.
struct Slot {
    forms: FxHashSet<String>,
    /// Whether its word may have been typed without its accents.
    is_loose: bool,
}

impl Slot {
    fn takes(&self, segment: &Segment) -> bool {
        let bare = segment.bare.as_ref().filter(|_| self.is_loose);
        self.forms.contains(&segment.key) || bare.is_some_and(|bare| self.forms.contains(bare))
    }
}

pub(crate) struct Phrase(Vec<Slot>);

impl Phrase {
    /// From a list of ours. Each of `keys` may be inflected as any of `parts`.
    pub fn listed(keys: &[String], parts: &[Part], lang: Lang) -> Self {
        /// From this many letters, a form typed without its accents is no other word: "apres", not "ri".
        const SAFE_WITHOUT_ACCENTS: usize = 5;
        Self::new(keys, parts, lang, SAFE_WITHOUT_ACCENTS, false)
    }

    /// As someone typed it, with its accents or not.
    pub fn typed(keys: &[String], parts: &[Part], lang: Lang) -> Self {
        Self::new(keys, parts, lang, 0, true)
    }

    fn new(
        keys: &[String],
        parts: &[Part],
        lang: Lang,
        shortest_bare: usize,
        is_loose: bool,
    ) -> Self {
        let slot = |word: &String| {
            let inflect = |&part: &Part| match part {
                Part::Verb => {
                    let verb = Grammar::of(lang).infinitive(word).unwrap_or(word);
                    Vec::from_iter(could_be_infinitive(verb, lang).then(|| forms(verb, part, lang)))
                        .concat()
                }
                _ => forms(word, part, lang),
            };
            let mut forms: FxHashSet<String> = parts
                .iter()
                .flat_map(inflect)
                .map(|(form, _)| form)
                .collect();
            forms.insert(word.clone());
            let long = forms
                .iter()
                .filter(|form| form.chars().count() >= shortest_bare);
            forms.extend(Vec::from_iter(long.filter_map(|form| bare(form, lang))));
            let is_loose = is_loose && word.is_ascii();
            Slot { forms, is_loose }
        };
        Self(keys.iter().map(slot).collect())
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn first_words(&self) -> impl Iterator<Item = &String> {
        self.0.first().into_iter().flat_map(|slot| &slot.forms)
    }

    /// Whether it is `keys`, in one of its forms.
    pub fn is(&self, keys: &[String]) -> bool {
        self.length() == keys.len()
            && self
                .0
                .iter()
                .zip(keys)
                .all(|(slot, key)| slot.forms.contains(key))
    }

    /// Whether `segments` begin with it, in whole words.
    pub fn opens(&self, segments: &[Segment]) -> bool {
        self.opens_skipping(segments, |_| false)
    }

    /// As [`Self::opens`], but words that `may_skip` accepts can come between its own.
    pub fn opens_skipping(&self, segments: &[Segment], may_skip: impl Fn(&str) -> bool) -> bool {
        let mut rest = segments.iter();
        let fills = |(index, slot): (usize, &Slot)| {
            let next = rest.find(|next| index == 0 || slot.takes(next) || !may_skip(&next.key));
            next.is_some_and(|next| slot.takes(next) && (index > 0 || next.starts_word))
        };
        !self.0.is_empty()
            && self.0.iter().enumerate().all(fills)
            && rest.next().is_none_or(|next| next.starts_word)
    }
}
