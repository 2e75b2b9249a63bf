//! Every form of every word in the referee's own files.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

use crate::class::Classes;
use language::inflection::{self, Form, Part};
use language::is_apostrophe;
use language::{Lang, fold};

/// A word as a dictionary lists it, whatever its part of speech.
pub(crate) type Lemma = u32;

/// The lemma of every word that only the lexicon has.
pub(crate) const UNLISTED: Lemma = Lemma::MAX;

/// All that one spelling may be.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entry {
    pub senses: SmallVec<[(Lemma, Form); 2]>,
    pub classes: Classes,
}

#[derive(Default)]
pub(crate) struct Vocabulary {
    lang: Lang,
    lemmas: FxHashMap<String, Lemma>,
    inflected: FxHashSet<(Lemma, Part)>,
    entries: FxHashMap<String, Entry>,
}

impl Vocabulary {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            ..Self::default()
        }
    }

    pub fn entry(&self, spelling: &str) -> Option<&Entry> {
        self.entries.get(spelling)
    }

    pub fn classes(&self, spelling: &str) -> Classes {
        self.entry(spelling).map_or(0, |entry| entry.classes)
    }

    pub fn find(&self, word: &str) -> Option<Lemma> {
        self.lemmas.get(word).copied()
    }

    pub fn lemma_count(&self) -> usize {
        self.lemmas.len()
    }

    /// Adds a word with all its forms as `part`, or as it stands if there is none.
    pub fn declare(&mut self, word: &str, part: Option<Part>, classes: Classes) -> Lemma {
        let lemma = self.lemma(word);
        let forms = match part {
            None => vec![(word.to_owned(), Form::Fixed)],
            Some(part) if self.inflected.insert((lemma, part)) || classes != 0 => {
                inflection::forms(word, part, self.lang)
            }
            Some(_) => Vec::new(),
        };
        for (spelling, form) in forms {
            self.add(spelling, lemma, form, classes);
        }
        lemma
    }

    /// A word met inside a phrase. If nothing says what it is, it takes every form that it could.
    pub fn mention(&mut self, word: &str) -> Lemma {
        if let Some(&lemma) = self.lemmas.get(word) {
            return lemma;
        }
        let agrees = self.lang == Lang::Fr;
        if let Some(entry) = self.entries.get(word) {
            let participle = entry.senses.iter().any(|sense| sense.1 == Form::Participle);
            return self.declare(word, (agrees && participle).then_some(Part::Adjective), 0);
        }
        if agrees {
            self.declare(word, Some(Part::Adjective), 0);
        }
        if inflection::could_be_infinitive(word, self.lang) {
            self.declare(word, Some(Part::Verb), 0);
        }
        self.declare(word, Some(Part::Noun), 0)
    }

    /// Lets `spelling` stand for `word`, as "du" does for "de".
    pub fn alias(&mut self, word: &str, spelling: &str) {
        let lemma = self.declare(word, None, 0);
        self.add(spelling.to_owned(), lemma, Form::Fixed, 0);
    }

    /// Lets a word be typed without its accents, unless that spells another word.
    pub fn allow_missing_accents(&mut self) {
        let mut bare: FxHashMap<String, Entry> = FxHashMap::default();
        for (spelling, entry) in self.entries.iter().filter(|(key, _)| !key.is_ascii()) {
            let folded = fold(spelling);
            if !self.entries.contains_key(&folded) {
                let merged = bare.entry(folded).or_default();
                merged.senses.extend_from_slice(&entry.senses);
                merged.classes |= entry.classes;
            }
        }
        self.entries.extend(bare);
    }

    fn lemma(&mut self, word: &str) -> Lemma {
        let next = self.lemmas.len() as Lemma;
        *self.lemmas.entry(word.to_owned()).or_insert(next)
    }

    fn add(&mut self, spelling: String, lemma: Lemma, form: Form, classes: Classes) {
        let entry = self.entries.entry(spelling).or_default();
        entry.classes |= classes;
        if !entry.senses.contains(&(lemma, form)) {
            entry.senses.push((lemma, form));
        }
    }
}

/// A word as the vocabulary spells it. Unlike [`fold`] it keeps accents, which tell "marché" from
/// "marche".
pub(crate) fn spell(word: &str) -> String {
    if word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return word.to_ascii_lowercase();
    }
    let mut spelling = String::with_capacity(word.len());
    for c in word.nfc().flat_map(char::to_lowercase) {
        match c {
            'œ' | 'æ' | 'ﬁ' | 'ﬂ' | '\u{ad}' => language::push_folded(&mut spelling, c),
            _ if is_apostrophe(c) => spelling.push('\''),
            _ => spelling.push(c),
        }
    }
    spelling
}
