//! The forms that a word takes. The rules err on the side of too many: a form that nobody writes
//! does no harm to a reader.

mod english;
mod french;
mod french_verbs;

use crate::Lang;

/// A part of speech.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    Noun,
    Adjective,
    Verb,
}

/// What a form is to the word that it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Noun,
    Adjective,
    Verb,
    Participle,
    /// The future or the conditional: it has not happened.
    Future,
    /// A word of grammar.
    Fixed,
}

impl Form {
    pub fn is(self, part: Part) -> bool {
        match part {
            Part::Noun => self == Form::Noun,
            Part::Adjective => self == Form::Adjective,
            Part::Verb => matches!(self, Form::Verb | Form::Participle | Form::Future),
        }
    }
}

/// The forms of `word`, which is in lower case and as a dictionary would list it.
pub fn forms(word: &str, part: Part, lang: Lang) -> Vec<(String, Form)> {
    let all = |words: Vec<String>, form| words.into_iter().map(|word| (word, form)).collect();
    match (lang, part) {
        (Lang::Fr, Part::Noun) => all(french::noun(word), Form::Noun),
        (Lang::Fr, Part::Adjective) => all(french::adjective(word), Form::Adjective),
        (Lang::Fr, Part::Verb) => french_verbs::conjugate(word),
        (Lang::En, Part::Noun) => all(english::noun(word), Form::Noun),
        (Lang::En, Part::Adjective) => all(english::adjective(word), Form::Adjective),
        (Lang::En, Part::Verb) => english::conjugate(word),
    }
}

pub fn could_be_infinitive(word: &str, lang: Lang) -> bool {
    lang == Lang::En || french_verbs::conjugate(word).len() > 1
}

/// What `word` might be the plural or the feminine of.
pub fn bases(word: &str, part: Part, lang: Lang) -> Vec<String> {
    let endings: &[(&str, &str)] = match (lang, part) {
        (Lang::Fr, Part::Noun) => &[("aux", "al"), ("s", ""), ("x", "")],
        (Lang::Fr, Part::Adjective) => &[("euse", "eux"), ("ive", "if"), ("ée", "é"), ("s", "")],
        (Lang::En, Part::Noun) => &[("ies", "y"), ("ves", "f"), ("es", ""), ("s", "")],
        _ => &[],
    };
    let is_base = |base: &String| forms(base, part, lang).iter().any(|form| form.0 == word);
    swaps(word, endings).filter(is_base).collect()
}

/// The verbs that `word` might come from, as "dégringolade" does from "dégringoler".
pub fn source_verbs(word: &str, lang: Lang) -> Vec<String> {
    #[rustfmt::skip]
    let endings: &[(&str, &str)] = match lang {
        Lang::Fr => &[
            ("issement", "ir"), ("ement", "er"), ("ication", "ier"), ("ation", "er"), ("issage", "ir"),
            ("age", "er"), ("ade", "er"), ("ure", "er"), ("ée", "er"), ("é", "er"), ("i", "ir"),
            ("es", "er"), ("e", "er"),
        ],
        Lang::En => &[
            ("ing", ""), ("ing", "e"), ("ied", "y"), ("ed", ""), ("ed", "e"), ("ment", ""),
            ("ation", "e"), ("ion", "e"), ("ion", ""), ("ance", ""), ("al", "e"), ("s", ""),
        ],
    };
    let mut verbs: Vec<String> = swaps(word, endings).collect();
    if lang == Lang::En {
        verbs.extend(
            verbs
                .clone()
                .iter()
                .filter_map(|verb| english::undoubled(verb)),
        );
    }
    verbs
}

/// `word` with each ending that fits changed for its partner, if three letters or more stay.
fn swaps<'a>(word: &'a str, endings: &'a [(&str, &str)]) -> impl Iterator<Item = String> + 'a {
    endings.iter().filter_map(move |(old, new)| {
        let stem = word.strip_suffix(old).filter(|stem| stem.len() >= 3)?;
        Some(format!("{stem}{new}"))
    })
}

/// `word` with the first ending that fits changed for its partner.
fn swap(word: &str, endings: &[(&str, &str)]) -> Option<String> {
    endings
        .iter()
        .find_map(|(old, new)| Some(format!("{}{new}", word.strip_suffix(old)?)))
}

pub use french::feminines;
