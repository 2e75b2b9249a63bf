//! A table's computer tellers. Nothing of them is stored: they are made again from the text.

use std::sync::Arc;

use rules::tale::Action;
use rules::{Millis, Seat};
use tellers::{Brief, Move, Pace, Sight, Tale, Teller};
use tokio::sync::oneshot::{self, error::TryRecvError};

use super::state::Table;
use crate::app::App;
use crate::packs::Pack;
use crate::tale::Gesture;

/// What a teller does, to be taken as it would be from a person.
pub(super) enum Deed {
    Gesture(Gesture),
    Act(Seat, Action),
}

#[derive(Default)]
pub(super) struct Company {
    /// The number of the game, and its story.
    tale: Option<(u32, Tale)>,
    members: Vec<Member>,
}

struct Member {
    seat: Seat,
    teller: Teller,
    asked: Option<(Brief, oneshot::Receiver<String>)>,
}

impl Company {
    /// Brings the company into line with the table: a teller for each computer seat of a running game.
    pub async fn gather(&mut self, app: &App, table: &Table) {
        let game = table.hosted.tale().and_then(|tale| tale.game_for_tellers());
        let Some((number, packs, lang)) = game.filter(|_| table.room.computers().next().is_some())
        else {
            return;
        };
        if self
            .tale
            .as_ref()
            .is_some_and(|(known, _)| *known == number)
        {
            return;
        }
        let packs: Vec<Arc<Pack>> = packs.to_vec();
        let read = move || Tale::new(packs.iter().flat_map(|pack| &pack.deck.cards), lang);
        self.tale = tokio::task::spawn_blocking(read)
            .await
            .ok()
            .map(|tale| (number, tale));
        let patience = app
            .config
            .model
            .as_ref()
            .map(|model| model.patience.as_millis());
        let pace = Pace {
            letters_a_second: app.config.teller_pace,
            patience: Millis(patience.unwrap_or(0) as u64),
        };
        self.members = (table.room.computers())
            .map(|(seat, computer)| Member {
                seat,
                teller: Teller::new(computer.persona, computer.strength, pace, rand::random()),
                asked: None,
            })
            .collect();
    }

    /// When a teller next wants to look at the table. Never, while the game is halted.
    pub fn deadline(&self, table: &Table) -> Option<Millis> {
        let (number, ..) = table.hosted.tale()?.game_for_tellers()?;
        self.tale.as_ref().filter(|(known, _)| *known == number)?;
        self.members
            .iter()
            .map(|member| member.teller.wakes())
            .min()
    }

    /// Gives its turn to the teller who has waited longest, if one is due.
    pub fn step(&mut self, app: &App, table: &Table) -> Option<Deed> {
        let now = app.now();
        let due = self.deadline(table).filter(|due| *due <= now)?;
        let (hosted, (_, tale)) = (table.hosted.tale()?, self.tale.as_mut()?);
        let at = self
            .members
            .iter()
            .position(|member| member.teller.wakes() == due)?;
        let Some(screen) = hosted.screen(self.members[at].seat, now) else {
            // The host has taken its seat away.
            self.members.remove(at);
            return None;
        };
        let Member {
            seat,
            teller,
            asked,
        } = &mut self.members[at];
        if let Some((brief, answer)) = asked {
            let answer = answer.try_recv();
            if answer != Err(TryRecvError::Empty) {
                let told = teller.reword(tale, brief, answer.ok().as_deref());
                tracing::debug!(told, "a language model's sentence");
                *asked = None;
            }
        }
        let sight = Sight {
            view: &screen.view,
            hand: &screen.hand,
            text: &screen.text,
            person_tells: table
                .room
                .computers()
                .all(|(seat, _)| seat != screen.view.teller),
        };
        let made = teller.step(tale, sight, now);
        if let Some(model) = &app.model
            && let Some(brief) = teller.brief(tale, &screen.text)
        {
            *asked = Some((brief.clone(), model.ask(brief)));
        }
        match made? {
            Move::Type(letters) => hosted.keystrokes(*seat, letters).map(Deed::Gesture),
            Move::Act(action) => Some(Deed::Act(*seat, action)),
        }
    }
}
