//! Reads our own files of sorts. docs/lexicon.md gives their format.

use std::path::Path;
use std::{fs, io};

use crate::format::{Kind, tag};

#[derive(Default)]
pub struct Line {
    pub names: Vec<Name>,
    /// The first names of other lines, or WordNet's senses after an `@`.
    pub parents: Vec<String>,
    pub kinds: u32,
    /// The same thing in WordNet.
    pub anchor: Option<String>,
    /// The names of each sort of it.
    pub members: Vec<Vec<Name>>,
    /// A noun that ends so is probably a sort of it.
    pub endings: Vec<String>,
    /// Its words may be verbs and adjectives too.
    pub any_class: bool,
}

pub struct Name {
    pub word: String,
    pub rare: bool,
    /// A tag, or 0 to leave it to the dictionary.
    pub gender: u16,
}

#[rustfmt::skip]
const KINDS: [Kind; 18] = [
    Kind::Being, Kind::Place, Kind::Thing, Kind::Abstract, Kind::Person, Kind::Animal, Kind::Plant,
    Kind::Food, Kind::Vehicle, Kind::Clothing, Kind::Weapon, Kind::Building, Kind::BodyPart,
    Kind::Substance, Kind::Time, Kind::Group, Kind::Female, Kind::Male,
];

/// The files of nouns in their order, then `doings.txt`.
pub fn read(folder: &Path, nouns: &[&str]) -> io::Result<Vec<Line>> {
    let mut lines = Vec::new();
    for &file in nouns.iter().chain(&["doings.txt"]) {
        let text = fs::read_to_string(folder.join(file))?;
        for line in text.lines() {
            if !line.is_empty() && !line.starts_with('#') {
                lines.push(parse(line, file == "doings.txt")?);
            }
        }
    }
    Ok(lines)
}

fn parse(text: &str, any_class: bool) -> io::Result<Line> {
    let (head, members) = text.split_once(" : ").unwrap_or((text, ""));
    let mut line = Line {
        any_class,
        ..Line::default()
    };
    let mut after_names = false;
    for field in head.split(' ') {
        if let Some(name) = field.strip_prefix('!') {
            let kind = KINDS.iter().find(|kind| format!("{kind:?}") == name);
            line.kinds |= (kind.map(|kind| kind.bit()))
                .ok_or_else(|| io::Error::other(format!("{name} is no kind")))?;
        } else if field == "<" {
            after_names = true;
        } else if field.starts_with('@') && (!after_names || !line.parents.is_empty()) {
            line.anchor = Some(field[1..].replace('_', " "));
        } else if after_names {
            line.parents.push(spelt(field));
        } else {
            line.names = names(field);
        }
    }
    for field in members.split_whitespace() {
        match field.strip_prefix('*') {
            Some(ending) => line.endings.push(ending.to_owned()),
            None => line.members.push(names(field)),
        }
    }
    Ok(line)
}

fn names(field: &str) -> Vec<Name> {
    let name = |text: &str| {
        let bare = text.trim_end_matches('?');
        let (word, gender) = match bare.split_once('/') {
            Some((word, "f")) => (word, tag::FEMININE),
            Some((word, _)) => (word, tag::MASCULINE),
            None => (bare, 0),
        };
        Name {
            word: spelt(word),
            rare: bare != text,
            gender,
        }
    };
    field.split('=').map(name).collect()
}

fn spelt(word: &str) -> String {
    word.replace('_', " ").replace('’', "'")
}
