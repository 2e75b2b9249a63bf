//! The steps of a lesson.

use builder_rules::lesson::LessonStep::{self, Invent, Listen, Order, Questions, Retell, Words};
use builder_rules::lesson::{
    Action, Asker, Event, Exercise, Lesson, Outline, Place, Question, View,
};
use builder_rules::{Actor, Refusal};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::{Fading, Seat};

use crate::table::{A, B};

const ADULT: &Actor = &Actor::ADULT;

fn outline(answers: [usize; 2]) -> Outline {
    Outline {
        words: 2,
        pages: 4,
        pictures: 3,
        questions: answers.map(|answer| Question { choices: 3, answer }).into(),
    }
}

fn asker(by: &Actor) -> Asker<'_> {
    let (leads, seats) = (by.adult, &[A, B]);
    Asker { by, leads, seats }
}

struct Class {
    lesson: Lesson,
    events: Vec<Event>,
    rng: ChaCha8Rng,
}

impl Class {
    fn new(steps: &[LessonStep], seed: u64) -> Self {
        Self {
            lesson: Lesson::new(steps, Fading::Pictures, outline([0, 2])),
            events: Vec::new(),
            rng: ChaCha8Rng::seed_from_u64(seed),
        }
    }

    fn at(step: LessonStep) -> Self {
        let mut class = Self::new(&LessonStep::ALL, 1);
        class.adult(go(step));
        class
    }

    fn attempt(&mut self, by: &Actor, action: Action) -> Result<(), Refusal> {
        let step = self.view().step;
        for event in self.lesson.decide(asker(by), step, action, &mut self.rng)? {
            self.lesson.apply(&event);
            self.events.push(event);
        }
        Ok(())
    }

    #[track_caller]
    fn adult(&mut self, action: Action) -> &mut Self {
        self.attempt(ADULT, action).unwrap();
        self
    }

    fn view(&self) -> View {
        self.lesson.view(asker(ADULT))
    }

    fn exercise(&self) -> Exercise {
        self.view().exercise
    }

    /// Points at the story's picture of this rank, or at the question's choice of this rank.
    fn pick(&self, rank: usize) -> Action {
        let order = match self.lesson.question() {
            Some((_, choices)) => choices.to_vec(),
            None => self.exercise().pictures,
        };
        let choice = order.iter().position(|&one| one == rank).unwrap();
        Action::Pick { choice }
    }

    #[track_caller]
    fn picks(&mut self, seat: Seat, rank: usize) -> &mut Self {
        self.attempt(&Actor::child(seat), self.pick(rank)).unwrap();
        self
    }
}

fn go(step: LessonStep) -> Action {
    let place = Place::Step(step);
    Action::Go { place }
}

#[test]
fn the_steps_are_taken_in_any_order_and_any_can_be_left() {
    let mut class = Class::new(&[Words, Order, Invent], 1);
    class.adult(go(Invent)).adult(go(Order)).adult(go(Words));
    assert_eq!(class.view().done, []);
    assert_eq!(class.attempt(ADULT, go(Listen)), Err(Refusal::NotNow));
    assert_eq!(
        class.attempt(&Actor::child(A), go(Order)),
        Err(Refusal::AdultOnly)
    );
}

#[test]
fn a_step_is_ticked_once_it_has_been_gone_through() {
    let mut class = Class::at(Words);
    class
        .attempt(&Actor::child(B), Action::Meet { word: 1 })
        .unwrap();
    assert_eq!(class.attempt(ADULT, Action::Finish), Err(Refusal::NotNow));
    class.adult(Action::Meet { word: 0 }).adult(Action::Finish);
    class
        .adult(go(Listen))
        .adult(Action::TurnTo { page: 3 })
        .adult(Action::Go { place: Place::Path });
    assert_eq!(
        (class.view().place, class.view().done),
        (Place::Path, vec![Words, Listen])
    );
}

