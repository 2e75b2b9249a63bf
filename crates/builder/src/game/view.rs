//! What a device sees. None of it is shared, since a device that was not let in sees nothing.

use builder_rules::{MAX_BOARDS, Mode, SetupError, Variant};
use decks::art::ANIMALS;
use rules::Seat;
use serde::Serialize;
use ts_rs::TS;

use room::{DeviceId, Room, pack_ids};
use story::PackId;

use super::Builder;
use crate::door::Visitor;
use crate::event::Standing;
use crate::lesson::Shown;
use crate::stories::Text;
use crate::{Pointing, Settings};

#[derive(Debug, Serialize, TS)]
pub struct BuilderPrivate {
    /// The adult's own device counts as a shared one.
    standing: Standing,
    /// The table's number in its class, which a tablet shows while it waits.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    group: Option<u8>,
    table: Option<Inside>,
}

#[derive(Debug, Serialize, TS)]
#[ts(rename = "BuilderInside")]
struct Inside {
    /// The seats that this device may play.
    seats: Vec<Seat>,
    animals: Vec<(Seat, String)>,
    /// The children who tell by pointing.
    pointing: Vec<(Seat, Pointing)>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    lesson: Option<Shown>,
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
    view: builder_rules::View,
    stories: Vec<Text>,
    /// Whether the table has left its boards for the first story.
    stories_begun: bool,
}

impl BuilderPrivate {
    pub(super) fn of(table: &Builder, room: &Room, device: Option<DeviceId>) -> Self {
        Self {
            standing: if room.is_host(device) {
                Standing::Shared
            } else {
                table.door.standing(device)
            },
            group: table.group,
            table: (table.door.has_admitted(room, device)).then(|| Inside::of(table, room, device)),
        }
    }
}

impl Inside {
    fn of(table: &Builder, room: &Room, device: Option<DeviceId>) -> Self {
        let player = table.door.player(room, device);
        let around = table.around(&player, table.door.leads(room, device));
        let followed = table.children.followed_seats();
        Self {
            animals: table.children.animals(room),
            pointing: table.children.pointing(room),
            settings: table.lobby.settings.clone(),
            packs: pack_ids(&table.lobby.packs),
            visitors: if player.adult {
                table.door.0.clone()
            } else {
                Vec::new()
            },
            followed: (player.adult && !followed.is_empty()).then_some(followed),
            lobby: table
                .require_lobby()
                .is_ok()
                .then(|| Lobby::of(&table.lobby, room)),
            play: table.round.as_ref().map(|round| Play {
                number: table.stories.games(),
                packs: pack_ids(&round.packs),
                view: round.game.view(&player),
                stories: table.stories.texts(round, room),
                stories_begun: round.stories_begun,
            }),
            lesson: (table.course.as_ref()).map(|course| course.shown(&around, room)),
            seats: player.seats,
        }
    }
}

impl Lobby {
    fn of(lobby: &crate::lobby::Lobby, room: &Room) -> Self {
        let cards = lobby.cards();
        Self {
            combinations: Mode::combinations(lobby.settings.rules.mode),
            animals: ANIMALS,
            most_boards: MAX_BOARDS,
            obstacle: lobby
                .settings
                .setup(room)
                .check(&cards)
                .err()
                .filter(|_| !cards.is_empty()),
        }
    }
}
