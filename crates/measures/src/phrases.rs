//! Words and set phrases to look for, in any of their forms.

use language::inflection::{Part, could_be_infinitive, forms};
use language::{Lang, fold};
use rustc_hash::FxHashSet;

use crate::grammar::{ACCENTED, Grammar, NOUN, Token};
use crate::spelling::key;
use crate::words::words;

/// In a row: "n’a *même pas un peu* peur".
const MOST_SKIPPED: usize = 5;

/// A word, or a part of one between hyphens, so that "au-dessus" and "au dessus" are alike.
pub(crate) struct Segment {
    pub key: String,
    /// Without its accents, if it has any.
    bare: Option<String>,
    /// The position of its token.
    pub token: usize,
    pub starts_word: bool,
}

pub(crate) fn segments(tokens: &[Token]) -> Vec<Segment> {
    let mut segments = Vec::new();
    for (token, Token { key, .. }) in tokens.iter().enumerate() {
        segments.extend(key.split('-').enumerate().map(|(index, part)| Segment {
            key: part.to_owned(),
            bare: bare(part),
            token,
            starts_word: index == 0,
        }));
    }
    segments
}

fn bare(word: &str) -> Option<String> {
    (!word.is_ascii()).then(|| fold(word))
}

/// As "où" and "marché" do.
fn needs_its_accents(word: &str, bare: &str, lang: Lang) -> bool {
    let [word, bare] = [word, bare].map(|word| Grammar::of(lang).class(word));
    bare.is(ACCENTED) || bare.is(NOUN) && !word.is(NOUN)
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

pub(crate) struct Phrase {
    slots: Vec<Slot>,
    lang: Lang,
}

impl Phrase {
    /// From a list of ours. Each of `keys` may be inflected as any of `parts`.
    pub fn listed(keys: &[String], parts: &[Part], lang: Lang) -> Self {
        Self::new(keys, parts, lang, false)
    }

    /// As someone typed it, with its accents or not.
    pub fn typed(keys: &[String], parts: &[Part], lang: Lang) -> Self {
        Self::new(keys, parts, lang, true)
    }

    fn new(keys: &[String], parts: &[Part], lang: Lang, is_typed: bool) -> Self {
        let slot = |word: &String| {
            let verb = Grammar::of(lang).infinitive(word).unwrap_or(word);
            let inflect = |&part: &Part| match part {
                Part::Verb if could_be_infinitive(verb, lang) => forms(verb, part, lang),
                Part::Verb => Vec::new(),
                _ => forms(word, part, lang),
            };
            let mut forms: FxHashSet<String> = parts
                .iter()
                .flat_map(inflect)
                .map(|(form, _)| form)
                .collect();
            forms.insert(word.clone());
            // Its neighbours tell which word is meant: "a cote" is "à côté".
            let safely_bare = |form: &String| {
                bare(form).filter(|bare| keys.len() > 1 || !needs_its_accents(form, bare, lang))
            };
            forms.extend(Vec::from_iter(forms.iter().filter_map(safely_bare)));
            let is_loose = is_typed && word.is_ascii();
            Slot { forms, is_loose }
        };
        let slots = keys.iter().map(slot).collect();
        Self { slots, lang }
    }

    fn takes(&self, slot: &Slot, Segment { key, bare, .. }: &Segment) -> bool {
        let fits = |bare: &String| {
            slot.forms.contains(bare)
                && (self.length() > 1 || !needs_its_accents(key, bare, self.lang))
        };
        slot.forms.contains(key) || slot.is_loose && bare.as_ref().is_some_and(fits)
    }

    pub fn length(&self) -> usize {
        self.slots.len()
    }

    pub fn first_words(&self) -> impl Iterator<Item = &String> {
        self.slots.first().into_iter().flat_map(|slot| &slot.forms)
    }

    /// Whether it is `keys`, in one of its forms.
    pub fn is(&self, keys: &[String]) -> bool {
        self.length() == keys.len()
            && self
                .slots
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
            let next = rest
                .by_ref()
                .take(MOST_SKIPPED + 1)
                .find(|next| index == 0 || self.takes(slot, next) || !may_skip(&next.key));
            next.is_some_and(|next| self.takes(slot, next) && (index > 0 || next.starts_word))
        };
        !self.slots.is_empty()
            && self.slots.iter().enumerate().all(fills)
            && rest.next().is_none_or(|next| next.starts_word)
    }
}
