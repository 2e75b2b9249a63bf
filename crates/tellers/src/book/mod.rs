//! All that tellers know how to say, compiled from `data/` once for each language.

mod noun;
mod own_card;
mod read;
mod rule;
mod template;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use language::{Family, Lang};

pub(crate) use noun::Noun;
pub(crate) use own_card::{guess_feminine, own_card};
pub(crate) use rule::{Condition, Effect, Rule, Test};
pub(crate) use template::{Piece, Template, plain};

/// A name from the data files: a role, a tag, a scene, a flag or a move.
pub(crate) type Word = &'static str;

pub(crate) const ROLES: [Word; 23] = [
    "it", "hero", "foe", "rival", "beaten", "friend", "dear", "kin", "met", "debtor", "held",
    "prize", "place", "home", "enemy", "woman", "man", "mate", "suitor", "pair", "both", "couple",
    "topic",
];
/// A tale has one of these at a time. The planner's timing names the one to launch.
pub(crate) const PLOTS: [Word; 6] = ["quest", "trick", "riddle", "curse", "contest", "homeward"];
/// The moves that hand the tale to a person.
pub(crate) const QUESTIONS: [Word; 3] = ["ask", "prompt", "urge"];

#[derive(Default)]
pub(crate) struct Book {
    pub nouns: Vec<Arc<Noun>>,
    pub lines: Vec<Line>,
    pub lists: Vec<List>,
    pub endings: Vec<Ending>,
    pub moves: Vec<Move>,
}

/// Something that a sentence can do to a tale.
#[derive(Clone)]
pub(crate) struct Move {
    pub name: Word,
    pub weight: i32,
    /// Added to the weight for each sentence of the act so far.
    pub urge: i32,
    pub source: Source,
    pub rule: Rule,
}

/// Where a move finds the element that it is about.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Source {
    Card,
    CardOrSpare,
    /// Either of those, or someone who is in the tale already.
    Villain,
    /// What is in the tale already, if anything.
    Tale,
}

/// One sentence pattern.
pub(crate) struct Line {
    /// A hash of its French words, so that it outlasts any change to the other lines.
    pub id: u16,
    /// Its position in `Book::moves`.
    pub kind: usize,
    pub about: About,
    /// Its move's rule and its own.
    pub rule: Rule,
    pub template: Template,
}

/// What `it` stands for in a line.
#[derive(Clone)]
pub(crate) enum About {
    Nothing,
    Any(Family),
    Noun(Arc<Noun>),
    /// A position in `Book::endings`.
    Ending(usize),
}

/// Words that many lines share.
pub(crate) struct List {
    pub name: Word,
    pub voice: Option<Word>,
    pub rule: Rule,
    pub template: Template,
}

pub(crate) struct Ending {
    /// The first words of the card, in French.
    pub opening: Word,
    /// What the tale should hold for this ending to fit.
    pub wants: Vec<Condition>,
}

impl Book {
    pub fn of(lang: Lang) -> &'static Self {
        static FRENCH: LazyLock<Book> = LazyLock::new(|| read::book(Lang::Fr));
        static ENGLISH: LazyLock<Book> = LazyLock::new(|| read::book(Lang::En));
        match lang {
            Lang::Fr => &FRENCH,
            Lang::En => &ENGLISH,
        }
    }

    pub fn noun(&self, key: &str) -> Option<&Arc<Noun>> {
        self.nouns.iter().find(|noun| noun.key == key)
    }

    pub fn list(&self, name: &str) -> Option<&Template> {
        let list = self.lists.iter().find(|list| list.name == name)?;
        Some(&list.template)
    }

    /// The words of a list that depends on flags alone, and has neither slots nor choices.
    pub fn plain_list(&self, name: &str, flags: &[Word]) -> Option<&str> {
        let is_set = |condition: &Condition| matches!(condition.test, Test::Flag(flag) if flags.contains(&flag));
        let mut lists = self.lists.iter().filter(|list| list.name == name);
        plain(
            &lists
                .find(|list| list.rule.conditions.iter().all(is_set))?
                .template
                .pieces,
        )
    }

    pub fn names(&self, feminine: bool) -> impl Iterator<Item = &str> {
        self.list(if feminine { "girl" } else { "boy" })
            .into_iter()
            .flat_map(Template::choices)
    }
}
