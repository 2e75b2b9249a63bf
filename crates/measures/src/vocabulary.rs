//! The lists of `knowledge/*/lists.txt`.

use std::sync::LazyLock;

use language::inflection::Part;
use language::{Bilingual, Lang};
use rustc_hash::FxHashMap;

use crate::phrases::{Phrase, Segment, keys};
use crate::spelling::{key, spelling};
use crate::words::List;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Counted(List),
    Filler,
    /// Counted in no list: a look-alike, or a small word of grammar.
    Other,
}

pub(crate) struct Entry {
    pub sort: Sort,
    pub name: &'static str,
    pub phrase: Phrase,
    /// For a verb, the forms in which it counts as a noun too: "un sourire", but not "une souris".
    as_noun: Option<Phrase>,
    /// If there are any, one of these must come next.
    before: Vec<&'static str>,
}

#[derive(Default)]
pub(crate) struct Vocabulary {
    entries: Vec<Entry>,
    /// Positions in `entries`, the longest phrase first.
    by_first_word: FxHashMap<String, Vec<usize>>,
}

static VOCABULARIES: LazyLock<Bilingual<Vocabulary>> = LazyLock::new(|| Bilingual {
    fr: Vocabulary::read(include_str!("../knowledge/fr/lists.txt"), Lang::Fr),
    en: Vocabulary::read(include_str!("../knowledge/en/lists.txt"), Lang::En),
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

    fn starting(&self, word: &str) -> impl Iterator<Item = &Entry> {
        let candidates = self.by_first_word.get(word).into_iter().flatten();
        candidates.map(|&index| &self.entries[index])
    }

    /// The longest entry that `segments` begin with.
    pub fn opening(&self, segments: &[Segment], is_noun: impl Fn() -> bool) -> Option<&Entry> {
        self.starting(&segments.first()?.key).find(|entry| {
            let next = segments.get(entry.phrase.length());
            let is_awaited = next.is_some_and(|next| entry.before.contains(&next.key.as_str()));
            entry.phrase.opens(segments)
                && (entry.before.is_empty() || is_awaited)
                && entry
                    .as_noun
                    .as_ref()
                    .is_none_or(|noun| noun.opens(segments) || !is_noun())
        })
    }

    /// Whether `keys` are a linking word, or another that has one form only.
    pub fn is_fixed(&self, keys: &[String]) -> bool {
        self.entries.iter().any(|entry| {
            !matches!(entry.sort, Sort::Counted(List::Feeling | List::Thought))
                && entry.phrase.is(keys)
        })
    }

    /// Whether this is a word of the lists, and so no proper name.
    pub fn has(&self, word: &str, lang: Lang) -> bool {
        self.by_first_word.contains_key(&key(word, lang))
    }
}

fn read_line(line: &'static str, lang: Lang) -> impl Iterator<Item = Entry> {
    let (head, list) = line.split_once(": ").expect("a line has a heading");
    let (sort, part) = head.split_once(' ').unwrap_or((head, ""));
    let sort = match sort {
        "time" => Sort::Counted(List::Time),
        "cause" => Sort::Counted(List::Cause),
        "feeling" => Sort::Counted(List::Feeling),
        "thought" => Sort::Counted(List::Thought),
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
        let keys = keys(name, lang);
        let is_verb = parts == [Part::Verb] && keys.len() == 1;
        Entry {
            sort,
            name,
            phrase: Phrase::listed(&keys, parts, lang),
            as_noun: is_verb.then(|| Phrase::listed(&keys, &[Part::Noun], lang)),
            before: before.split_whitespace().collect(),
        }
    })
}

pub(crate) fn is_filler(word: &str, lang: Lang) -> bool {
    // "Euuuh" is "euh".
    let mut letters: Vec<char> = spelling(word, lang).chars().collect();
    letters.dedup();
    let word = String::from_iter(letters);
    Vocabulary::of(lang)
        .starting(&word)
        .any(|entry| entry.sort == Sort::Filler)
}

/// How transcribers write what they could not make out.
pub(crate) fn is_unclear(word: &str) -> bool {
    let is_run = word.len() > 1 && word.bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'));
    is_run || word.eq_ignore_ascii_case("yyy")
}
