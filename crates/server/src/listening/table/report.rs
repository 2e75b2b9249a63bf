//! What is passed on: jobs to the model, and news to the sockets.

use room::Sight;
use rules::Millis;

use table::{AnyTable, encode};

use super::{TableListener, hearing};
use crate::listening::messages::{ListeningMessage, ListeningView};

impl TableListener {
    /// Gives the model its next job and the sockets their news. Returns whether it is still of use.
    pub fn report(&mut self, table: &mut dyn AnyTable, now: Millis) -> bool {
        self.dictations.retain_mut(|(socket, dictation)| {
            while let Some(phrase) = dictation.next_phrase() {
                let last = phrase.last;
                table.send_to(*socket, encode(&ListeningMessage::Dictated(phrase)));
                if last {
                    return false;
                }
            }
            true
        });
        if let Some(line) = &mut self.line {
            for (_, dictation) in &mut self.dictations {
                if line.is_free() {
                    dictation.ask(line, table.room().lang);
                }
            }
            if line.is_free() {
                self.captioner.ask(line, table.room().lang);
            }
        }
        self.tell(table, now);
        !(self.microphones.is_empty() && self.dictations.is_empty() && self.captioner.is_idle())
    }

    fn tell(&mut self, table: &mut dyn AnyTable, now: Millis) {
        let (speaking, sender) = (self.captioner.is_speaking(), self.microphones.live());
        let silence = hearing(table).and_then(|mut tale| tale.game().silence_ends());
        let view = ListeningView {
            microphones: self.microphones.view(now),
            send: false,
            speaking,
            open: self.captioner.guesses(),
            behind: self.captioner.is_behind(now),
            silence: silence.filter(|_| sender.is_some() && !speaking),
        };
        // Someone who has just come, or been let in, is told even if nothing has changed.
        let news = (view, sender, table.audience());
        if self.told == news {
            return;
        }
        let write = |send, open: &str| {
            encode(&ListeningMessage::Listening(ListeningView {
                send,
                open: open.to_owned(),
                silence: news.0.silence.map(|moment| moment - now),
                ..news.0.clone()
            }))
        };
        let [for_others, for_sender] = [false, true].map(|send| write(send, &news.0.open));
        let wordless = write(false, "");
        self.told = news;
        table.show(&mut |socket, sight| match sight {
            Sight::Everything if Some(socket) == sender => for_sender.clone(),
            Sight::Everything => for_others.clone(),
            _ => wordless.clone(),
        });
    }
}
