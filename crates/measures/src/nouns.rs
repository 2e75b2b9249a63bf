//! Tells a noun from the verb that is spelt like it: "il ouvre la porte", "il la porte".

use language::Lang;

use crate::grammar::{
    ARTICLE, CLITIC, CONNECTOR, DETERMINER, EPITHET, FINITE, FRONTED, NOUN, NUMBER, PREPOSITION,
    PRONOUN, SMALL, SUBJECT, SUBORDINATOR, Token, VERB,
};

const MOST_EPITHETS: usize = 4;

/// Whether the token at `at` stands where a noun does, and no verb with a tense can.
pub(crate) fn is_noun(tokens: &[Token], at: usize, lang: Lang) -> bool {
    let (before, token) = (&tokens[..at], &tokens[at]);
    let (Some(last), earlier) = (before.last(), without_epithets(before)) else {
        return token.is(NOUN) && verb_follows(tokens, at);
    };
    if lang == Lang::En {
        // "The smiling girl" does smile, and "the other saw it" does see.
        let is_participle = token.key.ends_with("ing") || token.key.ends_with("ed");
        let is_determined = earlier
            .last()
            .is_some_and(|token| token.is(DETERMINER) && token.key != "each");
        let may_be_subject = earlier.len() < before.len()
            && opens_clause(&earlier[..earlier.len().saturating_sub(1)]);
        return is_determined && !is_participle && (!may_be_subject || verb_follows(tokens, at));
    }
    // "Souris" and "portes" are verbs only after "je" or "tu".
    let is_person = |token: &Token| ["je", "tu"].contains(&&*token.key);
    if token.is(NOUN)
        && token.key.ends_with('s')
        && !before.iter().rev().take(MOST_EPITHETS).any(is_person)
    {
        return true;
    }
    if earlier.len() < before.len() {
        // "La petite pleure" has a verb, and "la petite souris" has none.
        let is_object = earlier.split_last().is_some_and(|(determiner, rest)| {
            determiner.is(DETERMINER | ARTICLE) && !opens_clause(rest)
        });
        return token.is(NOUN)
            || token.is(FINITE) && (is_object || verb_follows(tokens, at))
            || is_object && !token.is(VERB);
    }
    if last.is(ARTICLE) {
        return !follows_subject(&before[..at - 1]) || token.is(NOUN) && verb_follows(tokens, at);
    }
    // "Ce" is also "c’", and "a" is typed for "à".
    last.is(DETERMINER) && !last.is(PRONOUN) || last.is(DETERMINER | PREPOSITION) && token.is(NOUN)
}

fn without_epithets(tokens: &[Token]) -> &[Token] {
    let epithets = tokens
        .iter()
        .rev()
        .take(MOST_EPITHETS)
        .take_while(|token| token.is(EPITHET | NUMBER));
    &tokens[..tokens.len() - epithets.count()]
}

fn verb_follows(tokens: &[Token], at: usize) -> bool {
    let mut after = tokens[at + 1..].iter().take(MOST_EPITHETS);
    let next = after.find(|token| !token.is(CLITIC) || token.is(ARTICLE));
    next.is_some_and(|next| next.is(FINITE) && !next.is(NOUN))
}

/// Whether a clause may begin after `tokens`.
fn opens_clause(tokens: &[Token]) -> bool {
    tokens
        .last()
        .is_none_or(|last| last.is(CONNECTOR | SUBORDINATOR | FRONTED))
}

/// Whether `tokens` end with a subject that awaits its verb, so that "la" after them is a pronoun.
fn follows_subject(tokens: &[Token]) -> bool {
    let Some((last, earlier)) = tokens.split_last() else {
        return false;
    };
    // "Il y a" is tagged as a subject, and has its verb.
    let is_pronoun = last.is(SUBJECT | PRONOUN | CLITIC) && !last.key.starts_with('a');
    if is_pronoun || last.key == "qui" {
        return true;
    }
    let is_nominal = !last.is(SMALL) && (!last.is(VERB) || last.is(NOUN) && !earlier.is_empty());
    let opening = match without_epithets(earlier) {
        [opening @ .., determiner] if determiner.is(DETERMINER | ARTICLE) => opening,
        _ if last.is(VERB) => return false,
        _ => earlier,
    };
    is_nominal && opens_clause(opening)
}
