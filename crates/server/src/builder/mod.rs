//! La Fabrique, as a table hosts it. The host is the adult, and nobody sees the table until the
//! adult lets their device in.

mod book;
mod children;
mod choice;
mod command;
mod door;
mod erasure;
mod followed;
mod plan;
mod settings;
mod story;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use rules::builder::{self, Deal, Game};
use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};

pub(crate) use command::BuilderCommand;
pub(crate) use erasure::Eraser;
pub(crate) use followed::Telling;
pub(crate) use plan::{Newcomer, Plan};
pub use settings::builder_cards;
pub(crate) use settings::{Prompts, Settings};
pub(crate) use view::BuilderPrivate;

use self::door::{Door, Standing};
use self::followed::Pupil;
use self::story::{Splice, Stories};
use crate::packs::{Pack, PackId};
use crate::room::DeviceId;
use crate::table::Event;

#[derive(Debug, Default)]
pub(crate) struct BuilderTable {
    settings: Settings,
    /// The cards of the next game. Empty until the adult's device first sends its settings.
    packs: Vec<Arc<Pack>>,
    animals: HashMap<Seat, String>,
    door: Door,
    round: Option<Round>,
    games_dealt: u32,
    pupils: Vec<Pupil>,
    /// At a table that avoids them: the cards had before the game in hand, the last first.
    resting: Option<Vec<CardId>>,
}

/// One game, running or over.
#[derive(Debug)]
struct Round {
    packs: Vec<Arc<Pack>>,
    game: Game,
    stories: Stories,
    /// The seats whose story has been deleted from the follow-up.
    withdrawn: Vec<Seat>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum BuilderEvent {
    /// A card's id is its position in these packs, laid end to end.
    SetUp {
        settings: Settings,
        packs: Vec<PackId>,
    },
    AnimalChosen {
        seat: Seat,
        animal: String,
    },
    StandingChanged {
        device: DeviceId,
        standing: Standing,
    },
    Dealt {
        packs: Vec<PackId>,
        deal: Box<Deal>,
    },
    Game(builder::Event),
    Written {
        seat: Seat,
        splice: Splice,
    },
    /// The adult stopped the game before its end.
    Abandoned,
    Followed(Pupil),
    /// From now on, games do without the cards that were had lately. These come first.
    Resting {
        cards: Vec<CardId>,
    },
    /// This seat's story, in the game just dealt, is neither filed nor put in a book.
    Withdrawn {
        seat: Seat,
    },
}

impl From<BuilderEvent> for Event {
    fn from(event: BuilderEvent) -> Self {
        Self::Builder(event)
    }
}

impl BuilderEvent {
    pub fn is_play(&self) -> bool {
        matches!(self, Self::Game(_) | Self::Written { .. })
    }

    pub fn packs(&self) -> &[PackId] {
        match self {
            Self::SetUp { packs, .. } | Self::Dealt { packs, .. } => packs,
            _ => &[],
        }
    }
}

impl BuilderTable {
    pub fn opening(&self) -> BuilderEvent {
        BuilderEvent::SetUp {
            settings: self.settings.clone(),
            packs: Vec::new(),
        }
    }

    pub fn apply(&mut self, event: &BuilderEvent, packs: &[Arc<Pack>]) {
        if let BuilderEvent::Dealt { .. } = event {
            self.resting = self.recent_cards();
        }
        match (event, &mut self.round) {
            (BuilderEvent::SetUp { settings, .. }, _) => {
                if let Some(cards) = &mut self.resting
                    && ids(packs) != ids(&self.packs)
                {
                    cards.clear();
                }
                self.settings = settings.clone();
                self.packs = packs.to_vec();
            }
            (BuilderEvent::AnimalChosen { seat, animal }, _) => {
                self.animals.insert(*seat, animal.clone());
            }
            (BuilderEvent::StandingChanged { device, standing }, _) => {
                self.door.set(*device, *standing)
            }
            (BuilderEvent::Followed(pupil), _) => self.pupils.push(pupil.clone()),
            (BuilderEvent::Resting { cards }, _) => self.resting = Some(cards.clone()),
            (BuilderEvent::Dealt { deal, .. }, round) => {
                let game = Game::new(
                    builder_cards(packs.iter().map(|pack| &pack.deck)),
                    (**deal).clone(),
                );
                *round = Some(Round {
                    packs: packs.to_vec(),
                    game,
                    stories: Stories::new(&deal.seats),
                    withdrawn: Vec::new(),
                });
                self.games_dealt += 1;
            }
            (BuilderEvent::Game(event), Some(round)) => round.game.apply(event),
            (BuilderEvent::Written { seat, splice }, Some(round)) => {
                round.stories.apply(*seat, splice)
            }
            (BuilderEvent::Withdrawn { seat }, Some(round)) => round.withdrawn.push(*seat),
            (BuilderEvent::Abandoned, round) => *round = None,
            (_, None) => {}
        }
    }
}

fn ids(packs: &[Arc<Pack>]) -> Vec<PackId> {
    packs.iter().map(|pack| pack.id.clone()).collect()
}
