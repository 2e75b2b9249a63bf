//! From a teller's sound to captions. Words come late, so each utterance carries who spoke it and
//! how many cards were down, and the page takes words and cards in the order that they were given.

use std::collections::VecDeque;
use std::mem;

use language::Lang;
use rules::{Millis, Seat};
use speech::{Detector, Utterance};
use tale::{Events, Floor, Hearing, Lifted, UNHEARD};

use super::{Line, STEP, SURELY_SILENT, Ticket, samples};

/// Past this much sound waiting for the model, the oldest is given up.
const MOST_WAITING: usize = samples(30);
/// The table is told when words are this late.
const LATE: Millis = Millis::seconds(10);
/// A first guess is made at a long utterance after each of these.
const BETWEEN_GUESSES: usize = samples(2);
/// No longer one is guessed at, since its real words would wait for the guess.
const LONGEST_GUESS: usize = samples(15);
/// Speech is detected a little after it starts.
const LEAD: usize = samples(1) / 2;

pub(crate) struct Captioner {
    detector: Detector,
    floor: Option<Floor>,
    present: Present,
    /// The utterances that have ended, and are not on the page yet.
    queue: VecDeque<Speech>,
    /// Whether any was given up since the queue was last empty.
    gave_up: bool,
}

/// The utterance in progress.
#[derive(Default)]
struct Present {
    /// How many cards had been played when it began, if it has.
    cards: Option<usize>,
    sound: Vec<f32>,
    /// Samples since the last voice.
    quiet: usize,
    /// How much of the sound there was when the last guess came.
    guessed: usize,
    asked: Option<Ticket>,
    guess: String,
}

struct Speech {
    seat: Seat,
    cards: usize,
    ended: Millis,
    guess: String,
    words: Words,
}

enum Words {
    Waiting(Vec<f32>),
    Asked(Ticket),
    Come(String),
}

impl Captioner {
    pub fn new() -> Self {
        Self {
            detector: Detector::new(),
            floor: None,
            present: Present::default(),
            queue: VecDeque::new(),
            gave_up: false,
        }
    }

    /// A new teller or a new microphone ends the utterance in progress.
    pub fn give_floor(&mut self, floor: Option<Floor>, new_microphone: bool, now: Millis) {
        if floor == self.floor && !new_microphone {
            return;
        }
        if let (Some(utterance), Some(cards)) = (self.detector.cut(), self.present.cards) {
            self.end(utterance, cards, now);
        }
        (self.floor, self.present) = (floor, Present::default());
        if new_microphone {
            self.detector = Detector::new();
        }
    }

    /// `cards` have been played so far. Returns whether the sound held speech.
    pub fn hear(&mut self, sound: &[f32], cards: usize, now: Millis) -> bool {
        let mut spoke = false;
        for step in sound.chunks(STEP) {
            for utterance in self.detector.push(step) {
                self.end(utterance, self.present.cards.unwrap_or(cards), now);
            }
            let present = &mut self.present;
            if present.sound.len() <= LONGEST_GUESS {
                present.sound.extend(step);
            }
            present.quiet += step.len();
            if self.detector.is_speaking() {
                (spoke, present.quiet) = (true, 0);
                present.cards.get_or_insert(cards);
            } else if present.cards.is_none() || present.quiet > SURELY_SILENT {
                let mut lead = mem::take(present).sound;
                lead.drain(..lead.len().saturating_sub(LEAD));
                present.sound = lead;
            }
        }
        spoke
    }

    /// The last card has left the tale, and `cards` remain. What was said after a fallen interrupt goes with it.
    pub fn lift_card(&mut self, Lifted { cards, interrupt }: Lifted) {
        if interrupt {
            self.queue.retain(|speech| speech.cards <= cards);
            self.detector.cut();
            self.present = Present::default();
        }
        let queued = self.queue.iter_mut().map(|speech| &mut speech.cards);
        for before in queued.chain(&mut self.present.cards) {
            *before = cards.min(*before);
        }
    }

    /// Gives a free line the oldest utterance or, if the model has nothing better to do, the one in progress.
    pub fn ask(&mut self, line: &mut Line, lang: Lang) {
        for speech in &mut self.queue {
            if let Words::Waiting(sound) = &mut speech.words {
                speech.words = Words::Asked(line.ask(mem::take(sound), lang));
                return;
            }
        }
        let present = &mut self.present;
        let ripe = present.guessed + BETWEEN_GUESSES..=LONGEST_GUESS;
        if ripe.contains(&present.sound.len()) && present.quiet == 0 && line.worker_is_idle() {
            present.asked = Some(line.ask(present.sound.clone(), lang));
        }
    }

    pub fn take(&mut self, ticket: Ticket, words: &str) {
        if self.present.asked == Some(ticket) {
            self.present.guessed = self.present.sound.len();
            self.present.guess = words.to_owned();
        }
        for speech in &mut self.queue {
            if matches!(speech.words, Words::Asked(asked) if asked == ticket) {
                speech.words = Words::Come(words.to_owned());
            }
        }
    }

    /// The next addition to the page: a card that no speech is ahead of, or else the oldest words.
    pub fn writing(&mut self, tale: &Hearing<'_>) -> Events {
        loop {
            let oldest = self.queue.front();
            let cards = oldest.map(|speech| speech.cards).or(self.present.cards);
            let words = oldest.and_then(|speech| match &speech.words {
                Words::Come(words) => Some((speech.seat, words.as_str())),
                Words::Waiting(_) | Words::Asked(_) => None,
            });
            let worded = words.is_some_and(|(_, words)| !words.is_empty());
            let card = tale.caption_card(cards.unwrap_or(usize::MAX), worded);
            let (Some((seat, words)), true) = (words, card.is_empty()) else {
                return card;
            };
            let written = tale.caption(seat, words);
            self.queue.pop_front();
            self.gave_up &= !self.queue.is_empty();
            if !written.is_empty() {
                return written;
            }
        }
    }

    pub fn is_speaking(&self) -> bool {
        self.present.cards.is_some()
    }

    pub fn is_idle(&self) -> bool {
        self.queue.is_empty() && self.floor.is_none()
    }

    pub fn is_behind(&self, now: Millis) -> bool {
        self.gave_up || (self.queue.front()).is_some_and(|speech| now - speech.ended > LATE)
    }

    /// The guesses at what the teller has said since their last words on the page.
    pub fn guesses(&self) -> String {
        let teller = self.floor.map(|floor| floor.seat);
        let theirs = (self.queue.iter()).filter(|speech| Some(speech.seat) == teller);
        let guesses = theirs.map(|speech| speech.guess.as_str());
        let all = guesses.chain([self.present.guess.as_str()]);
        let worded: Vec<&str> = all.filter(|guess| !guess.is_empty()).collect();
        worded.join(" ")
    }

    fn end(&mut self, utterance: Utterance, cards: usize, now: Millis) {
        let guess = mem::take(&mut self.present).guess;
        let Some(Floor { seat, .. }) = self.floor else {
            return;
        };
        let mut waiting = utterance.samples.len();
        for speech in self.queue.iter_mut().rev() {
            if let Words::Waiting(sound) = &speech.words {
                waiting += sound.len();
                if waiting > MOST_WAITING {
                    (speech.words, self.gave_up) = (Words::Come(UNHEARD.into()), true);
                }
            }
        }
        self.queue.push_back(Speech {
            seat,
            cards,
            ended: now,
            guess,
            words: Words::Waiting(utterance.samples),
        });
    }
}
