//! The words of French and English: their forms, their sorts, and how they are misspelt. It knows
//! words, not sentences. Its tables are made at build time and searched where they lie.
//!
//! ```
//! use language::Lang;
//! use lexicon::{Gender, Sort};
//!
//! let noun = lexicon::noun("Licornes", Lang::Fr).unwrap();
//! assert_eq!((&*noun.lemma, noun.gender, noun.sort), ("licorne", Some(Gender::Feminine), Sort::Being));
//! assert_eq!(lexicon::respell("chatau", Lang::Fr)[0], "château");
//! ```

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod concept;
mod format;
mod noun;
mod spelling;
mod tables;
mod word;

use language::Lang;

pub use concept::{Concept, Sense, Sort};
pub use format::Kind;
pub use noun::{Noun, noun, nouns};
pub use spelling::{Correction, corrections, homophones, respell};
pub use word::{Gender, Number, VerbForm, Word, longest_phrase, lookup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verb {
    pub infinitive: String,
    pub form: VerbForm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstName {
    /// `None` if it is given to girls and boys.
    pub gender: Option<Gender>,
}

/// The verbs that a word may be a form of, the likeliest first.
pub fn verbs(typed: &str, lang: Lang) -> Vec<Verb> {
    let verb = |word: Word| {
        Some(Verb {
            form: word.verb_form()?,
            infinitive: word.lemma(),
        })
    };
    let mut verbs: Vec<Verb> = lookup(typed, lang).into_iter().filter_map(verb).collect();
    verbs.sort_by_key(|verb| verb.form == VerbForm::Other);
    verbs.dedup();
    verbs
}

/// Whether it is a word of the language. A first name is not.
pub fn is_known(typed: &str, lang: Lang) -> bool {
    lookup(typed, lang).iter().any(|word| !word.is_first_name())
}

pub fn is_adjective(typed: &str, lang: Lang) -> bool {
    lookup(typed, lang).iter().any(Word::is_adjective)
}

pub fn is_adverb(typed: &str, lang: Lang) -> bool {
    lookup(typed, lang).iter().any(Word::is_adverb)
}

/// The French dictionary has the common English ones too.
pub fn first_name(typed: &str) -> Option<FirstName> {
    let mut names = (lookup(typed, Lang::Fr).into_iter()).filter(Word::is_first_name);
    let gender = names.next()?.gender();
    Some(FirstName {
        gender: gender.filter(|_| names.all(|other| other.gender() == gender)),
    })
}
