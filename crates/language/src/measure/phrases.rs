//! Words and set phrases to look for, in any of their forms.

use rustc_hash::FxHashSet;
use unicode_normalization::UnicodeNormalization;

use crate::fold::{is_apostrophe, is_hyphen};
use crate::inflection::{Part, could_be_infinitive, forms};
use crate::{Lang, fold, words};

/// From this many letters, a word typed without its accents is no other word: "apres", not "ou".
const SAFE_WITHOUT_ACCENTS: usize = 5;

/// What makes two words the same word: capitals and typography do not count, and accents do.
pub(super) fn spelling(word: &str) -> String {
    let mut spelling = String::with_capacity(word.len());
    for c in word.chars().flat_map(char::to_lowercase) {
        match c {
            'œ' => spelling.push_str("oe"),
            'æ' => spelling.push_str("ae"),
            _ if is_apostrophe(c) => spelling.push('\''),
            _ if is_hyphen(c) => spelling.push('-'),
            _ if c.is_whitespace() => {}
            _ => spelling.push(c),
        }
    }
    if spelling.is_ascii() {
        spelling
    } else {
        spelling.nfkc().collect()
    }
}

/// A spelling as it is looked up: "qu'" is "que", and "dragon's" is "dragon".
pub(super) fn whole(spelling: &str, lang: Lang) -> String {
    match (lang, spelling.strip_suffix('\'')) {
        (Lang::Fr, Some(elided)) => format!("{elided}e"),
        (Lang::En, _) => spelling.strip_suffix("'s").unwrap_or(spelling).to_owned(),
        _ => spelling.to_owned(),
    }
}

/// For each word in turn, the forms that it may take.
pub(super) struct Phrase(Vec<FxHashSet<String>>);

impl Phrase {
    /// `text`, each of whose words may be inflected as any of `parts`.
    pub fn new(text: &str, parts: &[Part], lang: Lang) -> Self {
        let slot = |word: String| {
            let fits = |part: &&Part| **part != Part::Verb || could_be_infinitive(&word, lang);
            let inflected = parts
                .iter()
                .filter(fits)
                .flat_map(|&part| forms(&word, part, lang));
            let mut all: FxHashSet<String> = inflected.map(|(form, _)| form).collect();
            all.insert(word);
            let long = all
                .iter()
                .filter(|form| form.chars().count() >= SAFE_WITHOUT_ACCENTS);
            let bare: Vec<String> = long.map(|form| fold(form)).collect();
            all.extend(bare);
            all
        };
        let found = words(text, lang).into_iter();
        Self(
            found
                .map(|word| slot(whole(&spelling(&text[word]), lang)))
                .collect(),
        )
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    pub fn first_words(&self) -> impl Iterator<Item = &String> {
        self.0.first().into_iter().flatten()
    }

    /// Whether `words`, as [`whole`] gives them, begin with it.
    pub fn opens(&self, words: &[String]) -> bool {
        self.opens_skipping(words, |_| false)
    }

    /// As [`Self::opens`], but words that `may_skip` accepts can come between its own.
    pub fn opens_skipping(&self, words: &[String], may_skip: impl Fn(&str) -> bool) -> bool {
        let mut words = words.iter();
        let fills = |(index, slot): (usize, &FxHashSet<String>)| {
            let next = words.find(|word| index == 0 || slot.contains(*word) || !may_skip(word));
            next.is_some_and(|word| slot.contains(word))
        };
        !self.0.is_empty() && self.0.iter().enumerate().all(fills)
    }
}
