//! The real binary, as an operator runs it.

mod serve;
mod simulate;
mod support;
