//! What one table hears. It exists only while a microphone is open, or words are still to come.

mod microphones;
mod receive;
mod report;

use std::any::Any;
use std::future;

use rules::Millis;
use table::{AnyTable, SocketId, Table, encode};
use tale::{Floor, Hearing, Tale};

use self::microphones::Microphones;
use self::receive::check;
use super::captioner::Captioner;
use super::dictation::Dictation;
use super::messages::{Fault, ListeningMessage, ListeningView, Purpose};
use super::worker::{Line, Ticket};

pub(crate) struct TableListener {
    microphones: Microphones,
    /// The adult may record with no model, so only what needs words takes one.
    line: Option<Line>,
    captioner: Captioner,
    /// The number of the game that the captions are for.
    game: Option<u32>,
    dictations: Vec<(SocketId, Dictation)>,
    /// What the table was last told, with the silence clock's deadline; who was to send; and its audience.
    told: (ListeningView, Option<SocketId>, u64),
}

impl TableListener {
    pub fn new(table: &mut dyn AnyTable) -> Self {
        Self {
            microphones: Microphones::default(),
            line: None,
            captioner: Captioner::new(),
            game: None,
            dictations: Vec::new(),
            told: (ListeningView::default(), None, table.audience()),
        }
    }

    pub async fn answer(listener: Option<&mut Self>) -> Result<(Ticket, String), Fault> {
        match listener.and_then(|listener| listener.line.as_mut()) {
            Some(line) => line.answer().await,
            None => future::pending().await,
        }
    }

    /// Without a model, all that needs one is closed.
    pub fn take(&mut self, answer: Result<(Ticket, String), Fault>, table: &mut dyn AnyTable) {
        match answer {
            Ok((ticket, words)) => {
                self.captioner.take(ticket, &words);
                for (_, dictation) in &mut self.dictations {
                    dictation.take(ticket, &words);
                }
            }
            Err(fault) => {
                let mut refuse = |socket| {
                    not_heard(table, socket, fault);
                    false
                };
                self.dictations.retain(|(socket, _)| refuse(*socket));
                (self.microphones)
                    .retain(|socket, purpose| purpose == Purpose::Story || refuse(socket));
                (self.line, self.captioner) = (None, Captioner::new());
            }
        }
    }

    /// Brings the microphones, the captions and the silence clock into line with the table.
    pub fn attend(&mut self, table: &mut dyn AnyTable, now: Millis) {
        let mut keep = |socket, purpose| {
            let refusal = check(table, socket, purpose).err();
            refusal
                .inspect(|&fault| not_heard(table, socket, fault))
                .is_none()
        };
        self.microphones.retain(&mut keep);
        (self.dictations).retain(|(socket, _)| keep(*socket, Purpose::Story));

        let (game, lifted) = hearing(table)
            .map(|mut tale| (tale.game_number(), tale.take_lifted()))
            .unzip();
        if std::mem::replace(&mut self.game, game) == game {
            lifted
                .into_iter()
                .flatten()
                .for_each(|card| self.captioner.lift_card(card));
        } else {
            self.captioner = Captioner::new();
        }

        let floor = hearing(table).and_then(|tale| tale.floor());
        let teller = floor
            .and_then(|Floor { seat, turn }| Some((table.room().sitter(seat).ok()?.device, turn)));
        let changed = self.microphones.choose(teller, now);
        let heard = floor.filter(|_| self.microphones.live().is_some());
        self.captioner.give_floor(heard, changed, now);
        if let Some(mut tale) = hearing(table) {
            let to_pass_turn = tale
                .game()
                .silence_ends()
                .is_some_and(|moment| moment <= now);
            tale.game()
                .set_microphone(self.microphones.works(now, to_pass_turn), now);
        }
    }

    /// Makes the next move that adds to a spoken tale's page. False if none was ready. With no
    /// listener, no words can come before the cards that wait.
    pub async fn write(listener: Option<&mut Self>, table: &mut dyn AnyTable) -> bool {
        let Some(table) = tale_at(table).filter(|table| table.is_ready()) else {
            return false;
        };
        let events = match (listener, table.game_mut().hearing()) {
            (Some(listener), Some(tale)) => listener.captioner.writing(&tale),
            (None, Some(tale)) => tale.caption_card(usize::MAX, false),
            (_, None) => Vec::new(),
        };
        table.make_unasked(events).await
    }

    pub fn deadline(&self, now: Millis) -> Option<Millis> {
        self.microphones.deadline(now)
    }
}

fn tale_at(table: &mut dyn AnyTable) -> Option<&mut Table<Tale>> {
    (table as &mut dyn Any).downcast_mut()
}

fn hearing(table: &mut dyn AnyTable) -> Option<Hearing<'_>> {
    tale_at(table)?.game_mut().hearing()
}

fn not_heard(table: &mut dyn AnyTable, socket: SocketId, fault: Fault) {
    table.send_to(socket, encode(&ListeningMessage::NotHeard { fault }));
}
