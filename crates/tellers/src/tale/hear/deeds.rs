//! The verbs that change someone's fate, and who they are done by and to.

use language::Lang;
use lexicon::VerbForm;

use super::fates;
use super::mentions::{Mention, Sentence};
use crate::tale::World;
use grammar::parse::shape;

/// A fate is taken up before anything else.
const GRAVE: i32 = 10;

/// A verb, with the passive undone.
struct Deed {
    by: Option<usize>,
    to: Option<usize>,
}

impl Sentence<'_> {
    pub fn take_in_deeds(&mut self, world: &mut World) {
        let had_plot = world.has("plot");
        for at in 0..self.text.word_count() {
            let is_in_a_phrase =
                (self.mentions.iter()).any(|one| (one.start..one.end).contains(&at));
            if let Some(who) = (!is_in_a_phrase).then(|| self.take_in(world, at)).flatten() {
                let (end, heed) = (
                    self.text.word_count(),
                    GRAVE + i32::from(world.entities[who].is("hero")),
                );
                self.mentions.push(Mention {
                    start: end,
                    end,
                    who,
                    heed,
                    is_owned: false,
                });
            }
        }
        self.began_the_plot = !had_plot && world.has("plot");
    }

    /// Returns whoever the word at `at` has changed the fate of.
    fn take_in(&self, world: &mut World, at: usize) -> Option<usize> {
        let text = self.text;
        let is = |class| text.is(at, class);
        if !text.is_verb(at) && !is("dead") && !is("life") {
            return None;
        }
        let Deed { by, to } = self.deed(world, at);
        let patient = to.or(by);
        let dies = is("to-die") || is("dead") && text.follows(at, &["to-be", "very", "not"]);
        if self.is_unreal(at) {
            // "Mais elle n'était pas morte."
            return fates::revive(world, patient.filter(|_| dies && text.has("not"))?);
        }
        let is_a = |who: Option<usize>, tag| who.is_some_and(|who| world.entities[who].is(tag));
        let is_undone = is("to-revert")
            || is("to-recover") && text.has("a-shape")
            || (is("to-change") || is("to-become")) && text.has("back");
        if is_undone {
            let changed = patient.filter(|&who| world.entities[who].is("changed"));
            fates::revert(
                world,
                changed.or_else(|| world.entities.iter().position(|one| one.is("changed")))?,
            )
        } else if is("to-change") || is("to-become") {
            let into = if is("to-become") {
                at
            } else {
                (at + 1..at + 8).find(|&next| text.is(next, "into"))?
            };
            let shape = shape(text, into + 1)?;
            let is_a_calling = is("to-become")
                && (shape.is("person")
                    || text.is(shape.head, "a-friend")
                    || lexicon::is_adjective(text.said(shape.head), text.lang)
                        && shape.start == shape.head);
            (!is_a_calling).then(|| {
                fates::change(
                    world,
                    patient?,
                    by.filter(|_| to.is_some()),
                    &shape,
                    text.lang,
                )
            })?
        } else if is("to-revive")
            || is("life")
                && (text.follows(at, &["to", "to-be"]) || text.is(at.wrapping_sub(2), "to"))
        {
            let dead = patient.filter(|&who| world.entities[who].is("dead"));
            fates::revive(
                world,
                dead.or_else(|| {
                    world
                        .entities
                        .iter()
                        .rposition(|one| one.is("dead"))
                        .filter(|_| patient.is_none())
                })?,
            )
        } else if dies {
            // "Mort de rire", "dying to know".
            let is_a_figure = [
                "rire", "faim", "peur", "soif", "envie", "fatigue", "froid", "ennui",
            ]
            .contains(&text.folded(at + 2))
                && !text.is_form(at, VerbForm::Past)
                || text.folded(at).starts_with("mourai")
                || text.is_form(at, VerbForm::Gerund)
                || ["rire", "laughing"]
                    .iter()
                    .any(|word| [text.folded(at + 1), text.folded(at + 2)].contains(word));
            fates::die(world, self.victim(world, at).filter(|_| !is_a_figure)?)
        } else if is("to-kill") {
            fates::blame(world, by, to);
            fates::die(world, to?)
        } else if is("to-eat") && is_a(to, "being") {
            fates::seize(world, to?, by, text.lang)
        } else if is("to-eat") && is_a(to, "thing") || is("to-break") && !is_a(patient, "being") {
            fates::spoil(world, patient?)
        } else if is("to-recover") && is_a(to, "out") {
            fates::recover(world, to?)
        } else if is("to-steal")
            || is("to-seize") && is_a(to, "being")
            || is("to-take")
                && (is_a(by, "hostile")
                    || text.folded(at).starts_with("enlev") && is_a(to, "being"))
        {
            let is_heros_doing = is_a(by, "hero") || is_a(by, "friend");
            fates::seize(world, to.filter(|_| !is_heros_doing)?, by, text.lang)
        } else if is("to-lose") && is_a(to, "thing")
            || is("to-vanish") && !is_a(patient, "hero") && !is_a(patient, "hostile")
        {
            fates::vanish(world, patient?)
        } else {
            if is("to-beat") && (is_a(to, "foe") || is_a(to, "rival")) {
                world.overcome();
            } else if is("to-attack") {
                fates::blame(world, by, to);
            }
            None
        }
    }

    /// Who dies. In "Tom struck the giant and he died", "he" is the last one named.
    fn victim(&self, world: &World, verb: usize) -> Option<usize> {
        let text = self.text;
        let pronoun = (verb.saturating_sub(2)..verb).find(|&at| text.is(at, "subject"));
        let struck = pronoun
            .filter(|&at| text.follows(at, &["and"]))
            .and_then(|at| {
                let last = self.mentions.iter().rfind(|one| one.end < at)?;
                let one = &world.entities[last.who];
                let agrees = one.is("unsure") || one.feminine == text.is(at, "feminine");
                let fits = one.is("being") && agrees && one.is("plural") == text.is(at, "plural");
                fits.then_some(last.who)
            });
        struck.or_else(|| self.subject(verb))
    }

    /// Denied, wished for, feared or still to come.
    fn is_unreal(&self, verb: usize) -> bool {
        let text = self.text;
        let is_denied = (verb.saturating_sub(2)..=verb + usize::from(text.lang == Lang::Fr))
            .any(|at| text.is(at, "not"));
        let is_told = [VerbForm::Past, VerbForm::Present, VerbForm::Participle]
            .into_iter()
            .any(|form| text.is_form(verb, form))
            || !text.is_verb(verb);
        let is_made = (verb.saturating_sub(2)..verb).any(|at| text.is(at, "makes"));
        // Children write "il a manger".
        let is_misspelt = text.lang == Lang::Fr && text.follows(verb, &["to-have", "to-be"]);
        is_denied
            || text.is_verb(verb) && text.follows(verb, &["might"])
            || !is_told && !is_made && !is_misspelt
    }

    fn deed(&self, world: &World, verb: usize) -> Deed {
        let (text, subject) = (self.text, self.subject(verb));
        let before = || {
            (0..verb).rev().take_while(|&at| {
                text.is_any(
                    at,
                    &["clitic", "object", "very", "to-be", "to-have", "makes"],
                ) && !self.mentions.iter().any(|one| one.end == at + 1)
            })
        };
        let after = self
            .mentions
            .iter()
            .find(|one| one.start > verb && one.start < text.word_count());
        let agent = || {
            self.mentions
                .iter()
                .find(|one| one.start > verb && text.follows(one.start, &["by"]))
                .map(|one| one.who)
        };
        let is_passive = before().any(|at| text.is(at, "to-be") || text.folded(at) == "got")
            && text.is_form(verb, VerbForm::Participle);
        let is_direct = |one: &&Mention| {
            let is_seized = text.folded(verb).starts_with("empar");
            let gap = verb + 1..one.start;
            let is_plain = gap.len() <= 2
                && gap.into_iter().all(|at| {
                    text.is_any(at, &["very", "object"])
                        || ["up", "off", "away", "down"].contains(&text.folded(at))
                });
            is_seized || is_plain && !["au", "aux"].contains(&text.folded(one.start))
        };
        // "stole the king's crown".
        let owned = |one: &Mention| {
            self.mentions
                .iter()
                .find(|next| next.start == one.end && text.owns(one.end - 1))
                .map_or(one.who, |next| next.who)
        };
        let named = after.filter(is_direct).map(owned);
        if is_passive && named.is_none() {
            return Deed {
                by: agent(),
                to: subject,
            };
        }
        if before().any(|at| text.is(at, "makes")) && before().any(|at| text.is(at, "self")) {
            // "Il se fit voler sa couronne", "elle se fit dévorer".
            return Deed {
                by: agent(),
                to: named.or(subject),
            };
        }
        let pronoun = match text.lang {
            Lang::Fr => before().find(|&at| text.is(at, "object")),
            Lang::En => Some(verb + 1).filter(|&at| text.is(at, "object")),
        };
        // A player who says "me" is the hero.
        let is_me = |at| ["me", "m'"].contains(&text.folded(at));
        let befalls_me = match text.lang {
            Lang::Fr => named.is_none() && before().any(is_me),
            Lang::En => is_me(verb + 1),
        };
        let to = (world.holder("hero").filter(|_| befalls_me))
            .or(named)
            .or_else(|| self.pronoun(world, pronoun?, subject));
        Deed { by: subject, to }
    }
}
