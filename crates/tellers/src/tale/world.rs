//! The model of a tale: who is who, where things stand, and what is unresolved.

use std::sync::Arc;

use language::Family;

use super::Cast;
use crate::book::{Book, Effect, Noun, QUESTIONS, Word};

/// Several may have one of these roles at once. Any other passes from one holder to the next.
const SHARED_ROLES: [Word; 4] = ["held", "debtor", "kin", "past"];
/// An act starts on entering one of these scenes.
const ACTS: [Word; 3] = ["home", "wronged", "peace"];

/// What a plot has set, and peace puts away.
const PLOT_FLAGS: [Word; 24] = [
    "plot",
    "hunt",
    "cued",
    "trick",
    "riddle",
    "curse",
    "contest",
    "homeward",
    "towel",
    "hole",
    "comb",
    "hush",
    "egg",
    "guessed",
    "frogs",
    "backwards",
    "stone",
    "feud",
    "winter",
    "silence",
    "drought",
    "grey",
    "located",
    "warned",
];
/// These stay with what a person has just said. Any other move leaves it behind.
const ATTENTIVE: [Word; 15] = [
    "pick", "mourn", "react", "weave", "christen", "open", "yield", "concede", "launch", "blame",
    "steal", "seize", "blight", "twist", "linger",
];

#[derive(Clone)]
pub(crate) struct Entity {
    pub noun: Arc<Noun>,
    pub name: Option<String>,
    pub feminine: bool,
    /// "new" until it is in the tale.
    pub role: Word,
    /// What the tale has made of it: wounded, lost, dead.
    pub tags: Vec<Word>,
    /// What it has been turned into.
    pub shape: Option<Arc<Noun>>,
}

#[derive(Clone)]
pub(crate) struct World {
    pub entities: Vec<Entity>,
    pub scene: Word,
    /// Threads that are open: something stolen, a promise made.
    pub flags: Vec<Word>,
    /// Sentences since the act began.
    pub age: i32,
    /// The lines that have been told.
    pub used: Vec<usize>,
    /// The move of each sentence, or "heard" for one in somebody's own words.
    pub moves: Vec<Word>,
    /// Whether "il" or "elle" would now mean the hero and nobody else.
    pub hero_is_topic: bool,
    /// The last thing that a person brought in, and how much it called for notice in their last turn.
    pub topic: Option<usize>,
    pub heed: i32,
    /// Who the last sentence was about, if a person wrote it.
    pub subject: Option<usize>,
    /// The plot that a person's words call for.
    pub wish: Option<Word>,
    /// Sentences since the hero was transformed, or died.
    pub spell_age: i32,
}

impl Default for World {
    fn default() -> Self {
        Self {
            entities: Vec::new(),
            scene: "start",
            flags: Vec::new(),
            age: 0,
            used: Vec::new(),
            moves: Vec::new(),
            hero_is_topic: false,
            topic: None,
            heed: 0,
            subject: None,
            wish: None,
            spell_age: 0,
        }
    }
}

impl Entity {
    pub fn new(noun: &Arc<Noun>) -> Self {
        Self {
            noun: noun.clone(),
            name: None,
            feminine: noun.feminine,
            role: "new",
            tags: Vec::new(),
            shape: None,
        }
    }

    pub fn is(&self, tag: &str) -> bool {
        match tag {
            "m" => !self.feminine,
            "f" => self.feminine,
            "named" => self.name.is_some() || self.noun.proper,
            "being" => self.noun.family == Family::Character,
            "thing" => self.noun.family == Family::Item,
            "where" => self.noun.family == Family::Place,
            "hostile" => {
                ["foe", "rival"].contains(&self.role)
                    || ["past", "new"].contains(&self.role) && self.is("evil")
            }
            "other" => self.role != "hero" && !self.is("hostile"),
            "villain" => self.is("hostile") && !self.is("out") && !self.is("plural"),
            _ => self.role == tag || self.tags.contains(&tag) || self.noun.is(tag),
        }
    }
}

pub(super) fn set(words: &mut Vec<Word>, word: Word, on: bool) {
    words.retain(|other| *other != word);
    words.extend(on.then_some(word));
}

impl World {
    pub fn find(&self, noun: &Noun) -> Option<usize> {
        let all = || self.entities.iter().map(|entity| &entity.noun);
        (all().position(|known| known.same(noun)))
            .or_else(|| all().position(|known| noun.stands_for(known)))
    }

