//! The sockets at a table, and so who is present. None of this is stored.

use std::collections::HashMap;

use bytes::Bytes;

use room::{Actor, DeviceId, Presence, Room, Seating, Sight};
use rules::Millis;
use story::TokenHash;

use crate::wire::{Audience, ReadyFor, ReadyRecorder};

/// Past this many sockets of one device, the oldest is dropped. It is most likely dead already.
const MOST_TABS: usize = 16;

/// Each socket has its own, so that the late close of an old one cannot mark its player away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SocketId(u64);

/// The way to one socket. Dropping it closes that socket.
pub trait Outbox: Send + Sync {
    /// Takes a message of JSON without waiting. False if the socket is gone, or too far behind.
    fn offer(&mut self, message: &Bytes) -> bool;
}

pub(crate) struct Socket {
    pub id: SocketId,
    pub token: Option<TokenHash>,
    pub device: Option<DeviceId>,
    pub outbox: Box<dyn Outbox>,
    pub is_recording: bool,
    pub ready: Option<ReadyFor>,
    /// As it was last told.
    pub sight: Sight,
    pub audience: Audience,
    pub recorders: Vec<DeviceId>,
    pub ready_recorders: Vec<ReadyRecorder>,
}

pub(crate) struct Attendance {
    pub sockets: Vec<Socket>,
    sockets_seen: u64,
    grace: Millis,
    /// The players with no socket, and when their grace ends; `None` once they are away.
    missing: HashMap<DeviceId, Option<Millis>>,
}

impl Attendance {
    pub fn new(grace: Millis) -> Self {
        Self {
            sockets: Vec::new(),
            sockets_seen: 0,
            grace,
            missing: HashMap::new(),
        }
    }

    pub fn add(&mut self, token: Option<TokenHash>, outbox: Box<dyn Outbox>) -> SocketId {
        let mut tabs = self
            .sockets
            .iter()
            .filter(|tab| token.is_some() && tab.token == token);
        if let (Some(oldest), Some(_)) = (tabs.next(), tabs.nth(MOST_TABS - 2)) {
            self.remove(oldest.id);
        }
        self.sockets_seen += 1;
        let id = SocketId(self.sockets_seen);
        self.sockets.push(Socket {
            id,
            token,
            device: None,
            outbox,
            sight: Sight::Nothing,
            audience: Audience::default(),
            is_recording: false,
            ready: None,
            recorders: Vec::new(),
            ready_recorders: Vec::new(),
        });
        id
    }

    pub fn remove(&mut self, id: SocketId) {
        self.sockets.retain(|socket| socket.id != id);
    }

    pub fn socket(&self, id: SocketId) -> Option<&Socket> {
        self.sockets.iter().find(|socket| socket.id == id)
    }

    /// Sends each socket its message, if it has one. One that has stopped reading is dropped, never waited for.
    pub fn send(&mut self, mut message: impl FnMut(&mut Socket) -> Option<Bytes>) {
        self.sockets
            .retain_mut(|socket| message(socket).is_none_or(|text| socket.outbox.offer(&text)));
    }

    pub fn send_to(&mut self, id: SocketId, text: Bytes) {
        self.send(|socket| (socket.id == id).then(|| text.clone()));
    }

    /// Takes in what changed in the sockets, the room and the time. Returns whether someone went away or came back.
    pub fn refresh(&mut self, room: &Room, now: Millis) -> bool {
        for socket in &mut self.sockets {
            if socket.device.and_then(|device| room.token(device)) != socket.token {
                socket.device = socket.token.and_then(|token| room.device(token));
            }
        }
        let before = self.away();
        let players = room.people().map(|sitter| sitter.device).chain(room.owner);
        self.missing = players
            .filter(|&device| !self.is_connected(device))
            .map(|device| {
                let grace_ends = self
                    .missing
                    .get(&device)
                    .copied()
                    .unwrap_or(Some(now + self.grace));
                (device, grace_ends.filter(|&end| end > now))
            })
            .collect();
        before != self.away()
    }

    /// `None` for a device that may only be reloading.
    pub fn is_present(&self, device: DeviceId) -> Option<bool> {
        match self.missing.get(&device) {
            None => Some(true),
            Some(None) => Some(false),
            Some(Some(_)) => None,
        }
    }

    pub fn away(&self) -> Vec<DeviceId> {
        let mut away: Vec<DeviceId> = self
            .missing
            .iter()
            .filter(|(_, end)| end.is_none())
            .map(|(device, _)| *device)
            .collect();
        away.sort_by_key(|device| device.0);
        away
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.missing.values().flatten().min().copied()
    }

    /// The host by right or, while they are away, the first trusted player who is not.
    pub fn host(&self, room: &Room, seating: Seating) -> Option<DeviceId> {
        let here = |device: &DeviceId| self.is_present(*device) != Some(false);
        let stand_ins = room
            .people()
            .map(|sitter| sitter.device)
            .filter(|&device| seating != Seating::ByHost && room.trusts(Some(device)));
        room.owner
            .into_iter()
            .chain(stand_ins)
            .find(here)
            .or(room.owner)
    }

    pub fn actor(&self, room: &Room, seating: Seating, device: DeviceId) -> Actor {
        Actor {
            device,
            host: self.host(room, seating) == Some(device),
            owner: room.is_host(Some(device)),
        }
    }

    /// A host who may only be reloading sees nobody sit down: so it seems of every host at a table
    /// that a stranger has just woken.
    pub fn presence(&self, room: &Room, seating: Seating) -> Presence {
        Presence {
            hosted: (self.host(room, seating)).is_some_and(|host| self.is_connected(host)),
            away: self.away(),
        }
    }

    pub fn spectators(&self, room: &Room) -> usize {
        self.sockets
            .iter()
            .filter(|socket| !room.is_inside(socket.device))
            .count()
    }

    pub fn is_connected(&self, device: DeviceId) -> bool {
        self.sockets
            .iter()
            .any(|socket| socket.device == Some(device))
    }
}
