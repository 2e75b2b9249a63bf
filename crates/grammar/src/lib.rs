//! The grammar that computer tellers need: finding whom and what a person's sentence names, and
//! joining words into a sentence of their own. It knows no tale and no card.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

pub mod joins;
pub mod parse;
