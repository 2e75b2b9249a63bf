//! What the ear passes on: jobs to the model, and news to the sockets.

use rules::Millis;

use super::Ear;
use crate::listening::ListeningView;
use crate::protocol::ServerMessage;
use crate::table::attendance::Attendance;
use crate::table::state::Table;

impl Ear {
    /// Gives the model its next job and the sockets their news. Returns whether the ear is still of use.
    pub fn report(&mut self, table: &mut Table, attendance: &mut Attendance, now: Millis) -> bool {
        self.dictations.retain_mut(|(socket, dictation)| {
            while let Some(phrase) = dictation.next_phrase() {
                let last = phrase.last;
                attendance.send_to(*socket, ServerMessage::Dictated(phrase).text());
                if last {
                    return false;
                }
            }
            true
        });
        if let Some(line) = &mut self.line {
            for (_, dictation) in &mut self.dictations {
                if line.is_free() {
                    dictation.ask(line, table.room.lang);
                }
            }
            if line.is_free() {
                self.captioner.ask(line, table.room.lang);
            }
        }
        self.tell(table, attendance, now);
        !(self.microphones.is_empty() && self.dictations.is_empty() && self.captioner.is_idle())
    }

    /// Someone has come, or been let in: the next report goes out even if nothing has changed.
    pub fn repeat(&mut self) {
        self.told = None;
    }

    fn tell(&mut self, table: &mut Table, attendance: &mut Attendance, now: Millis) {
        let (speaking, sender) = (self.captioner.is_speaking(), self.microphones.live());
        let silence = table.hosted.game_mut().and_then(|game| game.silence_ends());
        let view = ListeningView {
            microphones: self.microphones.view(now),
            send: false,
            speaking,
            open: self.captioner.guesses(),
            behind: self.captioner.is_behind(now),
            silence: silence.filter(|_| sender.is_some() && !speaking),
        };
        let news = (view, sender);
        if self.told.as_ref() == Some(&news) {
            return;
        }
        let (view, _) = self.told.insert(news);
        let [for_others, for_sender] = [false, true].map(|send| {
            ServerMessage::Listening(ListeningView {
                send,
                silence: view.silence.map(|moment| moment - now),
                ..view.clone()
            })
            .text()
        });
        attendance.send(|socket| {
            let text = if Some(socket.id) == sender {
                &for_sender
            } else {
                &for_others
            };
            let may_see = table.hosted.shows_room_to(&table.room, socket.device);
            may_see.then(|| text.clone())
        });
    }
}
