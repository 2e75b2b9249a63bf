//! What sockets send about listening: microphones, dictations and sound.

use rules::Millis;

use table::{AnyTable, SocketId};

use super::{TableListener, hearing, not_heard, tale_at};
use crate::listening::Listener;
use crate::listening::dictation::Dictation;
use crate::listening::messages::{Audio, Fault, Purpose};

impl TableListener {
    pub fn receive(
        &mut self,
        listener: &Listener,
        table: &mut dyn AnyTable,
        socket: SocketId,
        audio: Audio,
        now: Millis,
    ) {
        if let Err(fault) = self.try_to_receive(listener, table, socket, audio, now) {
            self.dictations.retain(|(other, _)| *other != socket);
            (self.microphones)
                .retain(|other, purpose| other != socket || purpose == Purpose::Story);
            not_heard(table, socket, fault);
        }
    }

    fn try_to_receive(
        &mut self,
        listener: &Listener,
        table: &mut dyn AnyTable,
        socket: SocketId,
        audio: Audio,
        now: Millis,
    ) -> Result<(), Fault> {
        let Some(device) = table.device_at(socket) else {
            return Ok(());
        };
        match audio {
            Audio::Microphone(None) => self.microphones.retain(|other, _| other != socket),
            Audio::Microphone(Some(purpose)) => {
                check(table, socket, purpose)?;
                if purpose != Purpose::Story {
                    self.take_line(listener)?;
                }
                self.microphones.open(socket, device, purpose);
            }
            Audio::Dictate(Some(take)) => {
                check(table, socket, Purpose::Story)?;
                self.take_line(listener)?;
                self.dictations.retain(|(other, _)| *other != socket);
                self.dictations.push((socket, Dictation::new(take)));
            }
            Audio::Dictate(None) => self.dictation(socket).into_iter().for_each(Dictation::end),
            Audio::Sound(bytes) => self.hear(table, socket, &decode(&bytes), now)?,
        }
        Ok(())
    }

    /// Sound that was not asked for is dropped unheard: its sender has not learnt yet that the floor has moved.
    fn hear(
        &mut self,
        table: &mut dyn AnyTable,
        socket: SocketId,
        sound: &[f32],
        now: Millis,
    ) -> Result<(), Fault> {
        if let Some(dictation) = self.dictation(socket) {
            return dictation.hear(sound);
        }
        if self.microphones.live() == Some(socket)
            && let Some(mut tale) = hearing(table)
        {
            self.microphones.note_sound(sound, now);
            if self.captioner.hear(sound, tale.game().played().len(), now) {
                tale.game().hear_teller(now);
            }
        }
        Ok(())
    }

    fn take_line(&mut self, listener: &Listener) -> Result<(), Fault> {
        if self.line.is_none() {
            self.line = Some(listener.line()?);
        }
        Ok(())
    }

    fn dictation(&mut self, socket: SocketId) -> Option<&mut Dictation> {
        let found = (self.dictations.iter_mut()).find(|(other, _)| *other == socket);
        found.map(|(_, dictation)| dictation)
    }
}

/// Whether this socket may have a microphone open for this.
pub(super) fn check(
    table: &mut dyn AnyTable,
    socket: SocketId,
    purpose: Purpose,
) -> Result<(), Fault> {
    let device = table.device_at(socket).ok_or(Fault::NotAllowed)?;
    let listens = tale_at(table).map(|tale| tale.game_mut().listens());
    let room = table.room();
    let allowed = match (listens, purpose) {
        (None, Purpose::Story) => room.is_host(device),
        (Some(true), Purpose::Table) => room.trusts(device),
        (Some(true), Purpose::Own) => {
            room.trusts(device) && device.is_some_and(|device| room.is_seated(device))
        }
        _ => return Err(Fault::NotListening),
    };
    allowed.then_some(()).ok_or(Fault::NotAllowed)
}

fn decode(bytes: &[u8]) -> Vec<f32> {
    let (samples, _) = bytes.as_chunks();
    let level = |sample: &[u8; 2]| f32::from(i16::from_le_bytes(*sample)) / 32768.0;
    samples.iter().map(level).collect()
}
