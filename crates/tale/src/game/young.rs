//! Young seats and their partners (T34).

use room::{DeviceId, Refusal, Room, RoomEvent, Sitter, Young};
use rules::Seat;
use rules::tale::{Game, Hand, SetupError};
use story::require;

use crate::Error;

/// A hand that was dealt in secret stays so: nobody becomes young in the middle of the `running` game.
pub(super) fn mark(
    room: &Room,
    running: Option<&Game>,
    seat: Seat,
    young: Option<Young>,
) -> Result<RoomEvent, Error> {
    let sitter = room.person(seat)?.clone();
    let cards = |young: Option<Young>| young.map(|young| young.cards);
    let is_dealt_in = running.is_some_and(|game| game.presence(seat).is_some());
    require(
        !is_dealt_in || cards(young) == cards(sitter.young),
        Refusal::GameRunning,
    )?;
    cards(young).map_or(Ok(()), SetupError::check_young_hand)?;
    if let Some(partner) = young.and_then(|young| young.partner) {
        require(room.person(partner)?.seat != seat, Error::OwnPartner)?;
    }
    let sitter = Sitter { young, ..sitter };
    Ok(RoomEvent::SeatChanged { sitter })
}

/// The hands of the young whose partner sits at this device. A partner sees, and does not play.
pub(super) fn partnered(room: &Room, game: &Game, device: DeviceId) -> Vec<Hand> {
    let is_helped_here = |sitter: &&Sitter| {
        let partner = sitter.young.and_then(|young| young.partner);
        game.is_young(sitter.seat) && room.seats_of(device).any(|seat| Some(seat) == partner)
    };
    (room.seats.iter().filter(is_helped_here))
        .filter_map(|sitter| game.hand(sitter.seat))
        .map(|hand| Hand {
            offers: Vec::new(),
            ..hand
        })
        .collect()
}
