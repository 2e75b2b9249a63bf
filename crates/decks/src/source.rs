use crate::card_file::CardFile;
use crate::{Card, Deck};
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;

type Files = &'static [(&'static str, &'static str)];
static CARD_FILES: Files = include!(concat!(env!("OUT_DIR"), "/card_files.rs"));
static OTHER_FILES: Files = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The files of `decks/`: those in the binary, or those on disk while someone edits them.
pub struct Source {
    files: Vec<(String, String)>,
}

/// A fault in the files of `decks/`, worded for the person who edits them.
#[derive(Debug, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct SourceError {
    place: String,
    cause: String,
}

impl SourceError {
    pub(crate) fn new(place: impl ToString, cause: impl ToString) -> Self {
        Self {
            place: place.to_string(),
            cause: cause.to_string(),
        }
    }
}

impl Source {
    pub fn embedded() -> Self {
        Self::of(&[CARD_FILES, OTHER_FILES].concat())
    }

    /// The cards alone, so that a program which draws none carries no scene.
    pub(crate) fn embedded_cards() -> Self {
        Self::of(CARD_FILES)
    }

    fn of(files: &[(&str, &str)]) -> Self {
        let owned = |&(path, text): &(&str, &str)| (path.to_owned(), text.to_owned());
        Self {
            files: files.iter().map(owned).collect(),
        }
    }

    /// Each file's path from `decks/`, with forward slashes, and its text.
    pub fn new(files: Vec<(String, String)>) -> Self {
        Self { files }
    }

    /// The deck in `NAME/cards.toml`.
    pub fn deck(&self, name: &str) -> Result<Deck, SourceError> {
        self.cards(name, CardFile::into_deck)
    }

    /// The cards of that deck by their `number`, which all but the blanks must have.
    pub fn numbered(&self, name: &str) -> Result<BTreeMap<u8, Card>, SourceError> {
        self.cards(name, CardFile::into_numbered)
    }

    fn cards<T>(
        &self,
        name: &str,
        read: fn(CardFile) -> Result<T, String>,
    ) -> Result<T, SourceError> {
        let path = format!("{name}/cards.toml");
        let (_, file) = self
            .parse::<CardFile>(&path)
            .next()
            .ok_or_else(|| SourceError::new(&path, "there is no such file"))??;
        read(file).map_err(|cause| SourceError::new(&path, cause))
    }

    /// Every file whose path starts with `prefix`, with its path.
    pub(crate) fn parse<'a, T: DeserializeOwned>(
        &'a self,
        prefix: &'a str,
    ) -> impl Iterator<Item = Result<(&'a str, T), SourceError>> {
        let chosen = move |(path, _): &&(String, String)| path.starts_with(prefix);
        self.files.iter().filter(chosen).map(|(path, text)| {
            toml::from_str(text)
                .map(|value| (path.as_str(), value))
                .map_err(|error| SourceError::new(path, error))
        })
    }
}
