//! Who looks on without a seat, as the host is shown it.

use room::{DeviceId, Room, Sight, Watcher};

use crate::attendance::Attendance;
use crate::wire::{Audience, Notice, WatcherView, encode};

impl Audience {
    fn of(room: &Room, attendance: &Attendance) -> Self {
        let view = |&Watcher { device, admitted }: &Watcher| {
            let present = attendance.is_connected(device);
            (admitted || present).then_some(WatcherView {
                device,
                admitted,
                present,
            })
        };
        let is_listed = |device: Option<DeviceId>| {
            room.is_player(device) || (room.watchers.iter()).any(|one| Some(one.device) == device)
        };
        let others = (attendance.sockets.iter())
            .filter(|socket| socket.sight > Sight::Nothing && !is_listed(socket.device));
        Self {
            watchers: room.watchers.iter().filter_map(view).collect(),
            others: others.count(),
        }
    }

    /// To each socket of the host by right that was last told otherwise.
    pub(crate) fn tell(room: &Room, attendance: &mut Attendance) {
        let audience = Self::of(room, attendance);
        attendance.send(|socket| {
            (room.is_host(socket.device) && socket.audience != audience).then(|| {
                socket.audience = audience.clone();
                encode(&Notice::<()>::Audience(&audience))
            })
        });
    }
}
