//! The game that a table hosts. The rest of the table knows games only through this file.

use std::sync::Arc;

use decks::GameKind;
use rules::{Millis, Seat, tale};
use serde::Serialize;
use ts_rs::TS;

use super::Event;
use crate::app::App;
use crate::packs::{Pack, PackId};
use crate::problem::Problem;
use crate::protocol::Command;
use crate::room::{Actor, DeviceId, Room};
use crate::tale::{TaleEvent, TalePlay, TaleSetupView, TaleTable};

#[derive(Debug)]
pub(super) enum Hosted {
    Tale(TaleTable),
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
}

/// What has just happened, for everyone's eyes.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tidings {
    Tale(tale::News),
}

impl Event {
    pub(super) fn tidings(&self) -> Option<Tidings> {
        match self {
            Self::Tale(TaleEvent::Game(tale::Event::News(news))) => Some(Tidings::Tale(*news)),
            _ => None,
        }
    }

    /// Whether it leaves the room and the set-up as they were.
    pub(super) fn is_play(&self) -> bool {
        matches!(self, Self::Tale(TaleEvent::Game(_)))
    }

    /// The packs that applying it takes.
    pub(super) fn packs(&self) -> &[PackId] {
        match self {
            Self::Tale(TaleEvent::Dealt { packs, .. }) => packs,
            _ => &[],
        }
    }
}

impl Hosted {
    pub fn new(game: GameKind) -> Result<Self, Problem> {
        match game {
            GameKind::Tale => Ok(Self::Tale(TaleTable::default())),
            GameKind::Builder => Err(Problem::NoGame),
        }
    }

    /// The set-up of a new table. It is stored, so that a later change of defaults leaves the table alone.
    pub fn opening(&self) -> Event {
        match self {
            Self::Tale(table) => table.opening().into(),
        }
    }

    /// Whether another player stands in for a host who is away.
    pub fn lends_host_role(&self) -> bool {
        match self {
            Self::Tale(_) => true,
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
        }
    }

    pub fn apply(&mut self, event: &Event, packs: &[Arc<Pack>], now: Millis) {
        if let (Self::Tale(table), Event::Tale(event)) = (self, event) {
            table.apply(event, packs, now);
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
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        match self {
            Self::Tale(table) => table.deadline(),
        }
    }

    pub fn restart_clocks(&mut self, now: Millis) {
        match self {
            Self::Tale(table) => table.restart_clocks(now),
        }
    }

    pub fn setup(&self) -> Setup {
        match self {
            Self::Tale(table) => Setup::Tale(table.setup_view()),
        }
    }

    pub fn play(&self, now: Millis) -> Option<Play> {
        match self {
            Self::Tale(table) => table.play(now).map(Play::Tale),
        }
    }

    pub fn private(&self, seats: &[Seat]) -> Private {
        match self {
            Self::Tale(table) => Private::Tale {
                hands: table.hands(seats),
            },
        }
    }
}
