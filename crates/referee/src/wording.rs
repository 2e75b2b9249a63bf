//! A card's own words, for which the referee has only the rules of inflection.

use rustc_hash::FxHashSet;

use crate::class::{EMPTY, NEGATIVE};
use crate::context::{Context, Match};
use crate::token::{Spelling, Token};
use crate::vocabulary::spell;
use crate::{Family, Grade, Hit};
use language::inflection::{self, Part, could_be_infinitive};
use language::{Lang, fold};

/// A shorter word is one slip away from too many others.
const SHORTEST_LOOSE: usize = 5;

/// Words that must follow one another, each in any of its forms.
#[derive(Clone, Debug)]
pub(crate) struct Wording {
    words: Vec<FxHashSet<String>>,
    /// What the first word is.
    part: Part,
    grade: Grade,
    negative: bool,
    /// It has a word that no dictionary has, such as a name, which may be typed with a slip.
    loose: bool,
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
            loose: tokens.iter().any(|token| token.spelling != Spelling::Known),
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
                loose: false,
            });
        }
        all
    }

    fn accepts(&self, forms: &FxHashSet<String>, token: &Token) -> bool {
        let is_a_slip = |form: &String| {
            form.len() >= SHORTEST_LOOSE
                && form.len().abs_diff(token.folded.len()) <= 1
                && strsim::osa_distance(form, &token.folded) == 1
        };
        forms.contains(&token.folded)
            || token.meant.iter().any(|meant| forms.contains(meant))
            || (self.loose && token.spelling != Spelling::Known && forms.iter().any(is_a_slip))
    }

    pub fn hits(&self, context: &Context) -> impl Iterator<Item = Hit> {
        let windows = context.tokens.windows(self.words.len()).enumerate();
        windows
            .filter(|(_, tokens)| {
                let mut pairs = self.words.iter().zip(*tokens);
                pairs.all(|(forms, token)| {
                    self.accepts(forms, token) && token.sentence == tokens[0].sentence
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
