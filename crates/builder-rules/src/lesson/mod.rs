//! The steps of a lesson, in any order and all optional. Two of them are games, which the table
//! deals. The others are played here, knowing only the shape of the model.

mod decide;
mod state;
mod view;

use rules::{Fading, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::state::Lesson;
pub use self::view::{Exercise, View};
use crate::Actor;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LessonStep {
    Words,
    Listen,
    Order,
    Questions,
    Retell,
    Invent,
}

impl LessonStep {
    pub const ALL: [Self; 6] = [
        Self::Words,
        Self::Listen,
        Self::Order,
        Self::Questions,
        Self::Retell,
        Self::Invent,
    ];

    pub fn is_game(self) -> bool {
        matches!(self, Self::Retell | Self::Invent)
    }
}

/// What the table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "LessonPlace")]
pub enum Place {
    /// The children are being seated.
    Lobby,
    /// All the steps, to choose one.
    Path,
    #[serde(untagged)]
    Step(LessonStep),
}

/// All that the rules know of a model. A lesson with none has the default one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub words: usize,
    pub pages: usize,
    /// How many of its pictures are put in order.
    pub pictures: usize,
    pub questions: Vec<Question>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    pub choices: usize,
    pub answer: usize,
}

impl Outline {
    pub fn allows(&self, step: LessonStep) -> bool {
        match step {
            LessonStep::Words => self.words > 0,
            LessonStep::Listen | LessonStep::Retell => self.pages > 0,
            LessonStep::Order => self.pictures > 1,
            LessonStep::Questions => !self.questions.is_empty(),
            LessonStep::Invent => true,
        }
    }
}

/// A device, and the table that it is at.
#[derive(Clone, Copy, Debug)]
pub struct Asker<'a> {
    pub by: &'a Actor,
    /// The adult's device, or one that the children share.
    pub leads: bool,
    /// Clockwise, from the youngest.
    pub seats: &'a [Seat],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "LessonAction")]
pub enum Action {
    /// An exercise begins afresh each time.
    Go {
        place: Place,
    },
    Meet {
        word: usize,
    },
    TurnTo {
        page: usize,
    },
    /// Off, the adult reads the model aloud.
    Narrate {
        on: bool,
    },
    /// Points at the picture that comes next, or at an answer, by its place on the screen.
    Pick {
        choice: usize,
    },
    NextQuestion,
    /// The adult gives the turn to the next child.
    Pass,
    /// Ticks a step that was gone through, and returns to the path.
    Finish,
    /// For the retellings to come.
    Fade {
        fading: Fading,
    },
}

/// Stored. None names a seat, so an erasure has nothing to take out of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Went(Place),
    /// The order on the screen of the pictures, or of a question's choices.
    Shuffled(Vec<usize>),
    Met(usize),
    Turned(usize),
    Narrated(bool),
    Missed(usize),
    Found,
    Asked(usize),
    Passed,
    Finished(LessonStep),
    Faded(Fading),
}
