//! A table's computer tellers. Nothing of them is stored: they are made again from the text.

mod seats;

use std::sync::Arc;

use futures_channel::oneshot;
use platform::Weight;
use rand::Rng;
use room::Context;
use rules::tale::Action;
use rules::{Millis, Seat};
use tellers::{Brief, Move, Pace, Pattern, Sight, Tale, Teller};

pub(crate) use seats::{seat, set_strength};

use crate::page::{Keys, Page};
use crate::round::Round;

#[derive(Clone, Default)]
pub struct TellerOptions {
    pub pace: Pace,
    pub model: Option<Arc<dyn LanguageModel>>,
}

/// Words the tellers' sentences, where the host has one.
pub trait LanguageModel: Send + Sync {
    /// Returns at once. The channel closes without a sentence if there will be none.
    fn ask(self: Arc<Self>, brief: Brief) -> oneshot::Receiver<String>;
}

/// What a teller does, to be taken as it would be from a person.
pub(crate) enum TellerMove {
    Type(Keys),
    Act(Seat, Action),
}

pub(crate) struct ComputerTellers {
    options: TellerOptions,
    /// The number of the game, and what they know of its story.
    tale: Option<(u32, Tale)>,
    members: Vec<Member>,
}

struct Member {
    seat: Seat,
    teller: Teller,
    asked: Option<(Brief, oneshot::Receiver<String>)>,
}

/// The page of a typed game, while its clocks run. They stop when no person is there (T30).
fn open_page(round: &Round) -> Option<&Page> {
    let is_running = !round.game.is_over() && !round.game.is_halted();
    round.typed_page().filter(|_| is_running)
}

impl ComputerTellers {
    pub fn new(options: TellerOptions) -> Self {
        Self {
            options,
            tale: None,
            members: Vec::new(),
        }
    }

    /// When a teller next wants to look at the table. Never, while the game is halted.
    pub fn deadline(&self, round: &Round) -> Option<Millis> {
        open_page(round).filter(|_| self.knows(round))?;
        self.members
            .iter()
            .map(|member| member.teller.wakes())
            .min()
    }

    /// Gives its turn to the teller who has waited longest, if one is due.
    pub async fn step(&mut self, context: &mut Context<'_>, round: &Round) -> Option<TellerMove> {
        let (page, room, now) = (open_page(round)?, context.room, context.now);
        if !self.knows(round) && room.computers().next().is_some() {
            self.gather(context, round).await;
        }
        let due = self.deadline(round).filter(|due| *due <= now)?;
        let (_, tale) = self.tale.as_mut()?;
        let at = (self.members.iter()).position(|member| member.teller.wakes() == due)?;
        let Some(hand) = round.game.hand(self.members[at].seat) else {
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
            if answer != Ok(None) {
                teller.reword(tale, brief, answer.ok().flatten().as_deref());
                *asked = None;
            }
        }
        let settled = page.pieces().iter().map(|piece| piece.text.as_str());
        let (view, text) = (
            round.game.view(now),
            String::from_iter(settled.chain([page.open()])),
        );
        let sight = Sight {
            view: &view,
            hand: &hand,
            text: &text,
            computers: &Vec::from_iter(room.computers().map(|(seat, _)| seat)),
        };
        let made = teller.step(tale, sight, now);
        if let Some(model) = &self.options.model
            && let Some(brief) = teller.brief(tale, &text)
        {
            *asked = Some((brief.clone(), model.clone().ask(brief)));
        }
        Some(match made? {
            Move::Act(action) => TellerMove::Act(*seat, action),
            Move::Type(letters) => TellerMove::Type(Keys {
                seat: *seat,
                floor: page.floor(),
                from: u32::MAX,
                text: letters,
            }),
        })
    }

    /// The patterns that they have told in this game, which anyone could work out from its text.
    pub fn told(&self, round: &Round) -> &[Pattern] {
        let tale = self.tale.as_ref().filter(|_| self.knows(round));
        tale.map_or(&[], |(_, tale)| tale.told())
    }

    fn knows(&self, round: &Round) -> bool {
        (self.tale.as_ref()).is_some_and(|(number, _)| *number == round.number)
    }

    /// Makes a teller for each computer seat.
    async fn gather(&mut self, context: &mut Context<'_>, round: &Round) {
        let (packs, lang, heard) = (round.packs.clone(), round.lang, round.heard.clone());
        let read = async move || {
            Tale::new(packs.iter().flat_map(|pack| &pack.deck.cards), lang).after(&heard)
        };
        let tale = context.services.platform.aside(Weight::Light, read).await;
        self.tale = tale.ok().map(|tale| (round.number, tale));
        let pace = self.options.pace;
        self.members = (context.room.computers())
            .map(|(seat, computer)| Member {
                seat,
                teller: Teller::new(
                    computer.persona,
                    computer.strength,
                    pace,
                    context.dice.random(),
                ),
                asked: None,
            })
            .collect();
    }
}
