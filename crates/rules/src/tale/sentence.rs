//! One card to a sentence (T10). Only a typed game can tell where sentences end, so its page asks.

use super::Refusal;

/// A sentence that the teller has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sentence {
    /// How many cards it carries, those that interrupted it included.
    pub cards: usize,
}

impl Sentence {
    pub fn is_full(self) -> bool {
        self.cards > 0
    }

    /// Whether the teller may play a card on this sentence. `None` if they have written no word.
    pub fn check_card(sentence: Option<Self>) -> Result<(), Refusal> {
        match sentence {
            None => Err(Refusal::NothingWritten),
            Some(sentence) if sentence.is_full() => Err(Refusal::OneCardToASentence),
            Some(_) => Ok(()),
        }
    }
}
