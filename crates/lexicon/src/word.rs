//! One reading of a form.

use language::{Lang, fold};

use crate::concept::{Concept, Sense};
use crate::format::{RANK, RANK_IF_IT_ELIDES, sense, tag};
use crate::tables::{Tables, Walk, field};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Singular,
    Plural,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VerbForm {
    Infinitive,
    Present,
    /// The imperfect, the past historic or the preterite. English participles are here too.
    Past,
    Participle,
    Gerund,
    /// The future, the conditional, the subjunctive or the imperative.
    Other,
}

/// A form, as one word of the dictionary has it: « porte » is a noun, and also a verb.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    lang: Lang,
    stem: &'static str,
    ending: &'static str,
    tag: u16,
}

/// Every reading of a word or a phrase, the likeliest first. Its accents count if it has any, and
/// some word is spelt so.
pub fn lookup(typed: &str, lang: Lang) -> Vec<Word> {
    let Some(walk) = Walk::start(lang).along(fold(typed).as_bytes()) else {
        return Vec::new();
    };
    let mut words: Vec<Word> = Word::all_at(&walk, lang).collect();
    if words.len() > 1 {
        let lower = typed.trim().to_lowercase();
        let is_exact = |word: &Word| word.spelling() == lower;
        if !typed.is_ascii() && words.iter().any(is_exact) {
            words.retain(is_exact);
        }
        words.sort_by_cached_key(|word| (word.rank(), !is_exact(word)));
    }
    words
}

/// The length of the longest word or phrase that `text` starts with: all of « pomme de terre ».
pub fn longest_phrase(text: &str, lang: Lang) -> Option<usize> {
    let mut walk = Walk::start(lang);
    let mut longest = None;
    for (at, c) in text.char_indices().chain([(text.len(), '.')]) {
        if !c.is_alphanumeric() && at > 0 && walk.forms().next().is_some() {
            longest = Some(at);
        }
        let next = match c.is_ascii() {
            true => walk.then(c.to_ascii_lowercase() as u8),
            false => walk.along(fold(c.encode_utf8(&mut [0; 4])).as_bytes()),
        };
        match next {
            Some(next) if !c.is_whitespace() || c == ' ' => walk = next,
            _ => break,
        }
    }
    longest
}

impl Word {
    pub(crate) fn all_at(walk: &Walk, lang: Lang) -> impl Iterator<Item = Word> {
        walk.forms().map(move |(stem, ending)| Word {
            lang,
            stem,
            ending: field(ending, 1),
            tag: tag_of(ending),
        })
    }

    /// In lower case, with its accents.
    pub fn spelling(&self) -> String {
        self.spelt_stem() + self.ending
    }

    /// The infinitive of a verb, or else the singular of the same gender.
    pub fn lemma(&self) -> String {
        let is_lemma = |its: u16| match self.tag & tag::VERB {
            0 => its & tag::SINGULAR != 0 && its & tag::GENDER == self.tag & tag::GENDER,
            _ => its & tag::INFINITIVE != 0,
        };
        if is_lemma(self.tag) {
            return self.spelling();
        }
        let mut endings = Tables::of(self.lang).endings_of(self.stem).lines();
        let lemma = endings.find(|line| is_lemma(tag_of(line)));
        self.spelt_stem() + lemma.map_or(self.ending, |line| field(line, 1))
    }

    pub fn is_noun(&self) -> bool {
        self.has(tag::NOUN)
    }

    pub fn is_adjective(&self) -> bool {
        self.has(tag::ADJECTIVE)
    }

    pub fn is_adverb(&self) -> bool {
        self.has(tag::ADVERB)
    }

    pub fn is_first_name(&self) -> bool {
        self.has(tag::FIRST_NAME)
    }

    /// An article, a pronoun, a preposition or the like.
    pub fn is_grammar(&self) -> bool {
        self.has(tag::GRAMMAR)
    }

    pub fn verb_form(&self) -> Option<VerbForm> {
        let forms = [
            (tag::INFINITIVE, VerbForm::Infinitive),
            (tag::PRESENT, VerbForm::Present),
            (tag::PAST, VerbForm::Past),
            (tag::PARTICIPLE, VerbForm::Participle),
            (tag::GERUND, VerbForm::Gerund),
            (tag::OTHER_TENSE, VerbForm::Other),
        ];
        (forms.into_iter()).find_map(|(bit, form)| self.has(bit).then_some(form))
    }

    /// In grammar. `None` if it may be either, as in English.
    pub fn gender(&self) -> Option<Gender> {
        match self.tag & tag::GENDER {
            tag::MASCULINE => Some(Gender::Masculine),
            tag::FEMININE => Some(Gender::Feminine),
            _ => None,
        }
    }

    /// `None` if it may be either.
    pub fn number(&self) -> Option<Number> {
        match (self.has(tag::SINGULAR), self.has(tag::PLURAL)) {
            (true, false) => Some(Number::Singular),
            (false, true) => Some(Number::Plural),
            _ => None,
        }
    }

    /// From 0, for an everyday word, to 2.
    pub fn rank(&self) -> u8 {
        let letter = field(self.stem, 3).as_bytes()[0];
        letter
            - if self.elides() {
                RANK_IF_IT_ELIDES
            } else {
                RANK
            }
    }

    /// As in « l’ogre », and not in « le hibou ».
    pub fn elides(&self) -> bool {
        field(self.stem, 3).as_bytes()[0] < RANK
    }

    /// The usual ones first.
    pub fn senses(&self) -> impl Iterator<Item = Sense> + use<> {
        self.gendered_senses().map(|(sense, _)| sense)
    }

    /// Each with the gender that it takes: « une tour » is a place, and « un tour » is not.
    pub(crate) fn gendered_senses(&self) -> impl Iterator<Item = (Sense, Option<Gender>)> + use<> {
        let (lang, own) = (self.lang, self.gender());
        let all = field(self.stem, 3).as_bytes()[1..].as_chunks::<5>().0;
        all.iter().filter_map(move |[letter, digits @ ..]| {
            let has = |bit| (letter - sense::SENSE) & bit != 0;
            let id = u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
            let gender = match (has(sense::ONLY_MASCULINE), has(sense::ONLY_FEMININE)) {
                (true, _) => Some(Gender::Masculine),
                (_, true) => Some(Gender::Feminine),
                _ => own,
            };
            let sense = Sense {
                concept: Concept { lang, id },
                rare: has(sense::RARE),
                guessed: has(sense::GUESSED),
            };
            (own.is_none() || own == gender).then_some((sense, gender))
        })
    }

    fn has(&self, bit: u16) -> bool {
        self.tag & bit != 0
    }

    fn spelt_stem(&self) -> String {
        let mut folded = field(self.stem, 0);
        let mut spelt = String::with_capacity(folded.len() + 8);
        let mut accents = field(self.stem, 1).chars();
        while let (Some(plain), Some(letter)) = (accents.next(), accents.next()) {
            let plain = usize::from(plain as u8 - b'0');
            spelt.push_str(&folded[..plain]);
            spelt.push(letter);
            folded = &folded[plain + if "œæ".contains(letter) { 2 } else { 1 }..];
        }
        spelt + folded
    }
}

fn tag_of(ending_line: &str) -> u16 {
    u16::from_str_radix(field(ending_line, 2), 16).unwrap_or(0)
}
