//! The noun phrases in somebody's own words.

use std::ops::Range;
use std::sync::Arc;

use language::{Family, Lang, fold, words};
use referee::Reading;

use super::Tale;
use crate::book::{Noun, guess_feminine};

const INDEFINITE: [&str; 4] = ["un", "une", "a", "an"];
const DEFINITE: [&str; 14] = [
    "le", "la", "l'", "du", "au", "ce", "cet", "cette", "son", "sa", "the", "his", "her", "this",
];
const FEMININE_ARTICLES: [&str; 4] = ["une", "la", "cette", "sa"];
const ENGLISH_WOMEN: [&str; 12] = [
    "girl",
    "woman",
    "lady",
    "daughter",
    "sister",
    "aunt",
    "grandmother",
    "maiden",
    "wife",
    "she",
    "her",
    "granny",
];
/// Where the noun phrase of an opening formula stops.
const AFTER_A_NOUN: [&str; 24] = [
    "qui", "que", "qu'", "dont", "du", "de", "d'", "dans", "et", "au", "avec", "tres", "who",
    "whose", "that", "in", "and", "with", "called", "named", "nomme", "nommee", "appele",
    "appelee",
];

/// A sentence, cut into folded words.
pub(super) struct Words<'s> {
    pub text: &'s str,
    pub ranges: Vec<Range<usize>>,
    pub folded: Vec<String>,
}

/// A character, item or place, and the position of its first word.
pub(super) struct Phrase {
    pub at: usize,
    pub noun: Arc<Noun>,
}

impl<'s> Words<'s> {
    pub fn new(text: &'s str, lang: Lang) -> Self {
        let ranges = words(text, lang);
        let folded = ranges
            .iter()
            .map(|range| fold(&text[range.clone()]))
            .collect();
        Self {
            text,
            ranges,
            folded,
        }
    }

    pub fn position(&self, byte: usize) -> usize {
        self.ranges.partition_point(|range| range.end <= byte)
    }

    /// Whether one of the `count` words before `at` is among `wanted`.
    pub fn follows(&self, at: usize, count: usize, wanted: &[&str]) -> Option<&str> {
        let before = self.folded[at.saturating_sub(count)..at].iter().rev();
        before
            .map(String::as_str)
            .find(|word| wanted.contains(word))
    }
}

impl Tale {
    /// In the order of the sentence. A person's own word for a thing is kept: their ogre stays an ogre.
    pub(super) fn phrases(&self, words: &Words, reading: &Reading) -> Vec<Phrase> {
        let mut found: Vec<(bool, Phrase)> = Vec::new();
        for noun in &self.nouns {
            if matches!(noun.family, Family::Aspect | Family::Event) {
                continue;
            }
            let opinion = reading.judge(&noun.element);
            let Some(span) = opinion.span.filter(|_| opinion.mentioned) else {
                continue;
            };
            let (at, said) = (words.position(span.start), &words.text[span]);
            let exact = fold(said) == fold(&noun.word) || noun.is("own") && opinion.sure;
            let noun = if exact {
                Some(noun.clone())
            } else {
                self.own_words(words, at, said, noun)
            };
            found.extend(noun.map(|noun| (exact, Phrase { at, noun })));
        }
        found.extend(self.opening(words).map(|phrase| (false, phrase)));
        found.sort_by_key(|(exact, phrase)| (phrase.at, !exact, !phrase.noun.is("evil")));
        found.dedup_by(|(_, later), (_, first)| {
            later.at < first.at + first.noun.word.split(' ').count()
        });
        found.into_iter().map(|(_, phrase)| phrase).collect()
    }

    /// "La bête" is likely someone already there, so only "une bête" makes a new noun.
    fn own_words(&self, words: &Words, at: usize, said: &str, like: &Noun) -> Option<Arc<Noun>> {
        let article = words.follows(at, 2, &[&INDEFINITE[..], &DEFINITE[..]].concat())?;
        if !INDEFINITE.contains(&article) || self.lang == Lang::Fr && article == "a" {
            return None;
        }
        let mut noun = self.coined(words, article, &said.to_lowercase(), like.family);
        noun.feminine |= self.lang == Lang::En && like.feminine && !like.is_spare();
        let kept = like
            .tags
            .iter()
            .filter(|tag| ["evil", "beast", "fixed"].contains(tag));
        noun.tags.extend(kept);
        Some(Arc::new(noun))
    }

    fn coined(&self, words: &Words, article: &str, word: &str, family: Family) -> Noun {
        let feminine = match self.lang {
            Lang::Fr if article == "l'" => guess_feminine(word) == Some(true),
            Lang::Fr => FEMININE_ARTICLES.contains(&article),
            Lang::En => (words.folded.iter()).any(|word| ENGLISH_WOMEN.contains(&word.as_str())),
        };
        let mut noun = Noun::new(&format!("{article} {word}"), family, feminine, self.lang);
        noun.tags.extend(["own", "plain"]);
        noun
    }

    /// Whoever follows "il était une fois" is a character, even one that the referee does not know.
    fn opening(&self, words: &Words) -> Option<Phrase> {
        let all = &words.folded;
        let formula = all
            .iter()
            .position(|word| word == "fois" || word == "time")?;
        let article = (formula + 1..all.len().min(formula + 4))
            .find(|&at| INDEFINITE.contains(&all[at].as_str()))
            .filter(|_| formula < 5)?;
        let at = article + 1;
        let joined =
            |next: usize| &words.text[words.ranges[next - 1].end..words.ranges[next].start] == " ";
        let last = (at..all.len().min(at + 2))
            .take_while(|&next| joined(next) && !AFTER_A_NOUN.contains(&all[next].as_str()))
            .last()?;
        let said = &words.text[words.ranges[at].start..words.ranges[last].end];
        let reading = Reading::new(said, self.lang);
        let is_known = |noun: &Arc<Noun>| {
            noun.family != Family::Aspect && reading.judge(&noun.element).mentioned
        };
        if self.nouns.iter().any(is_known) {
            return None;
        }
        let noun = Arc::new(self.coined(words, &all[article], said, Family::Character));
        Some(Phrase { at, noun })
    }
}
