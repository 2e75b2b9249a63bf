//! A model story (B22), ours or an adult's own. Tables and shelves store it: add defaulted fields only.

use crate::StoryPart;
use crate::limits::model as most;
use language::Lang;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A story that is told to a child, in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ModelStory {
    pub id: String,
    /// The built-in deck that it goes with. An adult's own has none.
    pub theme: Option<String>,
    /// From 1, a few short sentences, to 3, with causes and thoughts.
    pub level: u8,
    pub lang: Lang,
    pub title: String,
    /// In the order of telling, each at most once. Ours have all nine.
    pub parts: Vec<ModelPart>,
    /// The words to learn.
    pub words: Vec<Pictured>,
    pub questions: Vec<ModelQuestion>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ModelPart {
    pub part: StoryPart,
    pub text: String,
    /// As on a card of La Fabrique.
    pub picture: Option<String>,
}

/// A word to learn, or an answer to point at.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Pictured {
    pub label: String,
    /// As on a card of La Fabrique.
    pub picture: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct ModelQuestion {
    pub kind: QuestionKind,
    pub text: String,
    pub choices: Vec<Pictured>,
    /// The place of the right one among the choices.
    pub answer: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum QuestionKind {
    Fact,
    Cause,
    Feeling,
}

/// What is missing from a model story, or past its [limit](crate::limits::model).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum ModelFault {
    #[error("its id or its theme is too long")]
    Name,
    #[error("its title is empty or too long")]
    Title,
    #[error("its level is not 1, 2 or 3")]
    Level,
    #[error("it has no part, or one is there twice, empty or too long")]
    Parts,
    #[error("it has too many words, or one is empty or too long")]
    Words,
    #[error("it has too many questions, or one lacks its text, its choices or its answer")]
    Questions,
}

impl ModelStory {
    /// The same story with its texts trimmed, if it is whole and within the limits.
    pub fn checked(mut self) -> Result<Self, ModelFault> {
        let require = |holds: bool, fault| holds.then_some(()).ok_or(fault);
        require(
            self.id.len() <= most::NAME && is_short(&self.theme),
            ModelFault::Name,
        )?;
        require(fits(&mut self.title, most::TITLE), ModelFault::Title)?;
        require((1..=3).contains(&self.level), ModelFault::Level)?;
        require(self.parts_fit(), ModelFault::Parts)?;
        require(
            self.words.len() <= most::WORDS && self.words.iter_mut().all(Pictured::fits),
            ModelFault::Words,
        )?;
        require(
            self.questions.len() <= most::QUESTIONS
                && self.questions.iter_mut().all(ModelQuestion::fits),
            ModelFault::Questions,
        )?;
        Ok(self)
    }

    /// Every picture that it shows, some more than once.
    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        let parts = self.parts.iter().map(|part| &part.picture);
        let others = self.pictured().map(|pictured| &pictured.picture);
        parts.chain(others).filter_map(Option::as_deref)
    }

    /// Its words, then the choices of its questions.
    pub fn pictured(&self) -> impl Iterator<Item = &Pictured> {
        let choices = self.questions.iter().flat_map(|question| &question.choices);
        self.words.iter().chain(choices)
    }

    fn parts_fit(&mut self) -> bool {
        let times = |part| self.parts.iter().filter(|told| told.part == part).count();
        !self.parts.is_empty()
            && StoryPart::ALL.into_iter().all(|part| times(part) <= 1)
            && (self.parts.iter_mut())
                .all(|part| fits(&mut part.text, most::PART) && is_short(&part.picture))
    }
}

impl Pictured {
    fn fits(&mut self) -> bool {
        fits(&mut self.label, most::LABEL) && is_short(&self.picture)
    }
}

impl ModelQuestion {
    fn fits(&mut self) -> bool {
        fits(&mut self.text, most::QUESTION)
            && (2..=most::CHOICES).contains(&self.choices.len())
            && self.answer < self.choices.len()
            && self.choices.iter_mut().all(Pictured::fits)
    }
}

/// Trims it too.
fn fits(text: &mut String, longest: usize) -> bool {
    *text = text.trim().to_owned();
    (1..=longest).contains(&text.chars().count())
}

fn is_short(name: &Option<String>) -> bool {
    name.as_ref().is_none_or(|name| name.len() <= most::NAME)
}
