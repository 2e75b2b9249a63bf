//! Who is recording, which every screen shows. Voices and drawings themselves go by the routes.

use room::{DeviceId, Game, Sight};
use rules::Seat;
use serde::Deserialize;
use story::StoryId;
use ts_rs::TS;

use crate::attendance::{Attendance, SocketId};
use crate::state::TableState;
use crate::wire::{Notice, ReadyFor, ReadyRecorder, encode};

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
    Recording {
        on: bool,
        /// Whose voices its microphone is open to keep, whether or not it is keeping one now.
        #[ts(optional)]
        ready: Option<ReadyFor>,
    },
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
        MediaSignal::Recording { on, ready } => (sender.is_recording, sender.ready) = (on, ready),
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
    let (mut devices, mut ready) = (Vec::new(), Vec::new());
    for socket in &attendance.sockets {
        let is_open = socket.is_recording || socket.ready.is_some();
        let may_record = |&device: &DeviceId| is_open && table.game.may_record(&table.room, device);
        if let Some(device) = socket.device.filter(may_record) {
            devices.extend(socket.is_recording.then_some(device));
            ready.extend(
                socket
                    .ready
                    .map(|purpose| ReadyRecorder { device, purpose }),
            );
        }
    }
    attendance.send(|socket| {
        let (devices, ready) = match socket.sight {
            Sight::Nothing => (&[][..], &[][..]),
            _ => (&devices[..], &ready[..]),
        };
        (socket.recorders != devices || socket.ready_recorders != ready).then(|| {
            (socket.recorders, socket.ready_recorders) = (devices.to_vec(), ready.to_vec());
            encode::<Notice>(&Notice::Recording { devices, ready })
        })
    });
}
