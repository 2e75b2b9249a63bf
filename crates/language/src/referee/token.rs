//! A text as a row of known words.

use std::ops::Range;

use super::class::{self, Classes};
use super::lexicon::{Lemma, Lexicon, spell};
use crate::inflection::{Form, Part};
use crate::words::{Link, pieces};
use crate::{Lang, fold, sentences};

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub range: Range<usize>,
    pub folded: String,
    pub senses: &'static [(Lemma, Form)],
    pub classes: Classes,
    pub link: Link,
    pub sentence: usize,
    /// It starts a sentence, or punctuation comes before it.
    pub after_pause: bool,
    pub capital: bool,
    /// It is part of a compound: "loup" in "loup-garou".
    pub glued: bool,
}

impl Token {
    pub fn is(&self, classes: Classes) -> bool {
        self.classes & classes != 0
    }

    pub fn can_be(&self, part: Part) -> bool {
        self.senses.iter().any(|(_, form)| form.is(part))
    }

    pub fn has_form(&self, form: Form) -> bool {
        self.senses.iter().any(|sense| sense.1 == form)
    }

    /// `lemmas` is sorted.
    pub fn is_one_of(&self, lemmas: &[Lemma]) -> bool {
        let mut own = self.senses.iter();
        own.any(|(lemma, _)| lemmas.binary_search(lemma).is_ok())
    }
}

pub(super) fn tokens(text: &str, lexicon: &'static Lexicon, lang: Lang) -> Vec<Token> {
    let sentences = sentences(text, lang).ranges;
    let pieces = pieces(text, lang);
    let mut tokens: Vec<Token> = Vec::with_capacity(pieces.len());
    let mut sentence = 0;
    for piece in pieces {
        while sentences
            .get(sentence)
            .is_some_and(|s| s.end <= piece.range.start)
        {
            sentence += 1;
        }
        let word = &text[piece.range.clone()];
        let spelling = spell(word);
        let entry = lexicon.entry(&spelling);
        let (mut after_pause, mut glued) = (true, false);
        if let Some(last) = tokens.last_mut().filter(|last| last.sentence == sentence) {
            let between = &text[last.range.end..piece.range.start];
            after_pause = piece.link == Link::Apart && between.contains(is_pause);
            // "Très-beau" is an old spelling, not a compound.
            glued = piece.link == Link::SameWord && !between.is_empty() && !last.is(class::ADVERB);
            last.glued |= glued;
        }
        tokens.push(Token {
            senses: entry.map_or(&[], |entry| &entry.senses),
            classes: entry.map_or(0, |entry| entry.classes),
            folded: if spelling.is_ascii() {
                spelling
            } else {
                fold(word)
            },
            capital: word.starts_with(char::is_uppercase),
            range: piece.range,
            link: piece.link,
            sentence,
            after_pause,
            glued,
        });
    }
    tokens
}

fn is_pause(c: char) -> bool {
    ",;:.!?…()«»“”\"—–-".contains(c)
}

/// The words before `at` in its clause, nearest first. No rule looks further than these few.
pub(super) fn before(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> + Clone {
    (1..=at)
        .rev()
        .take_while(|&index| !tokens[index].after_pause)
        .take(8)
        .map(|index| &tokens[index - 1])
}

/// The words after `at` in its clause.
pub(super) fn after(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> + Clone {
    let rest = tokens[at + 1..].iter();
    rest.take_while(|token| !token.after_pause).take(8)
}
