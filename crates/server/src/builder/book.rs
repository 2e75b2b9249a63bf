//! The gallery, as a book.

use decks::{Card, GameKind, Kind};
use language::{Bilingual, tidy_prose};
use rules::builder::{Board, Feeling};

use super::BuilderTable;
use crate::packs::card_in;
use crate::room::{DeviceId, Room};
use crate::shelf::{Chapter, Passage, Story};

impl BuilderTable {
    /// The game's number and its book, if it is over and this device is the adult's or plays a board.
    pub fn story(&self, room: &Room, device: DeviceId) -> Option<(u32, Story)> {
        let round = self.round.as_ref().filter(|round| round.game.is_over())?;
        let (player, boards) = (self.player(room, Some(device)), round.game.boards());
        if !self.has_admitted(room, Some(device))
            || !boards.iter().any(|board| player.plays(board.seat))
        {
            return None;
        }
        let card = |id| card_in(&round.packs, id);
        let chapter = |board: &Board| {
            let passage = Passage {
                teller: room.name(board.seat),
                cards: board.cards().filter_map(card).collect(),
                text: tidy_prose(round.stories.text(board.seat)).trim().to_owned(),
            };
            let feeling = match &board.feeling {
                Some(Feeling::Picture { card: id }) => card(*id),
                Some(Feeling::Named { words }) if !words.is_empty() => Some(named(words)),
                _ => None,
            };
            Chapter::new(
                room.lang,
                vec![room.name(board.seat)],
                vec![passage],
                feeling,
            )
        };
        let chapters = boards.iter().map(chapter).collect();
        Some((
            self.games_dealt,
            Story::new(GameKind::Builder, room.lang, chapters),
        ))
    }
}

fn named(feeling: &str) -> Card {
    Card {
        kind: Kind::Feeling,
        label: Bilingual::same(feeling.to_owned()),
        interrupt: false,
        blank: false,
        picture: None,
        words: Bilingual::default(),
    }
}
