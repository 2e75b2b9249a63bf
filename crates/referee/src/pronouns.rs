//! Who "he", "she" and "his" are: the nearest fitting subject, in this sentence or the one before.

use language::Lang;
use language::inflection::Part;
use lexicon::{Gender, Kind, Number, Sort};

use crate::class::*;
use crate::token::{Token, after, before};
use crate::vocabulary::Vocabulary;

/// More than a sentence of a tale holds. It keeps the work linear.
const MOST_REMEMBERED: usize = 16;

/// Someone, as a noun or a pronoun spoke of them.
#[derive(Clone, Copy)]
struct Referent {
    /// The noun's position.
    noun: usize,
    gender: Option<Gender>,
    is_animal: bool,
    sentence: usize,
    /// The first of its sentence, and so most likely its subject.
    leads: bool,
}

/// Gives each pronoun its noun's lemmas. Returns the positions of each, and of its noun.
pub(crate) fn resolve(
    tokens: &mut [Token],
    vocabulary: &Vocabulary,
    lang: Lang,
) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    let mut recent: Vec<Referent> = Vec::new();
    let mut wedding = None;
    for at in 0..tokens.len() {
        let token = &tokens[at];
        let sentence = token.sentence;
        recent.retain(|one| one.sentence + 1 >= sentence);
        recent.drain(..recent.len().saturating_sub(MOST_REMEMBERED));
        if token.is(WEDDING) {
            wedding = Some(sentence);
        }
        let leads = recent.last().is_none_or(|last| last.sentence < sentence);
        if !token.is(HE | SHE | IT) {
            recent.extend(introduced(tokens, at, leads));
            continue;
        }
        let owns = token.is(OWNER)
            && after(tokens, at)
                .next()
                .is_some_and(|next| !next.is(EMPTY | ADVERB));
        let found = antecedent(token, token.is(OBJECT) && !owns, &recent);
        let mut lemmas = Vec::new();
        if let Some(noun) = found.map(|one| &tokens[one.noun]) {
            lemmas.extend(noun.senses.iter().map(|(lemma, _)| *lemma));
            lemmas.extend(&noun.stands_for);
        }
        // Whoever a king has just married is a queen.
        if wedding.is_some_and(|then| then + 1 >= sentence) && !token.is(OBJECT | OWNER | IT) {
            let mut couple = match lang {
                Lang::Fr => ["roi", "reine"],
                Lang::En => ["king", "queen"],
            };
            couple.rotate_left(usize::from(token.is(HE)));
            if let [Some(spouse), Some(own)] = couple.map(|word| vocabulary.find(word))
                && recent
                    .iter()
                    .any(|one| tokens[one.noun].is_one_of(&[spouse]))
            {
                lemmas.push(own);
            }
        }
        if let Some(found) = found.filter(|_| !owns) {
            links.push((at, found.noun));
            recent.push(Referent {
                sentence,
                leads,
                ..found
            });
        }
        (tokens[at].stands_for, tokens[at].owns) = (lemmas, owns);
    }
    links
}

fn antecedent(pronoun: &Token, is_object: bool, recent: &[Referent]) -> Option<Referent> {
    // In "she gave him", he is not she.
    let doer = (recent.last()).filter(|last| is_object && last.sentence == pronoun.sentence);
    let agrees = |one: &&Referent| match one.gender {
        _ if doer.is_some_and(|doer| doer.noun == one.noun) => false,
        _ if pronoun.is(IT) => one.is_animal,
        Some(Gender::Masculine) => pronoun.is(HE),
        Some(Gender::Feminine) => pronoun.is(SHE),
        None => true,
    };
    let fitting = recent.iter().filter(agrees);
    fitting.max_by_key(|one| (one.leads, one.sentence)).copied()
}

/// The one being that the word at `at` brings in, if it does.
fn introduced(tokens: &[Token], at: usize, leads: bool) -> Option<Referent> {
    let token = &tokens[at];
    let determiner = before(tokens, at).find(|word| !word.can_be(Part::Adjective));
    let is_led = determiner.is_some_and(|word| word.is(ANY_DETERMINER));
    let referent = |gender, is_animal| Referent {
        noun: at,
        gender,
        is_animal,
        sentence: token.sentence,
        leads,
    };
    if token.covered || token.is(EMPTY | EPITHET) || !(is_led || token.capital) {
        return None;
    }
    let being = token.words.iter().find_map(|word| {
        let concept = word.senses().next()?.concept;
        let is_one = word.is_noun() && word.number() != Some(Number::Plural);
        let is = |kind| word.senses().any(|s| !s.rare && s.concept.is(kind));
        let gender = match (is(Kind::Male), is(Kind::Female)) {
            (true, false) => Some(Gender::Masculine),
            (false, true) => Some(Gender::Feminine),
            _ => word.gender(),
        };
        (is_one && concept.sort() == Sort::Being).then(|| referent(gender, !is(Kind::Person)))
    });
    being.or_else(|| {
        let name = (!is_led).then(|| lexicon::first_name(&token.folded))??;
        Some(referent(name.gender, false))
    })
}
