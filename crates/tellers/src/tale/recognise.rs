//! Knowing one of the book's sentences again. This is the only way that a teller's own words reach
//! the model, so the model can always be rebuilt from the text.

use super::{Cast, Entity, Tale, World};
use crate::book::{About, Line};
use grammar::joins::has_word;

/// Fewer bytes than this in common could be chance.
const LEAST_FIT: usize = 10;
/// Nor may they be less than one part in so many of the sentence.
const LEAST_SHARE: usize = 8;
/// The forms of a slot that are not pronouns or agreements.
const NAMING_FORMS: [&str; 8] = ["", "a", "un", "any", "ce", "label", "name", "noun"];

impl Tale {
    /// The line that `sentence` tells, and what it is about.
    pub(crate) fn recognise(
        &self,
        world: &World,
        sentence: &str,
    ) -> Option<(usize, Option<Entity>)> {
        let lower = sentence.to_lowercase();
        let mut fits: Vec<(usize, usize)> = (self.book.lines.iter().enumerate())
            .filter(|(_, line)| line.rule.suits(world.scene))
            .filter_map(|(index, line)| Some((line.template.fit(&lower)?, index)))
            .filter(|(fit, _)| *fit >= LEAST_FIT && fit * LEAST_SHARE >= lower.len())
            .collect();
        fits.sort_by_key(|&(fit, _)| std::cmp::Reverse(fit));
        fits.into_iter().find_map(|(_, index)| {
            let line = &self.book.lines[index];
            Cast::new(world, None)
                .allows(&line.rule.conditions, None)
                .then_some(())?;
            let holds =
                |it: Option<&Entity>| Cast::new(world, it).meets(&line.rule.conditions, None);
            let mut it = match &line.about {
                About::Nothing | About::Ending(_) => return holds(None).then_some((index, None)),
                About::Noun(noun) => Some(world.entity(noun)).filter(|it| holds(Some(it)))?,
                About::Any(family) => {
                    let known = world.entities.iter().map(|entity| &entity.noun);
                    (known
                        .chain(&self.nouns)
                        .filter(|noun| noun.family == *family))
                    .map(|noun| world.entity(noun))
                    .filter(|it| holds(Some(it)))
                    .filter_map(|it| Some((presence(&it, line, &lower)?, it)))
                    .max_by_key(|(length, _)| *length)?
                    .1
                }
            };
            if it.name.is_none() && line.template.uses("it", "name") {
                let name = self
                    .free_names(world, it.feminine)
                    .find(|name| has_word(sentence, name))?;
                it.name = Some(name.to_owned());
            }
            Some((index, Some(it)))
        })
    }

    pub(crate) fn free_names(
        &self,
        world: &World,
        feminine: bool,
    ) -> impl Iterator<Item = &'static str> {
        let taken =
            |name: &str| (world.entities.iter()).any(|one| one.name.as_deref() == Some(name));
        self.book.names(feminine).filter(move |name| !taken(name))
    }
}

/// How many bytes of the sentence name `it`, as this line would.
fn presence(it: &Entity, line: &Line, sentence: &str) -> Option<usize> {
    let noun = &it.noun;
    let found = |words: &str| has_word(sentence, &words.to_lowercase()).then_some(words.len());
    let is_named = NAMING_FORMS
        .iter()
        .any(|form| line.template.uses("it", form));
    if !is_named && it.role != "new" {
        // A pronoun names nobody: the line's conditions have said who it is.
        Some(0)
    } else if line.template.uses("it", "label") {
        found(&noun.label)
    } else if line.template.uses("it", "a") || line.template.uses("it", "any") && it.role == "new" {
        // The joins inside a phrase may have changed: "bande de ours" is told as "bande d’ours".
        let last = noun.word.rsplit(' ').next()?;
        let look = if noun.look.is_empty() {
            Some(0)
        } else {
            found(&noun.look)
        };
        Some(found(&noun.word).or_else(|| found(last))? + look?)
    } else {
        let last = noun.word.rsplit(' ').next()?;
        (it.name.as_deref().and_then(found))
            .or_else(|| found(&noun.word))
            .or_else(|| found(last).filter(|_| !noun.is("theirs")))
    }
}
