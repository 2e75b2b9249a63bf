//! From a table's state to its sockets.

use bytes::Bytes;
use room::{Event, Game, GameEvent, Reach, Seating};
use rules::Millis;
use serde_json::value::RawValue;

use crate::attendance::{Attendance, SocketId};
use crate::state::TableState;
use crate::wire::{State, You, encode, of_game, raw};

/// What the sockets are to be told of.
pub(crate) enum Occasion<'a, E> {
    /// Only the newcomer is told.
    Arrival(SocketId),
    Presence,
    Move(&'a [Event<E>]),
}

/// Every socket is told of every move at the same time, whatever the hands hold.
pub(crate) fn tell<G: Game>(
    table: &TableState<G>,
    attendance: &mut Attendance,
    occasion: Occasion<'_, G::Event>,
    now: Millis,
) {
    let TableState {
        room,
        game,
        code,
        seq,
        ..
    } = table;
    let (events, reach) = match occasion {
        Occasion::Move(events) => (events, events.iter().map(Event::reach).max()),
        Occasion::Arrival(_) | Occasion::Presence => (&[][..], None),
    };
    let whole = reach.is_none_or(|reach| reach == Reach::Everything);
    let host = attendance.host(room, G::SEATING);
    let news = events.iter().filter_map(|event| event.of_game()?.news());
    let news = raw(&news.collect::<Vec<_>>());
    let max_seats = match G::SEATING {
        Seating::Open { max } => Some(max),
        Seating::ByHost => None,
    };
    let inside = whole.then(|| {
        raw(&room
            .view(*code, host, attendance.away())
            .limited_to(max_seats))
    });
    let setup = whole.then(|| raw(&of_game::<G, _>(game.setup())));
    let play = raw(&game.play(now, whole).map(of_game::<G, _>));
    let state = |news: &RawValue, room: Option<&RawValue>, you| {
        let (seq, setup, play) = (*seq, setup.as_deref(), &*play);
        encode(&State::State {
            seq,
            news,
            room,
            setup,
            play,
            you,
        })
    };
    let mut words: Option<Bytes> = None;
    attendance.send(|socket| {
        if matches!(occasion, Occasion::Arrival(id) if id != socket.id) {
            return None;
        }
        let device = socket.device;
        let you = || You {
            device,
            host: host.is_some() && device == host,
            seats: device
                .into_iter()
                .flat_map(|device| room.seats_of(device))
                .collect(),
            private: of_game::<G, _>(game.private(room, device)),
        };
        Some(if !game.shows_table_to(room, device) {
            let outside = whole.then(|| raw(&room.view_from_outside(*code)));
            state(&raw(&[(); 0]), outside.as_deref(), Some(you()))
        } else if reach == Some(Reach::Words) {
            words
                .get_or_insert_with(|| state(&news, None, None))
                .clone()
        } else {
            state(&news, inside.as_deref(), Some(you()))
        })
    });
    hint(table, attendance);
}

/// To all who may see the table.
pub(crate) fn show<G: Game>(
    TableState { room, game, .. }: &TableState<G>,
    attendance: &mut Attendance,
    mut message: impl FnMut(SocketId) -> Bytes,
) {
    attendance.send(|socket| {
        game.shows_table_to(room, socket.device)
            .then(|| message(socket.id))
    });
}

/// It comes after what everyone is sent.
pub(crate) fn hint<G: Game>(table: &TableState<G>, attendance: &mut Attendance) {
    for (device, hint) in table.game.hints(&table.room) {
        let text = encode(&hint);
        attendance.send(|socket| (socket.device == Some(device)).then(|| text.clone()));
    }
}
