//! Who is let in. A table's code lets a device look on, or ask; only a host lets it hear the room.

use rules::Seat;
use serde::Serialize;
use story::{TokenHash, require};
use ts_rs::TS;

use super::{Actor, DeviceId, Room, RoomEvent};
use crate::Refusal;

/// Past this many, a new device takes the number of one that has no part at the table.
pub const MOST_DEVICES: usize = 200;
const MOST_ADMITTED: usize = 20;
/// Beyond that, whoever has waited longest must knock again.
const MOST_WAITING: usize = 12;

/// A device with no seat that has asked to watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Watcher {
    pub device: DeviceId,
    pub admitted: bool,
}

/// How a device stands with the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// It has the code, and nothing more.
    Stranger,
    /// It has knocked.
    Waiting,
    Removed,
    /// It has a seat, which no host has agreed to yet.
    Unvouched,
    /// The host's, a player's that a host has agreed to, or an admitted watcher's.
    Trusted,
}

impl Room {
    pub fn access(&self, device: Option<DeviceId>) -> Access {
        let Some(device) = device else {
            return Access::Stranger;
        };
        match self.watcher(device) {
            _ if self.unvouched.contains(&device) => Access::Unvouched,
            _ if self.is_player(Some(device)) => Access::Trusted,
            Some(Watcher { admitted: true, .. }) => Access::Trusted,
            Some(_) => Access::Waiting,
            None if self.removed.contains(&device) => Access::Removed,
            None => Access::Stranger,
        }
    }

    pub fn trusts(&self, device: Option<DeviceId>) -> bool {
        self.access(device) == Access::Trusted
    }

    /// Whether it has a place at the table, which a lock does not take away.
    pub fn is_inside(&self, device: Option<DeviceId>) -> bool {
        matches!(self.access(device), Access::Trusted | Access::Unvouched)
    }

    /// Whether it may see who sits here. One that was removed gains nothing by knocking.
    pub fn is_open_to(&self, device: Option<DeviceId>) -> bool {
        let was_removed = device.is_some_and(|device| self.removed.contains(&device));
        self.is_inside(device) || !(self.locked || was_removed)
    }

    /// What it takes for a host to agree to the devices that have these seats.
    pub fn vouch(&self, seats: impl Fn(Seat) -> bool) -> impl Iterator<Item = RoomEvent> {
        let is_meant = move |device: &&DeviceId| self.seats_of(**device).any(&seats);
        (self.unvouched.iter().filter(is_meant)).map(|&device| RoomEvent::Vouched { device })
    }

    /// The number that a new device would get, and the event that gives it. `None` if every device
    /// has a part, here or in the game that `needs` it.
    pub fn place_for(
        &self,
        token: TokenHash,
        needs: impl Fn(DeviceId) -> bool,
    ) -> Option<(DeviceId, RoomEvent)> {
        let next = self.tokens.len() as u32;
        if self.tokens.len() < MOST_DEVICES {
            return Some((DeviceId(next), RoomEvent::DeviceAdded { token }));
        }
        let has_part = |device: DeviceId| {
            self.is_host(Some(device))
                || (self.seats.iter().chain(&self.former)).any(|sitter| sitter.device == device)
                || self.claims.iter().any(|claim| claim.device == device)
                || self.watcher(device).is_some()
                || needs(device)
        };
        let device = (0..next).map(DeviceId).find(|&device| !has_part(device))?;
        Some((device, RoomEvent::DeviceReplaced { device, token }))
    }

    /// A screen needs no answer if it has the host's token as its `sponsor`, or if it is the first
    /// device at a table that was opened with no host.
    pub(super) fn knock(
        &self,
        device: DeviceId,
        sponsor: Option<&str>,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        let sponsor = sponsor.map(TokenHash::of).transpose()?;
        let is_hosts = self.is_host(sponsor.and_then(|token| self.device(token)));
        match self.access(Some(device)) {
            Access::Trusted | Access::Unvouched => Ok(Vec::new()),
            _ if is_hosts || self.tokens.is_empty() => self.admit(device),
            _ if self.locked => Err(Refusal::TableLocked),
            Access::Waiting => Ok(Vec::new()),
            Access::Stranger | Access::Removed => Ok(vec![RoomEvent::Knocked { device }]),
        }
    }

    pub(super) fn answer_knock(
        &self,
        actor: Actor,
        device: DeviceId,
        admit: bool,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        actor.require_owner()?;
        match self.watcher(device).ok_or(Refusal::NoSuchClaim)? {
            _ if !admit => Ok(vec![RoomEvent::Removed { device }]),
            Watcher { admitted: true, .. } => Ok(Vec::new()),
            _ => self.admit(device),
        }
    }

    /// Puts a device last among the watchers.
    pub(super) fn add_watcher(&mut self, device: DeviceId, admitted: bool) {
        self.watchers.retain(|watcher| watcher.device != device);
        self.watchers.push(Watcher { device, admitted });
        let mut waiting = (0..self.watchers.len()).filter(|&at| !self.watchers[at].admitted);
        if let (Some(oldest), Some(_)) = (waiting.next(), waiting.nth(MOST_WAITING - 1)) {
            self.watchers.remove(oldest);
        }
    }

    /// Whatever this device was to the host, it is no longer.
    pub(super) fn reset_access(&mut self, device: DeviceId) {
        self.watchers.retain(|watcher| watcher.device != device);
        self.removed.retain(|&other| other != device);
        self.unvouched.retain(|&other| other != device);
    }

    fn admit(&self, device: DeviceId) -> Result<Vec<RoomEvent>, Refusal> {
        let admitted = self.watchers.iter().filter(|watcher| watcher.admitted);
        let max = MOST_ADMITTED;
        require(admitted.count() < max, Refusal::TooManySpectators { max })?;
        Ok(vec![RoomEvent::Admitted { device }])
    }

    fn watcher(&self, device: DeviceId) -> Option<Watcher> {
        (self.watchers.iter().copied()).find(|watcher| watcher.device == device)
    }
}
