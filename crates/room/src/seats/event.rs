use language::Lang;
use rules::Seat;
use serde::{Deserialize, Serialize};

use super::{Claim, DeviceId, Room, Sitter};
use story::TokenHash;

/// More than ever leave one game, and few enough to send with every change of the room.
const FORMER_SEATS_KEPT: usize = 24;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum RoomEvent {
    /// The device gets the next number.
    DeviceAdded {
        token: TokenHash,
    },
    /// The device is now the one that has this token. The one that had the last is a stranger.
    TokenReplaced {
        device: DeviceId,
        token: TokenHash,
    },
    /// Another device gets this number, and the one that had it is forgotten.
    DeviceReplaced {
        device: DeviceId,
        token: TokenHash,
    },
    Sat {
        sitter: Sitter,
    },
    SeatChanged {
        sitter: Sitter,
    },
    Left {
        seat: Seat,
    },
    /// It is not even among those who left.
    SeatErased {
        seat: Seat,
    },
    Ordered {
        seats: Vec<Seat>,
    },
    Claimed {
        claim: Claim,
    },
    ClaimClosed {
        claim: Claim,
    },
    /// It asks to watch.
    Knocked {
        device: DeviceId,
    },
    /// As a watcher.
    Admitted {
        device: DeviceId,
    },
    /// A watcher, or a player who has lost their last seat.
    Removed {
        device: DeviceId,
    },
    /// It has sat down with no host's agreement.
    Unvouched {
        device: DeviceId,
    },
    Vouched {
        device: DeviceId,
    },
    HostChanged {
        device: Option<DeviceId>,
    },
    LockSet {
        locked: bool,
    },
    LanguageSet {
        lang: Lang,
    },
}

impl Room {
    pub fn apply(&mut self, event: &RoomEvent) {
        match event {
            RoomEvent::DeviceAdded { token } => self.tokens.push(*token),
            RoomEvent::DeviceReplaced { device, token } => {
                self.reset_access(*device);
                let (device, token) = (*device, *token);
                self.apply(&RoomEvent::TokenReplaced { device, token });
            }
            RoomEvent::TokenReplaced { device, token } => {
                if let Some(old) = self.tokens.get_mut(device.0 as usize) {
                    *old = *token;
                }
                // Its seats are found again, most likely by the browser that was asking for them.
                let found = Vec::from_iter(self.seats_of(*device));
                self.claims.retain(|claim| !found.contains(&claim.seat));
            }
            RoomEvent::Sat { sitter } => {
                if !self.is_seated(sitter.device) {
                    self.reset_access(sitter.device);
                }
                self.seats_made += 1;
                self.seats.push(sitter.clone());
            }
            RoomEvent::SeatChanged { sitter } => {
                if let Some(old) = self.seats.iter_mut().find(|old| old.seat == sitter.seat) {
                    *old = sitter.clone();
                }
            }
            RoomEvent::Left { seat } => {
                self.former
                    .extend(self.seats.extract_if(.., |sitter| sitter.seat == *seat));
                self.former
                    .drain(..self.former.len().saturating_sub(FORMER_SEATS_KEPT));
                self.claims.retain(|claim| claim.seat != *seat);
            }
            RoomEvent::SeatErased { seat } => {
                self.seats.retain(|sitter| sitter.seat != *seat);
                self.former.retain(|sitter| sitter.seat != *seat);
            }
            RoomEvent::Ordered { seats } => {
                self.seats
                    .sort_by_key(|sitter| seats.iter().position(|seat| *seat == sitter.seat));
            }
            RoomEvent::Claimed { claim } => {
                // One claim to a seat and to a device, so that they cannot pile up before the host.
                self.claims
                    .retain(|old| old.seat != claim.seat && old.device != claim.device);
                self.claims.push(*claim);
            }
            RoomEvent::ClaimClosed { claim } => self.claims.retain(|old| old != claim),
            RoomEvent::Knocked { device } => self.add_watcher(*device, false),
            RoomEvent::Admitted { device } => {
                self.reset_access(*device);
                self.add_watcher(*device, true);
            }
            RoomEvent::Removed { device } => {
                self.reset_access(*device);
                self.removed.push(*device);
                self.claims.retain(|claim| claim.device != *device);
            }
            RoomEvent::Unvouched { device } => self.unvouched.push(*device),
            RoomEvent::Vouched { device } => self.reset_access(*device),
            RoomEvent::HostChanged { device } => {
                self.owner = *device;
                device.inspect(|&device| self.reset_access(device));
            }
            RoomEvent::LockSet { locked } => self.locked = *locked,
            RoomEvent::LanguageSet { lang } => self.lang = *lang,
        }
        let seats = &self.seats;
        (self.unvouched).retain(|&device| seats.iter().any(|sitter| sitter.device == device));
    }
}
