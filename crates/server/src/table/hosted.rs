//! The game that a table hosts. The rest of the table knows games only through this file.

use std::sync::Arc;

use decks::GameKind;
use rules::{Millis, Seat, tale};
use serde::Serialize;
use ts_rs::TS;

use super::Event;
use crate::app::App;
use crate::builder::{BuilderPrivate, BuilderTable};
use crate::packs::{Pack, PackId};
use crate::problem::Problem;
use crate::protocol::Command;
use crate::room::{Actor, DeviceId, Room};
use crate::shelf::Story;
use crate::tale::{
    Echo, Gesture, PageEvent, PageNews, TaleEvent, TalePlay, TaleSetupView, TaleTable,
};

#[derive(Debug)]
pub(super) enum Hosted {
    Tale(Box<TaleTable>),
    Builder(Box<BuilderTable>),
}

/// What a game may read while it decides.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub app: &'a App,
    pub room: &'a Room,
}

/// How the next game will be played.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Setup {
    Tale(TaleSetupView),
    /// All of La Fabrique is private.
    Builder,
}

/// The game in hand, as everyone sees it.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Play {
    Tale(TalePlay),
}

/// What one device alone sees of it.
#[derive(Debug, Serialize, TS)]
#[serde(tag = "game", rename_all = "snake_case")]
pub(crate) enum Private {
    Tale { hands: Vec<tale::Hand> },
    Builder(Box<BuilderPrivate>),
}

/// What has just happened, for everyone's eyes.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tidings {
    Tale(tale::News),
    Page(PageNews),
}

impl Event {
    pub(super) fn tidings(&self) -> Option<Tidings> {
        match self {
            Self::Tale(TaleEvent::Game(tale::Event::News(news))) => Some(Tidings::Tale(*news)),
            Self::Tale(TaleEvent::Page(PageEvent::News(news))) => Some(Tidings::Page(news.clone())),
            _ => None,
        }
    }

    /// Whether it leaves the room and the set-up as they were.
    pub(super) fn is_play(&self) -> bool {
        match self {
            Self::Builder(event) => event.is_play(),
            _ => matches!(self, Self::Tale(TaleEvent::Game(_) | TaleEvent::Page(_))),
        }
    }

    /// Whether it changes a typed game's page alone, and so no hand.
    pub(super) fn is_writing(&self) -> bool {
        matches!(self, Self::Tale(TaleEvent::Page(_)))
    }

    /// The packs that applying it takes.
    pub(super) fn packs(&self) -> &[PackId] {
        match self {
            Self::Tale(TaleEvent::Dealt { packs, .. } | TaleEvent::DecksChosen { packs, .. }) => {
                packs
            }
            Self::Builder(event) => event.packs(),
            _ => &[],
        }
    }
}

impl Hosted {
    pub fn new(game: GameKind) -> Self {
        match game {
            GameKind::Tale => Self::Tale(Box::default()),
            GameKind::Builder => Self::Builder(Box::default()),
        }
    }

    /// Where people take their own seats. In La Fabrique, the adult gives them out.
    pub fn max_seats(&self) -> Option<usize> {
        matches!(self, Self::Tale(_)).then_some(tale::MAX_PLAYERS)
    }

    /// The set-up of a new table. It is stored, so that a later change of defaults leaves the table alone.
    pub fn opening(&self) -> Event {
        match self {
            Self::Tale(table) => table.opening().into(),
            Self::Builder(table) => table.opening().into(),
        }
    }

    pub fn tale(&self) -> Option<&TaleTable> {
        match self {
            Self::Tale(table) => Some(table),
            Self::Builder(_) => None,
        }
    }

    /// The game of Le Conte in hand.
    pub fn game_mut(&mut self) -> Option<&mut tale::Game> {
        match self {
            Self::Tale(table) => table.game_mut(),
            Self::Builder(_) => None,
        }
    }

    pub fn gesture(&mut self, gesture: Gesture, now: Millis) -> Result<Echo, Problem> {
        match self {
            Self::Tale(table) => table.gesture(gesture, now),
            Self::Builder(_) => Err(Problem::malformed("this table plays the other game")),
        }
    }

    /// Whether another player stands in for a host who is away.
    pub fn lends_host_role(&self) -> bool {
        match self {
            Self::Tale(_) => true,
            Self::Builder(_) => false,
        }
    }

    /// Whether this device may know who is at the table.
    pub fn shows_room_to(&self, room: &Room, device: Option<DeviceId>) -> bool {
        match self {
            Self::Tale(_) => true,
            Self::Builder(table) => table.has_admitted(room, device),
        }
    }

    pub async fn decide(
        &self,
        context: Context<'_>,
        actor: Actor,
        command: Command,
    ) -> Result<Vec<Event>, Problem> {
        match (self, command) {
            (Self::Tale(table), Command::Room(command)) => {
                table.decide_for_room(context.room, actor, command)
            }
            (Self::Tale(table), Command::Tale(command)) => {
                table.decide(context, actor, command).await
            }
            (Self::Builder(table), Command::Room(command)) => {
                table.decide_for_room(context.room, actor, command)
            }
            (Self::Builder(table), Command::Builder(command)) => {
                table.decide(context, actor, command).await
            }
            _ => Err(Problem::malformed("this table plays the other game")),
        }
    }

    pub fn apply(&mut self, event: &Event, packs: &[Arc<Pack>], now: Millis) {
        match (self, event) {
            (Self::Tale(table), Event::Tale(event)) => table.apply(event, packs, now),
            (Self::Builder(table), Event::Builder(event)) => table.apply(event, packs),
            _ => {}
        }
    }

    /// The next move that nobody asks for: a seat that came or went, or a clock that ran out.
    /// `present` is `None` for a device that may only be reloading.
    pub fn due(
        &self,
        room: &Room,
        present: impl Fn(DeviceId) -> Option<bool>,
        now: Millis,
    ) -> Vec<Event> {
        match self {
            Self::Tale(table) => table.due(room, present, now),
            Self::Builder(_) => Vec::new(),
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self {
            Self::Tale(table) => table.deadline(),
            Self::Builder(_) => None,
        }
    }

    pub fn restart_clocks(&mut self, now: Millis) {
        match self {
            Self::Tale(table) => table.restart_clocks(now),
            Self::Builder(_) => {}
        }
    }

    /// The number and the book of the game in hand, if it is over and this device may have it.
    pub fn story(&self, room: &Room, device: DeviceId) -> Option<(u32, Story)> {
        match self {
            Self::Tale(table) => table.story(room, device),
            Self::Builder(table) => table.story(room, device),
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Self::Tale(table) => Setup::Tale(table.setup_view()),
            Self::Builder(_) => Setup::Builder,
        }
    }

    pub fn play(&self, now: Millis) -> Option<Play> {
        match self {
            Self::Tale(table) => table.play(now).map(Play::Tale),
            Self::Builder(_) => None,
        }
    }

    pub fn private(&self, room: &Room, device: Option<DeviceId>, seats: &[Seat]) -> Private {
        match self {
            Self::Tale(table) => Private::Tale {
                hands: table.hands(seats),
            },
            Self::Builder(table) => Private::Builder(Box::new(table.private(room, device))),
        }
    }
}
