//! A text as a row of known words.

use std::ops::Range;

use language::inflection::{Form, Part};
use language::{Lang, Link, fold, pieces, sentences};
use lexicon::{Kind, VerbForm, Word};
use smallvec::SmallVec;

use crate::class::{self, Classes};
use crate::vocabulary::{Entry, Lemma, UNLISTED, Vocabulary, spell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Spelling {
    Known,
    /// It is read as other words, that it sounds or looks like.
    Guessed,
    Unknown,
}

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub range: Range<usize>,
    pub folded: String,
    pub senses: SmallVec<[(Lemma, Form); 2]>,
    /// What the lexicon makes of it, together with the next `last` words: « pomme de terre ».
    pub words: Vec<Word>,
    pub last: usize,
    /// It is inside such a phrase, and has lost its own sense there.
    pub covered: bool,
    pub spelling: Spelling,
    /// The words that it is guessed to be, folded.
    pub meant: Vec<String>,
    /// The lemmas that it may replace in a phrase, such as a pronoun's noun, and whether it is their
    /// possessive.
    pub stands_for: Vec<Lemma>,
    pub owns: bool,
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
            || (!self.owns && self.refers_to(lemmas))
    }

    pub fn refers_to(&self, lemmas: &[Lemma]) -> bool {
        (self.stands_for.iter()).any(|lemma| lemmas.binary_search(lemma).is_ok())
    }

    /// Whether the referee or the lexicon knows what it means, and not only that it exists.
    pub fn has_meaning(&self) -> bool {
        self.senses.iter().any(|sense| sense.0 != UNLISTED)
            || self.words.iter().any(|word| word.senses().next().is_some())
    }

    /// Adds a reading. Where the referee's files lack the word, the lexicon gives its grammar.
    pub fn learn(&mut self, entry: Option<&Entry>, words: &[Word], vocabulary: &Vocabulary) {
        let mut add = |sense| {
            if !self.senses.contains(&sense) {
                self.senses.push(sense);
            }
        };
        entry
            .iter()
            .flat_map(|entry| &entry.senses)
            .for_each(|sense| add(*sense));
        for word in words.iter().filter(|_| entry.is_none()) {
            if word.is_noun() {
                // So that any animal can talk.
                let first = word.senses().next().filter(|s| !s.rare && !s.guessed);
                let animal = first.filter(|sense| sense.concept.is(Kind::Animal));
                self.stands_for
                    .extend(animal.and_then(|_| vocabulary.find("animal")));
                add((UNLISTED, Form::Noun));
            }
            if word.is_adjective() {
                add((UNLISTED, Form::Adjective));
            }
            match word.verb_form() {
                Some(VerbForm::Participle) => add((UNLISTED, Form::Participle)),
                Some(VerbForm::Other) => add((UNLISTED, Form::Future)),
                Some(_) => add((UNLISTED, Form::Verb)),
                None => {}
            }
        }
        self.words.extend(words);
    }
}

pub(crate) fn tokens(text: &str, vocabulary: &Vocabulary, lang: Lang) -> Vec<Token> {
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
        let entry = vocabulary.entry(&spelling);
        let (mut after_pause, mut glued) = (true, false);
        if let Some(last) = tokens.last_mut().filter(|last| last.sentence == sentence) {
            let between = &text[last.range.end..piece.range.start];
            after_pause = piece.link == Link::Apart && between.contains(is_pause);
            // "Très-beau" is an old spelling, not a compound.
            glued = piece.link == Link::SameWord && !between.is_empty() && !last.is(class::ADVERB);
            last.glued |= glued;
        }
        let classes = entry.map_or(0, |entry| entry.classes);
        let capital = word.starts_with(char::is_uppercase);
        let words = match classes & class::EMPTY {
            0 => readings(&spelling, lang),
            _ => Vec::new(),
        };
        let is_known = entry.is_some()
            || !words.is_empty()
            || word.contains(|c: char| c.is_numeric() || language::is_apostrophe(c))
            || (capital && lexicon::first_name(word).is_some());
        let mut token = Token {
            senses: SmallVec::new(),
            words: Vec::new(),
            last: 0,
            covered: false,
            spelling: if is_known {
                Spelling::Known
            } else {
                Spelling::Unknown
            },
            meant: Vec::new(),
            stands_for: Vec::new(),
            owns: false,
            classes,
            folded: if spelling.is_ascii() {
                spelling
            } else {
                fold(word)
            },
            capital,
            range: piece.range,
            link: piece.link,
            sentence,
            after_pause,
            glued,
        };
        token.learn(entry, &words, vocabulary);
        tokens.push(token);
    }
    join_phrases(text, &mut tokens, lang);
    tokens
}

/// The words that are spelt so. One with no accent may have lost some, unless it is a common word
/// as it stands.
fn readings(spelling: &str, lang: Lang) -> Vec<Word> {
    let mut words = lexicon::lookup(spelling, lang);
    words.retain(|word| !word.is_first_name());
    let is_exact = |word: &Word| spell(&word.spelling()) == spelling;
    if lang == Lang::Fr && (!spelling.is_ascii() || (words.len() > 1 && is_exact(&words[0]))) {
        words.retain(is_exact);
    }
    words
}

/// Gives the first word of a compound or a phrase of the lexicon the meaning of the whole.
fn join_phrases(text: &str, tokens: &mut [Token], lang: Lang) {
    let mut at = 0;
    while at + 1 < tokens.len() {
        let (first, next) = (&tokens[at], &tokens[at + 1]);
        let start = first.range.start;
        let is_noun = |token: &Token| token.words.iter().any(Word::is_noun);
        let may_go_on = next.link == Link::SameWord
            || match lang {
                Lang::Fr => is_noun(first),
                Lang::En => is_noun(next) && !first.is(class::EMPTY),
            };
        let end = (may_go_on && !next.after_pause)
            .then(|| lexicon::longest_phrase(&text[start..], lang))
            .flatten()
            .map_or(start, |length| start + length);
        let last = (tokens[at + 1..].iter())
            .take_while(|t| t.range.end <= end)
            .count();
        if last > 0 && tokens[at + last].range.end == end {
            for token in &mut tokens[at..=at + last] {
                (token.spelling, token.covered) = (Spelling::Known, true);
            }
            // In English the last word keeps its sense: a "sea bird" is a bird.
            tokens[at + last].covered = lang == Lang::Fr;
            let first = &mut tokens[at];
            (first.last, first.covered) = (last, false);
            first.words = lexicon::lookup(&text[start..end], lang);
            at += last;
        }
        at += 1;
    }
}

fn is_pause(c: char) -> bool {
    ",;:.!?…()«»“”\"—–-".contains(c)
}

/// The words before `at` in its clause, nearest first. No rule looks further than these few.
pub(crate) fn before(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> + Clone {
    (1..=at)
        .rev()
        .take_while(|&index| !tokens[index].after_pause)
        .take(8)
        .map(|index| &tokens[index - 1])
}

/// The words after `at` in its clause.
pub(crate) fn after(tokens: &[Token], at: usize) -> impl Iterator<Item = &Token> + Clone {
    let rest = tokens[at + 1..].iter();
    rest.take_while(|token| !token.after_pause).take(8)
}
