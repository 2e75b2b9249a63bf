//! A card's label, tied once to what the referee knows.

use super::Family;
use super::class::OR;
use super::knowledge::ConceptId;
use super::label::{Label, without_article};
use super::wording::Wording;
use crate::Lang;

const MOST_EXTRA_WORDS: usize = 100;

/// What a card names, ready to be looked for in any number of texts.
#[derive(Clone, Debug)]
pub struct Element {
    pub(super) family: Family,
    pub(super) lang: Lang,
    /// Any of these is a mention.
    pub(super) whole: Meaning,
    /// So are all of these, close together: "épée" and "magique".
    pub(super) parts: Vec<Meaning>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Meaning {
    pub concepts: Vec<ConceptId>,
    pub wordings: Vec<Wording>,
}

impl Element {
    /// `extra_words` are other words or phrases that count as the element. The first call in a
    /// language compiles the referee's knowledge of it.
    pub fn new(label: &str, family: Family, extra_words: &[String], lang: Lang) -> Self {
        let label = Label::new(label, family, lang);
        let mut whole = label.meaning(without_article(&label.tokens), family);
        let mut parts = Vec::new();
        if whole.concepts.is_empty() {
            let mut choices: Vec<Vec<Meaning>> = label
                .tokens
                .split(|t| t.is(OR))
                .map(|t| label.parts(t))
                .collect();
            if choices.iter().all(|parts| parts.len() == 1) {
                for choice in choices.into_iter().flatten() {
                    whole.concepts.extend(choice.concepts);
                    whole.wordings.extend(choice.wordings);
                }
            } else if choices.len() == 1 {
                parts = choices.remove(0);
            }
        }
        for word in extra_words.iter().take(MOST_EXTRA_WORDS) {
            let extra = Label::new(word, family, lang);
            whole.wordings.extend(extra.wordings(
                without_article(&extra.tokens),
                &whole.concepts,
                family,
            ));
        }
        Self {
            family,
            lang,
            whole,
            parts,
        }
    }

    /// Whether the referee knows other words for this element, and not only its label's forms.
    pub fn is_known(&self) -> bool {
        !self.whole.concepts.is_empty()
    }
}
