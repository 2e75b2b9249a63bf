//! What a sentence in somebody's own words does to the model. Only what is plain is taken in.

use language::{Family, Lang};
use referee::Reading;

use super::phrase::Words;
use super::world::set;
use super::{Entity, Tale, World};
use crate::book::Word;

const AILMENTS: [Word; 5] = ["wounded", "hungry", "lost", "cursed", "asleep"];
const NAMING: [&str; 9] = [
    "nomme",
    "nommee",
    "appele",
    "appelee",
    "appelait",
    "appelle",
    "prenommee",
    "named",
    "called",
];
const PRONOUNS: [&str; 4] = ["il", "elle", "he", "she"];
const GOING_TO: [&str; 12] = [
    "dans", "vers", "a", "au", "sur", "jusqu'", "in", "into", "to", "through", "at", "reached",
];
/// These take their victim as an object, where "mourut" has it as its subject.
const KILLING: [&str; 7] = ["tua", "tue", "terrass", "abatt", "assassin", "kill", "sle"];
const BEATING: [&str; 6] = [
    "vainq", "vaincu", "assomm", "defeat", "overcame", "vanquish",
];
const PASSIVE: [&str; 4] = ["fut", "ete", "was", "been"];
/// After this many sentences of their own, people have surely dealt with a passing danger.
const PATIENCE: usize = 3;

/// The characters that a sentence names, each with the position of its word.
type Named = Vec<(usize, usize)>;

impl Tale {
    pub(super) fn hear(&self, world: &mut World, sentence: &str) {
        let lower = sentence.to_lowercase();
        let begun = (self.book.lines.iter().enumerate())
            .filter(|(_, line)| line.rule.suits(world.scene) && line.template.was_begun_in(&lower));
        world.used.extend(begun.map(|(index, _)| index));
        let (words, reading) = (
            Words::new(sentence, self.lang),
            Reading::new(sentence, self.lang),
        );
        let named = self.hear_nouns(world, &words, &reading);
        let mention = |key: &str| {
            let opinion = reading.judge(&self.book.noun(key)?.element);
            let span = opinion.span.filter(|_| opinion.mentioned && opinion.sure)?;
            Some(words.position(span.start))
        };
        let subject_before =
            |at: usize| named.iter().rev().find(|(word, _)| *word < at).map(|n| n.1);
        for ailment in AILMENTS {
            if let Some(who) = mention(ailment).and_then(subject_before) {
                set(&mut world.entities[who].tags, ailment, true);
            }
        }
        if let Some(at) = mention("wicked")
            && let Some(&(_, who)) = named.iter().min_by_key(|(word, _)| word.abs_diff(at))
        {
            set(&mut world.entities[who].tags, "evil", true);
        }
        if let Some(at) = mention("death") {
            let passive = words.follows(at, 1, &PASSIVE).is_some();
            let kills = KILLING
                .iter()
                .any(|verb| words.folded[at].starts_with(verb));
            let victim = if kills && !passive {
                named.iter().find(|(word, _)| *word > at).map(|n| n.1)
            } else {
                subject_before(at)
            };
            victim.into_iter().for_each(|who| die(world, who));
        }
        let is_victory = |word: &String| BEATING.iter().any(|verb| word.starts_with(verb));
        if let Some(at) = words.folded.iter().position(is_victory) {
            let loser = match words.follows(at, 1, &PASSIVE) {
                Some(_) => subject_before(at),
                None => named.iter().find(|(word, _)| *word > at).map(|n| n.1),
            };
            if loser.is_some() && loser == world.holder("rival").or_else(|| world.holder("foe")) {
                world.overcome();
            }
        }
        for noun in self
            .nouns
            .iter()
            .filter(|noun| noun.family == Family::Event)
        {
            if reading.judge(&noun.element).mentioned && world.find(noun).is_none() {
                let at = world.admit(Entity::new(noun));
                world.entities[at].tags.push("news");
            }
        }
        world.moves.push("heard");
        let heard = world
            .moves
            .iter()
            .rev()
            .take_while(|name| **name == "heard")
            .count();
        let over = heard >= PATIENCE || mention("escape").or_else(|| mention("rescue")).is_some();
        match world.scene {
            "meet" | "thanks" | "bar" => world.enter("road"),
            "caught" if over => world.enter("road"),
            "ambush" if over => world.overcome(),
            _ => {}
        }
        set(&mut world.flags, "begun", true);
        (world.age, world.hero_is_topic) = (world.age + 1, false);
    }

    fn hear_nouns(&self, world: &mut World, words: &Words, reading: &Reading) -> Named {
        let mut named = Named::new();
        for phrase in self.phrases(words, reading) {
            let is_new = world.find(&phrase.noun).is_none();
            let at = world.admit(world.entity(&phrase.noun));
            if is_new {
                world.entities[at].tags.push("news");
            }
            match phrase.noun.family {
                Family::Character => named.push((phrase.at, at)),
                Family::Place if words.follows(phrase.at, 3, &GOING_TO).is_some() => go(world, at),
                _ => {}
            }
        }
        if let (None, Some(&(_, first))) = (world.holder("hero"), named.first()) {
            world.give(first, "hero");
            world.entities[first].tags.clear();
            world.enter("home");
        }
        for (at, word) in words.folded.iter().enumerate() {
            let said = &words.text[words.ranges[at].clone()];
            let known = (world.entities.iter()).position(|one| one.name.as_deref() == Some(said));
            let is_pronoun =
                named.first().is_none_or(|first| first.0 > at) && PRONOUNS.contains(&word.as_str());
            let hero = world.holder("hero").filter(|_| is_pronoun);
            if let Some(hero) = hero.filter(|_| self.lang == Lang::En && world.moves.len() < 3) {
                // English nouns have no gender to go by, so an early pronoun settles it.
                world.entities[hero].feminine = word == "she";
            }
            let feminine = word == "elle" || word == "she";
            let hero = hero.filter(|&hero| world.entities[hero].feminine == feminine);
            if let Some(who) = known.or(hero) {
                named.push((at, who));
                named.sort_unstable();
            } else if said.starts_with(char::is_uppercase)
                && words.follows(at, 1, &NAMING).is_some()
                && let Some(&(_, who)) = named.iter().rev().find(|(word, _)| *word < at)
            {
                world.entities[who].name = Some(said.to_owned());
            }
        }
        named
    }
}

fn go(world: &mut World, place: usize) {
    if world.holder("home").is_none() && world.moves.len() < 2 {
        world.give(place, "home");
    } else if world.entities[place].role != "home" {
        world.give(place, "place");
        if ["home", "wronged"].contains(&world.scene) {
            world.enter("road");
        }
    }
}

fn die(world: &mut World, who: usize) {
    match world.entities[who].role {
        "hero" => return set(&mut world.flags, "fallen", true),
        "rival" => world.overcome(),
        "foe" => {
            world
                .holder("rival")
                .into_iter()
                .for_each(|rival| world.give(rival, "past"));
            world.overcome();
        }
        "beaten" => {}
        role => {
            if role == "dear" && world.flags.contains(&"seized") {
                set(&mut world.flags, "seized", false);
                set(&mut world.flags, "feud", true);
            }
            world.give(who, "past");
        }
    }
    let tags = &mut world.entities[who].tags;
    set(tags, "dead", true);
    set(tags, "news", false);
}
