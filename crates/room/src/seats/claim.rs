//! Moving a seat to another device. Anyone may ask, and only the host hands it over.

use rules::Seat;
use serde::{Deserialize, Serialize};
use story::require;
use ts_rs::TS;

use super::{Actor, DeviceId, Presence, Room, RoomEvent, Sitter};
use crate::Refusal;

/// A device asks for a seat that is on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Claim {
    pub seat: Seat,
    pub device: DeviceId,
    /// With every other seat of the device that has it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<bool>", optional)]
    pub all: bool,
}

impl Room {
    /// A stand-in may only move the seat of a player who is away, and takes it onto their own device,
    /// where they could see its hand, only if no other player's is there.
    pub fn may_grant(&self, actor: Actor, claim: Claim, presence: &Presence) -> bool {
        let is_away = |sitter: &Sitter| presence.away.contains(&sitter.device);
        let is_last = (self.people())
            .filter(|other| other.device != actor.device && self.trusts(Some(other.device)))
            .all(is_away);
        let helps =
            (claim.device != actor.device || is_last) && self.sitter(claim.seat).is_ok_and(is_away);
        actor.owner || (actor.host && helps)
    }

    pub(super) fn claim(&self, claim: Claim) -> Result<Vec<RoomEvent>, Refusal> {
        let may_ask = !self.locked || self.trusts(Some(claim.device));
        require(may_ask, Refusal::TableLocked)?;
        let is_held = self.person(claim.seat)?.device == claim.device;
        Ok(Vec::from_iter(
            (!is_held).then_some(RoomEvent::Claimed { claim }),
        ))
    }

    pub(super) fn answer_claim(
        &self,
        actor: Actor,
        claim: Claim,
        grant: bool,
        presence: &Presence,
    ) -> Result<Vec<RoomEvent>, Refusal> {
        let withdraws = !grant && claim.device == actor.device;
        require(actor.host || withdraws, Refusal::NotHost)?;
        require(self.claims.contains(&claim), Refusal::NoSuchClaim)?;
        let mut events = vec![RoomEvent::ClaimClosed { claim }];
        if !grant {
            return Ok(events);
        }
        let (from, device) = (self.sitter(claim.seat)?.device, claim.device);
        require(self.may_grant(actor, claim, presence), Refusal::NotHost)?;
        let (moved, kept): (Vec<&Sitter>, Vec<&Sitter>) = (self.seats.iter())
            .filter(|sitter| sitter.device == from)
            .partition(|sitter| claim.all || sitter.seat == claim.seat);
        events.extend(moved.into_iter().map(|sitter| RoomEvent::SeatChanged {
            sitter: Sitter {
                device,
                ..sitter.clone()
            },
        }));
        events.push(RoomEvent::Vouched { device });
        if actor.owner && actor.device == from && kept.is_empty() {
            let device = Some(device);
            events.push(RoomEvent::HostChanged { device });
        }
        Ok(events)
    }
}
