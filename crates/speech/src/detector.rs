//! Tells speech from silence and noise, and cuts it at its pauses.

use std::ops::Range;

use crate::voicing::{FRAME, Voicing, frames_in};
use crate::{in_range, samples_in};

/// The score that keeps an utterance going, and the one that it takes to start one.
const VOICE: f32 = 0.5;
const SURELY_VOICE: f32 = 0.8;
/// Kept before the first voiced frame and after the last, for soft consonants.
const LEAD: usize = frames_in(320);
const TAIL: usize = frames_in(240);
/// The most that is kept of doubtful sound before an utterance: it may be a soft first word.
const LONGEST_LEAD: usize = frames_in(1000);
/// With less sure voice in a row than this, it was a knock or a click.
const SHORTEST: usize = frames_in(100);
/// An utterance with no pause at all is cut here, at the least voiced of its last frames.
const LONGEST: usize = frames_in(20_000);
const LOOK_BACK: usize = frames_in(4000);

/// The pause that ends an utterance. A long one ends at a mere breath, so that captions keep coming.
fn closing_pause(frames: usize) -> usize {
    if frames < frames_in(6000) {
        frames_in(600)
    } else if frames < frames_in(12_000) {
        frames_in(300)
    } else {
        frames_in(130)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Utterance {
    /// In samples, from the first that the detector was given.
    pub start: u64,
    pub samples: Vec<f32>,
}

/// Follows one microphone. It holds at most 20 s of sound, and only a moment of it in silence.
pub struct Detector {
    voicing: Voicing,
    /// The present utterance, or what may lead into one.
    held: Vec<f32>,
    start: u64,
    /// One for each whole frame that is held.
    scores: Vec<f32>,
    /// Whether what is held has enough voice to be an utterance.
    is_open: bool,
    is_speaking: bool,
    /// The latest frames in a row that were surely a voice, and that were none.
    sure: usize,
    quiet: usize,
}

impl Default for Detector {
    fn default() -> Self {
        Self::new()
    }
}

impl Detector {
    pub fn new() -> Self {
        Self {
            voicing: Voicing::new(),
            held: Vec::new(),
            start: 0,
            scores: Vec::new(),
            is_open: false,
            is_speaking: false,
            sure: 0,
            quiet: 0,
        }
    }

    /// Takes any number of samples, and gives the utterances that ended in them.
    pub fn push(&mut self, mut samples: &[f32]) -> Vec<Utterance> {
        let mut ended = Vec::new();
        loop {
            let wanted = FRAME - self.held.len() % FRAME;
            let Some((some, rest)) = samples.split_at_checked(wanted) else {
                self.held.extend(samples.iter().copied().map(in_range));
                return ended;
            };
            self.held.extend(some.iter().copied().map(in_range));
            ended.extend(self.judge_frame());
            samples = rest;
        }
    }

    /// Whether someone is speaking now. It stays true between words.
    pub fn is_speaking(&self) -> bool {
        self.is_speaking
    }

    /// Ends the present utterance now. If the voice goes on, it starts another.
    pub fn cut(&mut self) -> Option<Utterance> {
        self.is_open.then(|| self.close())
    }

    fn judge_frame(&mut self) -> Option<Utterance> {
        let score = self.voicing.score(self.held.last_chunk()?);
        self.scores.push(score);
        let streak = |so_far: usize, goes_on| if goes_on { so_far.saturating_add(1) } else { 0 };
        self.sure = streak(self.sure, score >= SURELY_VOICE);
        self.quiet = streak(self.quiet, score < VOICE);
        let frames = self.scores.len();
        self.is_open |= self.sure.min(frames) >= SHORTEST;
        self.is_speaking = self.quiet <= TAIL && (self.is_speaking || self.is_open);
        if !self.is_open {
            let lead = if self.quiet < LEAD {
                LONGEST_LEAD
            } else {
                LEAD
            };
            self.take(frames.saturating_sub(lead));
            None
        } else if self.quiet >= closing_pause(frames) {
            Some(self.close())
        } else if frames >= LONGEST {
            let weakest = (frames - LOOK_BACK..frames)
                .min_by(|&a, &b| self.scores[a].total_cmp(&self.scores[b]))?;
            Some(self.take(weakest))
        } else {
            None
        }
    }

    fn close(&mut self) -> Utterance {
        self.is_open = false;
        let silence = self.quiet.saturating_sub(TAIL);
        self.take(self.scores.len().saturating_sub(silence))
    }

    fn take(&mut self, frames: usize) -> Utterance {
        let start = self.start;
        self.start += (frames * FRAME) as u64;
        self.scores.drain(..frames);
        let samples = self.held.drain(..frames * FRAME).collect();
        Utterance { start, samples }
    }
}

/// Whether there may be a word here. It asks less than a [`Detector`], which had the sound before.
pub(crate) fn has_voice(samples: &[f32]) -> bool {
    let mut voicing = Voicing::new();
    let voiced = (samples.as_chunks().0.iter()).filter(|frame| voicing.score(frame) >= VOICE);
    voiced.take(SHORTEST / 2).count() == SHORTEST / 2
}

/// The stretches of a whole recording that hold speech. Utterances that follow closely are
/// joined, up to what the model takes at once, since it hears better with more of a sentence.
pub fn passages(recording: &[f32]) -> Vec<Range<usize>> {
    const LONGEST_PASSAGE: usize = samples_in(20_000);
    const LONGEST_GAP: usize = samples_in(1000);
    let span = |utterance: Utterance| {
        let start = utterance.start as usize;
        start..start + utterance.samples.len()
    };
    let mut detector = Detector::new();
    let mut spans = Vec::new();
    for second in recording.chunks(samples_in(1000)) {
        spans.extend(detector.push(second).into_iter().map(span));
    }
    spans.extend(detector.cut().map(span));
    spans.dedup_by(|next, passage| {
        let joins =
            next.start - passage.end <= LONGEST_GAP && next.end - passage.start <= LONGEST_PASSAGE;
        if joins {
            passage.end = next.end;
        }
        joins
    });
    spans
}
