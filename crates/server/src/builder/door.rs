//! Which devices the adult has let in, and for whom they play.

use rules::Seat;
use rules::builder;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{BuilderEvent, BuilderTable};
use crate::problem::{Problem, require};
use crate::room::{DeviceId, Room, RoomEvent, Sitter};
use crate::table::Event;

/// A whole class may knock at once. Beyond that, whoever has waited longest must knock again.
const MOST_WAITING: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "BuilderStanding")]
pub(crate) enum Standing {
    Outside,
    Waiting,
    /// Plays the seats that the adult gave it. With none, it watches.
    Admitted,
    /// A tablet or whiteboard that the children share. It plays every seat, and may add children
    /// and start a game, but has none of the adult's tools.
    Shared,
}

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "BuilderVisitor")]
pub(crate) struct Visitor {
    device: DeviceId,
    standing: Standing,
}

/// The devices that are not outside, in the order that they came. The adult's is not among them.
#[derive(Debug, Default)]
pub(super) struct Door(pub Vec<Visitor>);

impl Door {
    pub fn standing(&self, device: Option<DeviceId>) -> Standing {
        let visitor = self.0.iter().find(|visitor| Some(visitor.device) == device);
        visitor.map_or(Standing::Outside, |visitor| visitor.standing)
    }

    pub fn set(&mut self, device: DeviceId, standing: Standing) {
        match self.0.iter_mut().find(|visitor| visitor.device == device) {
            Some(visitor) => visitor.standing = standing,
            None => self.0.push(Visitor { device, standing }),
        }
        self.0
            .retain(|visitor| visitor.standing != Standing::Outside);
    }
}

impl BuilderTable {
    pub fn has_admitted(&self, room: &Room, device: Option<DeviceId>) -> bool {
        is_adult(room, device)
            || matches!(
                self.door.standing(device),
                Standing::Admitted | Standing::Shared
            )
    }

    /// Whether this device may change the children and start a game.
    pub(super) fn leads(&self, room: &Room, device: Option<DeviceId>) -> bool {
        is_adult(room, device) || self.door.standing(device) == Standing::Shared
    }

    /// This device as the rules see it.
    pub(super) fn player(&self, room: &Room, device: Option<DeviceId>) -> builder::Actor {
        let plays = |sitter: &&Sitter| self.leads(room, device) || Some(sitter.device) == device;
        let seats = room
            .seats
            .iter()
            .filter(plays)
            .map(|sitter| sitter.seat)
            .collect();
        builder::Actor {
            adult: is_adult(room, device),
            seats,
        }
    }

    pub(super) fn knock(&self, room: &Room, device: DeviceId) -> Result<Vec<Event>, Problem> {
        if is_adult(room, Some(device)) || self.door.standing(Some(device)) != Standing::Outside {
            return Ok(Vec::new());
        }
        require(!room.locked, Problem::TableLocked)?;
        let waiting = self
            .door
            .0
            .iter()
            .filter(|visitor| visitor.standing == Standing::Waiting);
        let dropped = waiting
            .rev()
            .skip(MOST_WAITING - 1)
            .map(|visitor| change(visitor.device, Standing::Outside));
        Ok(dropped.chain([change(device, Standing::Waiting)]).collect())
    }

    /// Gives a device exactly these seats. Any other that it held goes back to the adult's.
    pub(super) fn place(
        &self,
        room: &Room,
        adult: DeviceId,
        device: DeviceId,
        standing: Standing,
        seats: &[Seat],
    ) -> Result<Vec<Event>, Problem> {
        require(
            self.door.standing(Some(device)) != Standing::Outside,
            Problem::NoSuchClaim,
        )?;
        seats
            .iter()
            .try_for_each(|&seat| room.sitter(seat).map(drop))?;
        let moved = room.seats.iter().filter_map(|sitter| {
            let given = seats.contains(&sitter.seat);
            let sitter = (given != (sitter.device == device)).then(|| sitter.clone())?;
            let device = if given { device } else { adult };
            Some(Event::Room(RoomEvent::SeatChanged {
                sitter: Sitter { device, ..sitter },
            }))
        });
        Ok(moved.chain([change(device, standing)]).collect())
    }

    /// The only way that the role ever moves. The device that had it becomes a shared one.
    pub(super) fn hand_over(
        &self,
        adult: DeviceId,
        device: DeviceId,
    ) -> Result<Vec<Event>, Problem> {
        require(
            self.door.standing(Some(device)) != Standing::Outside,
            Problem::NoSuchClaim,
        )?;
        let handed = Event::Room(RoomEvent::HostChanged {
            device: Some(device),
        });
        Ok(vec![
            handed,
            change(device, Standing::Outside),
            change(adult, Standing::Shared),
        ])
    }
}

pub(super) fn is_adult(room: &Room, device: Option<DeviceId>) -> bool {
    device.is_some() && room.owner == device
}

fn change(device: DeviceId, standing: Standing) -> Event {
    BuilderEvent::StandingChanged { device, standing }.into()
}
