//! From a table's state to its sockets.

use std::collections::BTreeMap;

use bytes::Bytes;
use room::{Event, Game, GameEvent, Reach, Sight};
use rules::Millis;
use serde::Serialize;
use serde_json::value::RawValue;

use crate::attendance::{Attendance, Socket, SocketId};
use crate::state::TableState;
use crate::wire::{State, You, encode, of_game, raw};

/// What the sockets are to be told of.
pub(crate) enum Occasion<'a, E> {
    /// Only the newcomer is told.
    Arrival(SocketId),
    Presence,
    Move(&'a [Event<E>]),
}

/// The parts of a state that many sockets share, each written at most once.
struct Shared {
    news: Box<RawValue>,
    room: Option<Box<RawValue>>,
    setup: Option<Box<RawValue>>,
    play: Box<RawValue>,
}

/// Every socket is told of every move at the same time, whatever the hands hold.
pub(crate) fn tell<G: Game>(
    table: &TableState<G>,
    attendance: &mut Attendance,
    occasion: Occasion<'_, G::Event>,
    now: Millis,
) {
    let TableState { room, game, .. } = table;
    let (events, reach) = match occasion {
        Occasion::Move(events) => (events, events.iter().map(Event::reach).max()),
        Occasion::Arrival(_) | Occasion::Presence => (&[][..], None),
    };
    let whole = reach.is_none_or(|reach| reach == Reach::Everything);
    let greeted = if whole {
        greet(table, attendance)
    } else {
        Vec::new()
    };
    let host = attendance.host(room, G::SEATING);
    let presence = attendance.presence(room, G::SEATING);
    let grants = host
        .map(|host| attendance.actor(room, G::SEATING, host))
        .map(|host| {
            let claims = room.claims.iter().copied();
            Vec::from_iter(claims.filter(|&claim| room.may_grant(host, claim, &presence)))
        });
    let share = |sight, with_words: bool| {
        if sight == Sight::Nothing {
            return Shared::from_outside(table, whole);
        }
        let told = events
            .iter()
            .filter(|event| with_words || event.reach() != Reach::Words);
        let seats = || room.view(table.code, host, presence.away.clone());
        Shared {
            news: raw(&Vec::from_iter(
                told.filter_map(|event| event.of_game()?.news()),
            )),
            room: whole.then(|| raw(&seats().limited_to(G::SEATING))),
            setup: whole.then(|| raw(&of_game::<G, _>(game.setup()))),
            play: raw(&game.play(now, whole, sight).map(of_game::<G, _>)),
        }
    };
    let (mut shared, mut words) = (BTreeMap::new(), BTreeMap::new());
    attendance.send(
        |&mut Socket {
             id, device, sight, ..
         }| {
            if matches!(occasion, Occasion::Arrival(newcomer) if newcomer != id) {
                return None;
            }
            // A greeting already has the words of the move that earned it.
            let with_words = sight == Sight::Everything && !greeted.contains(&id);
            let parts = shared.entry((sight, with_words));
            let parts = parts.or_insert_with(|| share(sight, with_words));
            if reach == Some(Reach::Words) && sight > Sight::Nothing {
                let same_for_all = || parts.state::<()>(table.seq, None);
                return Some(words.entry(sight).or_insert_with(same_for_all).clone());
            }
            let is_host = host.is_some() && device == host;
            let you = You {
                device,
                host: is_host,
                owner: room.is_host(device),
                sight: (sight < Sight::Everything).then_some(sight),
                grants: grants
                    .clone()
                    .filter(|claims| is_host && !claims.is_empty()),
                seats: Vec::from_iter(device.into_iter().flat_map(|device| room.seats_of(device))),
                private: of_game::<G, _>(game.private(room, device)),
            };
            Some(parts.state(table.seq, Some(you)))
        },
    );
    hint(table, attendance);
}

/// Brings each socket's sight up to date. Returns those that have come to see everything.
fn greet<G: Game>(
    TableState { room, game, .. }: &TableState<G>,
    attendance: &mut Attendance,
) -> Vec<SocketId> {
    let (mut greeted, mut greeting) = (Vec::new(), None);
    attendance.send(|socket| {
        let before = std::mem::replace(&mut socket.sight, game.sight(room, socket.device));
        (before < Sight::Everything && socket.sight == Sight::Everything).then_some(())?;
        greeted.push(socket.id);
        let write = || game.greeting().as_ref().map(encode);
        greeting.get_or_insert_with(write).clone()
    });
    greeted
}

impl Shared {
    fn from_outside<G: Game>(table: &TableState<G>, whole: bool) -> Self {
        Self {
            news: raw(&[(); 0]),
            room: whole.then(|| raw(&table.room.view_from_outside(table.code))),
            setup: whole.then(|| raw(&of_game::<G, _>(()))),
            play: raw(&()),
        }
    }

    fn state<P: Serialize>(&self, seq: u32, you: Option<You<P>>) -> Bytes {
        encode(&State::State {
            seq,
            news: &self.news,
            room: self.room.as_deref(),
            setup: self.setup.as_deref(),
            play: &self.play,
            you,
        })
    }
}

/// To all who see anything of the table.
pub(crate) fn show(attendance: &mut Attendance, mut message: impl FnMut(SocketId, Sight) -> Bytes) {
    attendance
        .send(|socket| (socket.sight > Sight::Nothing).then(|| message(socket.id, socket.sight)));
}

/// It comes after what everyone is sent.
pub(crate) fn hint<G: Game>(table: &TableState<G>, attendance: &mut Attendance) {
    for (device, hint) in table.game.hints(&table.room) {
        let text = encode(&hint);
        attendance.send(|socket| (socket.device == Some(device)).then(|| text.clone()));
    }
}
