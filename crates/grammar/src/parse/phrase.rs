//! Some words that name someone or something.

use language::{Lang, fold, length};
use lexicon::{Gender, Kind, Noun, Number, Sort};

use super::Text;

const TAGS: [(Kind, &str); 4] = [
    (Kind::Animal, "beast"),
    (Kind::Person, "person"),
    (Kind::Food, "food"),
    (Kind::Vehicle, "vehicle"),
];
/// No longer word is said again by a teller.
pub(super) const LONGEST_WORD: usize = 30;

#[derive(Clone, Copy, PartialEq)]
pub enum Determiner {
    Indefinite,
    Definite,
    Possessive,
    /// A name by itself.
    None,
}

#[derive(Clone)]
pub struct Phrase {
    /// Positions of words: its first, its main one, and the one after its last.
    pub start: usize,
    pub head: usize,
    pub end: usize,
    pub determiner: Determiner,
    /// As a teller will say it again, without an article.
    pub word: String,
    /// Its main word, folded and in the singular.
    pub lemma: String,
    pub name: Option<String>,
    pub feminine: Option<bool>,
    pub plural: bool,
    /// `None` for a word that the lexicon does not have.
    pub sort: Option<Sort>,
    pub tags: Vec<&'static str>,
}

impl Determiner {
    pub(super) fn at(text: &Text, at: usize) -> Option<Self> {
        if text.is(at, "one") || is_count(text, at) {
            Some(Self::Indefinite)
        } else if text.is(at, "own") {
            Some(Self::Possessive)
        } else {
            text.is(at, "the").then_some(Self::Definite)
        }
    }
}

fn is_count(text: &Text, at: usize) -> bool {
    text.is(at, "several") || text.said(at).parse::<u32>().is_ok_and(|count| count > 1)
}

pub(super) fn is_concrete(text: &Text, at: usize) -> bool {
    lexicon::noun(text.said(at), text.lang).is_some_and(|noun| noun.sort != Sort::Other)
}

/// A noun, or a word that nobody knows and so may be one.
pub(super) fn may_be_noun(text: &Text, at: usize) -> bool {
    let word = text.said(at);
    word.starts_with(char::is_alphabetic)
        && length(word) <= LONGEST_WORD
        && !text.is(at, "to-name")
        && (lexicon::noun(word, text.lang).is_some() || !lexicon::is_known(word, text.lang))
}

/// What a misspelt noun was meant to be. An invented word is far from any, and is kept.
fn respelt(word: &str, lang: Lang) -> Option<String> {
    let meant = lexicon::respell(word, lang).into_iter();
    meant.take(2).find(|meant| {
        fold(meant).chars().next() == fold(word).chars().next()
            && lexicon::noun(meant, lang).is_some_and(|noun| noun.sort != Sort::Other)
    })
}

impl Phrase {
    /// The noun at `head`, in the sense that agrees with the determiner at `start`.
    pub(super) fn new(text: &Text, start: usize, head: usize) -> Self {
        let (lang, mut word) = (text.lang, text.said(head).to_lowercase());
        if !text.is_capital(head) && !lexicon::is_known(&word, lang) {
            word = respelt(&word, lang).unwrap_or(word);
        }
        let marked = [("feminine", true), ("masculine", false)]
            .into_iter()
            .find(|(class, _)| lang == Lang::Fr && text.is(start, class))
            .map(|(_, feminine)| feminine);
        let gender = |noun: &Noun| noun.gender.map(|gender| gender == Gender::Feminine);
        let senses = lexicon::nouns(&word, lang);
        let agreeing = (senses.iter())
            .find(|noun| marked.is_none() || gender(noun).is_none_or(|is| Some(is) == marked));
        let noun = agreeing.or(senses.first());
        let counted = text.is(start, "plural") || is_count(text, start);
        let plural = match noun.and_then(|noun| noun.number) {
            _ if marked.is_some() || text.is(start, "one") && lang == Lang::Fr => false,
            Some(Number::Singular) if lang == Lang::En => false,
            Some(Number::Plural) => true,
            _ => counted,
        };
        match noun {
            Some(noun) if !plural => word.clone_from(&noun.lemma),
            Some(noun) if plural && noun.number == Some(Number::Singular) => word.push('s'),
            _ => {}
        }
        let is = |kind| noun.is_some_and(|noun| noun.is(kind));
        let mut tags: Vec<_> = (TAGS.iter().filter(|(kind, _)| is(*kind)))
            .map(|(_, tag)| *tag)
            .collect();
        if is(Kind::Time) || is(Kind::BodyPart) || text.is(head, "a-nothing") {
            tags.push("nothing");
        }
        Self {
            start,
            head,
            end: head + 1,
            determiner: Determiner::at(text, start).unwrap_or(Determiner::Indefinite),
            lemma: fold(noun.map_or(&word, |noun| &noun.lemma)),
            word,
            name: None,
            feminine: noun.and_then(gender).or(marked),
            plural,
            sort: noun.map(|noun| noun.sort),
            tags,
        }
    }

    /// "le Père Noël", "the North Pole": the capitals are kept, and the words that share them.
    pub(super) fn with_capitals(mut self, text: &Text, first: usize) -> Self {
        while text.goes_on(self.end) && text.is_capital(self.end) && self.end < first + 4 {
            self.end += 1;
        }
        self.word = text.span(first, self.end);
        self.tags.retain(|tag| *tag != "nothing");
        if self.sort.is_none() && lexicon::first_name(&self.word).is_some() {
            // « Un certain Barnabé ».
            (self.name, self.sort) = (Some(self.word.clone()), Some(Sort::Being));
        } else if self.sort.is_none_or(|sort| sort == Sort::Other) {
            let goes_there =
                (self.start.saturating_sub(3)..self.start).any(|at| text.is(at, "to-go"));
            self.sort = goes_there.then_some(Sort::Place);
        }
        self
    }

    pub fn is(&self, tag: &str) -> bool {
        self.tags.contains(&tag)
    }

    pub fn is_being(&self) -> bool {
        self.sort == Some(Sort::Being)
    }
}
