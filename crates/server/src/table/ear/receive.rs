//! What sockets send to the ear: microphones, dictations and sound.

use rules::Millis;

use super::Ear;
use crate::app::App;
use crate::listening::{Audio, Dictation, Fault, Purpose};
use crate::protocol::ServerMessage;
use crate::table::attendance::{Attendance, SocketId, is_player};
use crate::table::state::Table;

impl Ear {
    pub fn receive(
        &mut self,
        app: &App,
        table: &mut Table,
        attendance: &mut Attendance,
        socket: SocketId,
        audio: Audio,
    ) {
        if let Err(fault) = self.try_to_receive(app, table, attendance, socket, audio) {
            self.dictations.retain(|(other, _)| *other != socket);
            (self.microphones)
                .retain(|other, purpose| other != socket || purpose == Purpose::Story);
            attendance.send_to(socket, ServerMessage::NotHeard { fault }.text());
        }
    }

    fn try_to_receive(
        &mut self,
        app: &App,
        table: &mut Table,
        attendance: &Attendance,
        socket: SocketId,
        audio: Audio,
    ) -> Result<(), Fault> {
        let Some(device) = attendance.socket(socket).map(|socket| socket.device) else {
            return Ok(());
        };
        match audio {
            Audio::Microphone(None) => self.microphones.retain(|other, _| other != socket),
            Audio::Microphone(Some(purpose)) => {
                check(table, attendance, socket, purpose)?;
                // Whoever could still sit down may lend a screen; a locked table takes no stranger's.
                if table.room.locked && !is_player(&table.room, device) {
                    return Err(Fault::NotAllowed);
                }
                if purpose != Purpose::Story {
                    self.take_line(app)?;
                }
                self.microphones.open(socket, device, purpose);
            }
            Audio::Dictate(Some(take)) => {
                check(table, attendance, socket, Purpose::Story)?;
                self.take_line(app)?;
                self.dictations.retain(|(other, _)| *other != socket);
                self.dictations.push((socket, Dictation::new(take)));
            }
            Audio::Dictate(None) => self.dictation(socket).into_iter().for_each(Dictation::end),
            Audio::Sound(bytes) => self.hear(table, socket, &decode(&bytes), app.now())?,
        }
        Ok(())
    }

    /// Sound that was not asked for is dropped unheard: its sender has not learnt yet that the floor has moved.
    fn hear(
        &mut self,
        table: &mut Table,
        socket: SocketId,
        sound: &[f32],
        now: Millis,
    ) -> Result<(), Fault> {
        if let Some(dictation) = self.dictation(socket) {
            return dictation.hear(sound);
        }
        if self.microphones.live() == Some(socket)
            && let Some(game) = table.hosted.game_mut()
        {
            self.microphones.note_sound(sound, now);
            if self.captioner.hear(sound, game.played().len(), now) {
                game.hear_teller(now);
            }
        }
        Ok(())
    }

    fn take_line(&mut self, app: &App) -> Result<(), Fault> {
        if self.line.is_none() {
            self.line = Some(app.listener.line()?);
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
    table: &Table,
    attendance: &Attendance,
    socket: SocketId,
    purpose: Purpose,
) -> Result<(), Fault> {
    let device = attendance.socket(socket).ok_or(Fault::NotAllowed)?.device;
    let allowed = match (table.hosted.tale(), purpose) {
        (None, Purpose::Story) => device.is_some() && device == table.room.owner,
        (Some(tale), Purpose::Table) if tale.listens() => true,
        (Some(tale), Purpose::Own) if tale.listens() => {
            device.is_some_and(|device| table.room.is_seated(device))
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
