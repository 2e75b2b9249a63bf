//! What words mean.

use language::Lang;

use crate::format::Kind;
use crate::tables::Tables;

/// What a word means, and its synonyms too. It is a sort of a few others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Concept {
    pub(crate) lang: Lang,
    pub(crate) id: u16,
}

/// One meaning of a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sense {
    pub concept: Concept,
    /// The word more often means something else.
    pub rare: bool,
    /// The word does not name the concept. By its shape, it seems to be a sort of it.
    pub guessed: bool,
}

/// What part a noun can play in a tale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sort {
    Being,
    Thing,
    Place,
    /// An idea, a time, a group, a part of the body, or we do not know.
    Other,
}

impl Concept {
    /// Its number in its language, to sort by. It changes with the dictionaries: never store it.
    pub fn number(self) -> u16 {
        self.id
    }

    pub fn is(self, kind: Kind) -> bool {
        Tables::of(self.lang).kinds(self.id) & kind.bit() != 0
    }

    pub fn sort(self) -> Sort {
        match () {
            () if self.is(Kind::Being) => Sort::Being,
            () if self.is(Kind::Place) => Sort::Place,
            () if self.is(Kind::Thing) && !self.is(Kind::BodyPart) => Sort::Thing,
            () => Sort::Other,
        }
    }

    /// Whether it is `other`, or a sort of it at any remove.
    pub fn is_within(self, other: Concept) -> bool {
        self == other || self.parents().any(|parent| parent.is_within(other))
    }

    pub fn parents(self) -> impl Iterator<Item = Concept> {
        (Tables::of(self.lang).parents(self.id)).map(move |id| Concept { id, ..self })
    }
}
