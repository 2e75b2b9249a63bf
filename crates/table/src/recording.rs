//! Who is recording, which every screen shows. Voices and drawings themselves go by the routes.

use room::{DeviceId, Game, Sight};
use rules::Seat;
use serde::Deserialize;
use story::StoryId;
use ts_rs::TS;

use crate::attendance::{Attendance, SocketId};
use crate::state::TableState;
use crate::wire::{Notice, encode};

/// What a table's [game](Game) says of one device.
pub trait MediaRights {
    fn sight(&self, device: DeviceId) -> Sight;
    fn may_record(&self, device: DeviceId) -> bool;
    fn may_add_to(&self, device: DeviceId, story: &StoryId, seat: Option<Seat>) -> bool;
    fn speaks_for(&self, device: DeviceId, seat: Seat) -> bool;
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum MediaSignal {
    /// It holds until it is unsaid, or the socket closes.
    Recording { on: bool },
    /// This device has added to a story's voices and drawings, or taken one out.
    MediaChanged { story: StoryId },
}

pub(crate) fn receive(attendance: &mut Attendance, from: SocketId, signal: MediaSignal) {
    let Some(sender) = attendance
        .sockets
        .iter_mut()
        .find(|socket| socket.id == from)
    else {
        return;
    };
    match signal {
        MediaSignal::Recording { on } => sender.is_recording = on,
        MediaSignal::MediaChanged { story } => {
            if sender.sight == Sight::Everything && story.is_well_formed() {
                let text = encode::<Notice>(&Notice::MediaChanged { story: &story });
                attendance.send(|socket| {
                    (socket.sight == Sight::Everything && socket.id != from).then(|| text.clone())
                });
            }
        }
    }
}

/// Tells each socket that sees the table who is recording, unless it knows.
pub(crate) fn tell<G: Game>(table: &TableState<G>, attendance: &mut Attendance) {
    let recording = attendance
        .sockets
        .iter()
        .filter(|socket| socket.is_recording);
    let devices = recording.filter_map(|socket| socket.device);
    let all = Vec::from_iter(devices.filter(|&device| table.game.may_record(&table.room, device)));
    attendance.send(|socket| {
        let devices = if socket.sight > Sight::Nothing {
            &all[..]
        } else {
            &[]
        };
        (socket.recorders != devices).then(|| {
            socket.recorders = devices.to_vec();
            encode::<Notice>(&Notice::Recording { devices })
        })
    });
}
