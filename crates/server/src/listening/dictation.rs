//! A recording of La Fabrique, being written down. The adult's browser keeps the sound and sends it
//! as fast as words come back, so a slow model or a lost connection costs no word.

use std::collections::VecDeque;
use std::mem;

use language::Lang;
use speech::{Detector, Utterance};

use super::{Fault, Line, Phrase, STEP, SURELY_SILENT, Take, Ticket, samples};

const LONGEST_RECORDING: usize = samples(15 * 60);
/// How far the sound may run ahead of the last phrase.
const MOST_AHEAD: usize = samples(60);
/// A long silence is reported in steps of this length, so that its sender may go on.
const SILENT_STEP: usize = samples(5);
/// Speech that is not detected yet may have begun within this.
const UNSURE: usize = samples(1);

pub(crate) struct Dictation {
    take: Take,
    detector: Detector,
    /// Positions in the recording, in samples.
    received: usize,
    reported: usize,
    /// Samples since the last voice.
    quiet: usize,
    queue: VecDeque<Spoken>,
    ended: bool,
}

struct Spoken {
    start: usize,
    end: usize,
    sound: Vec<f32>,
    asked: Option<Ticket>,
    words: Option<String>,
}

impl Dictation {
    pub fn new(take: Take) -> Self {
        Self {
            take,
            detector: Detector::new(),
            received: take.from as usize,
            reported: take.from as usize,
            quiet: 0,
            queue: VecDeque::new(),
            ended: false,
        }
    }

    pub fn hear(&mut self, sound: &[f32]) -> Result<(), Fault> {
        if self.ended {
            return Ok(());
        }
        self.received = self.received.saturating_add(sound.len());
        if self.received > LONGEST_RECORDING {
            return Err(Fault::RecordingTooLong);
        }
        if self.received - self.reported > MOST_AHEAD {
            return Err(Fault::TooFarAhead);
        }
        for step in sound.chunks(STEP) {
            for utterance in self.detector.push(step) {
                self.enqueue(utterance);
            }
            let speaking = self.detector.is_speaking();
            self.quiet = if speaking { 0 } else { self.quiet + step.len() };
        }
        Ok(())
    }

    pub fn end(&mut self) {
        if let Some(utterance) = self.detector.cut() {
            self.enqueue(utterance);
        }
        self.ended = true;
    }

    /// Gives a free line the oldest utterance.
    pub fn ask(&mut self, line: &mut Line, lang: Lang) {
        if let Some(spoken) = self.queue.iter_mut().find(|spoken| spoken.asked.is_none()) {
            spoken.asked = Some(line.ask(mem::take(&mut spoken.sound), lang));
        }
    }

    pub fn take(&mut self, ticket: Ticket, words: &str) {
        let mut queue = self.queue.iter_mut();
        if let Some(spoken) = queue.find(|spoken| spoken.asked == Some(ticket)) {
            spoken.words = Some(words.to_owned());
        }
    }

    /// What the browser has not been told yet. After the `last`, the dictation is over.
    pub fn next_phrase(&mut self) -> Option<Phrase> {
        let last = self.ended && self.queue.is_empty();
        let (start, end, words) = if let Some(spoken) = self.queue.front_mut() {
            let phrase = (spoken.start, spoken.end, spoken.words.take()?);
            self.queue.pop_front();
            phrase
        } else if last {
            (self.reported, self.received, String::new())
        } else if self.quiet > SURELY_SILENT && self.received - self.reported > SILENT_STEP {
            (self.reported, self.received - UNSURE, String::new())
        } else {
            return None;
        };
        self.reported = end.clamp(self.reported, self.received);
        Some(Phrase {
            recording: self.take.recording,
            start: start as u32,
            end: self.reported as u32,
            words,
            last,
        })
    }

    fn enqueue(&mut self, Utterance { start, samples }: Utterance) {
        let start = self.take.from as usize + start as usize;
        self.queue.push_back(Spoken {
            start,
            end: start + samples.len(),
            sound: samples,
            asked: None,
            words: None,
        });
    }
}
