//! Whether the text denies a thing, or only wishes for it.

use crate::class::*;
use crate::token::{Token, after, before};
use language::Lang;
use language::inflection::{Form, Part};

/// "Il n’avait pas d’épée", "elle ne dormit pas". But "il ne vit pas le roi" still has its king.
pub(crate) fn is_denied(tokens: &[Token], at: usize, part: Part, lang: Lang) -> bool {
    if part == Part::Adjective && is_compared(tokens, at) {
        return false;
    }
    // "She met nobody."
    let object = after(tokens, at)
        .next()
        .filter(|_| lang == Lang::En && part == Part::Verb);
    if object.is_some_and(|word| word.is(NOT | WITHOUT) && word.is(PRONOUN | DETERMINER)) {
        return true;
    }
    let mut start = at;
    if part == Part::Noun {
        start -= before(tokens, at).take_while(|t| t.is(EPITHET)).count();
        match before(tokens, start).next() {
            Some(word) if word.is(WITHOUT) => return true,
            Some(word) if word.is(INDEFINITE) || (lang == Lang::Fr && is_bare_of(word)) => {
                start -= 1;
                // The verb of "jamais vu de loup" or "did not have a sword".
                let verb = before(tokens, start).next();
                start -= usize::from(
                    verb.is_some_and(|verb| verb.can_be(Part::Verb) && !verb.is(EMPTY | ANY_NOT)),
                );
            }
            Some(word) if word.is(ANY_DETERMINER | PREPOSITION) => return false,
            _ => {}
        }
    }
    let mut modal = false;
    for (distance, word) in before(tokens, start).enumerate() {
        let position = start - distance - 1;
        if word.is(WITHOUT) || (word.is(ANY_NOT) && denies(tokens, position, lang)) {
            return true;
        }
        if word.is(NE) {
            let mut following = after(tokens, at).take(3);
            let closing = following.find(|next| !next.is(ADVERB | SUBJECT) || next.is(ANY_NOT));
            let opening = before(tokens, position)
                .take(2)
                .any(|t| t.is(ANY_NOT | WITHOUT));
            let only = closing.is_some_and(|next| next.is(THAN));
            return opening
                || closing.is_some_and(|next| next.is(ANY_NOT | WITHOUT))
                || (modal && !only);
        }
        modal |= word.is(MODAL);
        let object = word.is(ARTICLE) && part == Part::Verb;
        if !(object || word.is(SUBJECT | PRONOUN | AUXILIARY | MODAL | ADVERB)) {
            break;
        }
    }
    false
}

/// "Il voulait l’épouser", "tu mourras".
pub(crate) fn is_yet_to_come(tokens: &[Token], at: usize) -> bool {
    let mut earlier = before(tokens, at);
    let governor = earlier.find(|t| t.is(WISH) || !t.is(EMPTY | ADVERB | AUXILIARY));
    tokens[at]
        .senses
        .iter()
        .all(|sense| sense.1 == Form::Future)
        || governor.is_some_and(|word| word.is(WISH))
}

/// "Jamais si heureuse" and "rien de plus beau" deny only that anything goes further.
fn is_compared(tokens: &[Token], at: usize) -> bool {
    let mut earlier = before(tokens, at);
    earlier.next().is_some_and(|word| word.is(DEGREE))
        && (earlier.any(|word| word.is(ANY_NOT))
            || after(tokens, at).next().is_some_and(|word| word.is(THAN)))
}

fn is_bare_of(word: &Token) -> bool {
    word.is(OF) && !word.is(DETERMINER)
}

/// Tells the "pas" of "ne… pas" from that of "à deux pas", and "ne… plus" from "plus beau".
fn denies(tokens: &[Token], at: usize, lang: Lang) -> bool {
    let previous = before(tokens, at).next();
    let is_noun = previous.is_some_and(|word| word.is(ANY_DETERMINER | EPITHET | PREPOSITION));
    let has_ne = before(tokens, at).take(4).any(|word| word.is(NE));
    lang == Lang::En || (!is_noun && (has_ne || tokens[at].is(NOT)))
}
