//! Seats that no person holds.

use rules::Seat;
use serde::{Deserialize, Serialize};
use tellers::{Persona, Strength};
use ts_rs::TS;

use super::{DeviceId, Room, Sitter};
use crate::Refusal;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct Computer {
    pub persona: Persona,
    pub strength: Strength,
}

impl DeviceId {
    /// Holds every computer's seat. No token leads to it, and it is never away.
    pub const COMPUTER: Self = Self(u32::MAX);
}

impl Room {
    pub fn computers(&self) -> impl Iterator<Item = (Seat, Computer)> {
        (self.seats.iter()).filter_map(|sitter| Some((sitter.seat, sitter.computer?)))
    }

    pub fn people(&self) -> impl Iterator<Item = &Sitter> {
        self.seats.iter().filter(|sitter| sitter.computer.is_none())
    }

    /// A seat that a person holds: only such a one can be claimed, renamed or made host.
    pub fn person(&self, seat: Seat) -> Result<&Sitter, Refusal> {
        (self.people().find(|sitter| sitter.seat == seat)).ok_or(Refusal::NoSuchSeat)
    }

    pub fn seat_computer(&self, computer: Computer, max_seats: usize) -> Result<Sitter, Refusal> {
        let name = computer.persona.name(self.lang);
        Ok(Sitter {
            computer: Some(computer),
            ..self.new_sitter(DeviceId::COMPUTER, name, max_seats)?
        })
    }
}
