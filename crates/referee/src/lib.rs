//! The referee: does this text mention this card's element?
//!
//! A [`Reading`] matches a text against all that is known, once. An [`Element`] ties a label to
//! what is known, once. Judging one against the other is then little more than a look-up.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod class;
mod context;
mod denial;
mod element;
mod knowledge;
mod label;
mod misspelling;
mod pattern;
mod pronouns;
mod reading;
mod role;
mod sorts;
mod source;
mod syntax;
mod token;
mod verdict;
mod vocabulary;
mod wording;

use std::ops::Range;

use language::Family;

pub use element::Element;
pub use reading::Reading;

/// The referee's answer. It advises; the table decides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Opinion {
    pub mentioned: bool,
    /// Whether the answer, yes or no, may settle a dispute that nobody can vote on.
    pub sure: bool,
    /// The surest mention of the last sentence that has one, as a byte range in the text as it was given.
    pub span: Option<Range<usize>>,
}

/// What some words are worth as a mention, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Grade {
    /// The right letters in another sense.
    LookAlike,
    /// No mention, but close enough that a table might see one.
    Near,
    Likely,
    Sure,
}

/// Words that bear on an element: the positions of the first and the last.
#[derive(Clone, Copy, Debug)]
struct Hit {
    first: usize,
    last: usize,
    grade: Grade,
}
