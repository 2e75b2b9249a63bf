//! The lists of `knowledge/*/measures.txt`.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::phrases::{Phrase, spelling, whole};
use crate::inflection::Part;
use crate::{Bilingual, Lang};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sort {
    Time,
    Cause,
    Feeling,
    Thought,
    Filler,
    /// Counted in no list: a look-alike, or a small word of grammar.
    Other,
}

pub(super) struct Entry {
    pub sort: Sort,
    pub name: &'static str,
    pub phrase: Phrase,
    /// If there are any, one of these must come next.
    before: Vec<&'static str>,
}

#[derive(Default)]
pub(super) struct Vocabulary {
    entries: Vec<Entry>,
    /// Positions in `entries`, the longest phrase first.
    by_first_word: FxHashMap<String, Vec<usize>>,
}

static VOCABULARIES: LazyLock<Bilingual<Vocabulary>> = LazyLock::new(|| Bilingual {
    fr: Vocabulary::read(include_str!("../../knowledge/fr/measures.txt"), Lang::Fr),
    en: Vocabulary::read(include_str!("../../knowledge/en/measures.txt"), Lang::En),
});

impl Vocabulary {
    pub fn of(lang: Lang) -> &'static Self {
        VOCABULARIES.get(lang)
    }

    fn read(file: &'static str, lang: Lang) -> Self {
        let lines = file
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut entries: Vec<Entry> = lines.flat_map(|line| read_line(line, lang)).collect();
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.phrase.length()));
        let mut by_first_word: FxHashMap<String, Vec<usize>> = FxHashMap::default();
        for (index, entry) in entries.iter().enumerate() {
            for word in entry.phrase.first_words() {
                by_first_word.entry(word.clone()).or_default().push(index);
            }
        }
        Self {
            entries,
            by_first_word,
        }
    }

    /// The longest entry that `words` begin with.
    pub fn opening(&self, words: &[String]) -> Option<&Entry> {
        let candidates = self.by_first_word.get(words.first()?)?;
        candidates
            .iter()
            .map(|&index| &self.entries[index])
            .find(|entry| {
                let next = words.get(entry.phrase.length());
                let is_awaited = next.is_some_and(|next| entry.before.contains(&next.as_str()));
                entry.phrase.opens(words) && (entry.before.is_empty() || is_awaited)
            })
    }

    /// Whether `words` are a linking word, or another that has one form only.
    pub fn is_fixed(&self, words: &[String]) -> bool {
        self.entries.iter().any(|entry| {
            !matches!(entry.sort, Sort::Feeling | Sort::Thought)
                && entry.phrase.length() == words.len()
                && entry.phrase.opens(words)
        })
    }

    /// Whether this is a word of the lists, and so no proper name.
    pub fn has(&self, word: &str, lang: Lang) -> bool {
        self.by_first_word
            .contains_key(&whole(&spelling(word), lang))
    }
}

fn read_line(line: &'static str, lang: Lang) -> impl Iterator<Item = Entry> {
    let (head, list) = line.split_once(": ").expect("a line has a heading");
    let (sort, part) = head.split_once(' ').unwrap_or((head, ""));
    let sort = match sort {
        "time" => Sort::Time,
        "cause" => Sort::Cause,
        "feeling" => Sort::Feeling,
        "thought" => Sort::Thought,
        "filler" => Sort::Filler,
        "other" => Sort::Other,
        _ => panic!("no such list: {head}"),
    };
    let parts: &[Part] = match part {
        "" => &[],
        "nouns" => &[Part::Noun],
        "adjectives" => &[Part::Adjective],
        "verbs" => &[Part::Verb],
        _ => panic!("no such part of speech: {head}"),
    };
    list.split(", ").map(move |item| {
        let (name, before) = item.split_once(" > ").unwrap_or((item, ""));
        Entry {
            sort,
            name,
            phrase: Phrase::new(name, parts, lang),
            before: before.split_whitespace().collect(),
        }
    })
}

pub(super) fn is_filler(word: &str, lang: Lang) -> bool {
    // "Euuuh" is "euh".
    let mut letters: Vec<char> = spelling(word).chars().collect();
    letters.dedup();
    let entry = Vocabulary::of(lang).opening(&[String::from_iter(letters)]);
    entry.is_some_and(|entry| entry.sort == Sort::Filler)
}

/// How transcribers write what they could not make out.
pub(super) fn is_unclear(word: &str) -> bool {
    word.eq_ignore_ascii_case("xxx")
}
