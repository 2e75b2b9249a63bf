//! The limits on a table's log.

use room::{DeviceId, Game, Room, Seating, Sight};

/// A year of a class that types every story is about 30 MB.
const MOST_BYTES: usize = 50_000_000;
/// Beyond that, for what nobody asked: an erased child's seat must still be given up.
const MARGIN: usize = 1_000_000;
/// Of the whole, for the devices that no host has let in. So no stranger can end a table.
const MOST_FROM_STRANGERS: usize = 2_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    Nobody,
    Member,
    Stranger,
}

#[derive(Default)]
pub(crate) struct LogSize {
    all: usize,
    from_strangers: usize,
}

impl Author {
    /// As things stand before the move.
    pub fn of<G: Game>(device: Option<DeviceId>, game: &G, room: &Room) -> Self {
        let is_member = || match G::SEATING {
            Seating::ByHost => game.sight(room, device) == Sight::Everything,
            Seating::Open { .. } => room.trusts(device),
        };
        match device {
            None => Self::Nobody,
            Some(_) if is_member() => Self::Member,
            Some(_) => Self::Stranger,
        }
    }
}

impl LogSize {
    pub fn has_room_for(&self, author: Author) -> bool {
        match author {
            Author::Nobody => self.all < MOST_BYTES + MARGIN,
            Author::Member => self.all < MOST_BYTES,
            Author::Stranger => self.all < MOST_BYTES && self.from_strangers < MOST_FROM_STRANGERS,
        }
    }

    pub fn count(&mut self, author: Author, record: &str) {
        self.all += record.len();
        if author == Author::Stranger {
            self.from_strangers += record.len();
        }
    }
}
