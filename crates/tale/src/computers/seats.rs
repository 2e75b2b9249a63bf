//! Seating computer tellers.

use platform::Dice;
use rand::Rng;
use room::{Computer, Refusal, Room, RoomEvent, Sitter};
use rules::Seat;
use rules::tale::MAX_PLAYERS;
use tellers::{Persona, Strength};

use crate::Error;

pub(crate) fn seat(room: &Room, strength: Strength, dice: &mut Dice) -> Result<RoomEvent, Error> {
    let free = |persona: &Persona| room.computers().all(|(_, other)| other.persona != *persona);
    let max = Persona::ALL.len();
    let start = dice.random_range(0..max);
    let mut round = Persona::ALL.into_iter().cycle().skip(start).take(max);
    let persona = round.find(free).ok_or(Error::TooManyTellers { max })?;
    let sitter = room.seat_computer(Computer { persona, strength }, MAX_PLAYERS)?;
    Ok(RoomEvent::Sat { sitter })
}

pub(crate) fn set_strength(
    room: &Room,
    seat: Seat,
    strength: Strength,
) -> Result<RoomEvent, Refusal> {
    let sitter = room.sitter(seat)?.clone();
    let computer = sitter.computer.ok_or(Refusal::NoSuchSeat)?;
    let computer = Some(Computer {
        strength,
        ..computer
    });
    let sitter = Sitter { computer, ..sitter };
    Ok(RoomEvent::SeatChanged { sitter })
}
