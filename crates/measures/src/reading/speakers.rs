//! Speakers' labels in plain text: "Adulte : et après ?".

use language::{Lang, fold};
use rustc_hash::FxHashMap;

use crate::grammar::{
    ADULT, ARTICLE, CHILD, Class, DETERMINER, EMPHATIC, Grammar, PARENT, SMALL, VERB,
};
use crate::notes::blanked;
use crate::transcript::Speaker;
use crate::words::{Word, words};

/// In bytes, with any note.
const LONGEST_LABEL: usize = 60;
const MOST_WORDS_IN_A_LABEL: usize = 3;

/// What may be a label. A role always is one; a name or a parent may be a part of the story.
pub(super) struct Label<'a> {
    name: String,
    role: Class,
    /// What follows it.
    pub said: &'a str,
}

impl<'a> Label<'a> {
    pub fn opening(line: &'a str, lang: Lang) -> Option<Self> {
        let line = line.trim_start_matches(['—', '–', '-', '•', '*', ' ']);
        let head = &line[..line.floor_char_boundary(LONGEST_LABEL)];
        let by_colon = blanked(head)
            .find(':')
            .and_then(|at| Self::of(&line[..at], &line[at + 1..], lang));
        let by_role = || {
            let (name, said) = match head.strip_prefix(['[', '(']) {
                Some(inside) => (
                    inside.split_once([']', ')'])?.0,
                    line.split_once([']', ')'])?.1,
                ),
                None => {
                    let dash = [" - ", " – ", " — "]
                        .into_iter()
                        .find(|dash| head.contains(dash))?;
                    line.split_once(dash)?
                }
            };
            let label = Self::of(name, said.trim_start().trim_start_matches(':'), lang)?;
            (label.speaker().is_some() && label.name.len() > 3 && !label.said.is_empty())
                .then_some(label)
        };
        by_colon.or_else(by_role)
    }

    fn of(name: &str, said: &'a str, lang: Lang) -> Option<Self> {
        let grammar = Grammar::of(lang);
        let words = words(name, lang);
        let class =
            |word: &Word| grammar.class(&word.text().to_lowercase().replace(['’', '\''], "e"));
        let has_article = words.len() > 1 && class(&words[0]).is(ARTICLE | DETERMINER);
        let (first, others) = words[usize::from(has_article)..].split_first()?;
        let (role, is_initial) = (class(first), first.text().chars().count() == 1);
        let is_name = !has_article && (is_initial || !role.is(SMALL | VERB | EMPHATIC));
        let goes_with_it =
            |word: &Word| !word.text().starts_with(char::is_lowercase) && !class(word).is(VERB);
        let is_label = (role.is(CHILD | ADULT | PARENT) || is_name)
            && first.text().starts_with(char::is_alphabetic)
            && words.len() <= MOST_WORDS_IN_A_LABEL
            && others.iter().all(goes_with_it)
            && !blanked(name).contains([',', '!', '?', '«', '"', '“']);
        is_label.then(|| Self {
            name: Vec::from_iter(
                [first]
                    .into_iter()
                    .chain(others)
                    .map(|word| fold(word.text())),
            )
            .join(" "),
            role,
            said: said.trim_start_matches(['*', ' ', '\u{a0}', '\u{202f}']),
        })
    }

    /// If its role says who that is.
    pub fn speaker(&self) -> Option<Speaker> {
        let adult = self.role.is(ADULT).then_some(Speaker::Adult);
        self.role.is(CHILD).then_some(Speaker::Child).or(adult)
    }
}

/// Who speaks in a text, by their labels.
pub(super) struct Cast {
    lang: Lang,
    names: FxHashMap<String, Speaker>,
    /// If not, only the adult's lines are labelled, and all others are the child's.
    pub names_the_child: bool,
    /// The name that only told more than another.
    pub guessed_child: Option<String>,
}

impl Cast {
    pub fn of(lines: &[&str], lang: Lang, known: Option<&str>) -> Self {
        let labels = Vec::from_iter(lines.iter().filter_map(|line| Label::opening(line, lang)));
        let has = |speaker: Speaker| labels.iter().any(|label| label.speaker() == Some(speaker));
        let is_dialogue = labels.len() == lines.iter().filter(|line| !line.is_empty()).count()
            || has(Speaker::Adult) && !has(Speaker::Child);
        // For each name, its turns, and how much it tells rather than asks.
        let mut heard: FxHashMap<&str, (usize, usize)> = FxHashMap::default();
        for label in labels.iter().filter(|label| label.speaker().is_none()) {
            let (turns, told) = heard.entry(&label.name).or_default();
            *turns += 1;
            if !label.said.ends_with('?') && !label.role.is(PARENT) {
                *told += label.said.len() + 1;
            }
        }
        heard.retain(|_, (turns, _)| is_dialogue || *turns > 1);
        let first_name = |name: &str| fold(name).split(' ').next().map(str::to_owned);
        let known = known.and_then(|known| {
            let alike = heard
                .keys()
                .filter(|name| first_name(name) == first_name(known));
            alike
                .max_by_key(|name| (**name == fold(known), **name))
                .copied()
        });
        // "E" is for "enfant" in French, unless the child has another label.
        let tellers = heard
            .iter()
            .filter(|(name, (_, told))| *told > 0 || **name == "e");
        let is_sure = known.is_some() || heard.contains_key("e") || tellers.clone().count() < 2;
        let teller = tellers.max_by_key(|(name, (_, told))| (**name == "e", *told, **name));
        let child = (known.or(teller.map(|(name, _)| *name))).filter(|_| !has(Speaker::Child));
        let speaker = |name: &str| {
            if Some(name) == child {
                Speaker::Child
            } else {
                Speaker::Adult
            }
        };
        Self {
            lang,
            names: heard
                .keys()
                .map(|&name| (name.to_owned(), speaker(name)))
                .collect(),
            guessed_child: child.filter(|_| !is_sure).map(str::to_owned),
            names_the_child: child.is_some() || has(Speaker::Child),
        }
    }

    /// Who speaks, and what they say, if `line` opens with a label.
    pub fn opening<'a>(&self, line: &'a str) -> Option<(Speaker, &'a str)> {
        let label = Label::opening(line, self.lang)?;
        let speaker = label
            .speaker()
            .or_else(|| self.names.get(&label.name).copied());
        Some((speaker?, label.said))
    }

    /// `line`, cut before each label that follows the end of a sentence.
    pub fn turns<'a>(&self, line: &'a str) -> Vec<(Option<Speaker>, &'a str)> {
        let labelled = |text: &'a str| {
            self.opening(text)
                .map_or((None, text), |(who, said)| (Some(who), said))
        };
        let mut turns = Vec::new();
        let (mut speaker, mut said) = labelled(line);
        let mut from = 0;
        while let Some(offset) = said[from..].find(['.', '!', '?', '…']) {
            let after = said[from + offset..]
                .trim_start_matches(['.', '!', '?', '…', '»', '”', ' ', '\u{a0}']);
            from = said.len() - after.len();
            if let Some((next, rest)) = self.opening(after) {
                turns.push((speaker, &said[..from]));
                (speaker, said, from) = (Some(next), rest, 0);
            }
        }
        turns.push((speaker, said));
        turns
    }
}
