//! The open text. It is relayed as it is typed, and never stored.

use std::collections::VecDeque;

use rules::{Millis, Seat};
use serde::Deserialize;
use ts_rs::TS;

use super::cut::{Settle, cut, shown};
use super::units::{byte_at, units};
use super::{Page, PageEvent, PageNews, Piece};
use crate::Error;
use story::require;

/// Characters in a tale.
pub(super) const LONGEST_TALE: usize = language::LONGEST_STORY;
/// Units that may be open at once, and so pasted at once.
pub(super) const MOST_OPEN: u32 = 2000;
/// How long erased words can still be answered: the time to notice them, find the card and play it.
pub(super) const A_MOMENT: Millis = Millis::seconds(6);
const MOST_ERASED: usize = 32;

/// All that the teller has typed since taking the floor is one text. This replaces its end.
/// Sending it twice, or again after part of it was settled, does no harm.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Keys {
    pub seat: Seat,
    pub floor: u32,
    /// Where `text` starts in that text.
    pub from: u32,
    pub text: String,
}

#[derive(Debug, Default)]
pub(super) struct Pen {
    floor: u32,
    /// How much of the teller's text is settled.
    taken: u32,
    /// The rest, as typed and as shown.
    typed: String,
    shown: String,
    erased: VecDeque<Erased>,
}

/// Open text as it stood before some of it was taken back.
#[derive(Debug)]
pub(super) struct Erased {
    /// How many pieces came before it.
    pub after: usize,
    pub text: String,
    at: Millis,
}

impl Pen {
    pub fn next(&self) -> Self {
        Self {
            floor: self.floor + 1,
            ..Self::default()
        }
    }

    /// The first `keys` units have become the last of `pieces`.
    pub fn give_up(&mut self, keys: u32, pieces: &[Piece]) {
        self.taken = self.taken.saturating_add(keys);
        self.typed.drain(..byte_at(&self.typed, keys));
        self.shown = shown(pieces, &self.typed, self.taken == 0);
    }

    pub fn forget_erased(&mut self) {
        self.erased.clear();
    }

    /// Newest first.
    pub fn just_erased(&self, now: Millis) -> impl Iterator<Item = &Erased> {
        let newest_first = self.erased.iter().rev();
        newest_first.take_while(move |erased| now - erased.at <= A_MOMENT)
    }

    fn remember(&mut self, after: usize, text: String, now: Millis) {
        self.erased.retain(|erased| now - erased.at <= A_MOMENT);
        match self.erased.back_mut() {
            // One run of the backspace key is one erasure.
            Some(last) if last.after == after && last.text.starts_with(&text) => last.at = now,
            _ => self.erased.push_back(Erased {
                after,
                text,
                at: now,
            }),
        }
        if self.erased.len() > MOST_ERASED {
            self.erased.pop_front();
        }
    }
}

impl Page {
    /// The text that the teller may still mend, as everyone sees it.
    pub fn open(&self) -> &str {
        &self.pen.shown
    }

    /// Changes with each teller, so that late keys cannot land in another's text.
    pub fn floor(&self) -> u32 {
        self.pen.floor
    }

    /// How much of what the teller has typed on this floor is settled.
    pub fn taken(&self) -> u32 {
        self.pen.taken
    }

    /// Takes the teller's keys. Returns whether they changed anything.
    pub fn write(&mut self, keys: &Keys, now: Millis) -> Result<bool, Error> {
        let pen = &self.pen;
        if keys.floor != pen.floor {
            return Ok(false);
        }
        let kept = &pen.typed[..byte_at(&pen.typed, keys.from.saturating_sub(pen.taken))];
        let new = &keys.text[byte_at(&keys.text, pen.taken.saturating_sub(keys.from))..];
        let typed = format!("{kept}{new}");
        if typed == pen.typed {
            return Ok(false);
        }
        require(
            units(&typed) <= MOST_OPEN,
            Error::TooMuchAtOnce { max: MOST_OPEN },
        )?;
        let text = shown(&self.pieces, &typed, pen.taken == 0);
        let room = LONGEST_TALE.saturating_sub(self.characters);
        require(
            text.len() <= room || language::length(&text) <= room,
            Error::TaleTooLong { max: LONGEST_TALE },
        )?;
        self.pen.typed = typed;
        let old = std::mem::replace(&mut self.pen.shown, text);
        if !self.pen.shown.starts_with(&old) {
            self.pen.remember(self.pieces.len(), old, now);
        }
        Ok(true)
    }

    /// Settles the open sentences that another has followed.
    pub fn finished(&self, teller: Seat) -> Vec<PageEvent> {
        written(self.cut_open(teller, Settle::Finished))
    }

    /// Settles all the open text.
    pub fn flush(&self, teller: Seat) -> Vec<PageEvent> {
        written(self.cut_open(teller, Settle::All))
    }

    pub(super) fn cut_open(&self, teller: Seat, settle: Settle) -> Vec<(Piece, u32)> {
        let Pen { typed, taken, .. } = &self.pen;
        cut(&self.pieces, teller, typed, *taken == 0, settle, self.lang)
    }
}

pub(super) fn written(pieces: Vec<(Piece, u32)>) -> Vec<PageEvent> {
    let event = |(piece, keys)| PageNews::Written { piece, keys }.into();
    pieces.into_iter().map(event).collect()
}
