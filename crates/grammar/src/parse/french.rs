//! French noun phrases: a determiner, some adjectives, the noun, and what completes it.

use language::Lang;
use lexicon::{Kind, Sort, VerbForm};

use super::phrase::{is_concrete, may_be_noun};
use super::{Determiner, Phrase, Text};

pub(super) fn phrase(text: &Text, at: usize) -> Option<Phrase> {
    let next = at + 1;
    // "de gros nuages", "plein de bonbons".
    let is_partitive =
        text.is(at, "of") && text.said(next).ends_with(['s', 'x']) && is_some_of(text, at);
    if Determiner::at(text, at).is_none() && !is_partitive {
        return None;
    }
    // "les trois ours", "ses deux sœurs".
    let first = next + usize::from(text.is(next, "several"));
    let is_pronoun = text.is_any(at, &["object", "clitic"])
        && (text.follows(at, &["subject", "speaker", "self"]) && text.marks_before(at).is_empty()
            || text.is_verb(next) && !is_concrete(text, next) && !text.is(next, "before-noun")
            || text.follows(at, &["who"]) && text.folded(at - 1) == "qui");
    if is_pronoun
        || !text
            .marks_before(first)
            .trim_matches(['«', '"', '\u{a0}'])
            .is_empty()
    {
        return None;
    }
    bare(text, at, first)
}

fn is(text: &Text, at: usize, kind: Kind) -> bool {
    lexicon::noun(text.said(at), Lang::Fr).is_some_and(|noun| noun.is(kind))
}

/// The end and the sort of « pomme de terre », « soucoupe volante » or « bébé phoque ».
fn compound(text: &Text, head: usize) -> Option<(usize, Sort)> {
    let mut ends = (head + 2..=text.word_count().min(head + 3)).rev();
    let listed = ends.find_map(|end| {
        let noun = lexicon::noun(&text.span(head, end), Lang::Fr)?;
        (noun.sort != Sort::Other).then_some((end, noun.sort))
    });
    let next = head + 1;
    let is_of_a_species = is(text, head, Kind::Person)
        && text.goes_on(next)
        && is(text, next, Kind::Animal)
        && !text.is_verb(next)
        && !text.is_capital(next);
    listed.or(is_of_a_species.then_some((next + 1, Sort::Being)))
}

fn is_some_of(text: &Text, at: usize) -> bool {
    text.is(at + 1, "before-noun")
        || ["plein", "beaucoup", "pleine"].contains(&text.folded(at.wrapping_sub(1)))
}

/// The phrase whose determiner, if it has one, is at `start`, and whose other words begin at `first`.
pub(super) fn bare(text: &Text, start: usize, first: usize) -> Option<Phrase> {
    let head = head(text, first)?;
    let mut phrase = Phrase::new(text, start, head);
    if text.is_capital(head) {
        return Some(phrase.with_capitals(text, head));
    }
    if let Some((end, sort)) = compound(text, head) {
        phrase.word = format!("{} {}", phrase.word, text.span(head + 1, end));
        (phrase.end, phrase.sort) = (end, Some(sort));
        return Some(phrase);
    }
    let (link, more) = (head + 1, head + 2);
    let is_completed =
        text.marks_before(link).is_empty() && text.goes_on(more) && !text.is_capital(more);
    let is_of = ["de", "d'"].contains(&text.folded(link));
    if is_completed
        && is_of
        && text.is(head, "a-measure")
        && let Some(mut members) = bare(text, link, more)
    {
        (members.start, members.determiner) = (start, phrase.determiner);
        return Some(members);
    }
    let is_kind = match text.said(link) {
        "à" => phrase.sort == Some(Sort::Thing),
        "au" | "aux" => phrase.is("food") && is(text, more, Kind::Food),
        _ => is_of && phrase.sort != Some(Sort::Other),
    };
    if is_completed
        && is_kind
        && may_be_noun(text, more)
        && !text.is_any(more, &["before-noun", "a-nothing", "very"])
        && !text.is_form(more, VerbForm::Infinitive)
    {
        phrase.word = format!("{} {}", phrase.word, text.span(link, more + 1));
        phrase.end = more + 1;
    } else if head > first && text.is(head - 1, "kept") && phrase.is_being() {
        phrase.word = format!("{} {}", text.said(head - 1).to_lowercase(), phrase.word);
    }
    Some(phrase)
}

/// The noun, past the adjectives before it. Many words are both: "un méchant loup", "un méchant arriva".
fn head(text: &Text, first: usize) -> Option<usize> {
    let is_adjective =
        |at| text.is(at, "before-noun") || lexicon::is_adjective(text.said(at), Lang::Fr);
    for at in first..text.word_count().min(first + 6) {
        if text.is(at, "very") || at > first && text.folded(at) == "et" {
            continue;
        }
        if text.is_small(at) {
            return None;
        }
        let next = at + 1 + usize::from(text.folded(at + 1) == "et" && is_adjective(at + 2));
        let leads_on =
            text.goes_on(next) && (may_be_noun(text, next) || text.is(next, "before-noun"));
        let gives_way = text.is(at, "before-noun")
            || is_adjective(at) && !is_concrete(text, at) && is_concrete(text, next);
        if may_be_noun(text, at) && !(leads_on && gives_way) {
            return Some(at);
        }
        if !is_adjective(at) {
            return None;
        }
    }
    None
}
