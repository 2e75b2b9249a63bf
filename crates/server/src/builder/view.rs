//! What a device sees. None of it is shared, since a device that was not let in sees nothing.

use decks::art::ANIMALS;
use rules::Seat;
use rules::builder::{self, MAX_BOARDS, Mode, SetupError, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::door::{Standing, Visitor, is_adult};
use super::settings::Settings;
use super::story::Story;
use super::{BuilderTable, builder_cards, ids};
use crate::packs::PackId;
use crate::room::{DeviceId, Room, Sitter};

#[derive(Debug, Serialize, TS)]
pub(crate) struct BuilderPrivate {
    /// The adult's own device counts as a shared one.
    standing: Standing,
    table: Option<Inside>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "BuilderInside")]
struct Inside {
    /// The seats that this device may play.
    seats: Vec<Seat>,
    animals: Vec<(Seat, String)>,
    settings: Settings,
    packs: Vec<PackId>,
    /// Empty on all but the adult's device.
    visitors: Vec<Visitor>,
    /// The seats whose stories are filed, on the adult's device.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    followed: Option<Vec<Seat>>,
    /// While no game is running.
    lobby: Option<Lobby>,
    play: Option<Play>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "BuilderLobby")]
struct Lobby {
    /// The sets of variants that the chosen game can be played with.
    combinations: Vec<Vec<Variant>>,
    #[ts(as = "Vec<String>")]
    animals: &'static [&'static str],
    most_boards: usize,
    /// Why the game cannot start as it is set up.
    obstacle: Option<SetupError>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "BuilderPlay")]
struct Play {
    /// 1 for the table's first game.
    number: u32,
    packs: Vec<PackId>,
    view: builder::View,
    stories: Vec<Story>,
}

impl BuilderTable {
    pub fn private(&self, room: &Room, device: Option<DeviceId>) -> BuilderPrivate {
        BuilderPrivate {
            standing: if is_adult(room, device) {
                Standing::Shared
            } else {
                self.door.standing(device)
            },
            table: self
                .has_admitted(room, device)
                .then(|| self.inside(room, self.player(room, device))),
        }
    }

    fn inside(&self, room: &Room, player: builder::Actor) -> Inside {
        let animal = |sitter: &Sitter| Some((sitter.seat, self.animals.get(&sitter.seat)?.clone()));
        Inside {
            animals: room
                .seats
                .iter()
                .chain(&room.former)
                .filter_map(animal)
                .collect(),
            settings: self.settings.clone(),
            packs: ids(&self.packs),
            visitors: if player.adult {
                self.door.0.clone()
            } else {
                Vec::new()
            },
            followed: (player.adult && !self.pupils.is_empty())
                .then(|| self.pupils.iter().map(|pupil| pupil.seat).collect()),
            lobby: self.require_lobby().is_ok().then(|| self.lobby(room)),
            play: self.round.as_ref().map(|round| Play {
                number: self.games_dealt,
                packs: ids(&round.packs),
                view: round.game.view(&player),
                stories: round.stories.0.clone(),
            }),
            seats: player.seats,
        }
    }

    fn lobby(&self, room: &Room) -> Lobby {
        let cards = builder_cards(self.packs.iter().map(|pack| &pack.deck));
        Lobby {
            combinations: Mode::combinations(self.settings.rules.mode),
            animals: ANIMALS,
            most_boards: MAX_BOARDS,
            obstacle: self
                .settings
                .setup(room)
                .check(&cards)
                .err()
                .filter(|_| !cards.is_empty()),
        }
    }
}
