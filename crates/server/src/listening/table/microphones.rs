//! A table's open microphones, and which of them hears the teller. None of this is stored.

use room::DeviceId;
use rules::Millis;
use rules::tale::Turn;
use table::SocketId;

use crate::listening::messages::{MicrophoneState, MicrophoneView, Purpose};

/// A microphone that should be live has failed after this long without sound.
const STALL: Millis = Millis::seconds(2);
/// Nobody loses a turn to silence unless sound was still coming this recently.
const FRESH: Millis = Millis(400);

#[derive(Default)]
pub(super) struct Microphones {
    open: Vec<Microphone>,
    live: Option<Live>,
}

struct Microphone {
    socket: SocketId,
    device: Option<DeviceId>,
    purpose: Purpose,
    /// One that is muted at its source gives nothing but zeros.
    has_given_signal: bool,
    /// For the rest of that turn, another is preferred.
    failed_in: Option<Turn>,
}

#[derive(Clone, Copy)]
struct Live {
    socket: SocketId,
    /// When it was chosen, or last gave sound.
    since: Millis,
    gave_sound: bool,
}

impl Microphones {
    pub fn open(&mut self, socket: SocketId, device: Option<DeviceId>, purpose: Purpose) {
        self.retain(|other, _| other != socket);
        self.open.push(Microphone {
            socket,
            device,
            purpose,
            has_given_signal: false,
            failed_in: None,
        });
    }

    pub fn retain(&mut self, mut keep: impl FnMut(SocketId, Purpose) -> bool) {
        self.open.retain(|open| keep(open.socket, open.purpose));
    }

    pub fn is_empty(&self) -> bool {
        self.open.is_empty()
    }

    pub fn live(&self) -> Option<SocketId> {
        self.live.map(|live| live.socket)
    }

    /// Chooses for the teller on this device, if anyone may tell. Returns whether the choice changed.
    pub fn choose(&mut self, teller: Option<(DeviceId, Turn)>, now: Millis) -> bool {
        let before = self.live();
        let chosen = teller.and_then(|(device, turn)| {
            let stalled = self.has_stalled(now);
            if let Some(live) = self.live_mut().filter(|_| stalled) {
                live.failed_in = Some(turn);
            }
            let able = self.open.iter().filter(|open| match open.purpose {
                Purpose::Own => open.device == Some(device),
                Purpose::Table => true,
                Purpose::Story => false,
            });
            // The latest of equals, and a player's before a screen's.
            let best = able.rev().min_by_key(|open| {
                let failed = open.failed_in == Some(turn);
                (failed, open.purpose, open.device.is_none())
            });
            best.map(|open| open.socket)
        });
        if chosen != before {
            self.live = chosen.map(|socket| Live {
                socket,
                since: now,
                gave_sound: false,
            });
        }
        chosen != before
    }

    /// Notes sound from the live microphone.
    pub fn note_sound(&mut self, sound: &[f32], now: Millis) {
        let Some(open) = self.live_mut() else {
            return;
        };
        open.has_given_signal |= sound.iter().any(|&sample| sample != 0.0);
        if open.has_given_signal {
            open.failed_in = None;
            self.live = self.live.map(|live| Live {
                since: now,
                gave_sound: true,
                ..live
            });
        }
    }

    /// Whether what is not heard can be taken for silence. `to_pass_turn` asks for more proof.
    pub fn works(&self, now: Millis, to_pass_turn: bool) -> bool {
        let within = if to_pass_turn { FRESH } else { STALL };
        (self.live).is_some_and(|live| live.gave_sound && now - live.since < within)
    }

    /// When the live microphone will have failed, unless it gives sound first.
    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        Some(self.live?.since + STALL).filter(|&moment| moment > now)
    }

    pub fn view(&self, now: Millis) -> Vec<MicrophoneView> {
        let view = |open: &Microphone| MicrophoneView {
            device: open.device,
            purpose: open.purpose,
            state: match self.live() == Some(open.socket) {
                true if self.has_stalled(now) => MicrophoneState::Failed,
                false if open.purpose != Purpose::Story => MicrophoneState::Waiting,
                _ => MicrophoneState::Live,
            },
        };
        self.open.iter().map(view).collect()
    }

    fn has_stalled(&self, now: Millis) -> bool {
        self.live.is_some_and(|live| now - live.since >= STALL)
    }

    fn live_mut(&mut self) -> Option<&mut Microphone> {
        let socket = self.live()?;
        self.open.iter_mut().find(|open| open.socket == socket)
    }
}
