//! What a table hears. It exists only while a microphone is open, or words are still to come.

mod receive;
mod report;

use std::future;

use rules::Millis;
use rules::tale::{self, News};

use self::receive::check;
use super::Event;
use super::attendance::{Attendance, SocketId};
use super::microphones::Microphones;
use super::state::Table;
use crate::listening::{Captioner, Dictation, Fault, Floor, Line, ListeningView, Purpose, Ticket};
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

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.microphones.deadline(now)
    }
}
