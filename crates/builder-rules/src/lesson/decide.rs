use rand::Rng;
use rand::seq::SliceRandom;

use super::{Action, Asker, Event, Lesson, LessonStep, Place};
use crate::{Refusal, Step};

impl Lesson {
    pub fn decide(
        &self,
        asker: Asker,
        step: Step,
        action: Action,
        rng: &mut impl Rng,
    ) -> Result<Vec<Event>, Refusal> {
        if step != self.step {
            return Err(Refusal::TooLate);
        }
        let event = self.check(asker, action)?;
        let mut choices = |question: usize| {
            Event::Shuffled(shuffled(self.outline.questions[question].choices, rng))
        };
        let next = match event {
            Event::Went(Place::Step(LessonStep::Questions)) => Some(choices(0)),
            Event::Asked(question) => Some(choices(question)),
            Event::Went(Place::Step(LessonStep::Order)) => {
                Some(Event::Shuffled(out_of_order(self.outline.pictures, rng)))
            }
            Event::Finished(_) => Some(Event::Went(Place::Path)),
            _ => None,
        };
        Ok([event].into_iter().chain(next).collect())
    }

    /// The one gate for actions, which offers go through too.
    pub(super) fn check(&self, asker: Asker, action: Action) -> Result<Event, Refusal> {
        let (work, outline) = (&self.work, &self.outline);
        let is_at = |step| self.place == Place::Step(step);
        let (fits, event) = match action {
            Action::Pick { choice } => return self.pick(asker, choice),
            Action::Go { place } => (self.may_go(place, asker), Event::Went(place)),
            Action::Meet { word } => (
                is_at(LessonStep::Words) && word < outline.words && !work.met.contains(&word),
                Event::Met(word),
            ),
            Action::TurnTo { page } => (
                is_at(LessonStep::Listen) && page < outline.pages && page != work.at,
                Event::Turned(page),
            ),
            Action::Narrate { on } => (
                is_at(LessonStep::Listen) && on != self.narrated,
                Event::Narrated(on),
            ),
            Action::NextQuestion => (
                is_at(LessonStep::Questions)
                    && work.found > 0
                    && work.at + 1 < outline.questions.len(),
                Event::Asked(work.at + 1),
            ),
            Action::Pass => (
                self.wanted().is_some() && asker.seats.len() > 1,
                Event::Passed,
            ),
            Action::Finish => match self.place {
                Place::Step(step) => (self.is_through(step), Event::Finished(step)),
                _ => return Err(Refusal::NotNow),
            },
            Action::Fade { fading } => (
                self.steps.contains(&LessonStep::Retell) && fading != self.fading,
                Event::Faded(fading),
            ),
        };
        let may = match action {
            Action::Meet { .. } => asker.leads || !asker.by.seats.is_empty(),
            Action::Narrate { .. } | Action::Pass | Action::Fade { .. } => asker.by.adult,
            _ => asker.leads,
        };
        match (may, fits) {
            (false, _) => Err(Refusal::AdultOnly),
            (_, false) => Err(Refusal::NotNow),
            _ => Ok(event),
        }
    }

    fn may_go(&self, place: Place, asker: Asker) -> bool {
        place != self.place
            && match place {
                Place::Lobby => true,
                Place::Path => !asker.seats.is_empty(),
                Place::Step(step) => {
                    !asker.seats.is_empty()
                        && self.steps.contains(&step)
                        && self.outline.allows(step)
                }
            }
    }

    fn pick(&self, asker: Asker, choice: usize) -> Result<Event, Refusal> {
        let work = &self.work;
        asker
            .by
            .must_play(self.turn(asker.seats).ok_or(Refusal::NotNow)?)?;
        // The pictures that are laid are the first ones of the story.
        let is_left = work
            .shuffled
            .get(choice)
            .is_some_and(|&one| one >= work.found);
        match is_left && !work.missed.contains(&choice) {
            true if self.wanted() == Some(choice) => Ok(Event::Found),
            true => Ok(Event::Missed(choice)),
            false => Err(Refusal::NotNow),
        }
    }
}

fn shuffled(count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut order = Vec::from_iter(0..count);
    order.shuffle(rng);
    order
}

fn out_of_order(count: usize, rng: &mut impl Rng) -> Vec<usize> {
    let mut order = shuffled(count, rng);
    if order.is_sorted() {
        order.reverse();
    }
    order
}
