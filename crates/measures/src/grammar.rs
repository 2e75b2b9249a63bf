//! The classes of `knowledge/*/speech.txt`, and words tagged with them.

use std::sync::LazyLock;

use language::inflection::{Form, Part, forms};
use language::{Bilingual, Lang, fold, is_hyphen};
use rustc_hash::FxHashMap;

use crate::spelling::{key, spelling};
use crate::words::{Word, words};

/// A shorter word without its accents may be another word: "ou", "a".
const SAFE_WITHOUT_ACCENTS: usize = 4;

/// A set of classes. A word may be of several.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Class(u32);

impl std::ops::BitOr for Class {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

macro_rules! classes {
    ($($(#[$doc:meta])* $name:ident = $bit:literal,)*) => {
        $($(#[$doc])* pub(crate) const $name: Class = Class(1 << $bit);)*
        const HEADINGS: &[(&str, Class)] = &[$((stringify!($name), $name),)*];
    };
}

classes! {
    /// Nothing but a subject: "il".
    SUBJECT = 0,
    /// A subject if a verb follows: "elle", "it".
    PRONOUN = 1,
    STRESSED = 2,
    /// It may stand between a subject and its verb.
    CLITIC = 3,
    DETERMINER = 4,
    NUMBER = 5,
    INDEFINITE = 6,
    /// A determiner that is a pronoun too: "la", "her".
    ARTICLE = 7,
    PREPOSITION = 8,
    AND = 9,
    /// It leads into a main clause.
    CONNECTOR = 10,
    SUBORDINATOR = 11,
    /// A subordinator whose clause may come before the main one.
    FRONTED = 12,
    /// A clause that is no utterance: "tu vois".
    ASIDE = 13,
    AUXILIARY = 14,
    /// A verb that a clause may follow with nothing between.
    REPORTING = 15,
    VERB = 16,
    /// A verb with a tense.
    FINITE = 17,
    /// It stands between a determiner and its noun.
    EPITHET = 18,
    EMPHATIC = 19,
    NOUN = 20,
    ACCENTED = 21,
    CHILD = 22,
    ADULT = 23,
    PARENT = 24,
}

/// The small words, as against those that carry the story.
pub(crate) const SMALL: Class = Class((1 << 15) - 1);
/// An utterance that ends on one of these is unfinished.
pub(crate) const DANGLING: Class = Class(
    SUBJECT.0
        | DETERMINER.0
        | ARTICLE.0
        | PREPOSITION.0
        | AND.0
        | SUBORDINATOR.0
        | FRONTED.0
        | AUXILIARY.0,
);

impl Class {
    /// Whether it has any of `classes`.
    pub fn is(self, classes: Self) -> bool {
        self.0 & classes.0 != 0
    }
}

/// A word that is no hesitation.
pub(crate) struct Token {
    /// Its position among all the words.
    pub word: usize,
    pub key: String,
    pub class: Class,
    /// As in "dit-il".
    pub inverted: bool,
    pub capital: bool,
}

impl Token {
    pub fn is(&self, classes: Class) -> bool {
        self.class.is(classes)
    }
}

#[derive(Default)]
pub(crate) struct Grammar {
    lang: Lang,
    words: FxHashMap<String, Class>,
    /// By their first word, the longest first.
    phrases: FxHashMap<String, Vec<(Vec<String>, Class)>>,
    /// By their spelling without accents.
    infinitives: FxHashMap<String, &'static str>,
}

static GRAMMARS: LazyLock<Bilingual<Grammar>> = LazyLock::new(|| Bilingual {
    fr: Grammar::read(include_str!("../knowledge/fr/speech.txt"), Lang::Fr),
    en: Grammar::read(include_str!("../knowledge/en/speech.txt"), Lang::En),
});

impl Grammar {
    pub fn of(lang: Lang) -> &'static Self {
        GRAMMARS.get(lang)
    }

    fn read(file: &'static str, lang: Lang) -> Self {
        let mut grammar = Self {
            lang,
            ..Self::default()
        };
        for line in file
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
        {
            let (head, list) = line.split_once(": ").expect("a line has a heading");
            let (name, part) = head.split_once(' ').unwrap_or((head, ""));
            let named = HEADINGS
                .iter()
                .find(|(heading, _)| heading.eq_ignore_ascii_case(name));
            let class = named.unwrap_or_else(|| panic!("no such class: {head}")).1;
            for item in list.split(", ") {
                match part {
                    "verbs" => grammar.add_verb(item, class),
                    "adjectives" => {
                        for (form, _) in forms(item, Part::Adjective, lang) {
                            grammar.add_word(&form, class);
                        }
                    }
                    _ if class == AUXILIARY => grammar.add_word(item, class | VERB | FINITE),
                    _ => grammar.add(item, class),
                }
            }
        }
        grammar
    }

    fn add_verb(&mut self, infinitive: &'static str, class: Class) {
        self.infinitives.insert(fold(infinitive), infinitive);
        for (form, kind) in forms(infinitive, Part::Verb, self.lang) {
            let is_finite = match self.lang {
                Lang::Fr => kind != Form::Participle && !form.ends_with("ant"),
                Lang::En => !form.ends_with("ing"),
            };
            let tense = if is_finite && form != infinitive {
                FINITE
            } else {
                VERB
            };
            self.add_word(&form, class | VERB | tense);
        }
    }

    fn add(&mut self, item: &str, class: Class) {
        let keys = Vec::from_iter(
            words(item, self.lang)
                .iter()
                .map(|word| key(word.text(), self.lang)),
        );
        if keys.len() == 1 {
            return self.add_word(item, class);
        }
        // "Et la" is not "et là".
        let bare = keys
            .iter()
            .map(|key| if key == "là" { key.clone() } else { fold(key) })
            .collect();
        for keys in [keys, bare] {
            let alike = self.phrases.entry(keys[0].clone()).or_default();
            alike.push((keys, class));
            alike.sort_by_key(|(keys, _)| std::cmp::Reverse(keys.len()));
        }
    }

    fn add_word(&mut self, word: &str, class: Class) {
        let bare = (word.chars().count() >= SAFE_WITHOUT_ACCENTS).then(|| fold(word));
        for form in bare.into_iter().chain([word.to_owned()]) {
            let known = self.words.entry(form).or_default();
            *known = *known | class;
        }
    }

    /// Of a word in lower case.
    pub fn class(&self, word: &str) -> Class {
        let listed = self.words.get(word).copied();
        let has_tense = || match self.lang {
            Lang::Fr => {
                word.len() > 5
                    && ["ait", "aient", "èrent"]
                        .iter()
                        .any(|end| word.ends_with(end))
            }
            // "A dog called Rex" is no clause.
            Lang::En => {
                word.len() > 4 && word.ends_with("ed") && !["called", "named"].contains(&word)
            }
        };
        listed.unwrap_or_else(|| {
            if has_tense() {
                VERB | FINITE
            } else {
                Class::default()
            }
        })
    }

    /// "Être", for "etre".
    pub fn infinitive(&self, bare: &str) -> Option<&'static str> {
        self.infinitives.get(bare).copied()
    }

    pub fn tokens(&self, words: &[Word]) -> Vec<Token> {
        let token = |(at, word): (usize, &Word)| {
            let key = key(word.text(), self.lang);
            let class = self
                .contraction(word.text())
                .unwrap_or_else(|| self.class(&key));
            Token {
                word: at,
                class,
                key,
                inverted: at > 0 && words[at - 1].piece.ends_with(is_hyphen),
                capital: word.text().starts_with(char::is_uppercase),
            }
        };
        let said = words
            .iter()
            .enumerate()
            .filter(|(_, word)| !word.hesitation);
        let mut tokens: Vec<Token> = said.map(token).collect();
        let mut rest = &mut tokens[..];
        while let Some(first) = rest.first() {
            let opens = |(keys, _): &&(Vec<String>, Class)| {
                keys.iter()
                    .eq(rest.iter().take(keys.len()).map(|token| &token.key))
            };
            let phrase = self
                .phrases
                .get(&first.key)
                .and_then(|alike| alike.iter().find(opens));
            let (length, class) =
                phrase.map_or((1, first.class), |(keys, class)| (keys.len(), *class));
            rest[..length]
                .iter_mut()
                .for_each(|token| token.class = class);
            rest = &mut rest[length..];
        }
        tokens
    }

    /// "He's" is a subject with its verb, and "didn't" a verb.
    fn contraction(&self, word: &str) -> Option<Class> {
        let spelt = (self.lang == Lang::En).then(|| spelling(word, self.lang))?;
        match spelt.split_once('\'')? {
            (_, "t") => Some(AUXILIARY | VERB | FINITE),
            (first, _) => self
                .class(first)
                .is(SUBJECT | PRONOUN)
                .then_some(SUBJECT | FINITE),
        }
    }
}
