use rules::{CardId, Seat};
use serde::Serialize;
use ts_rs::TS;

use super::{Board, Category, Deal, Face, Step};

/// How many cards lie below each pile.
pub(super) const FACE_UP: usize = 4;

/// What the game is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "BuilderPhase")]
pub enum Phase {
    PickCommon,
    RollOff {
        waiting: Vec<Seat>,
    },
    Roll {
        seat: Seat,
    },
    /// With no category, the player may choose any.
    Choose {
        seat: Seat,
        category: Option<Category>,
    },
    Tell {
        seat: Seat,
    },
    Gallery {
        best: Vec<Seat>,
    },
    Vote {
        waiting: Vec<Seat>,
    },
}

/// A die that lies on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "BuilderDie")]
pub struct Die {
    pub seat: Seat,
    pub face: Face,
    /// Beaten in a roll for who starts.
    pub out: bool,
}

/// The move that led to this step, for the table to announce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
#[ts(rename = "BuilderNews")]
pub enum News {
    Took {
        seat: Seat,
        card: CardId,
    },
    Stole {
        seat: Seat,
        card: CardId,
        from: Seat,
    },
    Traded {
        seat: Seat,
        give: CardId,
        take: CardId,
        with: Option<Seat>,
    },
    Kept {
        seat: Seat,
    },
    Starts {
        seat: Seat,
    },
    Undone,
}

/// Everything that a move can change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State {
    pub step: Step,
    pub phase: Phase,
    pub piles: [Vec<CardId>; 5],
    pub face_up: [[Option<CardId>; FACE_UP]; 5],
    pub boards: Vec<Board>,
    /// A board as it is before any move, for a latecomer.
    pub blank: Board,
    pub common: Option<CardId>,
    /// From 1, or 0 in a game without rounds.
    pub round: u8,
    /// The youngest, who tells first.
    pub first: Seat,
    /// Who started this round.
    pub starter: Seat,
    pub dice: Vec<Die>,
    /// Each voter, and the story that they chose.
    pub votes: Vec<(Seat, Seat)>,
    pub news: Option<News>,
    /// Those whose story the gallery leaves out.
    pub hidden: Vec<Seat>,
}

impl State {
    pub fn new(deal: &Deal) -> Self {
        let board = |&seat| deal.board(seat);
        Self {
            step: Step::default(),
            phase: Phase::PickCommon,
            piles: deal.piles.clone(),
            face_up: Default::default(),
            boards: deal.seats.iter().map(board).collect(),
            blank: deal.board(deal.first),
            common: None,
            round: 0,
            first: deal.first,
            starter: deal.first,
            dice: Vec::new(),
            votes: Vec::new(),
            news: None,
            hidden: Vec::new(),
        }
    }

    pub fn seats(&self) -> Vec<Seat> {
        self.boards.iter().map(|board| board.seat).collect()
    }

    pub fn board(&self, seat: Seat) -> &Board {
        &self.boards[self.position(seat)]
    }

    pub fn board_mut(&mut self, seat: Seat) -> &mut Board {
        let position = self.position(seat);
        &mut self.boards[position]
    }

    /// Every board clockwise, from the one after this seat's to its own.
    pub fn after(&self, seat: Seat) -> impl Iterator<Item = &Board> {
        let (before, after) = self.boards.split_at(self.position(seat) + 1);
        after.iter().chain(before)
    }

    pub fn showing(&self) -> impl Iterator<Item = CardId> {
        self.face_up.iter().flatten().flatten().copied()
    }

    pub fn position(&self, seat: Seat) -> usize {
        let position = self.boards.iter().position(|board| board.seat == seat);
        position.expect("phases and events name only seats that have a board")
    }
}
