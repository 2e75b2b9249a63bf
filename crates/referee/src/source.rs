//! The files of knowledge, cut into lines that mean something. `docs/referee.md` gives their format.

use crate::{Family, Grade};
use language::Lang;
use language::inflection::Part;

pub(crate) struct Files {
    pub grammar: &'static str,
    pub set_phrases: &'static str,
    /// Groups have no family: they serve other concepts, and no label names them.
    pub concepts: [(Option<Family>, &'static str); 8],
}

macro_rules! files {
    ($lang:literal) => {
        Files {
            grammar: files!($lang, "grammar"),
            set_phrases: files!($lang, "set-phrases"),
            concepts: [
                (Some(Family::Character), files!($lang, "people")),
                (Some(Family::Character), files!($lang, "creatures")),
                (Some(Family::Item), files!($lang, "items")),
                (Some(Family::Place), files!($lang, "places")),
                (Some(Family::Aspect), files!($lang, "aspects")),
                (Some(Family::Event), files!($lang, "events")),
                (Some(Family::Event), files!($lang, "nature")),
                (None, files!($lang, "groups")),
            ],
        }
    };
    ($lang:literal, $name:literal) => {
        include_str!(concat!("../knowledge/", $lang, "/", $name, ".txt"))
    };
}

pub(crate) fn files(lang: Lang) -> Files {
    match lang {
        Lang::Fr => files!("fr"),
        Lang::En => files!("en"),
    }
}

/// What a term is to its concept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Relation {
    Same,
    Sort,
    Implies,
    Near,
}

impl Relation {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "same" => Self::Same,
            "sorts" => Self::Sort,
            "implied" => Self::Implies,
            "near" => Self::Near,
            _ => return None,
        })
    }

    pub fn grade(self) -> Grade {
        match self {
            Self::Same | Self::Sort => Grade::Sure,
            Self::Implies => Grade::Likely,
            Self::Near => Grade::Near,
        }
    }
}

pub(crate) fn lines(file: &str) -> impl Iterator<Item = &str> {
    let lines = file.lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The items of "sommeil, sieste; v dormir; adj endormi", each with the part of speech that is marked.
pub(crate) fn items(list: &str) -> impl Iterator<Item = (Option<Part>, &str)> {
    list.split(';').flat_map(|run| {
        let run = run.trim();
        let (part, run) = match run.split_once(' ') {
            Some(("n", rest)) => (Some(Part::Noun), rest),
            Some(("v", rest)) => (Some(Part::Verb), rest),
            Some(("adj", rest)) => (Some(Part::Adjective), rest),
            _ => (None, run),
        };
        let items = run.split(',').map(str::trim);
        items
            .filter(|item| !item.is_empty())
            .map(move |item| (part, item))
    })
}
