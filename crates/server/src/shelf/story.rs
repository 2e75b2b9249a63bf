//! A storybook. It holds its own copy of each card, so nothing that befalls a deck or a table changes it.

use decks::{Card, Deck, GameKind, Kind, limits};
use language::{Lang, fold, length, tidy_line, tidy_prose};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{ShelfRefusal, is_id};
use crate::app::date;
use crate::problem::{Problem, require};
use crate::text::Field;

const MAX_CHARACTERS: usize = language::LONGEST_STORY;
const MAX_PASSAGES: usize = 5_000;
pub(super) const MAX_CHAPTERS: usize = 100;
/// A name of the longest, told apart from its namesakes.
const MAX_NAME: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Story {
    pub title: String,
    pub game: GameKind,
    pub lang: Lang,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub date: i64,
    /// One for a tale, and one for each child in La Fabrique.
    pub chapters: Vec<Chapter>,
    /// Once its text was changed on the shelf, it no longer follows the table's.
    pub corrected: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Chapter {
    pub title: String,
    pub tellers: Vec<String>,
    pub passages: Vec<Passage>,
    /// The ending that won, or the hero's feeling.
    pub ending: Option<Card>,
    /// Its id in a follow-up, by which it is found when it is deleted there. It opens nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filed: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub(crate) struct Passage {
    pub teller: String,
    pub cards: Vec<Card>,
    /// Empty where it was only spoken.
    pub text: String,
}

impl Chapter {
    /// It is named after its first character and its first item.
    pub fn new(
        lang: Lang,
        tellers: Vec<String>,
        passages: Vec<Passage>,
        ending: Option<Card>,
    ) -> Self {
        let first = |kinds: &[Kind]| {
            let mut cards = passages.iter().flat_map(|passage| &passage.cards);
            let card = cards.find(|card| kinds.contains(&card.kind))?;
            Some(card.label.get(lang).clone())
        };
        let (and, untitled) = match lang {
            Lang::Fr => ("et", "Il était une fois"),
            Lang::En => ("and", "Once upon a time"),
        };
        let hero = first(&[Kind::Character]);
        let both = hero
            .as_ref()
            .zip(first(&[Kind::Item]))
            .map(|(hero, item)| format!("{hero} {and} {}", mid_sentence(&item)));
        let title = both.filter(|title| length(title) <= limits::LABEL).or(hero);
        Self {
            title: title.unwrap_or_else(|| untitled.into()),
            tellers,
            passages,
            ending,
            filed: None,
        }
    }
}

/// Only an article loses its capital: any other word may be a name.
fn mid_sentence(label: &str) -> String {
    let articles = [
        "un ", "une ", "des ", "du ", "de ", "le ", "la ", "les ", "l'", "a ", "an ", "the ",
    ];
    let (folded, mut label) = (fold(label), label.to_owned());
    if let Some(initial) = label.get_mut(..1)
        && articles.iter().any(|article| folded.starts_with(article))
    {
        initial.make_ascii_lowercase();
    }
    label
}

impl Story {
    pub fn new(game: GameKind, lang: Lang, chapters: Vec<Chapter>) -> Self {
        let title = match (&chapters[..], lang) {
            ([only], _) => only.title.clone(),
            (_, Lang::Fr) => "Nos histoires".into(),
            (_, Lang::En) => "Our stories".into(),
        };
        Self {
            title,
            game,
            lang,
            date: date(),
            chapters,
            corrected: false,
        }
    }

    pub(super) fn cards(&mut self) -> impl Iterator<Item = &mut Card> {
        self.chapters.iter_mut().flat_map(|chapter| {
            let cards = chapter
                .passages
                .iter_mut()
                .flat_map(|passage| &mut passage.cards);
            cards.chain(&mut chapter.ending)
        })
    }

    /// Each once, in order.
    pub(super) fn tellers(&self) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        let all = self.chapters.iter().flat_map(|chapter| &chapter.tellers);
        all.filter(|name| seen.insert(*name)).cloned().collect()
    }

    pub(super) fn words(&self) -> String {
        let texts = self.chapters.iter().flat_map(|chapter| {
            let texts = chapter.passages.iter().map(|passage| passage.text.as_str());
            texts.chain([chapter.title.as_str()])
        });
        texts.collect::<Vec<_>>().join(" ")
    }

    pub(super) fn check(&mut self) -> Result<(), Problem> {
        self.title = Field::Title.read(&self.title)?;
        let max = if self.game == GameKind::Tale {
            1
        } else {
            MAX_CHAPTERS
        };
        require(
            (1..=max).contains(&self.chapters.len()),
            ShelfRefusal::TooManyChapters { max }.into(),
        )?;
        for chapter in &mut self.chapters {
            chapter.title = Field::Title.read(&chapter.title)?;
            chapter.filed.take_if(|id| !is_id(id));
            require(
                chapter.passages.len().max(chapter.tellers.len()) <= MAX_PASSAGES,
                Problem::malformed("too many passages"),
            )?;
            let (mut names, mut characters) = (Vec::from_iter(&mut chapter.tellers), 0);
            for Passage { teller, text, .. } in &mut chapter.passages {
                *text = tidy_prose(text).trim().to_owned();
                characters += length(text);
                names.push(teller);
            }
            require(
                characters <= MAX_CHARACTERS,
                Problem::StoryTooLong {
                    max: MAX_CHARACTERS,
                },
            )?;
            for name in names {
                *name = tidy_line(name);
                require(
                    length(name) <= MAX_NAME,
                    Problem::TooLong {
                        field: Field::Name,
                        max: MAX_NAME,
                    },
                )?;
            }
        }
        let game = self.game;
        let cards = self.cards().map(|card| card.clone()).collect();
        let mut faults = decks::check(&Deck { game, cards });
        faults.retain(|fault| !matches!(fault.cause, decks::Cause::UnknownPicture { .. }));
        require(faults.is_empty(), faults.into())
    }
}
