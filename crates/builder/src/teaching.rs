//! What an adult chooses to teach. Tables and saved lessons store it: add defaulted fields only.

use builder_rules::Parts;
use builder_rules::lesson::{LessonStep, Outline, Question};
use decks::{ModelPart, ModelStory, StoryPart};
use rules::{Fading, Part};
use serde::{Deserialize, Serialize};
use story::require;
use ts_rs::TS;

use crate::Error;

/// With no step, there is no lesson: only a game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Teaching {
    /// In the order in which they are proposed.
    pub steps: Vec<LessonStep>,
    /// For the retellings, until the adult chooses another.
    pub fading: Fading,
    /// By value, so that editing a model cannot change a stored lesson.
    pub model: Option<ModelStory>,
}

impl Teaching {
    /// Each step once, and none that the model has nothing for.
    pub fn checked(mut self) -> Result<Self, Error> {
        let model = self.model.map(ModelStory::checked).transpose();
        self.model = model.map_err(|fault| Error::BadModel { fault })?;
        let outline = self.outline(Parts::default());
        for step in std::mem::take(&mut self.steps) {
            require(outline.allows(step), Error::EmptyStep { step })?;
            if !self.steps.contains(&step) {
                self.steps.push(step);
            }
        }
        Ok(self)
    }

    pub(crate) fn outline(&self, parts: Parts) -> Outline {
        let Some(model) = &self.model else {
            return Outline::default();
        };
        let questions = model.questions.iter().map(|question| Question {
            choices: question.choices.len(),
            answer: question.answer,
        });
        Outline {
            words: model.words.len(),
            pages: model.parts.len(),
            pictures: on_board(model, parts).len(),
            questions: questions.collect(),
        }
    }
}

/// The parts of a model that are ordered and retold. An adult's own may have too few of a board's.
pub(crate) fn on_board(model: &ModelStory, parts: Parts) -> Vec<&ModelPart> {
    let all = model.parts.iter();
    let chosen = Vec::from_iter(all.clone().filter(|page| parts.has(part_of(page))));
    if chosen.len() > 1 {
        chosen
    } else {
        all.collect()
    }
}

/// A model's outcome is how its problem is solved, which every board has.
pub(crate) fn part_of(page: &ModelPart) -> Part {
    match page.part {
        StoryPart::Time => Part::Time,
        StoryPart::Place => Part::Place,
        StoryPart::Character => Part::Character,
        StoryPart::Problem => Part::Problem,
        StoryPart::Reaction => Part::Reaction,
        StoryPart::Goal => Part::Goal,
        StoryPart::Attempt => Part::Attempt,
        StoryPart::Outcome => Part::Solution,
        StoryPart::Feeling => Part::Feeling,
    }
}
