//! Seats whose stories are filed under a child. No view tells which child.

use decks::Card;
use language::Lang;
use rules::Seat;
use rules::builder::{Board, Phase, Progress};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::BuilderTable;
use crate::room::Room;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pupil {
    pub seat: Seat,
    pub child: String,
    /// Random, so that the ids in two books do not tell that one child told both.
    pub salt: String,
}

/// One child's board and story, as they stand.
pub(crate) struct Telling {
    pub id: String,
    pub child: String,
    pub lang: Lang,
    pub cards: Vec<Card>,
    pub feeling: Option<Card>,
    pub text: String,
    pub told: bool,
    pub under_way: bool,
}

impl Pupil {
    pub(super) fn story_id(&self, game: u32) -> String {
        hex::encode(&Sha256::digest(format!("{}/{game}", self.salt))[..16])
    }
}

impl BuilderTable {
    pub(super) fn pupil(&self, seat: Seat) -> Option<&Pupil> {
        self.pupils.iter().find(|pupil| pupil.seat == seat)
    }

    /// Those of the game in hand, if there is one.
    pub fn tellings(&self, room: &Room) -> Option<Vec<Telling>> {
        let round = self.round.as_ref()?;
        let telling = |board: &Board| {
            let (seat, pupil) = (board.seat, self.pupil(board.seat)?);
            Some(Telling {
                id: pupil.story_id(self.games_dealt),
                child: pupil.child.clone(),
                lang: room.lang,
                cards: round.cards(board),
                feeling: round.feeling(board),
                text: round.text(board),
                told: board.story == Progress::Told,
                under_way: *round.game.phase() == Phase::Tell { seat },
            })
        };
        Some(round.boards().filter_map(telling).collect())
    }
}
