//! What a device sees of a lesson: as much of the model as the step shows, and never an answer.

use builder_rules::lesson::{LessonStep, Place, View};
use decks::{ModelPart, Pictured, StoryPart};
use language::Lang;
use room::Room;
use rules::Part;
use serde::Serialize;
use ts_rs::TS;

use super::{Around, Course};
use crate::teaching::{on_board, part_of};

#[derive(Debug, Serialize, TS)]
#[ts(rename = "BuilderLesson")]
pub(crate) struct Shown {
    view: View,
    /// The step whose game is under way, on screen or not.
    running: Option<LessonStep>,
    model: Option<Model>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "LessonModel")]
struct Model {
    title: String,
    lang: Lang,
    cover: Option<String>,
    words: Vec<Pictured>,
    /// Those to listen to, or to put in order. In a retelling they are only said, for a child who points.
    pages: Vec<Page>,
    questions: usize,
    question: Option<Question>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "LessonPage")]
struct Page {
    part: Part,
    text: String,
    picture: Option<String>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "LessonQuestion")]
struct Question {
    text: String,
    /// As they lie.
    choices: Vec<Pictured>,
}

impl Course {
    pub fn shown(&self, around: &Around, room: &Room) -> Shown {
        let mut view = self.lesson.view(around.asker(&around.seats(room)));
        view.offers.retain(|&action| !around.is_barred(action));
        Shown {
            view,
            running: around.running(),
            model: self.model(around),
        }
    }

    fn model(&self, around: &Around) -> Option<Model> {
        let (model, place) = (self.teaching.model.as_ref()?, self.lesson.place());
        let pages = match place {
            Place::Step(LessonStep::Listen) => model.parts.iter().collect(),
            Place::Step(LessonStep::Order | LessonStep::Retell) => {
                on_board(model, around.lobby.settings.rules.parts)
            }
            _ => Vec::new(),
        };
        let page = |page: &ModelPart| Page {
            part: part_of(page),
            text: page.text.clone(),
            picture: page.picture.clone(),
        };
        let question = self.lesson.question().map(|(at, order)| {
            let question = &model.questions[at];
            Question {
                text: question.text.clone(),
                choices: order
                    .iter()
                    .map(|&at| question.choices[at].clone())
                    .collect(),
            }
        });
        let hero = (model.parts.iter()).find(|page| page.part == StoryPart::Character);
        Some(Model {
            title: model.title.clone(),
            lang: model.lang,
            cover: (hero.into_iter().chain(&model.parts)).find_map(|page| page.picture.clone()),
            words: match place {
                Place::Step(LessonStep::Words) => model.words.clone(),
                _ => Vec::new(),
            },
            pages: pages.into_iter().map(page).collect(),
            questions: model.questions.len(),
            question,
        })
    }
}