    pub fn has(&self, flag: &str) -> bool {
        self.flags.contains(&flag)
    }

    pub(super) fn forget_news(&mut self) {
        (self.entities.iter_mut()).for_each(|one| set(&mut one.tags, "news", false));
        self.heed = 0;
    }

    /// The tale's own entity for this noun, or a new one.
    pub fn entity(&self, noun: &Arc<Noun>) -> Entity {
        (self.find(noun)).map_or_else(|| Entity::new(noun), |at| self.entities[at].clone())
    }

    pub fn holder(&self, role: &str) -> Option<usize> {
        self.entities.iter().position(|entity| entity.role == role)
    }

    /// Takes in one of the book's lines, told about `it`.
    pub fn tell(&mut self, book: &Book, index: usize, it: Option<Entity>) {
        let line = &book.lines[index];
        let it = it.map(|entity| self.admit(entity));
        let cast = Cast::new(self, it.map(|at| &self.entities[at]));
        let who = |role: Word| self.find(&cast.get(role)?.noun);
        let named: Vec<usize> = line.template.roles().into_iter().filter_map(who).collect();
        let subjects: Vec<Option<usize>> = (line.rule.effects.iter())
            .map(|effect| match effect {
                Effect::Role(role, _) | Effect::Tag(role, ..) => who(role),
                _ => None,
            })
            .collect();
        self.age += 1;
        for (effect, subject) in line.rule.effects.iter().zip(subjects) {
            match (*effect, subject) {
                (Effect::Role(_, role), Some(at)) => self.give(at, role),
                (Effect::Tag(_, tag, on), Some(at)) => set(&mut self.entities[at].tags, tag, on),
                (Effect::Flag(flag, on), _) => set(&mut self.flags, flag, on),
                (Effect::Scene(scene), _) => self.enter(scene),
                (Effect::Overcome, _) => self.overcome(),
                (Effect::Role(..) | Effect::Tag(..), None) => {}
            }
        }
        let name = book.moves[line.kind].name;
        for (at, entity) in self.entities.iter_mut().enumerate() {
            let is_said = named.contains(&at) || Some(at) == it;
            set(&mut entity.tags, "said", is_said);
            if is_said {
                set(&mut entity.tags, "news", false);
            }
        }
        if !ATTENTIVE.contains(&name) && !QUESTIONS.contains(&name) {
            self.topic = None;
        }
        set(&mut self.flags, "unread", false);
        set(&mut self.flags, "answered", false);
        self.subject = None;
        self.spell_age = if self
            .holder("hero")
            .is_some_and(|hero| self.entities[hero].is("out"))
        {
            self.spell_age + 1
        } else {
            0
        };
        self.hero_is_topic = self.holder("hero").is_some_and(|hero| {
            let confusable = |&at: &usize| {
                let (other, hero) = (&self.entities[at], &self.entities[hero]);
                other.role != "hero"
                    && other.noun.family == Family::Character
                    && other.feminine == hero.feminine
            };
            named.first() == Some(&hero) && !named.iter().chain(&it).any(confusable)
        });
        self.used.push(index);
        self.moves.push(name);
    }

    pub(super) fn admit(&mut self, mut entity: Entity) -> usize {
        if let Some(at) = self.find(&entity.noun) {
            let known = &mut self.entities[at];
            known.name = known.name.take().or(entity.name);
            return at;
        }
        entity.role = "past";
        self.entities.push(entity);
        self.entities.len() - 1
    }

    pub(super) fn give(&mut self, at: usize, role: Word) {
        if let Some(before) = self.holder(role).filter(|_| !SHARED_ROLES.contains(&role)) {
            self.entities[before].role = "past";
        }
        self.entities[at].role = role;
    }

    pub(super) fn enter(&mut self, scene: Word) {
        if ACTS.contains(&scene) {
            self.age = 0;
        }
        if scene == "peace" {
            self.flags.retain(|flag| !PLOT_FLAGS.contains(flag));
            self.wish = None;
        }
        self.scene = scene;
    }

    pub(super) fn overcome(&mut self) {
        if let Some(rival) = self.holder("rival") {
            self.give(rival, "past");
            self.enter("road");
        } else if let Some(foe) = self.holder("foe") {
            self.give(foe, "beaten");
            self.enter(if self.has("hunt") { "won" } else { "peace" });
        }
    }
}
