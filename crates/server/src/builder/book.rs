//! The gallery, as a book.

use decks::{Card, GameKind, Kind};
use language::{Bilingual, tidy_prose};
use rules::builder::{Board, Feeling};

use super::{BuilderTable, Round};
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
        let chapter = |board: &Board| {
            let (name, pupil) = (room.name(board.seat), self.pupil(board.seat));
            let passage = Passage {
                teller: name.clone(),
                cards: round.cards(board),
                text: round.text(board),
            };
            Chapter {
                filed: pupil.map(|pupil| pupil.story_id(self.games_dealt)),
                ..Chapter::new(room.lang, vec![name], vec![passage], round.feeling(board))
            }
        };
        let chapters: Vec<Chapter> = round.boards().map(chapter).collect();
        let book =
            (!chapters.is_empty()).then(|| Story::new(GameKind::Builder, room.lang, chapters));
        Some((self.games_dealt, book?))
    }
}

impl Round {
    /// Those whose story may be kept.
    pub(super) fn boards(&self) -> impl Iterator<Item = &Board> {
        let boards = self.game.boards().iter();
        boards.filter(|board| !self.withdrawn.contains(&board.seat))
    }

    pub(super) fn cards(&self, board: &Board) -> Vec<Card> {
        board
            .cards()
            .filter_map(|id| card_in(&self.packs, id))
            .collect()
    }

    pub(super) fn text(&self, board: &Board) -> String {
        tidy_prose(self.stories.text(board.seat)).trim().to_owned()
    }

    pub(super) fn feeling(&self, board: &Board) -> Option<Card> {
        match board.feeling.as_ref()? {
            Feeling::Picture { card } => card_in(&self.packs, *card),
            Feeling::Named { words } => (!words.is_empty()).then(|| named(words)),
        }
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
