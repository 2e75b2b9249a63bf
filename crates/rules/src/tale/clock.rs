//! Deadlines, as data. Whoever hosts the game sends `Input::Timeout` when one is due.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Game, Phase, Presence, VoteWay};
use crate::{Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ClockKind {
    Beat,
    Family,
    Objection,
    Vote,
    Ending,
    Absence,
    Silence,
    Discard { seat: Seat },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ClockView {
    pub kind: ClockKind,
    pub length: Millis,
    pub left: Millis,
    pub running: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Clock {
    pub kind: ClockKind,
    length: Millis,
    /// What was left when it last started or stopped.
    left: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    fn left_at(self, now: Millis) -> Millis {
        self.running_since
            .map_or(self.left, |since| self.left - (now - since))
    }

    pub(super) fn view(self, now: Millis) -> ClockView {
        ClockView {
            kind: self.kind,
            length: self.length,
            left: self.left_at(now),
            running: self.running_since.is_some(),
        }
    }
}

impl Game {
    /// The running clock that runs out first, and when.
    pub fn next_deadline(&self) -> Option<(ClockKind, Millis)> {
        self.clocks
            .iter()
            .filter_map(|clock| Some((clock.kind, clock.running_since? + clock.left)))
            .min_by_key(|&(_, due)| due)
    }

    /// Starts every clock again in full, as after a restart of the server.
    pub fn restart_clocks(&mut self, now: Millis) {
        for clock in &mut self.clocks {
            clock.left = clock.length;
            clock.running_since = clock.running_since.map(|_| now);
        }
    }

    /// The teller is not silent (T19). This is no event: a restart gives the clock back in full anyway.
    pub fn hear_teller(&mut self, now: Millis) {
        let silence = self.longest_silence();
        for clock in self
            .clocks
            .iter_mut()
            .filter(|clock| clock.kind == ClockKind::Silence)
        {
            clock.left = clock.left_at(now).max(silence);
            clock.running_since = clock.running_since.map(|_| now);
        }
    }

    /// Whether a microphone hears the teller (T19). This is no event either: a restart closes them all.
    pub fn set_microphone(&mut self, works: bool, now: Millis) {
        if self.microphone_works != works {
            self.microphone_works = works;
            self.sync_clocks(now);
        }
    }

    /// When the teller will have been silent for too long, if that clock is running.
    pub fn silence_ends(&self) -> Option<Millis> {
        let mut clocks = self.clocks.iter();
        let clock = clocks.find(|clock| clock.kind == ClockKind::Silence)?;
        Some(clock.running_since? + clock.left)
    }

    fn longest_silence(&self) -> Millis {
        if self.hears_teller {
            self.settings.durations.silence
        } else {
            self.settings.durations.spoken_silence
        }
    }

    pub(super) fn has_clock(&self, kind: ClockKind) -> bool {
        self.clocks.iter().any(|clock| clock.kind == kind)
    }

    pub(super) fn clock_runs(&self, kind: ClockKind) -> bool {
        self.clocks
            .iter()
            .any(|clock| clock.kind == kind && clock.running_since.is_some())
    }

    pub(super) fn set_clock(&mut self, kind: ClockKind) {
        let durations = self.settings.durations;
        let length = match kind {
            ClockKind::Beat => durations.beat,
            ClockKind::Family => durations.family,
            ClockKind::Objection => durations.objection,
            ClockKind::Vote => durations.vote,
            ClockKind::Ending => durations.ending,
            ClockKind::Absence => durations.absence,
            ClockKind::Silence => durations.grace + self.longest_silence(),
            ClockKind::Discard { .. } => durations.discard,
        };
        self.drop_clocks(&[kind]);
        self.clocks.push(Clock {
            kind,
            length,
            left: length,
            running_since: None,
        });
    }

    pub(super) fn drop_clocks(&mut self, kinds: &[ClockKind]) {
        self.clocks.retain(|clock| !kinds.contains(&clock.kind));
    }

    /// Brings the clocks into line with the state: which exist, and which run.
    pub(super) fn sync_clocks(&mut self, now: Millis) {
        let telling = self.phase == Phase::Telling;
        let (presence, gentle) = self
            .seated(self.teller)
            .map_or((Presence::Left, false), |teller| {
                (teller.presence, teller.player.is_gentle())
            });
        let can_tell = self.hears_teller || self.microphone_works;
        let listening = can_tell && self.settings.silence_clock && !gentle;
        self.keep_clock(ClockKind::Absence, telling && presence == Presence::Away);
        self.keep_clock(
            ClockKind::Silence,
            telling && presence == Presence::Present && listening,
        );
        let way = self.vote.as_ref().map(|vote| self.way(vote));
        self.keep_clock(
            ClockKind::Vote,
            way.is_some_and(|way| way != VoteWay::ShowOfHands),
        );

        let halted = self.halt().is_some() || self.held_for.is_some();
        let voting = self.vote.is_some();
        for clock in &mut self.clocks {
            let runs = !halted && (!voting || clock.kind == ClockKind::Vote);
            if runs != clock.running_since.is_some() {
                clock.left = clock.left_at(now);
                clock.running_since = runs.then_some(now);
            }
        }
    }

    fn keep_clock(&mut self, kind: ClockKind, wanted: bool) {
        if !wanted {
            self.drop_clocks(&[kind]);
        } else if !self.has_clock(kind) {
            self.set_clock(kind);
        }
    }
}
