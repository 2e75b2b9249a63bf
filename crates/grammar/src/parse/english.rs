//! English noun phrases: a run of words whose last noun is the main one.

use language::Lang;
use lexicon::{Kind, Number, Sort, VerbForm};

use super::phrase::{is_concrete, may_be_noun};
use super::{Determiner, Phrase, Text};

pub(super) fn phrase(text: &Text, at: usize) -> Option<Phrase> {
    if Determiner::at(text, at).is_some() {
        let first = at + 1 + usize::from(text.is(at + 1, "several"));
        return run(text, at, first)
            .filter(|_| text.marks_before(first).trim_matches(['“', '"']).is_empty());
    }
    if text.owns(at.wrapping_sub(1)) && !text.is_small(at - 1) {
        let mut owned = run(text, at, at)?;
        owned.determiner = Determiner::Definite;
        return Some(owned);
    }
    // "Pirates attacked", "she loved pancakes": some nouns need no determiner.
    let noun = lexicon::noun(text.said(at), Lang::En).filter(|noun| noun.sort != Sort::Other)?;
    let needs_none = noun.number == Some(Number::Plural) || at > 0 && noun.is(Kind::Food);
    let is_verb = text.is_verb(at)
        && at > 0
        && !text.is_verb(at - 1)
        && !text.follows(at, &["of", "preposition"]);
    let is_name = text.is_capital(at) && (at > 0 || lexicon::first_name(text.said(at)).is_some());
    run(text, at, at).filter(|_| needs_none && !is_verb && !is_name)
}

/// The phrase whose determiner, if it has one, is at `start`, and whose other words begin at `first`.
pub(super) fn run(text: &Text, start: usize, first: usize) -> Option<Phrase> {
    let mut head = None;
    for at in first..text.word_count().min(first + 6) {
        let lists_adjectives =
            at > first && is_adjective(text, at - 1) && !is_concrete(text, at - 1);
        if text.is(at, "very") && head.is_none()
            || lists_adjectives && text.folded(at) == "and" && is_adjective(text, at + 1)
        {
            continue;
        }
        let is_joined = at == first
            || text.marks_before(at).is_empty()
            || lists_adjectives && text.marks_before(at) == ",";
        if !is_joined
            || text.is_small(at)
            || head.is_some_and(|head| ends_before(text, start, head, at))
        {
            break;
        }
        if may_be_noun(text, at) {
            head = Some(at);
        }
    }
    let head = head?;
    let mut phrase = Phrase::new(text, start, head);
    if text.is_capital(head) && head > 0 {
        let first = (first..head)
            .find(|&at| text.is_capital(at))
            .unwrap_or(head);
        return Some(phrase.with_capitals(text, first));
    }
    if text.is(head, "a-measure")
        && text.is(head + 1, "of")
        && let Some(mut members) = run(text, head + 1, head + 2)
    {
        (members.start, members.determiner) = (start, phrase.determiner);
        return Some(members);
    }
    if head > first
        && text.goes_on(head)
        && !text.is_small(head - 1)
        && !text.is_any(head - 1, &["dropped", "very"])
    {
        phrase.word = format!("{} {}", text.said(head - 1), phrase.word);
    }
    Some(phrase)
}

fn is_adjective(text: &Text, at: usize) -> bool {
    lexicon::is_adjective(text.said(at), Lang::En)
}

/// Whether the word at `at` starts something else than the phrase, which has a noun at `head`.
fn ends_before(text: &Text, start: usize, head: usize, at: usize) -> bool {
    let word = text.said(at);
    let may_describe = is_adjective(text, head);
    let is_plural = lexicon::noun(text.said(head), Lang::En)
        .is_some_and(|noun| noun.number == Some(Number::Plural));
    let leads_on = text.goes_on(at + 1) && is_concrete(text, at + 1);
    if text.is(at, "very") {
        true
    } else if text.is_capital(at) && !text.is_capital(head) {
        // "her friend Hugo".
        !may_describe || is_concrete(text, head)
    } else if text.is_form(at, VerbForm::Past) {
        // "a red rose" and "a big painted box", but "a giant rose".
        !may_describe || is_concrete(text, head) || !leads_on && !is_concrete(text, at)
    } else if text.is_form(at, VerbForm::Gerund) {
        !(may_describe && leads_on || is_concrete(text, at) && !is_concrete(text, head))
    } else if text.is_form(at, VerbForm::Present) && word.ends_with('s') {
        text.is(start, "one")
            || is_concrete(text, head) && !is_concrete(text, at)
            || !may_describe
                && lexicon::noun(text.said(head), Lang::En)
                    .is_some_and(|noun| noun.sort == Sort::Being)
    } else {
        let is_after = lexicon::is_adverb(word, Lang::En) || is_adjective(text, at);
        is_plural
            || !may_describe
                && is_concrete(text, head)
                && is_after
                && !is_concrete(text, at)
                && !leads_on
    }
}
