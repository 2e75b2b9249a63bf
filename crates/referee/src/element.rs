//! A card's label, tied once to what the referee knows.

use crate::Family;
use crate::class::{NAME, OR};
use crate::knowledge::{ConceptId, Knowledge};
use crate::label::{Label, Meaning, without_article};
use crate::token::Spelling;
use language::Lang;

const MOST_EXTRA_WORDS: usize = 100;

/// What a card names, ready to be looked for in any number of texts.
#[derive(Clone, Debug)]
pub struct Element {
    pub(crate) lang: Lang,
    /// Any of these is a mention.
    pub(crate) whole: Meaning,
    /// So are all of these, close together: "épée" and "magique".
    pub(crate) parts: Vec<Meaning>,
    /// The label, folded, of a character whose name is also a word: "Pierre".
    pub(crate) name: Option<String>,
    /// Whether finding nothing makes for a sure no.
    pub(crate) silence_is_telling: bool,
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
                    whole.sorts.extend(choice.sorts);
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
        // A thing or a person has only so many names, but an event or an aspect can be shown in
        // more ways than any list holds.
        let is_thorough = |&concept: &ConceptId| Knowledge::of(lang).concepts[concept].thorough;
        let silence_is_telling = !matches!(family, Family::Event | Family::Aspect)
            && (label.tokens.iter()).all(|word| word.spelling == Spelling::Known)
            && !whole.concepts.is_empty()
            && whole.concepts.iter().all(is_thorough);
        let name = match &label.tokens[..] {
            [word] if family == Family::Character && word.is(NAME) => Some(word.folded.clone()),
            _ => None,
        };
        Self {
            name,
            silence_is_telling,
            lang,
            whole,
            parts,
        }
    }

    /// Whether the referee's own files have this element, and not only the lexicon.
    pub fn is_known(&self) -> bool {
        !self.whole.concepts.is_empty()
    }
}
