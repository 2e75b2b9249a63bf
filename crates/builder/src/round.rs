use std::sync::Arc;

use builder_rules::{Board, Deal, Feeling, Game, Phase, Picture};
use decks::{Card, Kind};
use language::Bilingual;
use room::{Pack, card_in};
use rules::Seat;

use crate::{builder_cards, pointing};

/// One game, running or over.
#[derive(Debug)]
pub(crate) struct Round {
    pub packs: Vec<Arc<Pack>>,
    pub game: Game,
    /// Whether the table has left its boards for the first story.
    pub stories_begun: bool,
    /// The title of the model that is retold.
    pub model: Option<String>,
}

impl Round {
    pub fn new(packs: &[Arc<Pack>], deal: Deal, model: Option<String>) -> Self {
        Self {
            model,
            // There were no cards to gather, so there are no boards to admire.
            stories_begun: deal.retelling.is_some(),
            packs: packs.to_vec(),
            game: Game::new(builder_cards(packs.iter().map(|pack| &pack.deck)), deal),
        }
    }

    pub fn is_telling(&self) -> bool {
        matches!(self.game.phase(), Phase::Tell { .. })
    }

    pub fn board(&self, seat: Seat) -> Option<&Board> {
        self.game.boards().iter().find(|board| board.seat == seat)
    }

    pub fn line(&self, board: &Board) -> Vec<Card> {
        let card = |picture: &Picture| match picture {
            Picture::Card(card) => card_in(&self.packs, *card),
            Picture::Word(id) => pointing::word(id),
        };
        board.line.iter().filter_map(card).collect()
    }

    /// A feeling that was named gets a card with no picture.
    pub fn feeling(&self, board: &Board) -> Option<Card> {
        match board.feeling.as_ref()? {
            Feeling::Picture { card } => card_in(&self.packs, *card),
            Feeling::Named { words } => (!words.is_empty()).then(|| Card {
                kind: Kind::Feeling,
                label: Bilingual::same(words.clone()),
                interrupt: false,
                blank: false,
                nameable: false,
                picture: None,
                words: Bilingual::default(),
            }),
        }
    }
}
