//! The page as a book reads it: in whole sentences, each card beside its own.

use rules::Seat;
use story::Spot;

use super::units::units;
use super::{Laid, Mark, Page, Piece, Span, UNHEARD};

/// Sentences with no card stop being gathered past this many bytes, so that no move has more to store.
const LONGEST_PASSAGE: usize = 2000;

/// Where a passage begins in the page.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Start {
    piece: usize,
    pub offset: u32,
}

/// One teller's sentences, up to one that carries a card. A sentence that changed hands stays whole.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Passage {
    pub start: Start,
    pub teller: Seat,
    pub text: String,
    /// In the order of the text.
    pub marks: Vec<Mark>,
    /// Where its voice is, in a tale that is recorded.
    pub spots: Vec<Spot>,
}

impl Page {
    /// The settled text from the start of one of its passages on. Words that were `heard` are never
    /// finished by another voice.
    pub fn passages(&self, from: Start, heard: bool) -> Vec<Passage> {
        let mut passages: Vec<Passage> = Vec::new();
        for sentence in self.sentences(from, heard) {
            match passages.last_mut() {
                Some(open) if open.marks.is_empty() && open.has_room_for(&sentence) => {
                    open.take(sentence);
                }
                _ => push(&mut passages, Some(sentence)),
            }
        }
        push(&mut passages, None);
        for passage in &mut passages {
            let text = passage.text.trim();
            passage.text = if heard && text == UNHEARD { "" } else { text }.to_owned();
        }
        passages.retain(|passage| !(passage.text.is_empty() && passage.marks.is_empty()));
        passages
    }

    fn sentences(&self, from: Start, heard: bool) -> Vec<Passage> {
        let is_ahead = |mark: &&Mark| from.offset == 0 || mark.words.end > from.offset;
        let mut marks: Vec<Mark> = self.marks.iter().filter(is_ahead).copied().collect();
        marks.sort_by_key(|mark| mark.words.end);
        let (mut marks, mut start) = (marks.into_iter().peekable(), from);
        let mut sentences = Vec::new();
        let mut rest = &self.pieces[from.piece..];
        while !rest.is_empty() || marks.peek().is_some() {
            let pieces;
            (pieces, rest) = rest.split_at(sentence_length(rest, heard));
            let text: String = pieces.iter().map(|piece| piece.text.as_str()).collect();
            let end = start.offset + units(&text);
            let is_its = |mark: &Mark| mark.words.end <= end || rest.is_empty();
            let marks: Vec<Mark> = std::iter::from_fn(|| marks.next_if(is_its)).collect();
            let mut writers = pieces.iter().filter(|piece| is_worded(piece));
            // It is the one who was interrupted in it, or else the one who brought it to its end.
            let writer = match marks.iter().any(|mark| mark.interrupt) {
                true => writers.next(),
                false => writers.next_back(),
            };
            let teller = writer.map(|piece| piece.seat);
            let teller = teller.or(marks.first().map(|mark| mark.seat));
            sentences.extend(teller.map(|teller| Passage {
                start,
                teller,
                text,
                marks,
                spots: Vec::new(),
            }));
            start = Start {
                piece: start.piece + pieces.len(),
                offset: end,
            };
        }
        sentences
    }
}

impl Passage {
    /// For what is not on the page: a card, or a turn that was only spoken.
    pub fn wordless(teller: Seat, laid: Option<&Laid>) -> Self {
        let mark = |laid: &Laid| Mark {
            card: laid.card,
            seat: laid.seat,
            words: Span { start: 0, end: 0 },
            interrupt: laid.interrupt.is_some(),
        };
        Self {
            start: Start::default(),
            teller,
            text: String::new(),
            marks: Vec::from_iter(laid.map(mark)),
            spots: Vec::new(),
        }
    }

    fn has_room_for(&self, next: &Self) -> bool {
        self.teller == next.teller && self.text.len() <= LONGEST_PASSAGE
    }

    fn take(&mut self, mut next: Self) {
        self.text.push_str(&next.text);
        self.marks.append(&mut next.marks);
    }
}

/// Closes the last passage. What a teller adds after their last card stays beside that card.
fn push(passages: &mut Vec<Passage>, next: Option<Passage>) {
    if let [.., before, last] = &passages[..]
        && last.marks.is_empty()
        && before.has_room_for(last)
        && let Some(last) = passages.pop()
        && let Some(before) = passages.last_mut()
    {
        before.take(last);
    }
    passages.extend(next);
}

fn is_worded(piece: &Piece) -> bool {
    !piece.text.trim().is_empty()
}

/// How many of these pieces make the first sentence, with the spaces around it.
fn sentence_length(pieces: &[Piece], heard: bool) -> usize {
    let (mut teller, mut ended) = (None, false);
    for (count, piece) in pieces.iter().enumerate() {
        if is_worded(piece) {
            if ended || (heard && teller.is_some_and(|teller| teller != piece.seat)) {
                return count;
            }
            teller = Some(piece.seat);
        }
        ended |= piece.ends && teller.is_some();
    }
    pieces.len()
}
