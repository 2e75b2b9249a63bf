use language::{Lang, fold};
use rules::Seat;
use serde::Deserialize;
use ts_rs::TS;

use super::{Actor, Claim, DeviceId, Room, RoomEvent, Sitter};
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
    },
    /// The host grants or refuses a claim. Its author may withdraw it by refusing.
    AnswerClaim {
        claim: Claim,
        grant: bool,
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
        max_seats: usize,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        let changed = |sitter| Ok(vec![RoomEvent::SeatChanged { sitter }]);
        match command {
            RoomCommand::Sit { name } => self.sit(actor, &name, max_seats),
            RoomCommand::Rename { seat, name } => {
                self.require_own_or_host(actor, seat)?;
                let sitter = self.person(seat)?.clone();
                let name = Field::Name.read(&name)?;
                changed(Sitter {
                    namesake: self.namesake(seat, &name),
                    name,
                    ..sitter
                })
            }
            RoomCommand::Leave { seat } => {
                let sitter = self.require_own_or_host(actor, seat)?;
                let heir = self
                    .people()
                    .map(|other| other.device)
                    .find(|&device| device != sitter.device);
                Ok([RoomEvent::Left { seat }]
                    .into_iter()
                    .chain(self.succession(sitter, heir))
                    .collect())
            }
            RoomCommand::Mark {
                seat,
                gentle,
                beginner,
            } => {
                actor.require_host()?;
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
            RoomCommand::Claim { seat } => {
                require(!self.locked, Refusal::TableLocked)?;
                let claim = Claim {
                    seat,
                    device: actor.device,
                };
                let held = self.person(seat)?.device == actor.device;
                Ok(if held {
                    Vec::new()
                } else {
                    vec![RoomEvent::Claimed { claim }]
                })
            }
            RoomCommand::AnswerClaim { claim, grant } => self.answer_claim(actor, claim, grant),
            RoomCommand::HandOver { seat } => {
                actor.require_host()?;
                Ok(vec![RoomEvent::HostChanged {
                    device: Some(self.person(seat)?.device),
                }])
            }
            RoomCommand::Lock { locked } => actor
                .require_host()
                .map(|()| vec![RoomEvent::LockSet { locked }]),
            RoomCommand::SetLanguage { lang } => actor
                .require_host()
                .map(|()| vec![RoomEvent::LanguageSet { lang }]),
        }
    }

    fn sit(&self, actor: Actor, name: &str, max_seats: usize) -> Result<Vec<RoomEvent>, Refusal> {
        require(
            !self.locked || actor.host || self.people().next().is_none(),
            Refusal::TableLocked,
        )?;
        let sitter = self.new_sitter(actor.device, name, max_seats)?;
        let first = self.owner.is_none().then_some(RoomEvent::HostChanged {
            device: Some(actor.device),
        });
        Ok([RoomEvent::Sat { sitter }]
            .into_iter()
            .chain(first)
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
        })
    }

    fn answer_claim(
        &self,
        actor: Actor,
        claim: Claim,
        grant: bool,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        require(
            actor.host || (!grant && claim.device == actor.device),
            Refusal::NotHost,
        )?;
        require(self.claims.contains(&claim), Refusal::NoSuchClaim)?;
        let mut events = vec![RoomEvent::ClaimClosed { claim }];
        if grant {
            let sitter = self.sitter(claim.seat)?;
            events.push(RoomEvent::SeatChanged {
                sitter: Sitter {
                    device: claim.device,
                    ..sitter.clone()
                },
            });
            events.extend(self.succession(sitter, Some(claim.device)));
        }
        Ok(events)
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
