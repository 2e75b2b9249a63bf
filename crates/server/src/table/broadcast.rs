//! The one gate between a table's state and its sockets.

use rules::Millis;

use super::Event;
use super::attendance::{Attendance, SocketId};
use super::state::Table;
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
    let room = room_changed.then(|| raw(&table.room.view(table.code, host, attendance.away())));
    let setup = room_changed.then(|| raw(&table.hosted.setup()));
    let play = raw(&table.hosted.play(now));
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
        Some(
            ServerMessage::State {
                seq: table.seq,
                news: &news,
                room: from_outside.as_deref().or(room.as_deref()),
                setup: setup.as_deref(),
                play: &play,
                you,
            }
            .text(),
        )
    });
}
