use builder_rules::{Action, Input, Phase, Picture, Step, lesson};
use room::{Actor, Context, DeviceId, Event, Refusal, RoomCommand, RoomEvent};
use rules::Seat;
use serde::Deserialize;
use story::{BadInput, require};
use ts_rs::TS;

use super::Builder;
use crate::children::ask_room;
use crate::event::{BuilderEvent, Events, Standing};
use crate::lesson::retell_board;
use crate::splice::Splice;
use crate::{Error, Pointing, Settings, Teaching, pointing};

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BuilderCommand {
    /// Asks the adult to let this device in.
    Knock,
    Admit {
        device: DeviceId,
        seats: Vec<Seat>,
        shared: bool,
    },
    Dismiss {
        device: DeviceId,
    },
    HandOver {
        device: DeviceId,
    },
    /// In the middle of a game too.
    AddChild {
        name: String,
        animal: Option<String>,
    },
    ChooseAnimal {
        seat: Seat,
        animal: String,
    },
    /// At any time. With `None`, this child speaks.
    SetPointing {
        seat: Seat,
        pointing: Option<Pointing>,
    },
    /// Prompts and the die change at once, and the rest from the next game on.
    SetSettings {
        settings: Settings,
    },
    /// Deals a first game, or the next.
    Start,
    Abandon,
    /// Once the boards are full, takes every screen to the first story.
    BeginStories {
        game: u32,
    },
    /// Says which of a class's tables this is.
    SetGroup {
        group: u8,
    },
    /// One of the view's offers, with the number of the game and the step that it was offered in.
    Act {
        game: u32,
        step: Step,
        action: Action,
    },
    /// Sets the table's lesson, in place of any other.
    Teach {
        teaching: Box<Teaching>,
    },
    /// One of the lesson's offers, with the step that it was offered in.
    Learn {
        step: Step,
        action: lesson::Action,
    },
    /// Deals everyone the cards of the model that was just told from this seat's board.
    Retell {
        seat: Seat,
    },
    /// In any game that the table has had.
    Write {
        game: u32,
        seat: Seat,
        revision: u32,
        splice: Splice,
    },
}

