//! What a child told, cut into utterances; the figures drawn from it; and the formats in which
//! speech therapists take it elsewhere. `docs/measures.md` states the rules of counting.

#![cfg_attr(not(test), deny(clippy::disallowed_methods))]
#![cfg_attr(not(test), deny(clippy::disallowed_types))]

mod clauses;
mod columns;
mod counts;
mod grammar;
mod hesitations;
mod matches;
mod notes;
mod nouns;
mod numbers;
mod phrases;
mod reading;
mod spelling;
mod target;
mod transcript;
mod vocabulary;
mod words;
mod writing;

pub use counts::{Counts, DIVERSITY_WINDOW, Found, FoundError, Measures, STEADY_SAMPLE, Sample};
pub use matches::Match;
pub use reading::{Reading, is_coded};
pub use transcript::{Speaker, Struck, Transcript, Utterance, WordError};
pub use words::List;
pub use writing::{Day, Teller, chat, salt};

/// The version of the rules of counting, which is stored with whatever they made. Raise it with any
/// change, here or in `language`, that can move a figure: what is stored is then made again.
pub const RULES: u32 = 1;
