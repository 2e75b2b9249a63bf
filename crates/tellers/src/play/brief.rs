//! Letting a language model word a sentence that the teller has already planned.

use language::{Lang, length, sentences, tidy_line, words};
use referee::Reading;

use super::Teller;
use crate::Tale;
use grammar::joins::{has_word, typeset};

const CONTEXT_BYTES: usize = 1200;
const LONGEST: usize = 260;

/// What a language model is told. It holds nothing but public text and the sentence about to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brief {
    pub lang: Lang,
    /// The end of the tale so far.
    pub story: String,
    /// The teller's own wording, which is used unless the model's is fit.
    pub sentence: String,
    /// The words for the card that the sentence leads to.
    pub element: Option<String>,
}

impl Teller {
    /// The sentence that waits for a model's wording. Each is given out once.
    pub fn brief(&mut self, tale: &Tale, text: &str) -> Option<Brief> {
        let draft = self
            .draft
            .as_mut()
            .filter(|draft| draft.open_until.is_some() && !draft.briefed)?;
        draft.briefed = true;
        let start = text.ceil_char_boundary(text.len().saturating_sub(CONTEXT_BYTES));
        Some(Brief {
            lang: tale.lang,
            story: text[start..].to_owned(),
            sentence: draft.words.trim().to_owned(),
            element: draft
                .card
                .and_then(|card| tale.noun(card))
                .map(|noun| noun.word.clone()),
        })
    }

    /// The model's answer to `brief`, or `None` if it failed. Returns whether the answer will be told.
    pub fn reword(&mut self, tale: &mut Tale, brief: &Brief, answer: Option<&str>) -> bool {
        let waiting = self.draft.as_mut();
        let Some(draft) =
            waiting.filter(|draft| !draft.has_begun() && draft.words.trim() == brief.sentence)
        else {
            return false;
        };
        draft.open_until = None;
        let Some(sentence) = answer.map(|answer| typeset(&tidy_line(answer), tale.lang)) else {
            return false;
        };
        let element = draft.card.and_then(|card| tale.element(card));
        let names_card = element
            .is_none_or(|element| Reading::new(&sentence, tale.lang).judge(element).mentioned);
        if !names_card || !is_fit(&sentence, brief) {
            return false;
        }
        draft.words = draft.words.replace(&brief.sentence, &sentence);
        tale.gloss(sentence, brief.sentence.clone());
        true
    }
}

/// One whole, new sentence of plain prose, with the plan's people and a good share of its words.
fn is_fit(sentence: &str, brief: &Brief) -> bool {
    let cut = sentences(sentence, brief.lang);
    let is_prose = |c: char| c.is_alphabetic() || " \u{a0}’,.;:!?…-–«»“”".contains(c);
    let planned: Vec<&str> = (words(&brief.sentence, brief.lang).into_iter())
        .map(|range| &brief.sentence[range])
        .collect();
    let book = crate::book::Book::of(brief.lang);
    let mut names = book
        .names(false)
        .chain(book.names(true))
        .filter(|name| planned.contains(name));
    let telling: Vec<&&str> = planned.iter().filter(|word| length(word) > 4).collect();
    let kept = telling
        .iter()
        .filter(|word| has_word(sentence, word))
        .count();
    cut.finished
        && cut.ranges.len() == 1
        && length(sentence) <= LONGEST
        && sentence.chars().all(is_prose)
        && !sentence.starts_with(char::is_lowercase)
        && !brief.story.contains(sentence)
        && names.all(|name| has_word(sentence, name))
        && kept * 3 >= telling.len()
}
