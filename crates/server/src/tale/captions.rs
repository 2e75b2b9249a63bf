//! The page of a spoken tale. It trails the game: a card is set into it once the words before it
//! have come. Nothing here can refuse a move or reach the rules.

use std::collections::VecDeque;

use language::Lang;
use rules::tale::{self, Game, InterruptBy, News};
use rules::{CardId, Seat};

use super::lobby::Medium;
use super::page::{Page, PageEvent, PageNews};
use super::typed::one_move;
use super::{Round, TaleTable};
use crate::listening::Floor;
use crate::table::Event;

#[derive(Debug)]
pub(super) struct Captions {
    pub page: Page,
    /// The cards that have been played, and are not on the page yet.
    pub unmarked: VecDeque<Laid>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Laid {
    pub card: CardId,
    pub seat: Seat,
    /// Who was telling: the card's player, unless it interrupts.
    pub teller: Seat,
    pub interrupt: Option<InterruptBy>,
}

impl Captions {
    pub fn new(lang: Lang) -> Self {
        Self {
            page: Page::new(lang),
            unmarked: VecDeque::new(),
        }
    }

    /// Until the first words, the tale is only its cards.
    pub fn has_begun(&self) -> bool {
        !self.page.pieces().is_empty()
    }

    pub fn apply(&mut self, event: &PageEvent) {
        self.page.apply(event);
        if let PageEvent::News(PageNews::Marked { mark }) = event {
            self.unmarked.pop_front();
            if mark.interrupt {
                self.page.change_floor();
            }
        }
    }

    pub fn follow(&mut self, event: &tale::Event) {
        let tale::Event::News(news) = *event else {
            return;
        };
        let (card, seat, teller, interrupt) = match news {
            News::CardPlayed { seat, card } => (card, seat, seat, None),
            News::Interrupted {
                seat,
                card,
                teller,
                by,
            } => (card, seat, teller, Some(by)),
            News::InterruptFell { .. } | News::CardTakenBack { .. } => {
                self.unmarked.pop_back();
                return;
            }
            _ => return,
        };
        self.unmarked.push_back(Laid {
            card,
            seat,
            teller,
            interrupt,
        });
    }

    /// What the page must do first, for a move that takes back a card that it already shows.
    pub fn writing_for(&self, moves: &[tale::Event]) -> Vec<PageEvent> {
        let writing = moves.iter().find_map(|event| match event {
            tale::Event::News(News::InterruptFell { .. }) => Some(self.page.undo_interrupt()),
            tale::Event::News(News::CardTakenBack { .. }) => Some(vec![PageNews::Lifted.into()]),
            _ => None,
        });
        let is_shown = self.unmarked.is_empty();
        writing.filter(|_| is_shown).unwrap_or_default()
    }
}

impl TaleTable {
    /// Whether microphones may be open.
    pub fn listens(&self) -> bool {
        self.setup.listening && self.setup.medium == Medium::Spoken
    }

    /// Whose voice is the tale now. Nobody's during a vote, a pause or an ending.
    pub fn spoken_floor(&self) -> Option<Floor> {
        let game = self.running().filter(|game| game.teller_may_speak())?;
        Some(Floor {
            seat: game.teller(),
            turn: game.turn(),
        })
    }

    /// For what a microphone tells the silence clock, which is no move.
    pub fn game_mut(&mut self) -> Option<&mut Game> {
        self.round.as_mut().map(|round| &mut round.game)
    }

    /// The move that adds these words to the page.
    pub fn caption(&self, seat: Seat, words: &str) -> Vec<Event> {
        let captions = self.captioned().map(|(_, captions)| captions);
        let writing = captions.map(|captions| captions.page.write_heard(seat, words));
        one_move(writing.unwrap_or_default(), Vec::new())
    }

    /// The move that sets the next card into the page, if it is one of the tale's first `cards`.
    /// An empty page takes none, unless words are about to follow.
    pub fn caption_card(&self, cards: usize, words_follow: bool) -> Vec<Event> {
        let writing = self.captioned().and_then(|(round, captions)| {
            let due = captions.page.marks().len() < cards && (words_follow || captions.has_begun());
            let laid = *captions.unmarked.front().filter(|_| due)?;
            Some(captions.page.mark_heard(laid, round.element(laid.card)))
        });
        one_move(writing.unwrap_or_default(), Vec::new())
    }

    fn captioned(&self) -> Option<(&Round, &Captions)> {
        let round = self.round.as_ref()?;
        Some((round, round.captions.as_deref()?))
    }
}
