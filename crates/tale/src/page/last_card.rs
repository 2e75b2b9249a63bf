//! The sentence that carries the last card, for the rule that it be more than the card's name (T10).

use rules::CardId;

use super::units::units;
use super::{Page, PageEvent, PageNews, Piece};

/// A card that is further back had its sentence judged long ago.
const PIECES_READ: usize = 16;

pub struct CardSentence {
    pub card: CardId,
    pub text: String,
    /// Whether another sentence, or a new line, has followed it.
    pub finished: bool,
}

impl Page {
    /// As it will stand once `writing` has added to the page.
    pub fn sentence_of_last_card(&self, writing: &[PageEvent]) -> Option<CardSentence> {
        let first = self.pieces.len().saturating_sub(PIECES_READ);
        let mut pieces: Vec<&Piece> = self.pieces[first..].iter().collect();
        let mut last = self.marks.last();
        for event in writing {
            match event {
                PageEvent::News(PageNews::Written { piece, .. }) => pieces.push(piece),
                PageEvent::News(PageNews::Marked { mark }) => last = Some(mark),
                _ => {}
            }
        }
        let mut end = self.offset_of(first);
        let mark = last.filter(|mark| mark.words.end > end)?;
        let sentence = pieces
            .split_inclusive(|piece| piece.ends)
            .find(|sentence| {
                end += sentence.iter().map(|piece| units(&piece.text)).sum::<u32>();
                mark.words.end <= end
            })?;
        Some(CardSentence {
            card: mark.card,
            text: sentence.iter().map(|piece| piece.text.as_str()).collect(),
            finished: sentence.last()?.ends,
        })
    }
}
