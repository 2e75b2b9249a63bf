use rules::{Fading, Seat};

use super::{Event, LessonStep, Outline, Place};
use crate::Step;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub(super) outline: Outline,
    pub(super) steps: Vec<LessonStep>,
    pub(super) step: Step,
    pub(super) place: Place,
    pub(super) done: Vec<LessonStep>,
    pub(super) fading: Fading,
    pub(super) narrated: bool,
    /// How many turns have been taken. It runs on from one exercise to the next.
    turns: usize,
    pub(super) work: Work,
}

/// How far the exercise in hand has got.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Work {
    pub met: Vec<usize>,
    /// The page or the question.
    pub at: usize,
    pub shuffled: Vec<usize>,
    /// Pictures laid, or 1 once the question is answered.
    pub found: usize,
    /// The wrong choices since the last right one.
    pub missed: Vec<usize>,
}

impl Lesson {
    pub fn new(steps: &[LessonStep], fading: Fading, outline: Outline) -> Self {
        Self {
            outline,
            steps: steps.to_vec(),
            step: Step::default(),
            place: Place::Lobby,
            done: Vec::new(),
            fading,
            narrated: true,
            turns: 0,
            work: Work::default(),
        }
    }

    pub fn place(&self) -> Place {
        self.place
    }

    pub fn fading(&self) -> Fading {
        self.fading
    }

    /// The adult may choose another number of parts in the lobby.
    pub fn reshape(&mut self, outline: Outline) {
        if outline != self.outline && self.place == Place::Step(LessonStep::Order) {
            self.apply(&Event::Went(Place::Path));
        }
        self.outline = outline;
    }

    pub fn apply(&mut self, event: &Event) {
        // A step that was gone through is ticked, however it is left.
        if let (Event::Went(_), Place::Step(step)) = (event, self.place)
            && self.is_through(step)
        {
            self.apply(&Event::Finished(step));
        }
        let work = &mut self.work;
        match *event {
            Event::Went(place) => (self.place, *work) = (place, Work::default()),
            Event::Shuffled(ref order) => work.shuffled.clone_from(order),
            Event::Met(word) => work.met.push(word),
            Event::Turned(page) => work.at = page,
            Event::Narrated(on) => self.narrated = on,
            Event::Missed(choice) => work.missed.push(choice),
            Event::Found => {
                work.found += 1;
                work.missed.clear();
                self.turns += 1;
            }
            Event::Asked(at) => (work.at, work.found) = (at, 0),
            Event::Passed => self.turns += 1,
            Event::Finished(step) if self.done.contains(&step) => {}
            Event::Finished(step) => self.done.push(step),
            Event::Faded(fading) => self.fading = fading,
        }
        if event.asks_anew() {
            self.step.0 += 1;
        }
    }

    /// The place on the screen of what is looked for, until it is found.
    pub(super) fn wanted(&self) -> Option<usize> {
        let Work { at, found, .. } = self.work;
        let wanted = match self.place {
            Place::Step(LessonStep::Order) => found,
            Place::Step(LessonStep::Questions) if found == 0 => {
                self.outline.questions.get(at)?.answer
            }
            _ => return None,
        };
        self.work.shuffled.iter().position(|&one| one == wanted)
    }

    pub(super) fn turn(&self, seats: &[Seat]) -> Option<Seat> {
        self.wanted()?;
        Some(seats[self.turns.checked_rem(seats.len())?])
    }

    /// Whether the exercise in hand has been gone through.
    pub(super) fn is_through(&self, step: LessonStep) -> bool {
        let (work, outline) = (&self.work, &self.outline);
        match step {
            LessonStep::Words => work.met.len() == outline.words,
            LessonStep::Listen => work.at + 1 == outline.pages,
            LessonStep::Order => work.found == outline.pictures,
            LessonStep::Questions => work.found > 0 && work.at + 1 == outline.questions.len(),
            LessonStep::Retell | LessonStep::Invent => false,
        }
    }
}

impl Event {
    /// Whether a tap that was meant for the screen before it now comes too late.
    fn asks_anew(&self) -> bool {
        matches!(
            self,
            Self::Went(_) | Self::Turned(_) | Self::Found | Self::Asked(_) | Self::Passed
        )
    }
}
