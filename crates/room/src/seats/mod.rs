//! Who is at a table, whatever the game: devices, their seats, and the host.

mod access;
mod claim;
mod command;
mod computer;
mod event;
mod view;

use language::Lang;
use rules::Seat;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use access::{Access, MOST_DEVICES, Watcher};
pub use claim::Claim;
pub use command::RoomCommand;
pub use computer::Computer;
pub use event::RoomEvent;
pub use view::RoomView;

use crate::Refusal;
use story::TokenHash;
use story::require;

/// A browser that has asked something of the table. Its secret token is its identity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct DeviceId(pub u32);

#[derive(Clone, Debug, Default)]
pub struct Room {
    pub lang: Lang,
    pub locked: bool,
    /// The host by right. Another may stand in while they are away.
    pub owner: Option<DeviceId>,
    /// By `DeviceId`.
    tokens: Vec<TokenHash>,
    /// In the order of the circle.
    pub seats: Vec<Sitter>,
    /// The last who left, whose names the game may still show.
    pub former: Vec<Sitter>,
    pub claims: Vec<Claim>,
    /// In the order that they came.
    pub watchers: Vec<Watcher>,
    /// Those that the host has sent away, until they sit or are admitted again.
    removed: Vec<DeviceId>,
    /// Those of the seated that no host has agreed to.
    unvouched: Vec<DeviceId>,
    seats_made: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Sitter {
    pub seat: Seat,
    pub device: DeviceId,
    pub name: String,
    /// 1, or more where others had this name first.
    pub namesake: u8,
    /// From 0 to 11, and different for each seat.
    pub colour: u8,
    pub gentle: bool,
    pub beginner: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub computer: Option<Computer>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub young: Option<Young>,
}

/// A seat for a child who may not read yet (T34).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Young {
    /// How many they are dealt.
    pub cards: u8,
    /// Who sees their hand.
    pub partner: Option<Seat>,
}

/// Who decides where people sit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// People take their own seats, up to `max`, and one of them stands in for a host who is away.
    Open { max: usize },
    /// The host gives them out. A table has its host from the start, and nobody stands in.
    ByHost,
}

/// Who sends a command.
#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub device: DeviceId,
    /// By right, or as a stand-in.
    pub host: bool,
    /// The host by right. A stand-in only keeps the game going.
    pub owner: bool,
}

/// Who is there when a command comes.
#[derive(Clone, Debug)]
pub struct Presence {
    /// Whether a host is there to see who sits down.
    pub hosted: bool,
    pub away: Vec<DeviceId>,
}

impl Actor {
    pub fn require_owner(self) -> Result<(), Refusal> {
        require(self.owner, Refusal::NotHost)
    }

    pub fn require_host(self) -> Result<(), Refusal> {
        require(self.host, Refusal::NotHost)
    }
}

impl Room {
    pub fn device(&self, token: TokenHash) -> Option<DeviceId> {
        (0..)
            .map(DeviceId)
            .zip(&self.tokens)
            .find(|(_, known)| **known == token)
            .map(|(device, _)| device)
    }

    /// `None` for the device that holds computers' seats.
    pub fn token(&self, device: DeviceId) -> Option<TokenHash> {
        self.tokens.get(device.0 as usize).copied()
    }

    pub fn sitter(&self, seat: Seat) -> Result<&Sitter, Refusal> {
        self.seats
            .iter()
            .find(|sitter| sitter.seat == seat)
            .ok_or(Refusal::NoSuchSeat)
    }

    /// At the table, or among the last who left.
    pub fn known_sitter(&self, seat: Seat) -> Option<&Sitter> {
        (self.seats.iter().chain(&self.former)).find(|sitter| sitter.seat == seat)
    }

    /// A seat's name, told apart from its namesakes. Empty for one who left long ago.
    pub fn name(&self, seat: Seat) -> String {
        match self.known_sitter(seat) {
            Some(sitter) if sitter.computer.is_some() => match self.lang {
                Lang::Fr => format!("{} (ordinateur)", sitter.name),
                Lang::En => format!("{} (computer)", sitter.name),
            },
            Some(Sitter {
                name,
                namesake: 0 | 1,
                ..
            }) => name.clone(),
            Some(Sitter { name, namesake, .. }) => format!("{name} ({namesake})"),
            None => String::new(),
        }
    }

    pub fn seats_of(&self, device: DeviceId) -> impl Iterator<Item = Seat> {
        self.seats
            .iter()
            .filter(move |sitter| sitter.device == device)
            .map(|sitter| sitter.seat)
    }

    pub fn is_host(&self, device: Option<DeviceId>) -> bool {
        device.is_some() && self.owner == device
    }

    /// Whether this device has a seat, or is the host's.
    pub fn is_player(&self, device: Option<DeviceId>) -> bool {
        self.is_host(device) || device.is_some_and(|device| self.is_seated(device))
    }

    pub fn is_seated(&self, device: DeviceId) -> bool {
        self.seats_of(device).next().is_some()
    }

    pub fn require_own(&self, actor: Actor, seat: Seat) -> Result<&Sitter, Refusal> {
        let sitter = self.sitter(seat)?;
        require(sitter.device == actor.device, Refusal::NotYourSeat)?;
        Ok(sitter)
    }

    /// Computers are part of the set-up, so a stand-in has the say over theirs.
    fn require_say_over(&self, actor: Actor, seat: Seat) -> Result<&Sitter, Refusal> {
        let sitter = self.sitter(seat)?;
        match actor.owner || (actor.host && sitter.computer.is_some()) {
            true => Ok(sitter),
            false => self.require_own(actor, seat),
        }
    }
}
