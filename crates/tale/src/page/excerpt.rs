//! The end of the page, as one text that the referee can read.

use std::ops::Range;

use language::{Lang, words};
use referee::{Element, Opinion, Reading};
use rules::Seat;

use super::cut::Settle;
use super::units::{byte_at, units};
use super::{Page, Piece, Span};

/// The teller's last sentences, whole. Ranges are in bytes of `text`.
pub(super) struct Excerpt {
    pub text: String,
    /// Its offset in the page.
    start: u32,
    /// Oldest first.
    pub sentences: Vec<Range<usize>>,
    /// Where the teller's own words start.
    pub own: usize,
    /// The sentence before it, which says who "he" and "she" are.
    earlier: String,
    lang: Lang,
}

impl Page {
    /// At most `most` sentences from the end of the page, were it its first `keep` pieces and then `more`.
    pub(super) fn excerpt(
        &self,
        keep: usize,
        more: &[(Piece, u32)],
        teller: Seat,
        most: usize,
    ) -> Excerpt {
        let length = |piece: &Piece| units(&piece.text);
        let more = more.iter().map(|(piece, _)| piece);
        let end = self.units - self.pieces[keep..].iter().map(length).sum::<u32>()
            + more.clone().map(length).sum::<u32>();
        let mut pieces: Vec<&Piece> = Vec::new();
        let (mut sentences, mut worded, mut all_own) = (0, false, true);
        let backwards = self.pieces[..keep].iter().chain(more).rev();
        for piece in backwards.clone() {
            all_own &= piece.seat == teller;
            if piece.ends && std::mem::take(&mut worded) {
                sentences += 1;
                if sentences == most || !all_own {
                    break;
                }
            }
            worded |= !piece.text.trim().is_empty();
            pieces.push(piece);
        }
        Excerpt {
            earlier: last_sentence(backwards.skip(pieces.len())),
            ..Excerpt::new(pieces.into_iter().rev(), end, teller, self.lang)
        }
    }

    /// What the teller has just said, without the word that they are still typing.
    pub fn just_said(&self, teller: Seat) -> Reading {
        let open = self.cut_open(teller, Settle::All);
        let excerpt = self.excerpt(self.pieces.len(), &open, teller, 2);
        let said = &excerpt.text[excerpt.own..];
        if self.open().is_empty() {
            excerpt.read(said)
        } else {
            excerpt.read(said.trim_end_matches(char::is_alphanumeric))
        }
    }

    /// The sentence that holds the character before `offset`.
    pub fn sentence_at(&self, offset: u32) -> Span {
        let mut sentence = Span {
            start: self.units,
            end: self.units + units(self.open()),
        };
        let mut worded = !self.open().trim().is_empty();
        for piece in self.pieces.iter().rev() {
            if piece.ends && worded {
                if sentence.start < offset {
                    break;
                }
                sentence.end = sentence.start;
            }
            worded |= !piece.text.trim().is_empty();
            sentence.start -= units(&piece.text);
        }
        sentence
    }
}

fn last_sentence<'a>(backwards: impl Iterator<Item = &'a Piece>) -> String {
    let mut sentence = String::new();
    for piece in backwards {
        if piece.ends && !sentence.trim().is_empty() {
            break;
        }
        sentence.insert_str(0, &piece.text);
    }
    sentence
}

impl Excerpt {
    fn new<'a>(
        pieces: impl Iterator<Item = &'a Piece>,
        end: u32,
        teller: Seat,
        lang: Lang,
    ) -> Self {
        let (mut text, mut own, mut begins) = (String::new(), 0, true);
        let mut sentences: Vec<Range<usize>> = Vec::new();
        for piece in pieces {
            if !piece.text.trim().is_empty() && std::mem::take(&mut begins) {
                sentences.push(text.len()..text.len());
            }
            text.push_str(&piece.text);
            if let Some(sentence) = sentences.last_mut() {
                sentence.end = text.len();
            }
            begins |= piece.ends;
            if piece.seat != teller {
                own = text.len();
            }
        }
        // Whoever finishes a word has said it.
        if text[own..].starts_with(char::is_alphanumeric) {
            own = text[..own].trim_end_matches(char::is_alphanumeric).len();
        }
        Self {
            start: end - units(&text),
            text,
            sentences,
            own,
            earlier: String::new(),
            lang,
        }
    }

    /// The teller's own words, or their start, in the light of what came before.
    fn read(&self, said: &str) -> Reading {
        let earlier = [&self.earlier, &self.text[..self.own]].concat();
        Reading::after(&earlier, said, self.lang)
    }

    /// Whether the teller's own words mention `element`.
    pub fn judge(&self, element: &Element) -> Opinion {
        let opinion = self.read(&self.text[self.own..]).judge(element);
        Opinion {
            span: opinion.span.map(|span| self.shifted(span)),
            ..opinion
        }
    }

    pub fn last_word(&self) -> Option<Range<usize>> {
        let word = words(&self.text[self.own..], self.lang).pop()?;
        Some(self.shifted(word))
    }

    pub fn span(&self, bytes: Range<usize>) -> Span {
        let start = self.start + units(&self.text[..bytes.start]);
        Span {
            start,
            end: start + units(&self.text[bytes]),
        }
    }

    /// `words`, if the teller's text has them at this offset of the page.
    pub fn find_at(&self, offset: u32, words: &str) -> Option<Range<usize>> {
        let at = byte_at(&self.text, offset.checked_sub(self.start)?);
        let found = at..at + words.len();
        (found.end > self.own && self.text[at..].starts_with(words)).then_some(found)
    }

    /// The last place where the teller's text has `words`, whole.
    pub fn find(&self, words: &str) -> Option<Range<usize>> {
        let found = self.text[self.own..].rmatch_indices(words);
        found
            .map(|(at, _)| self.shifted(at..at + words.len()))
            .find(|found| {
                !self.text[..found.start].ends_with(char::is_alphanumeric)
                    && !self.text[found.end..].starts_with(char::is_alphanumeric)
            })
    }

    fn shifted(&self, in_own: Range<usize>) -> Range<usize> {
        self.own + in_own.start..self.own + in_own.end
    }
}
