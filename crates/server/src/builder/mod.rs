//! La Fabrique, as a table hosts it. The host is the adult, and nobody sees the table until the
//! adult lets their device in.

mod book;
mod children;
mod choice;
mod command;
mod door;
mod settings;
mod story;
mod view;

use std::collections::HashMap;
use std::sync::Arc;

use rules::Seat;
use rules::builder::{self, Deal, Game};
use serde::{Deserialize, Serialize};

pub(crate) use command::BuilderCommand;
pub use settings::builder_cards;
pub(crate) use view::BuilderPrivate;

use self::door::{Door, Standing};
use self::settings::Settings;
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
}

/// One game, running or over.
#[derive(Debug)]
struct Round {
    packs: Vec<Arc<Pack>>,
    game: Game,
    stories: Stories,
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
        match (event, &mut self.round) {
            (BuilderEvent::SetUp { settings, .. }, _) => {
                self.settings = settings.clone();
                self.packs = packs.to_vec();
            }
            (BuilderEvent::AnimalChosen { seat, animal }, _) => {
                self.animals.insert(*seat, animal.clone());
            }
            (BuilderEvent::StandingChanged { device, standing }, _) => {
                self.door.set(*device, *standing)
            }
            (BuilderEvent::Dealt { deal, .. }, round) => {
                let game = Game::new(
                    builder_cards(packs.iter().map(|pack| &pack.deck)),
                    (**deal).clone(),
                );
                *round = Some(Round {
                    packs: packs.to_vec(),
                    game,
                    stories: Stories::new(&deal.seats),
                });
                self.games_dealt += 1;
            }
            (BuilderEvent::Game(event), Some(round)) => round.game.apply(event),
            (BuilderEvent::Written { seat, splice }, Some(round)) => {
                round.stories.apply(*seat, splice)
            }
            (BuilderEvent::Abandoned, round) => *round = None,
            (_, None) => {}
        }
    }
}

fn ids(packs: &[Arc<Pack>]) -> Vec<PackId> {
    packs.iter().map(|pack| pack.id.clone()).collect()
}
