//! The links, feelings, thoughts and target words of an utterance.

use language::Lang;
use serde::Serialize;
use ts_rs::TS;

use crate::grammar::Grammar;
use crate::nouns::is_noun;
use crate::phrases::segments;
use crate::target::Target;
use crate::transcript::{Speaker, Transcript};
use crate::vocabulary::{Sort, Vocabulary};
use crate::words::{List, Word};

/// A use of a word from a list, whether or not it has been struck out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "WordMatch")]
pub struct Match {
    /// The position of its first piece.
    pub word: usize,
    pub list: List,
    /// As its list gives it.
    pub name: String,
}

impl Transcript {
    /// For each utterance in turn. The adult's have none.
    pub fn matches(&self, targets: &[String]) -> Vec<Vec<Match>> {
        let finder = Finder::new(targets, self.lang);
        let each = self
            .utterances
            .iter()
            .map(|utterance| match utterance.speaker {
                Speaker::Child => finder.find(&utterance.words(self.lang)),
                Speaker::Adult => Vec::new(),
            });
        each.collect()
    }
}

pub(crate) struct Finder<'a> {
    lang: Lang,
    /// Each once, whatever its capitals.
    targets: Vec<(&'a str, Target)>,
}

impl<'a> Finder<'a> {
    pub fn new(words: &'a [String], lang: Lang) -> Self {
        let mut targets: Vec<(&str, Target)> = Vec::new();
        for word in words {
            if !targets.iter().any(|(earlier, _)| is_same(earlier, word)) {
                targets.push((word, Target::new(word, lang)));
            }
        }
        Self { lang, targets }
    }

    pub fn targets(&self) -> impl Iterator<Item = &str> {
        self.targets.iter().map(|(name, _)| *name)
    }

    /// In the order of the words.
    pub fn find(&self, words: &[Word]) -> Vec<Match> {
        let tokens = Grammar::of(self.lang).tokens(words);
        let segments = segments(&tokens);
        let (mut found, mut taken) = (Vec::new(), 0);
        for (at, segment) in segments.iter().enumerate() {
            let is_noun = || is_noun(&tokens, segment.token, self.lang);
            let mut add = |list: List, name: &str| {
                let (word, name) = (tokens[segment.token].word, name.to_owned());
                found.push(Match { word, list, name });
            };
            let rest = &segments[at..];
            if let Some(entry) = Vocabulary::of(self.lang)
                .opening(rest, is_noun)
                .filter(|_| at >= taken)
            {
                taken = at + entry.phrase.length();
                if let Sort::Counted(list) = entry.sort {
                    add(list, entry.name);
                }
            }
            for (name, _) in self
                .targets
                .iter()
                .filter(|(_, target)| target.opens(rest, is_noun))
            {
                add(List::Target, name);
            }
        }
        found
    }
}

pub(crate) fn is_same(one: &str, other: &str) -> bool {
    let lower = |word| str::chars(word).flat_map(char::to_lowercase);
    lower(one).eq(lower(other))
}
