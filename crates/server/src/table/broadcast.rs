//! The one gate between a table's state and its sockets.

use rules::Millis;
use serde_json::value::RawValue;

use super::attendance::{Attendance, SocketId};
use super::state::Table;
use super::{Event, Play};
use crate::protocol::{ServerMessage, You, raw};

/// What the sockets are to be told of.
#[derive(Clone, Copy)]
pub(super) enum Occasion<'a> {
    /// Only the newcomer is told.
    Arrival(SocketId),
    Presence,
    Move(&'a [Event]),
}

/// Every socket is told of every move at the same time, whatever the hands hold.
pub(super) fn tell(
    table: &Table,
    attendance: &mut Attendance,
    occasion: Occasion<'_>,
    now: Millis,
) {
    let (events, room_changed) = match occasion {
        Occasion::Move(events) => (events, !events.iter().all(Event::is_play)),
        Occasion::Arrival(_) | Occasion::Presence => (&[][..], true),
    };
    let host = attendance.host(table);
    let news = raw(&events.iter().filter_map(Event::tidings).collect::<Vec<_>>());
    let room = room_changed.then(|| {
        let room = table.room.view(table.code, host, attendance.away());
        raw(&room.limited_to(table.hosted.max_seats()))
    });
    let setup = room_changed.then(|| raw(&table.hosted.setup()));
    let mut play = table.hosted.play(now);
    if let (Some(Play::Tale(play)), false) = (&mut play, room_changed) {
        play.abridge();
    }
    let play = raw(&play);
    let state = |room: Option<&RawValue>, you| {
        ServerMessage::State {
            seq: table.seq,
            news: &news,
            room,
            setup: setup.as_deref(),
            play: &play,
            you,
        }
        .text()
    };
    if !room_changed && events.iter().all(Event::is_writing) {
        let text = state(None, None);
        return attendance.send(|_| Some(text.clone()));
    }
    attendance.send(|socket| {
        if matches!(occasion, Occasion::Arrival(id) if id != socket.id) {
            return None;
        }
        let seats: Vec<_> = socket
            .device
            .into_iter()
            .flat_map(|device| table.room.seats_of(device))
            .collect();
        let hidden = room_changed && !table.hosted.shows_room_to(&table.room, socket.device);
        let from_outside = hidden.then(|| raw(&table.room.view_from_outside(table.code)));
        let you = You {
            device: socket.device,
            host: host.is_some() && socket.device == host,
            private: table.hosted.private(&table.room, socket.device, &seats),
            seats,
        };
        Some(state(
            from_outside.as_deref().or(room.as_deref()),
            Some(you),
        ))
    });
}
