//! What the lexicon adds to the referee's own knowledge: a mango is a fruit, and a « bagnole » a car.

use language::inflection::Part;
use language::{Family, Lang};
use lexicon::{Concept, Kind, Sense, Sort, Word};

use crate::class::{ANY_DETERMINER, AUXILIARY, EMPTY, EPITHET};
use crate::context::{Context, Match};
use crate::misspelling::expected;
use crate::token::{Token, after, before};
use crate::{Grade, Hit};

/// A concept of the lexicon, by its number.
pub(crate) type SortId = u16;

/// What a label's word means on a card of this family. With `strictly` off, a word that has no
/// such meaning keeps its usual ones, since players file cards as they please.
pub(crate) fn of_label(word: &Token, family: Family, strictly: bool) -> Vec<SortId> {
    let senses = || (word.words.iter().flat_map(Word::senses)).filter(|sense| !sense.guessed);
    let suits = |concept: Concept| match (family, concept.sort()) {
        (Family::Character, sort) => sort == Sort::Being,
        (Family::Item, sort) => sort == Sort::Thing || concept.is(Kind::BodyPart),
        (Family::Place, sort) => sort == Sort::Place,
        (Family::Aspect | Family::Event, sort) => sort == Sort::Other,
    };
    let choices: [&dyn Fn(&Sense) -> bool; 2] =
        [&|sense| !sense.rare && suits(sense.concept), &|sense| {
            !strictly && (suits(sense.concept) || !sense.rare)
        }];
    let chosen = choices.iter().find_map(|choice| {
        let ids: Vec<SortId> = senses()
            .filter(choice)
            .map(|s| s.concept.number())
            .collect();
        (!ids.is_empty()).then_some(ids)
    });
    let mut ids = chosen.unwrap_or_default();
    ids.sort_unstable();
    ids.dedup();
    ids
}

/// Every sense of every word, under its concept and all those above it. Sorted by concept.
pub(crate) fn hits(context: &Context) -> Vec<(SortId, Hit)> {
    let mut hits = Vec::new();
    let mut lineage = Vec::new();
    for (at, token) in context.tokens.iter().enumerate() {
        for word in token.words.iter().filter(|w| w.senses().next().is_some()) {
            let weighed = weigh(context, at, word);
            if weighed.grade == Grade::LookAlike {
                continue;
            }
            let usual = word.senses().filter(|sense| !sense.rare).count();
            for sense in word.senses() {
                let grade = weighed.grade.min(match sense {
                    Sense { rare: true, .. } => Grade::Near,
                    _ if is_a_name(context, at, sense) => Grade::Near,
                    _ if is_a_quality(context, at, word, sense) => Grade::Near,
                    Sense { guessed: false, .. } if usual == 1 && word.is_noun() => Grade::Sure,
                    _ => Grade::Likely,
                });
                lineage.push(sense.concept);
                while let Some(concept) = lineage.pop() {
                    hits.push((concept.number(), Hit { grade, ..weighed }));
                    lineage.extend(concept.parents());
                }
            }
        }
    }
    hits.sort_by_key(|(id, _)| *id);
    hits
}

fn weigh(context: &Context, at: usize, word: &Word) -> Hit {
    let (tokens, lang) = (&context.tokens[..], context.lang);
    let token = &tokens[at];
    let is_led = expected(tokens, at, lang) == Some(Part::Noun);
    let part = match word.verb_form() {
        Some(_) => Part::Verb,
        None if word.is_noun() && (is_led || !word.is_adjective()) => Part::Noun,
        None => Part::Adjective,
    };
    context.weigh(&Match {
        hit: Hit {
            first: at,
            last: at + token.last,
            grade: if token.covered {
                Grade::Near
            } else {
                Grade::Sure
            },
        },
        head: at,
        part,
        specific: token.last > 0,
        negative: false,
    })
}

/// « Une robe orange » is no fruit, and a pot that "was full" no moon. « Un chat pirate » is a pirate.
fn is_a_quality(context: &Context, at: usize, word: &Word, sense: Sense) -> bool {
    let tokens = &context.tokens[..];
    let previous = before(tokens, at).next();
    let describes = match context.lang {
        Lang::Fr => previous.is_some_and(|t| !t.is(EMPTY | EPITHET)),
        Lang::En => {
            let next = after(tokens, at + tokens[at].last).next();
            next.is_some_and(is_plain_noun) || previous.is_some_and(|t| t.is(AUXILIARY))
        }
    };
    let is_the_nouns = match sense.concept.sort() {
        Sort::Being => false,
        Sort::Thing | Sort::Place => true,
        Sort::Other => word.is_noun() && !word.is_adjective(),
    };
    describes && is_the_nouns && tokens[at].words.iter().any(Word::is_adjective)
}

fn is_plain_noun(token: &Token) -> bool {
    !token.is(EMPTY) && token.words.first().is_some_and(Word::is_noun)
}

/// A dog called Biscuit is no food, but Granny is a grandmother.
fn is_a_name(context: &Context, at: usize, sense: Sense) -> bool {
    let previous = before(&context.tokens, at).next();
    context.tokens[at].capital
        && previous.is_some_and(|word| !word.is(ANY_DETERMINER) && !word.capital)
        && matches!(sense.concept.sort(), Sort::Thing | Sort::Place)
}
