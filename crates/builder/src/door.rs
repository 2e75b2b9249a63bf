//! Which devices the adult has let in, and for whom they play.

use rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use room::{DeviceId, Event, Refusal, Room, RoomEvent, Sitter};
use story::require;

use crate::event::{BuilderEvent, Events, Standing};

/// A whole class may knock at once. Beyond that, whoever has waited longest must knock again.
const MOST_WAITING: usize = 40;

#[derive(Clone, Copy, Debug, Serialize, TS)]
#[ts(rename = "BuilderVisitor")]
pub struct Visitor {
    device: DeviceId,
    standing: Standing,
}

/// The devices that are not outside, in the order that they came. The adult's is not among them.
#[derive(Debug, Default)]
pub(crate) struct Door(pub Vec<Visitor>);

impl Door {
    pub fn standing(&self, device: Option<DeviceId>) -> Standing {
        let visitor = self.0.iter().find(|visitor| Some(visitor.device) == device);
        visitor.map_or(Standing::Outside, |visitor| visitor.standing)
    }

    pub fn devices(&self) -> impl Iterator<Item = DeviceId> {
        self.0.iter().map(|visitor| visitor.device)
    }

    pub fn set(&mut self, device: DeviceId, standing: Standing) {
        match self.0.iter_mut().find(|visitor| visitor.device == device) {
            Some(visitor) => visitor.standing = standing,
            None => self.0.push(Visitor { device, standing }),
        }
        self.0
            .retain(|visitor| visitor.standing != Standing::Outside);
    }

    pub fn has_admitted(&self, room: &Room, device: Option<DeviceId>) -> bool {
        room.is_host(device)
            || matches!(self.standing(device), Standing::Admitted | Standing::Shared)
    }

    /// Whether this device may change the children and start a game.
    pub fn leads(&self, room: &Room, device: Option<DeviceId>) -> bool {
        room.is_host(device) || self.standing(device) == Standing::Shared
    }

    /// This device as the rules see it.
    pub fn player(&self, room: &Room, device: Option<DeviceId>) -> builder_rules::Actor {
        let plays = |sitter: &&Sitter| self.leads(room, device) || Some(sitter.device) == device;
        let seats = room
            .seats
            .iter()
            .filter(plays)
            .map(|sitter| sitter.seat)
            .collect();
        builder_rules::Actor {
            adult: room.is_host(device),
            seats,
        }
    }

    /// The seat may have left since its story was told.
    pub fn require_writer(
        &self,
        room: &Room,
        device: Option<DeviceId>,
        seat: Seat,
    ) -> Result<(), Refusal> {
        require(self.has_admitted(room, device), Refusal::NotSeated)?;
        let mut sitters = room.seats.iter().chain(&room.former);
        let holds = sitters.any(|sitter| sitter.seat == seat && Some(sitter.device) == device);
        require(holds || self.leads(room, device), Refusal::NotYourSeat)
    }

    pub fn knock(&self, room: &Room, device: DeviceId) -> Result<Events, Refusal> {
        if room.is_host(Some(device)) || self.standing(Some(device)) != Standing::Outside {
            return Ok(Vec::new());
        }
        require(!room.locked, Refusal::TableLocked)?;
        let waiting = self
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
    pub fn place(
        &self,
        room: &Room,
        adult: DeviceId,
        device: DeviceId,
        standing: Standing,
        seats: &[Seat],
    ) -> Result<Events, Refusal> {
        require(
            self.standing(Some(device)) != Standing::Outside,
            Refusal::NoSuchClaim,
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
    pub fn hand_over(&self, adult: DeviceId, device: DeviceId) -> Result<Events, Refusal> {
        require(
            self.standing(Some(device)) != Standing::Outside,
            Refusal::NoSuchClaim,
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

fn change(device: DeviceId, standing: Standing) -> Event<BuilderEvent> {
    BuilderEvent::StandingChanged { device, standing }.into()
}
