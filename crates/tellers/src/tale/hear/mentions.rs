//! Who and what a sentence speaks of: the tale's own, or newcomers.

use language::{Family, Lang};
use lexicon::Sort;

use super::coin;
use crate::tale::World;
use crate::tale::world::set;
use grammar::parse::{Determiner, Phrase, Text, parse};

pub(super) struct Mention {
    /// Positions of words: its first, and the one after its last.
    pub start: usize,
    pub end: usize,
    pub who: usize,
    /// How much it calls for a teller's notice. Nothing, for a pronoun.
    pub heed: i32,
    pub is_owned: bool,
}

pub(super) struct Sentence<'t> {
    pub text: &'t Text,
    /// In the order of the sentence.
    pub mentions: Vec<Mention>,
    pub began_the_plot: bool,
}

impl<'t> Sentence<'t> {
    pub fn new(text: &'t Text, world: &mut World) -> Self {
        let is_known = |word: &str| {
            world
                .entities
                .iter()
                .any(|one| one.name.as_deref() == Some(word))
        };
        let mut parsed = parse(text, is_known);
        let mut sentence = Self {
            text,
            mentions: Vec::new(),
            began_the_plot: false,
        };
        // A name by itself answers a teller who asked for one.
        if let [name] = &parsed.phrases[..]
            && name.determiner == Determiner::None
            && name.start == 0
            && name.end == text.word_count()
            && world.moves.last() == Some(&"ask")
        {
            parsed.loose_name = Some((0, name.word.clone()));
            parsed.phrases.clear();
        }
        for mut phrase in parsed.phrases {
            let opens = text.follows(phrase.start, &["formula"]) && world.holder("hero").is_none();
            if opens && phrase.sort != Some(Sort::Place) {
                // Whatever follows "il était une fois" is someone, be it a teapot.
                phrase.sort = Some(Sort::Being);
                phrase.tags.retain(|tag| *tag != "nothing");
            }
            if sentence.names_something(&phrase) {
                sentence.mention(world, &phrase);
            }
        }
        sentence.cast_hero(world);
        sentence.resolve_pronouns(world);
        if let Some((verb, name)) = parsed.loose_name {
            sentence.give_name(world, verb, name);
        }
        sentence
    }

    /// Not "un jour", "comme un lion", "changé en crapaud" or the "une fée" of "Zoé était une fée".
    fn names_something(&self, phrase: &Phrase) -> bool {
        let (text, start) = (self.text, phrase.start);
        let is_shape = text.follows(start, &["to-become", "to-revert"])
            || text.follows(start, &["into"]) && (0..start).any(|at| text.is(at, "to-change"));
        let is_predicate = text.follows(start, &["to-be"])
            && start >= 2
            && (self
                .mentions
                .last()
                .is_some_and(|last| last.end + 1 == start)
                || text.is(start - 2, "subject")
                    && text.folded(start - 2) != "it"
                    && !self.text.has("formula"));
        let is_simile = text.follows(start, &["like"])
            || text.lang == Lang::En && text.folded(start.wrapping_sub(1)) == "as" && start > 1;
        let is_vague = phrase.sort == Some(Sort::Other)
            && phrase.determiner != Determiner::Indefinite
            && phrase.name.is_none()
            && start > 0;
        !(phrase.is("nothing")
            || is_shape && phrase.name.is_none()
            || is_predicate && phrase.is_being()
            || is_simile
            || is_vague)
    }

