//! The host puts a book on the table's screens. They fetch it by a route.

use room::{Room, Sight};
use serde::{Deserialize, Serialize};
use story::ItemId;
use ts_rs::TS;

use crate::attendance::{Attendance, SocketId};
use crate::wire::encode;

#[derive(Debug, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Showing {
    /// `None` takes it off.
    ShowBook { book: Option<ItemId> },
}

/// A screen is a device with no seat. Anyone else's message is dropped.
pub(crate) fn receive(room: &Room, attendance: &mut Attendance, from: SocketId, shown: Showing) {
    let Showing::ShowBook { book } = &shown;
    let sender = attendance.sockets.iter().find(|socket| socket.id == from);
    let host = sender.and_then(|socket| socket.device);
    if !room.is_host(host) || book.as_ref().is_some_and(|id| !id.is_well_formed()) {
        return;
    }
    let text = encode(&shown);
    attendance.send(|socket| {
        let other = socket.device.filter(|_| socket.device != host);
        let is_screen = other.is_some_and(|device| room.seats_of(device).next().is_none());
        (is_screen && socket.sight == Sight::Everything).then(|| text.clone())
    });
}
