//! Ties each card to its words.

use std::ops::Range;

use referee::{Element, Opinion};
use rules::tale::Sentence;
use rules::{CardId, Millis, Seat};
use serde::Deserialize;
use ts_rs::TS;

use super::cut::{Settle, cut};
use super::excerpt::Excerpt;
use super::pen::{LONGEST_TALE, written};
use super::{Advice, Mark, Page, PageEvent, PageNews, Piece, Span};
use crate::Error;

/// How many of the teller's sentences an interrupt may answer.
const SENTENCES_ANSWERED: usize = 5;
/// With less room left than this, no new sentence can be asked for, and the game must still end.
const ROOM_FOR_A_SENTENCE: usize = 20;

/// The words that an interrupt answers, where and as its player saw them.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Pointed {
    pub at: u32,
    pub text: String,
}

/// A way for the page to end: as it stands, or as it stood a moment ago.
struct Version {
    keep: usize,
    pieces: Vec<(Piece, u32)>,
    excerpt: Excerpt,
}

impl Page {
    /// The teller plays a card. It goes with this sentence, or with the one before if that names it.
    pub fn play(
        &self,
        teller: Seat,
        card: CardId,
        element: &Element,
    ) -> Result<Vec<PageEvent>, Error> {
        let now = self.as_it_stands(teller, 2);
        let excerpt = &now.excerpt;
        let opinion = excerpt.judge(element);
        let sentence_of = |words: &Range<usize>| {
            let mut sentences = excerpt.sentences.iter();
            let sentence = sentences.rfind(|sentence| sentence.start < words.end)?;
            Some(self.sentence(excerpt.span(sentence.clone())))
        };
        let named = opinion.span.clone();
        let words = named
            .filter(|words| opinion.sure || Sentence::check_card(sentence_of(words)).is_ok())
            .or_else(|| excerpt.last_word());
        if self.characters + self.open().len() + ROOM_FOR_A_SENTENCE <= LONGEST_TALE {
            Sentence::check_card(words.as_ref().and_then(sentence_of))?;
        }
        Ok(self.mark(now, teller, card, words, false, Some(&opinion)))
    }

    /// `seat` answers a mention. The text is cut where it stands, or where it stood a moment ago if
    /// the words in question have been erased since.
    pub fn interrupt(
        &self,
        teller: Seat,
        seat: Seat,
        card: CardId,
        element: &Element,
        pointed: Option<&Pointed>,
        now: Millis,
    ) -> Vec<PageEvent> {
        let mut versions = vec![self.as_it_stands(teller, SENTENCES_ANSWERED)];
        versions.extend(self.pen.just_erased(now).map(|erased| {
            let before = &self.pieces[..erased.after];
            let pieces = cut(before, teller, &erased.text, false, Settle::All, self.lang);
            Version {
                keep: erased.after,
                excerpt: self.excerpt(erased.after, &pieces, teller, SENTENCES_ANSWERED),
                pieces,
            }
        }));
        let first = |find: &dyn Fn(&Excerpt) -> Option<Range<usize>>| {
            let mut versions = versions.iter().enumerate();
            versions.find_map(|(index, version)| Some((index, find(&version.excerpt)?)))
        };
        let judged = Vec::from_iter(versions.iter().map(|one| one.excerpt.judge(element)));
        let (index, words) = pointed
            .filter(|pointed| !pointed.text.trim().is_empty())
            .and_then(|Pointed { at, text }| {
                let standing = &versions[0].excerpt;
                let still_there = standing.find_at(*at, text).or_else(|| standing.find(text));
                still_there
                    .map(|words| (0, words))
                    .or_else(|| first(&|excerpt| excerpt.find_at(*at, text)))
            })
            .or_else(|| {
                (0..)
                    .zip(&judged)
                    .find_map(|(index, one)| Some((index, one.span.clone()?)))
            })
            .unzip();
        let index = index.unwrap_or(0);
        let version = versions.swap_remove(index);
        self.mark(version, seat, card, words, true, Some(&judged[index]))
    }

    /// `seat` answers the teller's card (T14), and so no word.
    pub fn cut_in(&self, teller: Seat, seat: Seat, card: CardId) -> Vec<PageEvent> {
        self.mark(self.as_it_stands(teller, 1), seat, card, None, true, None)
    }

    /// Whether the sentence in progress already carries its card.
    pub fn sentence_has_card(&self) -> bool {
        self.pieces.last().is_some_and(|piece| !piece.ends)
            && self.sentence(self.sentence_at(u32::MAX)).is_full()
    }

    fn sentence(&self, span: Span) -> Sentence {
        // A card is tied at most a few sentences back, so only the last few can be in this one.
        let recent = self.marks.iter().rev().take(4 * SENTENCES_ANSWERED);
        let within =
            recent.filter(|mark| span.start < mark.words.end && mark.words.end <= span.end);
        Sentence {
            cards: within.count(),
        }
    }

    fn as_it_stands(&self, teller: Seat, sentences: usize) -> Version {
        let (keep, pieces) = (self.pieces.len(), self.cut_open(teller, Settle::All));
        Version {
            keep,
            excerpt: self.excerpt(keep, &pieces, teller, sentences),
            pieces,
        }
    }

    fn mark(
        &self,
        version: Version,
        seat: Seat,
        card: CardId,
        words: Option<Range<usize>>,
        interrupt: bool,
        opinion: Option<&Opinion>,
    ) -> Vec<PageEvent> {
        let Version {
            keep,
            pieces,
            excerpt,
        } = version;
        let end = excerpt.text.trim_end().len();
        let mark = Mark {
            card,
            seat,
            words: excerpt.span(words.unwrap_or(end..end)),
            interrupt,
        };
        let struck = (keep < self.pieces.len()).then_some(PageNews::Struck { keep }.into());
        let advice = opinion.map(
            |&Opinion {
                 mentioned, sure, ..
             }| Advice { mentioned, sure },
        );
        struck
            .into_iter()
            .chain(written(pieces))
            .chain([PageNews::Marked { mark }.into()])
            .chain(advice.map(PageEvent::Judged))
            .collect()
    }
}