    fn mention(&mut self, world: &mut World, phrase: &Phrase) {
        let known = self.known(world, phrase);
        let who = known.unwrap_or_else(|| {
            let mut phrase = phrase.clone();
            if world
                .entities
                .iter()
                .any(|one| one.noun.word == phrase.word)
            {
                let other = if self.text.lang == Lang::Fr {
                    "autre"
                } else {
                    "other"
                };
                phrase.word = format!("{other} {}", phrase.word);
            }
            let mut entity = coin::entity(&phrase, self.text);
            // In "le roi appela sa fille" she is not the hero's.
            let others = self.mentions.iter().filter(|one| {
                world.entities[one.who].is("being") && !world.entities[one.who].is("hero")
            });
            if others.count() > usize::from(world.holder("hero").is_none()) {
                set(&mut entity.tags, "kindred", false);
            }
            world.admit(entity)
        });
        let entity = &mut world.entities[who];
        let is_named_now = entity.name.is_none() && phrase.name.is_some();
        if is_named_now {
            entity.name.clone_from(&phrase.name);
        }
        let is_new = known.is_none() || is_named_now;
        let is_announced = phrase.determiner == Determiner::Indefinite || phrase.name.is_some();
        let heed = match entity.noun.family {
            _ if !is_new => 2 * i32::from(entity.role != "hero"),
            Family::Character => 6,
            Family::Item => 5,
            Family::Event if phrase.sort.is_some() => 2,
            Family::Event => 5,
            Family::Place | Family::Aspect => 4,
        };
        let is_aside = self.text.follows(phrase.start, &["of"])
            || self.text.folded(phrase.start) == "du"
            || self.text.owns(phrase.end - 1);
        self.mentions.push(Mention {
            start: phrase.start,
            end: phrase.end,
            who,
            heed: heed
                + if is_new {
                    2 * i32::from(is_announced) - i32::from(is_aside)
                } else {
                    0
                },
            is_owned: phrase.determiner == Determiner::Possessive,
        });
    }

    fn known(&self, world: &World, phrase: &Phrase) -> Option<usize> {
        let all = &world.entities;
        if let Some(at) = all
            .iter()
            .position(|one| one.name.is_some() && one.name == phrase.name)
        {
            return Some(at);
        }
        let is_indefinite = phrase.determiner == Determiner::Indefinite;
        let alike = all.iter().rposition(|one| {
            let has_shape = one
                .shape
                .as_ref()
                .is_some_and(|shape| shape.head == phrase.lemma);
            let is_alike =
                (one.noun.head == phrase.lemma || has_shape) && one.is("plural") == phrase.plural;
            let is_another = phrase.name.is_some() && (one.name.is_some() || is_indefinite)
                || is_indefinite && (one.is("hero") || one.is("named") || one.is("out"));
            is_alike && !is_another
        });
        if alike.is_some()
            || phrase.determiner != Determiner::Definite
            || phrase.plural
            || phrase.name.is_some()
        {
            return alike;
        }
        // "La fillette" and "la bête" are likely someone who is already there.
        if self.text.is(phrase.head, "a-hero") {
            world
                .holder("hero")
                .filter(|&hero| phrase.feminine.is_none_or(|is| is == all[hero].feminine))
        } else if self.text.is(phrase.head, "a-beast") {
            all.iter()
                .rposition(|one| one.is("being") && (one.is("beast") || one.is("evil")))
        } else {
            None
        }
    }

    /// The first being of the tale is its hero, unless it is a villain and another is there.
    fn cast_hero(&mut self, world: &mut World) {
        let beings = || {
            (self.mentions.iter().enumerate())
                .filter(|(_, one)| world.entities[one.who].is("being"))
        };
        let is_opened_by = |one: &Mention| self.text.follows(one.start, &["formula"]);
        let likeliest =
            beings().find(|(_, one)| is_opened_by(one) || !world.entities[one.who].is("evil"));
        let Some((at, first)) = likeliest
            .or_else(|| beings().next())
            .filter(|_| world.holder("hero").is_none())
        else {
            return;
        };
        let mut hero = first.who;
        set(&mut world.entities[hero].tags, "evil", false);
        if world.entities[hero].is("plural") {
            hero = world.admit(coin::one_of(&world.entities[hero], true, self.text.lang));
        } else {
            // The plot will name the hero soon enough.
            self.mentions[at].heed = 5;
        }
        world.give(hero, "hero");
        world.entities[hero].tags.push("first-hero");
        world.enter("home");
    }

