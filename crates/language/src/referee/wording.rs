//! A card's own words, for which the referee has only the rules of inflection.

use rustc_hash::FxHashSet;

use super::class::{EMPTY, NEGATIVE};
use super::context::{Context, Match};
use super::lexicon::spell;
use super::token::Token;
use super::{Family, Grade, Hit};
use crate::inflection::{self, Part, could_be_infinitive};
use crate::{Lang, fold};

/// Words that must follow one another, each in any of its forms.
#[derive(Clone, Debug)]
pub(super) struct Wording {
    words: Vec<FxHashSet<String>>,
    /// What the first word is.
    part: Part,
    grade: Grade,
    negative: bool,
}

impl Wording {
    /// The ways to say `tokens`, which are words of `text`: as they stand and, for one word that
    /// names an event or an aspect, as the verb that it comes from.
    pub fn all(text: &str, tokens: &[Token], family: Family, lang: Lang) -> Vec<Self> {
        let Some(first) = tokens.first() else {
            return Vec::new();
        };
        let spelling = |token: &Token| spell(&text[token.range.clone()]);
        let part = likely_part(first, &spelling(first), family, lang);
        let words = tokens.iter().enumerate().map(|(index, token)| match index {
            _ if token.is(EMPTY) => FxHashSet::from_iter([token.folded.clone()]),
            0 if part != Part::Noun || tokens.len() == 1 => forms(&spelling(token), &[part], lang),
            _ => forms(&spelling(token), &[Part::Noun, Part::Adjective], lang),
        });
        let literal = Self {
            words: words.collect(),
            part,
            grade: Grade::Sure,
            negative: tokens.iter().any(|token| token.is(NEGATIVE)),
        };
        let mut all = vec![literal];
        if tokens.len() == 1 && matches!(family, Family::Event | Family::Aspect) {
            let word = spelling(first);
            let mut verbs = inflection::source_verbs(&word, lang);
            verbs.extend((family == Family::Event).then_some(word));
            let verbs = verbs.iter().filter(|verb| could_be_infinitive(verb, lang));
            all.push(Self {
                words: vec![
                    verbs
                        .flat_map(|verb| forms(verb, &[Part::Verb], lang))
                        .collect(),
                ],
                part: Part::Verb,
                grade: Grade::Likely,
                negative: false,
            });
        }
        all
    }

    pub fn hits(&self, context: &Context) -> impl Iterator<Item = Hit> {
        let windows = context.tokens.windows(self.words.len()).enumerate();
        windows
            .filter(|(_, tokens)| {
                let mut pairs = self.words.iter().zip(*tokens);
                pairs.all(|(forms, token)| {
                    forms.contains(&token.folded) && token.sentence == tokens[0].sentence
                })
            })
            .map(|(first, tokens)| {
                context.weigh(&Match {
                    hit: Hit {
                        first,
                        last: first + tokens.len() - 1,
                        grade: self.grade,
                    },
                    head: first,
                    part: self.part,
                    specific: tokens.len() > 1,
                    negative: self.negative,
                })
            })
    }
}

fn likely_part(token: &Token, spelling: &str, family: Family, lang: Lang) -> Part {
    let infinitive = lang == Lang::Fr && could_be_infinitive(spelling, lang);
    let preferred = match family {
        Family::Event | Family::Aspect if infinitive && !token.can_be(Part::Noun) => Part::Verb,
        Family::Aspect => Part::Adjective,
        _ => Part::Noun,
    };
    if token.senses.is_empty() || preferred == Part::Noun && family != Family::Event {
        return preferred;
    }
    let parts = [preferred, Part::Noun, Part::Adjective, Part::Verb];
    parts
        .into_iter()
        .find(|&part| token.can_be(part))
        .unwrap_or(preferred)
}

fn forms(word: &str, parts: &[Part], lang: Lang) -> FxHashSet<String> {
    let mut all = FxHashSet::default();
    for &part in parts {
        let mut bases = inflection::bases(word, part, lang);
        bases.push(word.to_owned());
        let forms = bases
            .iter()
            .flat_map(|base| inflection::forms(base, part, lang));
        all.extend(forms.map(|(form, _)| fold(&form)));
    }
    all
}
