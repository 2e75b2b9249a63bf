//! A lesson at a table: its model, the step in hand, and the games that two of its steps are.

mod retelling;
mod view;

use builder_rules::lesson::{Action, Asker, Event, Lesson, LessonStep, Place};
use builder_rules::{Actor, Parts, Step};
use room::{Context, Refusal, Room};
use rules::Seat;
use story::require;

pub(crate) use self::retelling::retell_board;
pub(crate) use self::view::Shown;
use crate::Error;
use crate::event::BuilderEvent;
use crate::lobby::Lobby;
use crate::round::Round;
use crate::teaching::Teaching;

#[derive(Debug)]
pub(crate) struct Course {
    teaching: Teaching,
    lesson: Lesson,
}

/// A device, and the rest of its table.
pub(crate) struct Around<'a> {
    pub by: &'a Actor,
    pub leads: bool,
    pub lobby: &'a Lobby,
    pub round: Option<&'a Round>,
}

impl Around<'_> {
    /// Clockwise, from the youngest.
    fn seats(&self, room: &Room) -> Vec<Seat> {
        let mut setup = self.lobby.settings.setup(room);
        let first = setup.seats.iter().position(|&seat| seat == setup.first);
        setup.seats.rotate_left(first.unwrap_or(0));
        setup.seats
    }

    fn asker<'a>(&'a self, seats: &'a [Seat]) -> Asker<'a> {
        let Self { by, leads, .. } = *self;
        Asker { by, leads, seats }
    }

    /// The step whose game is under way.
    fn running(&self) -> Option<LessonStep> {
        self.round
            .filter(|round| !round.game.is_over())
            .map(step_of)
    }

    /// One game must end, or be stopped, before the other is dealt or the lobby opens.
    fn is_barred(&self, action: Action) -> bool {
        match (action, self.running()) {
            (Action::Go { place }, Some(running)) => match place {
                Place::Lobby => true,
                Place::Path => false,
                Place::Step(step) => step.is_game() && step != running,
            },
            _ => false,
        }
    }
}

impl Course {
    pub fn teaching(&self) -> &Teaching {
        &self.teaching
    }

    pub fn new(teaching: &Teaching, parts: Parts) -> Option<Self> {
        (!teaching.steps.is_empty()).then(|| Self {
            lesson: Lesson::new(&teaching.steps, teaching.fading, teaching.outline(parts)),
            teaching: teaching.clone(),
        })
    }

    pub fn is_in_lobby(&self) -> bool {
        self.lesson.place() == Place::Lobby
    }

    /// What the lobby's start button does. A deck that is too small is better refused there.
    pub fn begin(&self, lobby: &Lobby, room: &Room) -> Result<BuilderEvent, Error> {
        let (setup, cards) = (lobby.settings.setup(room), lobby.cards());
        match cards.is_empty() {
            true => setup.check_seats()?,
            false => setup.check(&cards)?,
        }
        Ok(BuilderEvent::Lesson(Event::Went(Place::Path)))
    }

    pub async fn decide(
        &self,
        context: Context<'_>,
        around: Around<'_>,
        step: Step,
        action: Action,
    ) -> Result<Vec<BuilderEvent>, Error> {
        let seats = around.seats(context.room);
        let events = (self.lesson).decide(around.asker(&seats), step, action, context.dice)?;
        require(!around.is_barred(action), Refusal::GameRunning)?;
        let to_deal = match action {
            Action::Go {
                place: Place::Step(step),
            } if around.running().is_none() => Some(step),
            _ => None,
        };
        Ok(match (to_deal, &self.teaching.model) {
            (Some(LessonStep::Retell), Some(model)) => {
                let fading = self.lesson.fading();
                vec![retelling::retell_model(context, around.lobby, model, fading).await?]
            }
            (Some(LessonStep::Invent), _) => vec![around.lobby.deal(context, around.round).await?],
            _ => events.into_iter().map(BuilderEvent::Lesson).collect(),
        })
    }

    /// After the rest of the table has applied it.
    pub fn apply(&mut self, event: &BuilderEvent, round: Option<&Round>) {
        let lesson = &mut self.lesson;
        match (event, round) {
            (BuilderEvent::Lesson(event), _) => lesson.apply(event),
            (BuilderEvent::SetUp { settings, .. }, _) => {
                lesson.reshape(self.teaching.outline(settings.rules.parts));
            }
            (BuilderEvent::Dealt { .. }, Some(round)) => {
                lesson.apply(&Event::Went(Place::Step(step_of(round))));
            }
            (BuilderEvent::Game(_), Some(round)) if round.game.is_over() => {
                lesson.apply(&Event::Finished(step_of(round)));
            }
            (BuilderEvent::Abandoned, _) => {
                if matches!(lesson.place(), Place::Step(step) if step.is_game()) {
                    lesson.apply(&Event::Went(Place::Path));
                }
            }
            _ => {}
        }
    }
}

fn step_of(round: &Round) -> LessonStep {
    match round.game.is_retelling() {
        true => LessonStep::Retell,
        false => LessonStep::Invent,
    }
}