    fn resolve_pronouns(&mut self, world: &mut World) {
        let text = self.text;
        for at in 0..text.word_count() {
            let is_impersonal = text.lang == Lang::Fr
                && text.folded(at) == "il"
                && (["y", "faut", "fallait", "faisait", "pleuvait"].contains(&text.folded(at + 1))
                    || text.is(at + 3, "formula"));
            let is_subject = text.is(at, "subject") && !is_impersonal && text.folded(at) != "it";
            let owner = self
                .subject(at)
                .filter(|_| text.lang == Lang::En && ["his", "her"].contains(&text.folded(at)));
            let who = if is_subject {
                self.pronoun(world, at, None)
            } else {
                owner
            };
            let Some(who) = who else { continue };
            let entity = &mut world.entities[who];
            if entity.is("unsure") && !text.is(at, "plural") && (is_subject || entity.is("hero")) {
                entity.feminine = text.is(at, "feminine");
                set(&mut entity.tags, "unsure", false);
            }
            if is_subject {
                let place = self.mentions.partition_point(|other| other.start < at);
                self.mentions.insert(
                    place,
                    Mention {
                        start: at,
                        end: at + 1,
                        who,
                        heed: 0,
                        is_owned: false,
                    },
                );
            }
        }
    }

    /// Who the pronoun at `at` stands for. An object is not the `subject` of its own verb.
    pub fn pronoun(&self, world: &World, at: usize, subject: Option<usize>) -> Option<usize> {
        let text = self.text;
        let fits = |&who: &usize| {
            let one = &world.entities[who];
            let is_gendered = text.is_any(at, &["masculine", "feminine"]);
            let agrees =
                !is_gendered || one.is("unsure") || one.feminine == text.is(at, "feminine");
            let is_sort = match text.lang {
                Lang::En if is_gendered => one.is("being"),
                Lang::En => text.is(at, "plural") || !one.is("hero") && !one.is("person"),
                Lang::Fr => one.is("being") || one.is("thing"),
            };
            Some(who) != subject && agrees && is_sort && one.is("plural") == text.is(at, "plural")
        };
        let here = self
            .mentions
            .iter()
            .filter(|one| one.end <= at)
            .map(|one| one.who);
        let (hero, last) = (world.holder("hero"), [world.subject, world.topic]);
        let earlier = (0..world.entities.len())
            .rev()
            .filter(|&who| world.entities[who].is("said"));
        if text.is(at, "subject") && text.folded(at) != "it" {
            let here = here.filter(|&who| world.entities[who].is("being"));
            here.chain(world.subject)
                .chain(hero)
                .chain(world.topic)
                .chain(earlier)
                .find(fits)
        } else {
            let is_heros_deed = subject == hero;
            (here.rev())
                .chain(hero.filter(|_| !is_heros_deed))
                .chain(last.into_iter().rev().flatten())
                .chain(earlier)
                .find(fits)
        }
    }

    /// To the last one spoken of who has no name. Nobody is ever renamed.
    fn give_name(&mut self, world: &mut World, verb: usize, name: String) {
        let text = self.text;
        let is_given = text.follows(verb, &["object"]) || text.is(verb + 1, "object");
        let pronoun =
            (verb.saturating_sub(2)..verb).find(|&at| text.is_any(at, &["masculine", "feminine"]));
        let gender = pronoun
            .filter(|_| !is_given)
            .map(|at| text.is(at, "feminine"));
        let said = (0..world.entities.len())
            .rev()
            .filter(|&who| world.entities[who].is("said"));
        let mut candidates: Vec<usize> = said
            .chain(world.topic)
            .chain(world.holder("hero"))
            .collect();
        candidates.sort_by_key(|&who| !world.entities[who].is("being"));
        let owner = candidates.into_iter().find(|&who| {
            let one = &world.entities[who];
            !(one.is("named") || one.is("plural") || is_given && one.is("hero"))
                && (one.is("unsure") || gender.is_none_or(|feminine| feminine == one.feminine))
        });
        if let Some(who) = owner {
            world.entities[who].name = Some(name);
            self.mentions.push(Mention {
                start: text.word_count(),
                end: text.word_count(),
                who,
                heed: 7,
                is_owned: false,
            });
        }
    }

