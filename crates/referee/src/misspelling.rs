//! Reads a misspelt word as the words that it may have been meant for.

use language::inflection::Part;
use language::{Lang, fold};
use lexicon::{Correction, Word};

use crate::class::*;
use crate::token::{Spelling, Token, after, before};
use crate::vocabulary::{Vocabulary, spell};

/// Each word is a search of the dictionary, so only this many are tried, from the text's end.
const MOST_IN_A_SENTENCE: usize = 10;
const MOST_IN_A_TEXT: usize = 60;
const MOST_READINGS: usize = 8;
/// The most that a word may differ, where it could also be right as it stands.
const CLOSE: u8 = 2;

/// With `slips` off, only sounds count: a card's label may be a word that no dictionary has.
pub(crate) fn correct(
    text: &str,
    tokens: &mut [Token],
    vocabulary: &Vocabulary,
    lang: Lang,
    slips: bool,
) {
    let mut left_in_text = MOST_IN_A_TEXT;
    for sentence in tokens.chunk_by_mut(|a, b| a.sentence == b.sentence).rev() {
        let is_careless = (sentence.iter()).any(|t| t.spelling == Spelling::Unknown && !t.capital);
        let mut left = MOST_IN_A_SENTENCE.min(left_in_text);
        for at in (0..sentence.len()).rev() {
            let token = &sentence[at];
            let typed = &text[token.range.clone()];
            let is_name = token.capital && typed.contains(char::is_lowercase);
            if left == 0 || token.covered || token.last != 0 || (is_name && at > 0) {
                continue;
            }
            let wanted = expected(sentence, at, lang);
            let found = match token.spelling {
                Spelling::Unknown if slips && !is_name => lexicon::corrections(typed, lang),
                Spelling::Unknown => close(typed, lang),
                _ if is_out_of_place(sentence, at, wanted, is_careless) => close(typed, lang),
                _ => continue,
            };
            left -= 1;
            left_in_text -= 1;
            let is_word = token.spelling == Spelling::Known;
            read_as(
                &mut sentence[at],
                likeliest(found, wanted, is_word),
                vocabulary,
            );
        }
    }
}

fn close(typed: &str, lang: Lang) -> Vec<Correction> {
    let mut found = lexicon::homophones(typed, lang);
    found.retain(|one| one.cost <= CLOSE && one.word.rank() == 0);
    found
}

/// What the word before calls for.
pub(crate) fn expected(tokens: &[Token], at: usize, lang: Lang) -> Option<Part> {
    let mut earlier = before(tokens, at);
    let (previous, second) = (earlier.next()?, earlier.next());
    // In « le roi la voit » the article is a pronoun.
    let leads_a_noun = |word: &Token| {
        word.is(PREPOSITION | CONJUNCTION)
            || (word.can_be(Part::Verb) && !word.can_be(Part::Noun) && !word.is(MODAL))
    };
    let is_article = lang == Lang::Fr && previous.is(ARTICLE) && second.is_none_or(leads_a_noun);
    if is_article || (previous.is(DETERMINER) && !previous.is(PRONOUN)) {
        Some(Part::Noun)
    } else if previous.is(SUBJECT) || (lang == Lang::Fr && previous.is(AUXILIARY)) {
        Some(Part::Verb)
    } else {
        None
    }
}

fn suits(word: &Word, wanted: Option<Part>) -> bool {
    match wanted {
        Some(Part::Noun) => word.is_noun() || (word.is_adjective() && word.verb_form().is_none()),
        Some(_) => !word.is_noun() || word.is_adjective(),
        None => true,
    }
}

/// A real word that is probably another, as in « dans la foré » and « il cour ». Among other
/// mistakes, so is a word that few people use.
fn is_out_of_place(tokens: &[Token], at: usize, wanted: Option<Part>, is_careless: bool) -> bool {
    let token = &tokens[at];
    let words = || token.words.iter();
    if token.classes != 0 || token.words.is_empty() || token.glued {
        return false;
    }
    let fits = match wanted {
        Some(Part::Noun) => {
            let leads_on = after(tokens, at)
                .next()
                .is_some_and(|t| t.can_be(Part::Noun));
            words().any(|word| {
                suits(word, wanted)
                    || (word.is_adjective() && leads_on)
                    || word.verb_form() == Some(lexicon::VerbForm::Infinitive)
            })
        }
        _ if before(tokens, at).next().is_some_and(|t| t.is(SUBJECT)) => {
            words().any(|word| suits(word, wanted))
        }
        _ => true,
    };
    !fits || (is_careless && wanted == Some(Part::Noun) && words().all(|word| word.rank() > 0))
}

/// A word that is right as it stands gives way only to one that suits its place.
fn likeliest(mut found: Vec<Correction>, wanted: Option<Part>, is_word: bool) -> Vec<Word> {
    let Some(best) = found.first().map(Correction::doubt) else {
        return Vec::new();
    };
    let is_apt = |one: &Correction| suits(&one.word, wanted);
    if is_word
        || found
            .iter()
            .any(|one| is_apt(one) && one.doubt() <= best + CLOSE)
    {
        found.retain(is_apt);
    }
    let best = found.first().map_or(0, Correction::doubt);
    let likely = found.iter().take_while(|one| one.doubt() <= best + 1);
    likely.take(MOST_READINGS).map(|one| one.word).collect()
}

fn read_as(token: &mut Token, words: Vec<Word>, vocabulary: &Vocabulary) {
    for (index, word) in words.iter().enumerate() {
        let spelling = spell(&word.spelling());
        let entry = vocabulary.entry(&spelling);
        // « Dan » leads a noun as « dans » does.
        if index == 0 && token.spelling == Spelling::Unknown {
            token.classes = entry.map_or(0, |entry| entry.classes);
        }
        token.spelling = Spelling::Guessed;
        token.learn(entry, std::slice::from_ref(word), vocabulary);
        token.meant.push(fold(&spelling));
    }
}
