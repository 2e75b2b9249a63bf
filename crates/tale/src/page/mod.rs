//! The page of a tale, typed or heard: settled pieces, the cards tied to their words, and the open text that
//! the teller may still mend. It has no I/O and no clock.
//!
//! Offsets count UTF-16 units, as JavaScript does, in the pieces laid end to end and followed by the
//! open text. No move reads further back than a few sentences, however long the tale is.

mod cards;
mod cut;
mod excerpt;
mod heard;
mod last_card;
mod passages;
mod pen;
#[cfg(test)]
mod tests;
mod units;

use language::Lang;
use rules::{CardId, Seat};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use cards::Pointed;
pub use heard::{Laid, UNHEARD};
pub use passages::{Passage, Start};
pub use pen::Keys;

use self::pen::Pen;
use self::units::units;

#[derive(Debug)]
pub struct Page {
    lang: Lang,
    pieces: Vec<Piece>,
    marks: Vec<Mark>,
    /// The pieces' length as offsets count it, and as people do.
    units: u32,
    characters: usize,
    pen: Pen,
    /// How many pieces there were when the floor last changed hands.
    floor_began: usize,
    /// What the referee made of the last card.
    advice: Option<Advice>,
    /// The last card to have left the tale, which an undo may bring back.
    lifted: Option<Mark>,
}

/// Text that can no longer be mended: a sentence, or the part of one up to a card or a change of teller.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Piece {
    pub seat: Seat,
    pub text: String,
    /// Whether a sentence ends with it.
    pub ends: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

/// A card, at its words. They are empty for a card that answers no word in particular.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Mark {
    pub card: CardId,
    pub seat: Seat,
    pub words: Span,
    pub interrupt: bool,
}

/// The referee's opinion on whether a card's element was mentioned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Advice {
    pub mentioned: bool,
    pub sure: bool,
}

/// What everyone sees happen to the page.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum PageNews {
    /// `keys` is how much of what the teller typed went into it, before tidying.
    Written {
        piece: Piece,
        keys: u32,
    },
    Marked {
        mark: Mark,
    },
    /// The last card left the tale.
    Lifted,
    /// Only the first `keep` pieces stay.
    Struck {
        keep: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PageEvent {
    News(PageNews),
    /// Shown only in a vote.
    Judged(Advice),
}

impl From<PageNews> for PageEvent {
    fn from(news: PageNews) -> Self {
        Self::News(news)
    }
}

impl Page {
    pub fn new(lang: Lang) -> Self {
        Self {
            lang,
            pieces: Vec::new(),
            marks: Vec::new(),
            units: 0,
            characters: 0,
            pen: Pen::default(),
            floor_began: 0,
            advice: None,
            lifted: None,
        }
    }

    pub fn lang(&self) -> Lang {
        self.lang
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The offset at which the settled text ends.
    pub fn end(&self) -> u32 {
        self.units
    }

    /// The offset at which the piece at this position starts.
    pub fn offset_of(&self, position: usize) -> u32 {
        let later = self.pieces.iter().skip(position);
        self.units - later.map(|piece| units(&piece.text)).sum::<u32>()
    }

    pub fn advice(&self) -> Option<Advice> {
        self.advice
    }

    pub fn apply(&mut self, event: &PageEvent) {
        match event {
            PageEvent::News(PageNews::Written { piece, keys }) => {
                self.units += units(&piece.text);
                self.characters += language::length(&piece.text);
                self.pieces.push(piece.clone());
                self.pen.give_up(*keys, &self.pieces);
            }
            PageEvent::News(PageNews::Marked { mark }) => {
                self.marks.push(*mark);
                self.advice = None;
                self.pen.forget_erased();
            }
            PageEvent::News(PageNews::Lifted) => {
                self.lifted = self.marks.pop();
                self.advice = None;
            }
            PageEvent::News(PageNews::Struck { keep }) => {
                for piece in self.pieces.drain(self.pieces.len().min(*keep)..) {
                    self.units -= units(&piece.text);
                    self.characters -= language::length(&piece.text);
                }
            }
            PageEvent::Judged(advice) => self.advice = Some(*advice),
        }
    }

    /// Another teller takes over. Open text that was not settled first is dropped.
    pub fn change_floor(&mut self) {
        self.pen = self.pen.next();
        self.floor_began = self.pieces.len();
    }

    /// Takes back the interrupt that began this floor, with all that its player has written since.
    pub fn undo_interrupt(&self) -> Vec<PageEvent> {
        vec![self.strike_floor(), PageNews::Lifted.into()]
    }

    /// Takes back all that the teller has written since taking the floor.
    pub fn strike_floor(&self) -> PageEvent {
        let keep = self.floor_began;
        PageNews::Struck { keep }.into()
    }

    /// Puts the last card that was lifted back at its words.
    pub fn mark_again(&self) -> Option<PageEvent> {
        self.lifted.map(|mark| PageNews::Marked { mark }.into())
    }
}
