use rules::{Fading, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Action, Asker, Lesson, LessonStep, Place};
use crate::Step;

/// After this many wrong choices in a row, the right one is shown.
const MISSES_BEFORE_HINT: usize = 2;

/// What one device sees.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LessonView")]
pub struct View {
    pub step: Step,
    pub place: Place,
    pub steps: Vec<LessonStep>,
    pub done: Vec<LessonStep>,
    pub fading: Fading,
    /// Whether the narrator reads the model, or the adult.
    pub narrated: bool,
    pub exercise: Exercise,
    pub offers: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "LessonExercise")]
pub struct Exercise {
    pub met: Vec<usize>,
    /// The page that is read, or the question that is asked.
    pub at: usize,
    /// The pictures to order, as they lie. Empty for a question, since its order would tell.
    pub pictures: Vec<usize>,
    /// How many pictures are laid.
    pub laid: usize,
    /// Who is to point.
    pub turn: Option<Seat>,
    pub missed: Vec<usize>,
    /// The right choice, once it is found or was missed twice.
    pub shown: Option<usize>,
}

impl Lesson {
    pub fn view(&self, asker: Asker) -> View {
        let (work, is_order) = (&self.work, self.place == Place::Step(LessonStep::Order));
        let answer = self
            .question()
            .filter(|_| work.found > 0)
            .and_then(|(at, choices)| {
                let answer = self.outline.questions[at].answer;
                choices.iter().position(|&choice| choice == answer)
            });
        let hint = self
            .wanted()
            .filter(|_| work.missed.len() >= MISSES_BEFORE_HINT);
        View {
            step: self.step,
            place: self.place,
            steps: self.steps.clone(),
            done: self.done.clone(),
            fading: self.fading,
            narrated: self.narrated,
            exercise: Exercise {
                met: work.met.clone(),
                at: work.at,
                pictures: if is_order {
                    work.shuffled.clone()
                } else {
                    Vec::new()
                },
                laid: if is_order { work.found } else { 0 },
                turn: self.turn(asker.seats),
                missed: work.missed.clone(),
                shown: answer.or(hint),
            },
            offers: self.offers(asker),
        }
    }

    /// The one that is asked, and the order in which its choices are shown.
    pub fn question(&self) -> Option<(usize, &[usize])> {
        (self.place == Place::Step(LessonStep::Questions))
            .then_some((self.work.at, &self.work.shuffled))
    }

    fn offers(&self, asker: Asker) -> Vec<Action> {
        let on = !self.narrated;
        let mut offers = vec![
            Action::Narrate { on },
            Action::NextQuestion,
            Action::Pass,
            Action::Finish,
        ];
        let places = [Place::Lobby, Place::Path].into_iter();
        let places = places.chain(LessonStep::ALL.map(Place::Step));
        offers.extend(places.map(|place| Action::Go { place }));
        offers.extend((0..self.outline.words).map(|word| Action::Meet { word }));
        offers.extend((0..self.outline.pages).map(|page| Action::TurnTo { page }));
        offers.extend((0..self.work.shuffled.len()).map(|choice| Action::Pick { choice }));
        offers.extend(Fading::ALL.map(|fading| Action::Fade { fading }));
        offers.retain(|&action| self.check(asker, action).is_ok());
        offers
    }
}
