//! La Fabrique as a [`Game`].

mod command;
mod latecomer;
mod view;

use std::sync::Arc;

use platform::Fault;
use room::{
    Actor, Context, DeviceId, Game, Never, Outcome, Pack, Presence, Refusal, Room, RoomCommand,
    Seating, Sight,
};
use rules::{Millis, Seat};
use serde::{Deserialize, Serialize};
use story::{Change, Reader, Readers, StoryId, require};
use ts_rs::TS;

use self::command::BuilderCommand;
use self::view::BuilderPrivate;
use crate::Error;
use crate::children::Children;
use crate::door::Door;
use crate::eraser::give_up_seat;
use crate::event::{BuilderEvent, Events};
use crate::lesson::{Around, Course};
use crate::lobby::Lobby;
use crate::round::Round;
use crate::stories::Stories;

#[derive(Debug, Default)]
pub struct Builder {
    door: Door,
    children: Children,
    lobby: Lobby,
    course: Option<Course>,
    round: Option<Round>,
    stories: Stories,
    /// Its number in a class.
    group: Option<u8>,
}

/// All of La Fabrique is private.
#[derive(Debug, Serialize, TS)]
#[ts(type = "object")]
pub struct BuilderSetup {}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BuilderSignal {
    /// Asks for a story of any game, to write in it.
    ReadStory { game: u32, seat: Seat },
}

#[derive(Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum BuilderMessage {
    Story {
        game: u32,
        seat: Seat,
        text: String,
        revision: u32,
    },
}

impl Builder {
    /// What it takes to set other tables up like this one.
    pub fn set_up(&self) -> (crate::Settings, Option<crate::Teaching>) {
        let teaching = self.course.as_ref().map(|course| course.teaching().clone());
        (self.lobby.settings.clone(), teaching)
    }

    fn require_lobby(&self) -> Result<(), Refusal> {
        let is_over = self.round.as_ref().is_none_or(|round| round.game.is_over());
        require(is_over, Refusal::GameRunning)
    }

    fn around<'a>(&'a self, by: &'a builder_rules::Actor, leads: bool) -> Around<'a> {
        Around {
            by,
            leads,
            lobby: &self.lobby,
            round: self.round.as_ref(),
        }
    }
}

impl Game for Builder {
    const NAME: &'static str = "builder";
    const SEATING: Seating = Seating::ByHost;

    type Options = ();
    type Command = BuilderCommand;
    type Signal = BuilderSignal;
    type Event = BuilderEvent;
    type Error = Error;
    type Setup = BuilderSetup;
    type Play = Never;
    type Private = BuilderPrivate;
    type Message = BuilderMessage;

    fn new((): ()) -> Self {
        Self::default()
    }

    fn opening(&self) -> BuilderEvent {
        BuilderEvent::SetUp {
            settings: self.lobby.settings.clone(),
            packs: Vec::new(),
        }
    }

    async fn decide(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: BuilderCommand,
    ) -> Result<Events, Error> {
        self.obey(context, actor, command).await
    }

    fn decide_for_room(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: RoomCommand,
        _: Presence,
    ) -> Result<Events, Error> {
        self.obey_for_room(context, actor, command)
    }

    async fn signal(
        &mut self,
        context: Context<'_>,
        device: Option<DeviceId>,
        BuilderSignal::ReadStory { game, seat }: BuilderSignal,
    ) -> Result<Outcome<BuilderEvent, BuilderMessage>, Error> {
        self.door.require_writer(context.room, device, seat)?;
        let (text, revision) = self
            .stories
            .read(&*context.services.library, (game, seat))
            .await?;
        Ok(Outcome::Answer(BuilderMessage::Story {
            game,
            seat,
            text,
            revision,
        }))
    }

