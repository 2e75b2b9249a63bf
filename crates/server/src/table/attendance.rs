//! The sockets at a table, and so who is present. None of this is stored.

use std::collections::HashMap;
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;
use tokio::time::Instant;

use super::state::Table;
use crate::room::{DeviceId, Room};
use crate::token::TokenHash;

/// Roughly the most that may wait for one socket, when long stories make its messages large.
const BACKLOG_BYTES: usize = 2 << 20;
/// Past this many sockets of one device, the oldest is dropped. It is most likely dead already.
const MOST_TABS: usize = 16;

/// Each socket has its own, so that the late close of an old one cannot mark its player away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct SocketId(u64);

pub(super) struct Socket {
    pub id: SocketId,
    pub token: Option<TokenHash>,
    pub device: Option<DeviceId>,
    pub outbox: mpsc::Sender<Utf8Bytes>,
}

pub(super) struct Attendance {
    pub sockets: Vec<Socket>,
    sockets_seen: u64,
    grace: Duration,
    /// The players with no socket, and when their grace ends; `None` once they are away.
    missing: HashMap<DeviceId, Option<Instant>>,
}

impl Attendance {
    pub fn new(grace: Duration) -> Self {
        Self {
            sockets: Vec::new(),
            sockets_seen: 0,
            grace,
            missing: HashMap::new(),
        }
    }

    pub fn add(&mut self, token: Option<TokenHash>, outbox: mpsc::Sender<Utf8Bytes>) -> SocketId {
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
    pub fn send(&mut self, mut message: impl FnMut(&Socket) -> Option<Utf8Bytes>) {
        self.sockets.retain(|socket| {
            let waiting = socket.outbox.max_capacity() - socket.outbox.capacity();
            message(socket).is_none_or(|text| {
                waiting * text.len() <= BACKLOG_BYTES && socket.outbox.try_send(text).is_ok()
            })
        });
    }

    pub fn send_to(&mut self, id: SocketId, text: Utf8Bytes) {
        self.send(|socket| (socket.id == id).then(|| text.clone()));
    }

    /// Takes in what changed in the sockets, the room and the time. Returns whether someone went away or came back.
    pub fn refresh(&mut self, room: &Room) -> bool {
        for socket in self
            .sockets
            .iter_mut()
            .filter(|socket| socket.device.is_none())
        {
            socket.device = socket.token.and_then(|token| room.device(token));
        }
        let (before, now) = (self.away(), Instant::now());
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

    pub fn deadline(&self) -> Option<Instant> {
        self.missing.values().flatten().min().copied()
    }

    /// The host by right or, while they are away, the first player who is not.
    pub fn host(&self, table: &Table) -> Option<DeviceId> {
        let here = |device: &DeviceId| self.is_present(*device) != Some(false);
        let stand_ins = table
            .room
            .people()
            .map(|sitter| sitter.device)
            .filter(|_| table.hosted.lends_host_role());
        table
            .room
            .owner
            .into_iter()
            .chain(stand_ins)
            .find(here)
            .or(table.room.owner)
    }

    pub fn spectators(&self, room: &Room) -> usize {
        self.sockets
            .iter()
            .filter(|socket| !is_player(room, socket.device))
            .count()
    }

    fn is_connected(&self, device: DeviceId) -> bool {
        self.sockets
            .iter()
            .any(|socket| socket.device == Some(device))
    }
}

pub(super) fn is_player(room: &Room, device: Option<DeviceId>) -> bool {
    device.is_some_and(|device| room.is_seated(device) || room.owner == Some(device))
}
