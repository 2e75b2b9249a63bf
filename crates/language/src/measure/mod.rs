//! What a child told, cut into utterances; the figures drawn from it; and the formats in which
//! speech therapists take it elsewhere. `docs/measures.md` states the rules of counting.

mod chat;
mod columns;
mod counts;
mod numbers;
mod phrases;
mod reflow;
mod salt;
mod spoken;
mod target;
mod transcript;
mod vocabulary;

pub use chat::chat;
pub use counts::{Counts, DIVERSITY_WINDOW, Found, Measures, STEADY_SAMPLE, Sample};
pub use salt::salt;
pub use spoken::{Day, Teller};
pub use transcript::{Speaker, Transcript, Utterance};
