//! Tells "il porte" from "la porte", and "to ring" from "a ring".

use crate::Grade;
use crate::class::*;
use crate::token::{Token, after, before};
use language::Lang;
use language::Link;
use language::inflection::{Form, Part};

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Noun,
    Verb,
    Unclear,
}

/// The most that the word at `at` is worth, if it has to be a `part`.
pub(crate) fn as_part(tokens: &[Token], at: usize, part: Part, lang: Lang) -> Grade {
    let word = &tokens[at];
    let role = role(tokens, at, lang);
    let participle = word.has_form(Form::Participle);
    match (part, role) {
        (Part::Noun, Role::Verb) => Grade::LookAlike,
        (Part::Noun, _) if describes_next(tokens, at, lang) => Grade::LookAlike,
        (Part::Adjective, Role::Noun) if lang == Lang::Fr && is_another_noun(word) => Grade::Near,
        (Part::Noun, Role::Unclear) if word.is(EMPTY | ADVERB | AUXILIARY) => Grade::LookAlike,
        (Part::Noun, Role::Unclear) if word.can_be(Part::Verb) => Grade::Likely,
        (Part::Verb, Role::Noun) if word.can_be(Part::Noun) || !participle => Grade::LookAlike,
        (Part::Verb, Role::Noun | Role::Unclear) if word.is(EMPTY | ADVERB) => Grade::LookAlike,
        (Part::Verb, Role::Unclear) if word.can_be(Part::Noun) => Grade::Likely,
        (Part::Adjective, Role::Verb) if word.can_be(Part::Verb) && !participle => Grade::LookAlike,
        _ => Grade::Sure,
    }
}

/// "Une vieille théière", but not "une vieille toussa" or "une vieille porte un sac".
fn describes_next(tokens: &[Token], at: usize, lang: Lang) -> bool {
    let mut following = after(tokens, at);
    let Some(next) = following.next().filter(|_| tokens[at].is(EPITHET)) else {
        return false;
    };
    let verb_endings: &[&str] = match lang {
        Lang::Fr => &["a", "it", "ut", "int", "ent"],
        Lang::En => &["ed", "s", "ly", "ing"],
    };
    if next.senses.is_empty() {
        return !verb_endings.iter().any(|end| next.folded.ends_with(end));
    }
    let acts = next.can_be(Part::Verb) && (lang == Lang::En || is_object(following.next()));
    next.can_be(Part::Noun) && !next.is(EMPTY | ADVERB | AUXILIARY) && !acts
}

fn is_object(word: Option<&Token>) -> bool {
    word.is_some_and(|word| word.is(ANY_DETERMINER) && !word.is(PREPOSITION | CONJUNCTION))
}

/// "Le tapis" has nothing to do with "tapi", while "les riches" are "riche".
fn is_another_noun(word: &Token) -> bool {
    let mut nouns = word.senses.iter().filter(|sense| sense.1 == Form::Noun);
    !word.is(EPITHET) && nouns.any(|&(lemma, _)| !word.senses.contains(&(lemma, Form::Adjective)))
}

fn role(tokens: &[Token], at: usize, lang: Lang) -> Role {
    let word = &tokens[at];
    let unknown = word.senses.is_empty();
    let may_be_verb =
        word.can_be(Part::Verb) || (unknown && (lang == Lang::En || word.folded.ends_with('e')));
    let may_be_noun = word.can_be(Part::Noun) || unknown;
    let next = after(tokens, at).next();
    if next.is_some_and(|next| next.link == Link::Pronoun && !next.is(ARTICLE) && next.is(EMPTY)) {
        return Role::Verb;
    }
    // The pronoun of "dit-il" belongs to the verb before it.
    let mut earlier = before(tokens, at).take_while(|token| token.link != Link::Pronoun);
    let previous = earlier.next();
    let is = |token: Option<&Token>, classes| token.is_some_and(|token| token.is(classes));
    if is(previous, SUBJECT) {
        return Role::Verb;
    }
    if is(previous, ARTICLE) {
        let second = earlier.next();
        let governed = is(earlier.next(), PREPOSITION) || is(second, PREPOSITION | ARTICLE);
        // In "il lui ouvre la porte" a verb stands between; in "elle la porte" nothing does.
        let pronoun = is(second, SUBJECT) || (is(second, PRONOUN) && !governed && may_be_verb);
        return match (lang == Lang::Fr && pronoun, may_be_noun) {
            (true, _) => Role::Verb,
            (false, true) => Role::Noun,
            (false, false) => Role::Unclear,
        };
    }
    if is(previous, DETERMINER) {
        // "Tous dormaient", "de dormir": a few determiners come before verbs as well.
        let firm = may_be_noun || !is(previous, PREPOSITION | PRONOUN);
        return if firm { Role::Noun } else { Role::Unclear };
    }
    let has_object = is_object(next);
    if is(previous, PREPOSITION) {
        return match (is(previous, PRONOUN) && may_be_verb, may_be_noun) {
            // "Il en porte", "to ring the bell".
            (true, _) if has_object || is(earlier.next(), SUBJECT | WISH) => Role::Verb,
            (true, _) if lang == Lang::En && !unknown => Role::Verb,
            (true, _) if lang == Lang::En => Role::Unclear,
            (_, true) => Role::Noun,
            (_, false) => Role::Unclear,
        };
    }
    let describes = previous.is_some_and(|token| {
        token.is(EPITHET) || (lang == Lang::En && token.can_be(Part::Adjective))
    });
    if describes && may_be_noun && !has_object {
        return Role::Noun;
    }
    let after_subject = previous.is_some_and(|token| match lang {
        // A French noun hardly ever follows another with nothing between.
        Lang::Fr => !token.is(EMPTY | ADVERB) && !token.can_be(Part::Verb) && !word.capital,
        Lang::En => {
            let plural = token.folded.ends_with('s')
                && !token.is(EMPTY | ADVERB)
                && !token.can_be(Part::Verb);
            // "The man rose."
            let past = word.has_form(Form::Participle)
                && !token.is(EMPTY)
                && is(before(tokens, at).nth(1), DETERMINER | EPITHET);
            token.is(MODAL) || past || (plural && !word.folded.ends_with('s'))
        }
    });
    let compound_tense = word.has_form(Form::Participle)
        && is(
            before(tokens, at).find(|token| !token.is(ADVERB | ANY_NOT)),
            AUXILIARY,
        );
    let surely_verb = word.can_be(Part::Verb) && (after_subject || compound_tense);
    if surely_verb || (may_be_verb && (is(previous, PRONOUN) || has_object)) {
        Role::Verb
    } else {
        Role::Unclear
    }
}
