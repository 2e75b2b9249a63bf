//! Who a line's roles stand for.

use super::{Entity, World};
use crate::book::{Condition, Test, Word};

/// Those who may share the hero's ending, the nearest first.
const CIRCLE: [Word; 4] = ["hero", "dear", "friend", "kin"];

const WITH_THE_HERO: [Word; 3] = ["pair", "both", "couple"];

#[derive(Clone, Copy)]
pub(crate) struct Cast<'a> {
    pub world: &'a World,
    it: Option<&'a Entity>,
}

impl<'a> Cast<'a> {
    pub fn new(world: &'a World, it: Option<&'a Entity>) -> Self {
        Self { world, it }
    }

    /// For a plural role, the one who is not the hero.
    pub fn get(&self, role: &str) -> Option<&'a Entity> {
        let others = || self.circle().filter(|entity| entity.role != "hero");
        match role {
            "it" => self.it,
            "topic" => Some(&self.world.entities[self.world.topic?]),
            "enemy" => self.get("rival").or_else(|| self.get("foe")),
            "woman" => self.circle().find(|one| one.feminine && !one.is("beast")),
            "man" => self.circle().find(|one| !one.feminine && !one.is("beast")),
            "pair" => self.get("friend"),
            "mate" | "both" => {
                let says_ils = !self.get("hero")?.feminine;
                (others().find(|one| says_ils || !one.feminine)).or_else(|| others().next())
            }
            "suitor" | "couple" => {
                let grown =
                    |one: &Entity| (one.is("lead") || one.is("peer")) && one.noun.key != "child";
                others().find(|one| grown(one) && self.get("hero").is_some_and(grown))
            }
            _ => Some(&self.world.entities[self.world.holder(role)?]),
        }
    }

    fn circle(&self) -> impl Iterator<Item = &'a Entity> + use<'a> {
        let entities = &self.world.entities;
        (CIRCLE.into_iter())
            .flat_map(move |role| entities.iter().filter(move |one| one.role == role))
    }

    pub fn is_plural(&self, role: &str) -> bool {
        WITH_THE_HERO.contains(&role) || self.get(role).is_some_and(|one| one.is("plural"))
    }

    pub fn is_feminine(&self, role: &str) -> Option<bool> {
        let with_hero = !WITH_THE_HERO.contains(&role) || self.get("hero")?.feminine;
        Some(self.get(role)?.feminine && with_hero)
    }

    /// Whether the conditions that are not about `it` hold, so that it is worth looking for an `it`.
    pub fn allows(&self, conditions: &[Condition], timing: Option<&[Word]>) -> bool {
        conditions.iter().all(|condition| {
            matches!(condition.test, Test::Cast("it") | Test::Tagged("it", _))
                || self.meets(&[*condition], timing)
        })
    }

    /// `timing` is what the planner feels it is time for. A reader has none, and assumes the best.
    pub fn meets(&self, conditions: &[Condition], timing: Option<&[Word]>) -> bool {
        conditions.iter().all(|condition| {
            let holds = match condition.test {
                Test::Cast(role) => self.get(role).is_some(),
                Test::Tagged(role, "f") => self.is_feminine(role) == Some(true),
                Test::Tagged(role, tag) => self.get(role).is_some_and(|one| one.is(tag)),
                Test::Flag(flag) => self.world.flags.contains(&flag),
                Test::Timing(time) => timing.is_none_or(|times| times.contains(&time)),
            };
            holds == condition.wanted
        })
    }
}
