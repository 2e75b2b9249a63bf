//! What the build script writes and the library reads. Each language has four tables.
//!
//! - `stems`: a line for each word, in order. It holds the folded start that all its forms share,
//!   that start's accents, the number of its endings, a letter for its rank, and its senses.
//! - `endings`: the sets of endings, each in order. A line holds an ending folded, then as it is
//!   spelt, then its tag.
//! - `starts`: where each set of endings starts, as a `u32`.
//! - `concepts`: for each, its kinds as a `u32`, and `MOST_PARENTS` parents as `u16`s.
//!
//! Fields are apart by tabs, which sort before any letter, and numbers are hexadecimal.

/// The bits that say what a form is.
pub mod tag {
    pub const NOUN: u16 = 1;
    pub const ADJECTIVE: u16 = 1 << 1;
    pub const ADVERB: u16 = 1 << 2;
    pub const FIRST_NAME: u16 = 1 << 3;
    pub const MASCULINE: u16 = 1 << 4;
    pub const FEMININE: u16 = 1 << 5;
    pub const SINGULAR: u16 = 1 << 6;
    pub const PLURAL: u16 = 1 << 7;
    pub const INFINITIVE: u16 = 1 << 8;
    pub const PRESENT: u16 = 1 << 9;
    pub const PAST: u16 = 1 << 10;
    pub const PARTICIPLE: u16 = 1 << 11;
    pub const GERUND: u16 = 1 << 12;
    pub const OTHER_TENSE: u16 = 1 << 13;
    /// An article, a pronoun, a preposition or the like.
    pub const GRAMMAR: u16 = 1 << 14;

    pub const GENDER: u16 = MASCULINE | FEMININE;
    pub const VERB: u16 = INFINITIVE | PRESENT | PAST | PARTICIPLE | GERUND | OTHER_TENSE;
}

/// A sense is a letter, `SENSE` plus these bits, then four digits for its concept.
pub mod sense {
    pub const SENSE: u8 = b'@';
    pub const RARE: u8 = 1;
    /// The word is not a name of the concept, but seems to be a sort of it.
    pub const GUESSED: u8 = 1 << 1;
    pub const ONLY_MASCULINE: u8 = 1 << 2;
    pub const ONLY_FEMININE: u8 = 1 << 3;
}

/// A rank's letter is one of these plus the rank, from 0 for an everyday word to 2.
pub const RANK: u8 = b'a';
pub const RANK_IF_IT_ELIDES: u8 = b'A';

pub const MOST_PARENTS: usize = 3;
pub const NO_PARENT: u16 = u16::MAX;

/// The broad classes of concepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Being,
    Place,
    Thing,
    Abstract,
    Person,
    Animal,
    Plant,
    Food,
    Vehicle,
    Clothing,
    Weapon,
    Building,
    BodyPart,
    Substance,
    Time,
    Group,
    Female,
    Male,
}

impl Kind {
    pub const fn bit(self) -> u32 {
        1 << self as u32
    }
}