#[test]
fn children_lay_the_pictures_in_turn_and_a_wrong_one_costs_nothing() {
    let mut class = Class::at(Order);
    let early = class.attempt(&Actor::child(B), class.pick(0));
    assert_eq!(early, Err(Refusal::NotYourTurn { seat: A }));
    let after = class.picks(A, 2).exercise();
    assert_eq!(
        (after.laid, after.turn, after.missed.len()),
        (0, Some(A), 1)
    );
    class.picks(A, 0);
    assert_eq!(class.attempt(ADULT, class.pick(0)), Err(Refusal::NotNow));
    let after = class.picks(B, 1).adult(Action::Pass).picks(B, 2).exercise();
    assert_eq!((after.laid, after.turn), (3, None));
}

#[test]
fn the_pictures_never_come_in_order() {
    for seed in 0..60 {
        let mut class = Class::new(&[Order], seed);
        assert_ne!(class.adult(go(Order)).exercise().pictures, [0, 1, 2]);
    }
}

#[test]
fn the_right_choice_is_shown_after_two_wrong_ones() {
    let mut class = Class::at(Questions);
    assert_eq!(class.picks(A, 1).exercise().shown, None);
    let choice = class.picks(A, 2).exercise().shown.unwrap();
    assert_eq!(Action::Pick { choice }, class.pick(0));
    assert_eq!(
        class.attempt(ADULT, Action::NextQuestion),
        Err(Refusal::NotNow)
    );
    let next = class.picks(A, 0).adult(Action::NextQuestion).exercise();
    assert_eq!(
        (next.at, next.turn, next.shown, next.missed),
        (1, Some(B), None, vec![])
    );
    assert_eq!(
        class.picks(B, 2).adult(Action::Finish).view().done,
        [Questions]
    );
}

#[test]
fn a_question_looks_the_same_whatever_its_answer() {
    let class = Class::at(Questions);
    let mut other = Lesson::new(&LessonStep::ALL, Fading::Pictures, outline([1, 1]));
    class.events.iter().for_each(|event| other.apply(event));
    assert_eq!(other.view(asker(ADULT)), class.view());
}

#[test]
fn a_second_tap_does_not_take_the_next_child_s_turn() {
    let mut class = Class::at(Order);
    let (step, next) = (class.view().step, class.pick(1));
    class.picks(A, 0);
    let late = class
        .lesson
        .decide(asker(ADULT), step, next, &mut class.rng);
    assert_eq!(late, Err(Refusal::TooLate));
}

#[test]
fn in_random_lessons_just_the_offers_are_accepted_and_the_stored_events_replay() {
    let mut class = Class::new(&LessonStep::ALL, 5);
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for _ in 0..4000 {
        let by = Actor {
            adult: rng.random(),
            seats: [A, B].into_iter().filter(|_| rng.random()).collect(),
        };
        let (view, at) = (class.lesson.view(asker(&by)), rng.random_range(0..6));
        let tries = [
            go(LessonStep::ALL[at]),
            Action::Meet { word: at },
            Action::TurnTo { page: at },
            Action::Pick { choice: at },
            Action::Narrate { on: rng.random() },
            Action::Fade {
                fading: Fading::ALL[at % 3],
            },
            Action::NextQuestion,
            Action::Pass,
            Action::Finish,
        ];
        for action in tries {
            let decided = class.lesson.decide(asker(&by), view.step, action, &mut rng);
            assert_eq!(decided.is_ok(), view.offers.contains(&action), "{action:?}");
        }
        let weight = |action: &Action| {
            if matches!(action, Action::Go { .. }) {
                1
            } else {
                12
            }
        };
        let offers = class.view().offers;
        class.adult(*offers.choose_weighted(&mut rng, weight).unwrap());
    }
    let done = class.view().done;
    assert!(
        LessonStep::ALL
            .iter()
            .all(|step| done.contains(step) != [Retell, Invent].contains(step))
    );
    let stored = serde_json::to_string(&class.events).unwrap();
    let mut again = Class::new(&LessonStep::ALL, 0).lesson;
    let events: Vec<Event> = serde_json::from_str(&stored).unwrap();
    events.iter().for_each(|event| again.apply(event));
    assert_eq!(again, class.lesson);
}
