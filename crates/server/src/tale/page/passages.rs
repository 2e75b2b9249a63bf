//! The page as a book reads it.

use std::ops::Range;

use rules::Seat;

use super::units::{byte_at, units};
use super::{Mark, Page};

/// What one teller wrote before another took over. Passages join with nothing between them: one may
/// end in mid-word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Told {
    pub teller: Seat,
    pub text: String,
    /// In the order of the text, each with the bytes of `text` that are its words.
    pub cards: Vec<(Mark, Range<usize>)>,
}

impl Page {
    /// The settled text, which is all of it once the game is over.
    pub fn passages(&self) -> Vec<Told> {
        let mut passages: Vec<Told> = Vec::new();
        for piece in self.pieces.iter().filter(|piece| !piece.text.is_empty()) {
            match passages.last_mut() {
                Some(last) if last.teller == piece.seat || piece.text.trim().is_empty() => {
                    last.text.push_str(&piece.text);
                }
                _ => passages.push(Told {
                    teller: piece.seat,
                    text: piece.text.clone(),
                    cards: Vec::new(),
                }),
            }
        }
        let mut marks = self.marks.clone();
        marks.sort_by_key(|mark| mark.words.end);
        if let (None, Some(mark)) = (passages.first(), marks.first()) {
            passages.push(Told {
                teller: mark.seat,
                text: String::new(),
                cards: Vec::new(),
            });
        }
        let (mut marks, mut start) = (marks.into_iter().peekable(), 0);
        for Told { text, cards, .. } in &mut passages {
            let end = start + units(text);
            let byte = |offset: u32| byte_at(text, offset.saturating_sub(start));
            while let Some(mark) = marks.next_if(|mark| mark.words.end <= end) {
                cards.push((mark, byte(mark.words.start)..byte(mark.words.end)));
            }
            start = end;
        }
        passages
    }
}
