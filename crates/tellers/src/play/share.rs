//! The tellers who sit between two people share half a minute, so that nobody watches for longer.

use rand::Rng;
use rules::Millis;
use rules::tale::{Phase, Presence};

use super::{Sight, Teller};
use crate::Strength;
use crate::tale::Wait;

/// In milliseconds at the usual pace, like the others. The rest of 30 s is for the beat after a last card.
const ALL_TOGETHER: u64 = 26_000;
/// No more than two speak in that time. Any other passes, which takes this long.
const A_PASS: u64 = 900;
pub(super) const AFTER_A_HALT: u64 = 8000;

/// What one turn may take.
#[derive(Clone, Copy, Default)]
pub(super) struct Share {
    pub sentences: usize,
    pub ends: Millis,
    /// A person is the next to speak.
    pub is_last: bool,
}

impl Teller {
    pub(super) fn take_share(&mut self, wait: &mut Wait, sight: Sight, now: Millis) -> Share {
        let whole = self.scaled(ALL_TOGETHER).0;
        if !sight.has_people() {
            return Share {
                sentences: 3,
                ends: now + Millis(whole),
                is_last: false,
            };
        }
        let present = sight
            .view
            .players
            .iter()
            .filter(|player| player.presence == Presence::Present);
        let mut circle = Vec::from_iter(present.map(|player| player.seat));
        let own = circle.iter().position(|seat| *seat == sight.hand.seat);
        circle.rotate_left(own.unwrap_or(0));
        let is_computer = |seat: &&_| sight.computers.contains(seat);
        let later = circle
            .iter()
            .skip(1)
            .take_while(is_computer)
            .fold(0, |count: u32, _| count + 1);
        if circle.last().filter(is_computer).is_none() {
            // A person may have passed too quickly for any teller to see them with the floor.
            *wait = Wait::default();
        }
        let spent = now.0.saturating_sub(wait.since.get_or_insert(now).0);
        let left = whole.saturating_sub(spent);
        let speakers = match left * 10 / whole {
            _ if wait.is_asked => 0,
            7.. => 2,
            3.. => 1,
            _ => 0,
        }
        .min(later + 1);
        // One that has cut in owes the rest of a sentence, and one with no cards its ending.
        let must = matches!(sight.view.phase, Phase::Interrupt { .. })
            || sight.hand.cards.is_empty()
            || sight.view.played.last().is_some_and(|last| {
                last.seat == sight.hand.seat && last.interrupt.is_some() && spent < whole / 10
            });
        if !must && !self.rng.random_ratio(speakers, later + 1) {
            return Share::default();
        }
        let talk =
            left.saturating_sub(u64::from(later + 1 - speakers.max(1)) * self.scaled(A_PASS).0);
        let is_alone = speakers < 2 && spent < whole * 3 / 10;
        let is_last = speakers < 2;
        Share {
            // A question is short, so a sharp teller finds room for it after two sentences.
            sentences: if is_alone || is_last && self.strength == Strength::Sharp {
                3
            } else {
                2
            },
            ends: now + Millis(talk / u64::from(speakers.max(1))),
            is_last,
        }
    }
}