    fn apply(&mut self, event: &BuilderEvent, room: &Room, packs: &[Arc<Pack>], _: Millis) {
        match event {
            BuilderEvent::SetUp { settings, .. } => self.lobby.apply_set_up(settings, packs),
            BuilderEvent::AnimalChosen { .. }
            | BuilderEvent::PointingSet { .. }
            | BuilderEvent::Followed { .. } => self.children.apply(event),
            BuilderEvent::StandingChanged { device, standing } => self.door.set(*device, *standing),
            BuilderEvent::Resting { cards } => self.lobby.resting = Some(cards.clone()),
            BuilderEvent::Dealt {
                deal,
                stories,
                model,
                ..
            } => {
                self.lobby.resting = self.lobby.recent_cards(self.round.as_ref());
                self.round = Some(Round::new(packs, (**deal).clone(), model.clone()));
                self.stories.deal(deal, stories, room.lang);
            }
            BuilderEvent::Game(event) => {
                if let Some(round) = &mut self.round {
                    round.game.apply(event);
                    round.stories_begun &= round.is_telling();
                    self.stories.follow(round, room);
                }
            }
            BuilderEvent::Written { game, seat, edit } => {
                self.stories
                    .apply_writing((*game, *seat), edit.as_deref(), room);
            }
            BuilderEvent::Abandoned => self.round = None,
            BuilderEvent::Joined { seat, story } => {
                self.stories.join(*seat, story.clone(), room.lang)
            }
            BuilderEvent::StoriesBegun => {
                (self.round.iter_mut()).for_each(|round| round.stories_begun = true)
            }
            BuilderEvent::Numbered { group } => self.group = Some(*group),
            BuilderEvent::Taught { teaching } => {
                self.course = Course::new(teaching, self.lobby.settings.rules.parts);
            }
            BuilderEvent::Lesson(_) => {}
        }
        if let Some(course) = &mut self.course {
            course.apply(event, self.round.as_ref());
        }
    }

    async fn resume(&mut self, context: Context<'_>) -> Result<(), Fault> {
        self.stories.resume(&*context.services.library).await?;
        if let Some(round) = &mut self.round {
            (self.stories.seats_without_story()).for_each(|seat| round.game.hide_story(seat));
        }
        Ok(())
    }

    fn story_changes(&mut self, room: &Room) -> Vec<Change> {
        self.stories
            .changes(self.round.as_ref(), &self.children, room)
    }

    fn readers(&self, room: &Room) -> Option<Readers<DeviceId>> {
        let devices = room.owner.into_iter().chain(self.door.devices());
        let inside =
            Vec::from_iter(devices.filter(|&device| self.door.has_admitted(room, Some(device))));
        let reader = |&device: &DeviceId| {
            let player = self.door.player(room, Some(device));
            (self.stories.seats().any(|seat| player.plays(seat))).then_some(Reader {
                device,
                unasked: player.adult,
            })
        };
        (self.stories.games() > 0).then(|| Readers {
            game: self.stories.games(),
            devices: inside.iter().filter_map(reader).collect(),
            inside: Some(inside),
        })
    }

    fn sight(&self, room: &Room, device: Option<DeviceId>) -> Sight {
        match self.door.has_admitted(room, device) {
            true => Sight::Everything,
            false => Sight::Nothing,
        }
    }

    fn needs(&self, device: DeviceId) -> bool {
        self.door.devices().any(|visitor| visitor == device)
    }

    fn may_record(&self, room: &Room, device: DeviceId) -> bool {
        let is_allowed = self.lobby.settings.recording || room.is_host(Some(device));
        is_allowed && self.door.has_admitted(room, Some(device))
    }

    fn may_add_to(
        &self,
        room: &Room,
        device: DeviceId,
        story: &StoryId,
        seat: Option<Seat>,
    ) -> bool {
        let teller = self.stories.teller_of(story);
        teller.is_some_and(|teller| {
            seat.is_none_or(|seat| seat == teller) && self.speaks_for(room, device, teller)
        })
    }

    fn speaks_for(&self, room: &Room, device: DeviceId, seat: Seat) -> bool {
        self.door.require_writer(room, Some(device), seat).is_ok()
    }

    fn setup(&self) -> BuilderSetup {
        BuilderSetup {}
    }

    fn play(&self, _: Millis, _: bool, _: Sight) -> Option<Never> {
        None
    }

    fn private(&self, room: &Room, device: Option<DeviceId>) -> BuilderPrivate {
        BuilderPrivate::of(self, room, device)
    }

    fn due(&self, context: Context<'_>, _: impl Fn(DeviceId) -> Option<bool>) -> Events {
        give_up_seat(&self.children, self.round.as_ref(), context.room)
    }
}