impl Builder {
    pub(super) async fn obey(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: BuilderCommand,
    ) -> Result<Events, Error> {
        use BuilderCommand::*;
        let (room, door, device) = (context.room, &self.door, Some(actor.device));
        match command {
            Knock => {}
            Act { .. } | Write { .. } | BeginStories { .. } | Learn { .. } => {
                require(door.has_admitted(room, device), Refusal::NotSeated)?
            }
            Teach { .. } => actor.require_host()?,
            AddChild { .. } | ChooseAnimal { .. } | Start | Retell { .. } => {
                require(door.leads(room, device), Refusal::NotHost)?
            }
            Admit { .. }
            | Dismiss { .. }
            | HandOver { .. }
            | SetPointing { .. }
            | SetSettings { .. }
            | Abandon
            | SetGroup { .. } => actor.require_host()?,
        }
        Ok(match command {
            Knock => door.knock(room, actor.device)?,
            Admit {
                device,
                seats,
                shared,
            } => {
                let standing = if shared {
                    Standing::Shared
                } else {
                    Standing::Admitted
                };
                door.place(room, actor.device, device, standing, &seats)?
            }
            Dismiss { device } => door.place(room, actor.device, device, Standing::Outside, &[])?,
            HandOver { device } => door.hand_over(actor.device, device)?,
            AddChild { name, animal } => self.seat(context, actor, name, animal.as_deref())?,
            ChooseAnimal { seat, animal } => self.children.choose_animal(room, seat, animal)?,
            SetPointing { seat, pointing } => {
                room.sitter(seat)?;
                pointing.map_or(Ok(()), Pointing::check)?;
                vec![BuilderEvent::PointingSet { seat, pointing }.into()]
            }
            SetSettings { settings } => {
                settings.rules.check()?;
                if !self.lobby.has_decks_of(&settings) {
                    self.require_lobby()?;
                }
                vec![
                    self.lobby
                        .set_up(&context.services.packs, settings)
                        .await?
                        .into(),
                ]
            }
            Start => {
                let lang = self.lobby.settings.lang.filter(|&lang| lang != room.lang);
                let begun = match self.course.as_ref().filter(|course| course.is_in_lobby()) {
                    Some(course) => course.begin(&self.lobby, room)?,
                    None => {
                        self.require_lobby()?;
                        self.lobby.deal(context, self.round.as_ref()).await?
                    }
                };
                let lang = lang.map(|lang| Event::Room(RoomEvent::LanguageSet { lang }));
                lang.into_iter().chain([begun.into()]).collect()
            }
            Teach { teaching } => {
                self.require_lobby()?;
                let teaching = Box::new(teaching.checked()?);
                vec![BuilderEvent::Taught { teaching }.into()]
            }
            Learn { step, action } => {
                let course = self.course.as_ref().ok_or(Refusal::NoGame)?;
                let by = door.player(room, device);
                let around = self.around(&by, door.leads(room, device));
                let events = course.decide(context, around, step, action).await?;
                events.into_iter().map(Into::into).collect()
            }
            Retell { seat } => {
                self.require_lobby()?;
                vec![retell_board(context, &self.lobby, self.round.as_ref(), seat)?.into()]
            }
            BeginStories { game } => {
                let round = self.round.as_ref().ok_or(Refusal::NoGame)?;
                let is_due = match *round.game.phase() {
                    Phase::Tell { seat } if game == self.stories.games() => {
                        require(door.player(room, device).plays(seat), Refusal::NotYourSeat)?;
                        !round.stories_begun
                    }
                    _ => false,
                };
                Vec::from_iter(is_due.then_some(BuilderEvent::StoriesBegun.into()))
            }
            SetGroup { group } => vec![BuilderEvent::Numbered { group }.into()],
            Abandon => {
                self.round.as_ref().ok_or(Refusal::NoGame)?;
                vec![BuilderEvent::Abandoned.into()]
            }
            Act { game, step, action } => {
                require(
                    game == self.stories.games(),
                    builder_rules::Refusal::TooLate,
                )?;
                let round = self.round.as_ref().ok_or(Refusal::NoGame)?;
                let (by, action) = (door.player(room, device), checked(action)?);
                let events = round
                    .game
                    .decide(Input { by, step, action }, context.dice)?;
                events
                    .into_iter()
                    .map(|event| BuilderEvent::Game(event).into())
                    .collect()
            }
            Write {
                game,
                seat,
                revision,
                splice,
            } => {
                door.require_writer(room, device, seat)?;
                let library = &*context.services.library;
                vec![
                    self.stories
                        .write(library, (game, seat), revision, splice)
                        .await?
                        .into(),
                ]
            }
        })
    }

    /// Seats and the adult's role do not move by the room's commands here, but through the door.
    pub(super) fn obey_for_room(
        &self,
        Context { room, .. }: Context<'_>,
        actor: Actor,
        command: RoomCommand,
    ) -> Result<Events, Error> {
        require(self.door.leads(room, Some(actor.device)), Refusal::NotHost)?;
        match command {
            RoomCommand::Sit { name } => {
                self.require_lobby()?;
                return self.children.add(room, actor, name, None);
            }
            RoomCommand::Rename { seat, .. } => {
                require(self.children.followed(seat).is_none(), Error::SeatFollowed)?
            }
            RoomCommand::Leave { .. } | RoomCommand::Order { .. } => self.require_lobby()?,
            RoomCommand::Lock { .. } => actor.require_host()?,
            RoomCommand::SetLanguage { .. } => {
                actor.require_host()?;
                // Even a finished game's stories are dictated in the room's language.
                require(self.round.is_none(), Refusal::GameRunning)?;
            }
            _ => return Err(BadInput::malformed("La Fabrique has no such room command").into()),
        }
        Ok(ask_room(room, actor, command)?)
    }
}

fn checked(action: Action) -> Result<Action, BadInput> {
    match action {
        Action::NameFeeling { words } => Ok(Action::NameFeeling {
            words: language::tidy_line(&words),
        }),
        Action::Point {
            picture: Picture::Word(id),
        } if pointing::word(&id).is_none() => Err(BadInput::malformed("there is no such word")),
        other => Ok(other),
    }
}
