//! The hesitations that are marked by themselves: fillers, broken words and repeated starts.

use language::{Lang, is_hyphen};

use crate::grammar::{
    AND, CONNECTOR, DANGLING, EMPHATIC, EPITHET, FINITE, Grammar, NOUN, PREPOSITION, PRONOUN,
    SMALL, SUBJECT, Token, VERB,
};
use crate::spelling::spelling;
use crate::vocabulary::{is_filler, is_unclear};
use crate::words::Word;

/// In words.
const LONGEST_RESTART: usize = 6;

/// Marks "euh", "xxx" and the "pe-" of "pe- petit".
pub(crate) fn mark_fillers(words: &mut [Word], lang: Lang) {
    for at in 0..words.len() {
        let word = words[at].text();
        let hesitates = is_broken(words, at, lang) || is_filler(word, lang) || is_unclear(word);
        words[at].hesitation |= hesitates && !words[at].meant;
    }
}

/// "pe- petit", "pr... pris" and "l'o l'ogre", but not "il a... attendu".
fn is_broken(words: &[Word], at: usize, lang: Lang) -> bool {
    let (word, after) = (words[at].text(), words[at].after());
    let spelt = |at: usize| Some(spelling(words.get(at)?.text(), lang));
    let is_taken_up =
        |by: usize| spelt(by).is_some_and(|whole| whole.starts_with(&spelling(word, lang)));
    let is_fragment_of = |whole: usize| {
        is_taken_up(whole)
            && spelt(whole) != spelt(at)
            && word.starts_with(char::is_alphabetic)
            && !Grammar::of(lang)
                .class(&word.to_lowercase())
                .is(SMALL | VERB)
    };
    let is_cut =
        (after.strip_prefix(is_hyphen)).is_some_and(|rest| rest.starts_with(char::is_whitespace));
    let trails_off = after.starts_with('…') || after.starts_with("...");
    let is_begun_again = || at > 0 && word.chars().count() <= 2 && spelt(at - 1) == spelt(at + 1);
    after.starts_with('~')
        || is_cut && is_taken_up(at + 1)
        || trails_off && is_fragment_of(at + 1)
        || is_begun_again() && is_fragment_of(at + 2)
}

/// Marks all but the last saying of what was begun again, in one utterance.
pub(crate) fn mark_repeats(words: &mut [Word], lang: Lang) {
    for at in repeats(words, lang) {
        if !words[at].meant {
            (words[at].hesitation, words[at].repeat) = (true, true);
        }
    }
}

/// The positions of the words that the rules take for repeated starts.
pub(crate) fn repeats(words: &[Word], lang: Lang) -> Vec<usize> {
    let tokens = Grammar::of(lang).tokens(words);
    let (mut found, mut at, mut has_verb) = (Vec::new(), 0, false);
    while at < tokens.len() {
        let twice = |length: &usize| is_said_again(&tokens, at, *length);
        let repeated = (1..=LONGEST_RESTART).find(twice);
        let passed = &tokens[at..at + repeated.unwrap_or(1)];
        if repeated.is_some_and(|length| is_restart(&tokens, at, length, has_verb)) {
            found.extend(passed.iter().map(|token| token.word));
        } else {
            has_verb |= passed.iter().any(|token| token.is(FINITE));
        }
        at += passed.len();
    }
    found
}

fn is_said_again(tokens: &[Token], at: usize, length: usize) -> bool {
    let both = tokens.get(at..at + 2 * length);
    both.is_some_and(|both| (0..length).all(|index| both[index].key == both[index + length].key))
}

/// Whether the `length` words at `at`, which are said again, were not meant twice.
fn is_restart(tokens: &[Token], at: usize, length: usize, has_verb: bool) -> bool {
    let (group, before) = (
        &tokens[at..at + length],
        at.checked_sub(1).map(|at| &tokens[at]),
    );
    let (first, last, next) = (&group[0], &group[length - 1], tokens.get(at + 2 * length));
    if first.inverted {
        return false;
    }
    if length == 1 && first.is(EMPHATIC | EPITHET) {
        // "Nous nous sommes", but not "nous nous nous sommes".
        return first.is(SMALL) && first.is(PRONOUN) && is_said_again(tokens, at + 1, 1);
    }
    if length == 1 && first.is(SMALL) {
        // "Avec elle, elle part"; "he saw it, it was big".
        let is_object =
            first.is(PRONOUN) && before.is_some_and(|before| before.is(PREPOSITION | VERB));
        return !is_object;
    }
    // "He ran and ran and ran".
    if length == 2 && group.iter().any(|token| token.is(AND)) {
        return group
            .iter()
            .all(|token| token.is(CONNECTOR | SUBJECT | PRONOUN | DANGLING));
    }
    if last.is(DANGLING) || group.iter().all(|token| token.is(SMALL)) && !last.is(EMPHATIC) {
        return true;
    }
    // What could stand alone is a restart if it is said just twice, and the second time goes on.
    let is_refrain = is_said_again(tokens, at + length, length)
        || at
            .checked_sub(length)
            .is_some_and(|earlier| is_said_again(tokens, earlier, length));
    let goes_on = next.is_some_and(|next| {
        !next.is(CONNECTOR | SUBJECT) || !group.iter().any(|token| token.is(VERB))
    });
    // "Il voit le loup, le loup a peur".
    let is_new_subject =
        has_verb && next.is_some_and(|next| next.is(FINITE) && !next.is(NOUN)) && !last.is(VERB);
    let is_call = length > 1 && (!first.is(SMALL) || last.is(EMPHATIC));
    goes_on && !is_refrain && !is_new_subject && !is_call
}
