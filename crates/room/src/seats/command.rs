use language::{Lang, fold};
use rules::Seat;
use serde::Deserialize;
use ts_rs::TS;

use super::{Access, Actor, Claim, DeviceId, Presence, Room, RoomEvent, Sitter};
use crate::Refusal;
use story::Field;
use story::require;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomCommand {
    /// Adds a seat to this device.
    Sit {
        name: String,
    },
    Rename {
        seat: Seat,
        name: String,
    },
    /// Leaves for good or, from the host, removes someone.
    Leave {
        seat: Seat,
    },
    Mark {
        seat: Seat,
        gentle: bool,
        beginner: bool,
    },
    /// Every seat, in the order of the circle.
    Order {
        seats: Vec<Seat>,
    },
    /// Asks the host to move a seat to this device.
    Claim {
        seat: Seat,
        /// With every other seat of the device that has it.
        #[serde(default)]
        #[ts(as = "Option<bool>", optional)]
        all: bool,
    },
    /// The host grants or refuses a claim. Its author may withdraw it by refusing.
    AnswerClaim {
        claim: Claim,
        grant: bool,
    },
    /// Asks the host to let this device watch.
    Knock {
        /// Another token that this browser has at the table. If it is the host's, nobody is asked.
        #[ts(optional)]
        sponsor: Option<String>,
    },
    /// The host admits a device that has knocked, or refuses or removes it.
    AnswerKnock {
        device: DeviceId,
        admit: bool,
    },
    HandOver {
        seat: Seat,
    },
    Lock {
        locked: bool,
    },
    SetLanguage {
        lang: Lang,
    },
}

impl Room {
    pub fn decide(
        &self,
        actor: Actor,
        command: RoomCommand,
        presence: &Presence,
        max_seats: usize,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        let changed = |sitter| Ok(vec![RoomEvent::SeatChanged { sitter }]);
        match command {
            RoomCommand::Sit { name } => self.sit(actor, &name, presence, max_seats),
            RoomCommand::Rename { seat, name } => {
                self.require_say_over(actor, seat)?;
                let sitter = self.person(seat)?.clone();
                let name = Field::Name.read(&name)?;
                changed(Sitter {
                    namesake: self.namesake(seat, &name),
                    name,
                    ..sitter
                })
            }
            RoomCommand::Leave { seat } => self.leave(actor, seat),
            RoomCommand::Mark {
                seat,
                gentle,
                beginner,
            } => {
                actor.require_host()?;
                self.require_say_over(actor, seat)?;
                changed(Sitter {
                    gentle,
                    beginner,
                    ..self.person(seat)?.clone()
                })
            }
            RoomCommand::Order { seats } => {
                actor.require_host()?;
                let same = seats.len() == self.seats.len()
                    && self.seats.iter().all(|sitter| seats.contains(&sitter.seat));
                require(same, Refusal::SeatsChanged)?;
                Ok(vec![RoomEvent::Ordered { seats }])
            }
            RoomCommand::Claim { seat, all } => {
                let device = actor.device;
                self.claim(Claim { seat, device, all })
            }
            RoomCommand::AnswerClaim { claim, grant } => {
                self.answer_claim(actor, claim, grant, presence)
            }
            RoomCommand::Knock { sponsor } => self.knock(actor.device, sponsor.as_deref()),
            RoomCommand::AnswerKnock { device, admit } => self.answer_knock(actor, device, admit),
            RoomCommand::HandOver { seat } => {
                actor.require_owner()?;
                Ok(vec![RoomEvent::HostChanged {
                    device: Some(self.person(seat)?.device),
                }])
            }
            RoomCommand::Lock { locked } => actor
                .require_owner()
                .map(|()| vec![RoomEvent::LockSet { locked }]),
            RoomCommand::SetLanguage { lang } => actor
                .require_host()
                .map(|()| vec![RoomEvent::LanguageSet { lang }]),
        }
    }

    fn sit(
        &self,
        actor: Actor,
        name: &str,
        presence: &Presence,
        max_seats: usize,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        require(!self.locked || actor.owner, Refusal::TableLocked)?;
        let device = actor.device;
        let sitter = self.new_sitter(device, name, max_seats)?;
        let is_welcome =
            self.is_player(Some(device)) || (presence.hosted && !self.removed.contains(&device));
        let standing = match self.owner {
            None => Some(RoomEvent::HostChanged {
                device: Some(device),
            }),
            Some(_) => (!is_welcome).then_some(RoomEvent::Unvouched { device }),
        };
        Ok([RoomEvent::Sat { sitter }]
            .into_iter()
            .chain(standing)
            .collect())
    }

    fn leave(&self, actor: Actor, seat: Seat) -> Result<Vec<RoomEvent>, Refusal> {
        let sitter = self.require_say_over(actor, seat)?;
        let device = sitter.device;
        let is_removed = device != actor.device
            && sitter.computer.is_none()
            && self.seats_of(device).count() == 1;
        let others = self.people().map(|other| other.device);
        let heir = (others.filter(|&other| other != device))
            .min_by_key(|&other| self.access(Some(other)) == Access::Unvouched);
        Ok([RoomEvent::Left { seat }]
            .into_iter()
            .chain(is_removed.then_some(RoomEvent::Removed { device }))
            .chain(self.succession(sitter, heir))
            .collect())
    }

    pub(super) fn new_sitter(
        &self,
        device: DeviceId,
        name: &str,
        max_seats: usize,
    ) -> Result<Sitter, Refusal> {
        let has_room = self.seats.len() < max_seats && self.seats_made < u16::MAX;
        require(has_room, Refusal::TableFull { max: max_seats })?;
        let (seat, name) = (Seat(self.seats_made), Field::Name.read(name)?);
        Ok(Sitter {
            seat,
            device,
            namesake: self.namesake(seat, &name),
            name,
            colour: first_unused(0, self.seats.iter().map(|sitter| sitter.colour)),
            gentle: false,
            beginner: false,
            computer: None,
            young: None,
        })
    }

    /// The role goes to `heir` when the host's device loses its last seat.
    fn succession(&self, lost: &Sitter, heir: Option<DeviceId>) -> Option<RoomEvent> {
        let last = self.owner == Some(lost.device) && self.seats_of(lost.device).count() == 1;
        last.then_some(RoomEvent::HostChanged { device: heir })
    }

    fn namesake(&self, seat: Seat, name: &str) -> u8 {
        let name = fold(name);
        let alike = self
            .seats
            .iter()
            .filter(|other| other.seat != seat && fold(&other.name) == name);
        first_unused(1, alike.map(|other| other.namesake))
    }
}

fn first_unused(from: u8, used: impl Iterator<Item = u8>) -> u8 {
    let used: Vec<u8> = used.collect();
    (from..u8::MAX)
        .find(|number| !used.contains(number))
        .unwrap_or(u8::MAX)
}