    pub fn first(&self) -> Option<usize> {
        self.subjects().next().map(|one| one.who)
    }

    fn subjects(&self) -> impl DoubleEndedIterator<Item = &Mention> {
        self.mentions.iter().filter(|one| {
            let is_contracted = ["au", "aux", "du"].contains(&self.text.folded(one.start));
            !is_contracted
                && !self.text.follows(one.start, &["of", "to", "preposition"])
                && !self.text.owns(one.end - 1)
        })
    }

    /// Who does the verb at `verb`: the nearest before it, or that of the last clause if "et" leads up to it.
    pub fn subject(&self, verb: usize) -> Option<usize> {
        let skipped = ["clitic", "object", "very", "to-be", "to-have"];
        let lead = (0..verb)
            .rev()
            .find(|&at| !self.text.is_any(at, &skipped))?;
        let mut before = self.subjects().filter(|one| one.end <= verb);
        let is_shared = self.text.is(lead, "and") || self.text.marks_before(lead + 1) == ",";
        if self.text.is(lead, "who") {
            self.mentions.iter().rfind(|one| one.end <= verb)
        } else if is_shared {
            let opens_a_clause = |one: &&Mention| {
                self.text.follows(one.start, &["and"])
                    && (self.text.is_verb(one.end) || self.text.is(one.end, "clitic"))
            };
            let first = before.next();
            before.rfind(opens_a_clause).or(first)
        } else {
            before.next_back()
        }
        .map(|one| one.who)
    }

    /// Marks what tellers should take up, and gives newcomers their parts.
    pub fn settle_topic(&self, world: &mut World) {
        world
            .entities
            .iter_mut()
            .for_each(|one| set(&mut one.tags, "said", false));
        for one in &self.mentions {
            set(&mut world.entities[one.who].tags, "said", true);
            if one.heed >= 4 {
                set(&mut world.entities[one.who].tags, "news", true);
                self.give_part(world, one);
            }
        }
        world.subject = self.first().filter(|&who| world.entities[who].is("being"));
        // Of two that call as loudly, the first in a sentence, and the later sentence.
        let best = self.mentions.iter().rev().max_by_key(|one| one.heed);
        if let Some(best) = best.filter(|best| best.heed > 0 && best.heed + 1 >= world.heed) {
            (world.topic, world.heed) = (Some(best.who), best.heed);
            set(&mut world.entities[best.who].tags, "news", true);
        }
        set(&mut world.flags, "unread", world.heed == 0);
    }

    fn give_part(&self, world: &mut World, one: &Mention) {
        let entity = &world.entities[one.who];
        if entity.role != "past" || entity.is("out") {
            return;
        }
        let is_free = |role| world.holder(role).is_none();
        let is_cherished =
            world.scene == "home" && one.is_owned && is_free("prize") && is_free("dear");
        let role = match entity.noun.family {
            Family::Character if entity.is("plural") && entity.is("evil") => {
                world.admit(coin::one_of(entity, false, self.text.lang));
                return;
            }
            Family::Character if entity.is("plural") || entity.is("evil") => return,
            Family::Character if self.text.has("a-friend") && is_free("friend") => "friend",
            Family::Character if is_cherished => "dear",
            Family::Item if is_cherished => "prize",
            Family::Item
                if (one.is_owned || self.text.has("to-get"))
                    && !entity.is("vehicle")
                    && !entity.is("plural") =>
            {
                "held"
            }
            Family::Place if self.text.has("to-go") && world.scene == "home" && is_free("home") => {
                "home"
            }
            _ => return,
        };
        world.give(one.who, role);
    }
}
