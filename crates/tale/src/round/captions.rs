//! The page of a spoken tale. It trails the game: a card is set into it once the words before it
//! have come. Nothing here can refuse a move or reach the rules.

use std::collections::VecDeque;

use language::Lang;
use rules::tale::{self, News, Played};

use crate::page::{Laid, Page, PageEvent, PageNews};

#[derive(Debug)]
pub(crate) struct Captions {
    pub page: Page,
    /// The cards that have been played, and are not on the page yet.
    pub unmarked: VecDeque<Laid>,
    /// Until whoever listens takes them.
    pub lifted: Vec<Lifted>,
}

/// The last card has left the tale.
#[derive(Clone, Copy, Debug)]
pub struct Lifted {
    /// How many are still down.
    pub cards: usize,
    /// What was said after a fallen interrupt goes with it.
    pub interrupt: bool,
}

impl Captions {
    pub fn new(lang: Lang) -> Self {
        Self {
            page: Page::new(lang),
            unmarked: VecDeque::new(),
            lifted: Vec::new(),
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

    /// `cards` are down once this has happened.
    pub fn follow(&mut self, news: News, cards: usize) {
        let (card, seat, teller, interrupt) = match news {
            News::CardPlayed { seat, card } => (card, seat, seat, None),
            News::Interrupted {
                seat,
                card,
                teller,
                by,
            } => (card, seat, teller, Some(by)),
            News::Undone {
                restored:
                    Some(Played {
                        seat,
                        card,
                        interrupt,
                    }),
                ..
            } => (card, seat, seat, interrupt),
            _ => {
                if let Some(interrupt) = lifts(news) {
                    self.unmarked.pop_back();
                    self.lifted.push(Lifted { cards, interrupt });
                }
                return;
            }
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
        let lifted = moves.iter().filter_map(tale::Event::news).find_map(lifts);
        match lifted.filter(|_| self.unmarked.is_empty()) {
            Some(true) => self.page.undo_interrupt(),
            Some(false) => vec![PageNews::Lifted.into()],
            None => Vec::new(),
        }
    }
}

/// If this takes the last card out of the tale, whether that card was an interrupt.
fn lifts(news: News) -> Option<bool> {
    match news {
        News::InterruptFell { .. } => Some(true),
        News::CardTakenBack { .. } => Some(false),
        News::Undone { lifted, .. } => lifted.map(|played| played.interrupt.is_some()),
        _ => None,
    }
}
