//! What a host that has microphones may do with a spoken game.

use rules::Seat;
use rules::tale::{Game, Turn};

use super::{Lifted, Round, Text};
use crate::event::{Events, one_move};

/// Whose words the sound is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floor {
    pub seat: Seat,
    pub turn: Turn,
}

pub struct Hearing<'a>(pub(crate) &'a mut Round);

impl Hearing<'_> {
    pub fn game_number(&self) -> u32 {
        self.0.number
    }

    /// For what a microphone tells the silence clock, which is no move.
    pub fn game(&mut self) -> &mut Game {
        &mut self.0.game
    }

    /// Whose voice is the tale now. Nobody's during a vote, a pause or an ending.
    pub fn floor(&self) -> Option<Floor> {
        let game = &self.0.game;
        (!game.is_over() && game.teller_may_speak()).then(|| Floor {
            seat: game.teller(),
            turn: game.turn(),
        })
    }

    /// The cards that have left the tale since the last call.
    pub fn take_lifted(&mut self) -> Vec<Lifted> {
        match &mut self.0.text {
            Text::Typed(_) => Vec::new(),
            Text::Spoken(captions) => std::mem::take(&mut captions.lifted),
        }
    }

    /// The move that adds these words to the page.
    pub fn caption(&self, seat: Seat, words: &str) -> Events {
        let captions = self.0.text.captions();
        let writing = captions.map(|captions| captions.page.write_heard(seat, words));
        one_move(writing.unwrap_or_default(), Vec::new())
    }

    /// The move that sets the next card into the page, if it is one of the tale's first `cards`.
    /// An empty page takes none, unless words are about to follow.
    pub fn caption_card(&self, cards: usize, words_follow: bool) -> Events {
        let writing = self.0.text.captions().and_then(|captions| {
            let due = captions.page.marks().len() < cards && (words_follow || captions.has_begun());
            let laid = *captions.unmarked.front().filter(|_| due)?;
            Some(captions.page.mark_heard(laid, self.0.element(laid.card)))
        });
        one_move(writing.unwrap_or_default(), Vec::new())
    }
}
