//! What a table hears. It exists only while a microphone is open, or words are still to come.

use std::future;

use rules::Millis;
use rules::tale::{self, News};

use super::Event;
use super::attendance::{Attendance, SocketId, is_player};
use super::microphones::Microphones;
use super::state::Table;
use crate::app::App;
use crate::listening::{
    Audio, Captioner, Dictation, Fault, Floor, Line, ListeningView, Purpose, Ticket,
};
use crate::protocol::ServerMessage;
use crate::tale::TaleEvent;

pub(super) struct Ear {
    microphones: Microphones,
    /// The adult may record with no model, so only what needs words takes one.
    line: Option<Line>,
    captioner: Captioner,
    dictations: Vec<(SocketId, Dictation)>,
    /// What the table was last told, with the silence clock's deadline, and who was to send.
    told: Option<(ListeningView, Option<SocketId>)>,
}

impl Ear {
    pub fn new() -> Self {
        Self {
            microphones: Microphones::default(),
            line: None,
            captioner: Captioner::new(),
            dictations: Vec::new(),
            told: Some((ListeningView::default(), None)),
        }
    }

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

    pub async fn answer(ear: Option<&mut Self>) -> Result<(Ticket, String), Fault> {
        match ear.and_then(|ear| ear.line.as_mut()) {
            Some(line) => line.answer().await,
            None => future::pending().await,
        }
    }

    /// Without a model, all that needs one is closed.
    pub fn take(&mut self, answer: Result<(Ticket, String), Fault>, attendance: &mut Attendance) {
        match answer {
            Ok((ticket, words)) => {
                self.captioner.take(ticket, &words);
                for (_, dictation) in &mut self.dictations {
                    dictation.take(ticket, &words);
                }
            }
            Err(fault) => {
                let mut refuse = |socket| {
                    attendance.send_to(socket, ServerMessage::NotHeard { fault }.text());
                    false
                };
                self.dictations.retain(|(socket, _)| refuse(*socket));
                (self.microphones)
                    .retain(|socket, purpose| purpose == Purpose::Story || refuse(socket));
                (self.line, self.captioner) = (None, Captioner::new());
            }
        }
    }

    /// Takes in a move that has just been made.
    pub fn follow(&mut self, table: &mut Table, events: &[Event]) {
        let cards = table
            .hosted
            .game_mut()
            .map_or(0, |game| game.played().len());
        for event in events {
            match event {
                Event::Tale(TaleEvent::Dealt { .. } | TaleEvent::Cleared) => {
                    self.captioner = Captioner::new();
                }
                Event::Tale(TaleEvent::Game(tale::Event::News(news))) => match news {
                    News::InterruptFell { .. } => self.captioner.lift_card(cards, true),
                    News::CardTakenBack { .. } => self.captioner.lift_card(cards, false),
                    _ => {}
                },
                _ => {}
            }
        }
    }

    /// Brings the microphones and the silence clock into line with the table.
    pub fn attend(&mut self, table: &mut Table, attendance: &mut Attendance, now: Millis) {
        let mut keep = |socket, purpose| {
            let refusal = check(table, attendance, socket, purpose).err();
            if let Some(fault) = refusal {
                attendance.send_to(socket, ServerMessage::NotHeard { fault }.text());
            }
            refusal.is_none()
        };
        self.microphones.retain(&mut keep);
        (self.dictations).retain(|(socket, _)| keep(*socket, Purpose::Story));

        let floor = table.hosted.tale().and_then(|tale| tale.spoken_floor());
        let teller = floor
            .and_then(|Floor { seat, turn }| Some((table.room.sitter(seat).ok()?.device, turn)));
        let changed = self.microphones.choose(teller, now);
        let heard = floor.filter(|_| self.microphones.live().is_some());
        self.captioner.give_floor(heard, changed, now);
        if let Some(game) = table.hosted.game_mut() {
            let to_pass_turn = game.silence_ends().is_some_and(|moment| moment <= now);
            game.set_microphone(self.microphones.works(now, to_pass_turn), now);
        }
    }

    /// The next move that adds to a spoken tale's page, if one is ready.
    pub fn writing(ear: Option<&mut Self>, table: &Table) -> Vec<Event> {
        match (ear, table.hosted.tale()) {
            (Some(ear), Some(tale)) => ear.captioner.writing(tale),
            (None, Some(tale)) => tale.caption_card(usize::MAX, false),
            (_, None) => Vec::new(),
        }
    }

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

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.microphones.deadline(now)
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
fn check(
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
