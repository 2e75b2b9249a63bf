//! What a typed game sends outside its states.

use axum::extract::ws::Utf8Bytes;

use super::attendance::{Attendance, SocketId};
use super::state::Table;
use crate::protocol::ServerMessage;

pub(super) fn to_all(attendance: &mut Attendance, message: &ServerMessage<'_>) {
    let text = message.text();
    attendance.send(|_| Some(text.clone()));
}

/// A newcomer gets the settled text once, before their first state. States then carry only additions.
pub(super) fn whole_page(table: &Table, attendance: &mut Attendance, socket: SocketId) {
    if let Some(page) = table.hosted.tale().and_then(|tale| tale.whole_page()) {
        attendance.send_to(socket, ServerMessage::Page { page }.text());
    }
}

/// Comes after everyone has had the text, and goes to each beginner whether or not a card glows:
/// nothing that another receives, and no count of messages, depends on a hand.
pub(super) fn glow(table: &Table, attendance: &mut Attendance) {
    let Some(tale) = table.hosted.tale() else {
        return;
    };
    for (device, cards) in tale.glow(&table.room) {
        let text: Utf8Bytes = ServerMessage::Glow { cards }.text();
        attendance.send(|socket| (socket.device == Some(device)).then(|| text.clone()));
    }
}
