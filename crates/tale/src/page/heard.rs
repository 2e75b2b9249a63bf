//! What a microphone adds to the page. The model may have misheard, so nothing is ever refused, and
//! the referee is never sure.

use referee::Element;
use rules::tale::InterruptBy;
use rules::{CardId, Seat};

use super::cut::{Settle, cut};
use super::pen::{LONGEST_TALE, written};
use super::{Advice, Mark, Page, PageEvent, PageNews, Piece};

/// Stands for words that were spoken and not written down.
pub const UNHEARD: &str = "…";
/// A card is tapped a moment after its word; an interrupt may take longer to find.
const SENTENCES_FOR_A_CARD: usize = 3;
const SENTENCES_FOR_AN_INTERRUPT: usize = 5;

/// A card that has been played aloud.
#[derive(Clone, Copy, Debug)]
pub struct Laid {
    pub card: CardId,
    pub seat: Seat,
    /// Who was telling: the card's player, unless it interrupts.
    pub teller: Seat,
    pub interrupt: Option<InterruptBy>,
}

impl Page {
    /// One utterance. A page that is full takes no more.
    pub fn write_heard(&self, seat: Seat, words: &str) -> Vec<PageEvent> {
        let repeats = words == UNHEARD
            && (self.last_words())
                .is_some_and(|last| last.seat == seat && last.text.trim() == UNHEARD);
        if words.is_empty() || repeats || self.characters + words.len() >= LONGEST_TALE {
            return Vec::new();
        }
        written(self.cut_heard(seat, words))
    }

    /// Ties a card to the words that name it or, failing those, to the end of the page.
    pub fn mark_heard(&self, laid: Laid, element: Option<&Element>) -> Vec<PageEvent> {
        let interrupt = laid.interrupt.is_some();
        // A card must not join the passage of whoever was heard last.
        let follows_teller = self.last_words().map(|last| last.seat) == Some(laid.teller);
        let pieces = if follows_teller {
            Vec::new()
        } else {
            self.cut_heard(laid.teller, UNHEARD)
        };
        let sentences = if interrupt {
            SENTENCES_FOR_AN_INTERRUPT
        } else {
            SENTENCES_FOR_A_CARD
        };
        let excerpt = self.excerpt(self.pieces.len(), &pieces, laid.teller, sentences);
        let answers_words = laid.interrupt != Some(InterruptBy::Family);
        let opinion = element
            .filter(|_| answers_words && excerpt.last_word().is_some())
            .map(|element| excerpt.judge(element));
        let end = excerpt.text.trim_end().len();
        let named = opinion.as_ref().and_then(|opinion| opinion.span.clone());
        let mark = Mark {
            card: laid.card,
            seat: laid.seat,
            words: excerpt.span(named.unwrap_or(end..end)),
            interrupt,
        };
        let advice = opinion.map(|opinion| Advice {
            mentioned: opinion.mentioned,
            sure: false,
        });
        let mut writing = written(pieces);
        writing.push(PageNews::Marked { mark }.into());
        writing.extend(advice.map(PageEvent::Judged));
        writing
    }

    fn cut_heard(&self, seat: Seat, words: &str) -> Vec<(Piece, u32)> {
        let text = format!("{words} ");
        let pieces = cut(&self.pieces, seat, &text, true, Settle::All, self.lang);
        // No key was pressed for them.
        pieces.into_iter().map(|(piece, _)| (piece, 0)).collect()
    }

    fn last_words(&self) -> Option<&Piece> {
        (self.pieces.iter()).rfind(|piece| !piece.text.trim().is_empty())
    }
}
