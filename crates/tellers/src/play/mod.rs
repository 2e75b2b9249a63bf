//! A teller at the table: when it types, plays, passes and cuts in.

mod brief;
mod dispute;
mod listen;
mod share;
mod tell;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::tale::{Action, Hand, Presence, Turn, View};
use rules::{Millis, Seat};

pub use brief::Brief;

use self::listen::TurnSoFar;
use self::share::Share;
use self::tell::Draft;
use crate::tale::Wait;
use crate::{Persona, Strength, Tale};

/// How often a teller that has nothing to do looks at the table again, in milliseconds.
const GLANCE: u64 = 400;

/// All that a teller is shown: what its seat's screen would show a person.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub view: &'a View,
    pub hand: &'a Hand,
    /// The tale so far, with what is being typed.
    pub text: &'a str,
    /// Computers are always marked, so anyone can tell.
    pub computers: &'a [Seat],
}

impl Sight<'_> {
    fn person_tells(&self) -> bool {
        !self.computers.contains(&self.view.teller)
    }

    fn has_people(&self) -> bool {
        (self.view.players.iter()).any(|player| {
            player.presence == Presence::Present && !self.computers.contains(&player.seat)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    /// Adds these letters to the end of the text.
    Type(String),
    /// One of the hand's offers.
    Act(Action),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    /// Every pause and reflex keeps in proportion to this.
    pub letters_a_second: u16,
    /// How long a sentence may wait for a language model to word it. Zero if there is none.
    pub patience: Millis,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            letters_a_second: 18,
            patience: Millis(0),
        }
    }
}

pub struct Teller {
    persona: Persona,
    strength: Strength,
    pace: Pace,
    rng: ChaCha8Rng,
    wakes: Millis,
    /// The turn that it last saw, and the cards that it has played and sentences that it has begun in it.
    turn: Option<Turn>,
    run: usize,
    said: usize,

    share: Share,
    draft: Option<Draft>,
    so_far: TurnSoFar,
    /// The number of the last vote that it has taken the time to think over.
    pondered: Option<u32>,
}

impl Teller {
    pub fn new(persona: Persona, strength: Strength, pace: Pace, seed: u64) -> Self {
        Self {
            persona,
            strength,
            pace,
            rng: ChaCha8Rng::seed_from_u64(seed),
            wakes: Millis(0),
            turn: None,
            run: 0,
            said: 0,

            share: Share::default(),
            draft: None,
            so_far: TurnSoFar::default(),
            pondered: None,
        }
    }

    /// When to call `step` next.
    pub fn wakes(&self) -> Millis {
        self.wakes
    }

    /// What it does now, if anything. It assumes nothing of the outcome, so a refused move is harmless.
    pub fn step(&mut self, tale: &mut Tale, sight: Sight, now: Millis) -> Option<Move> {
        self.wait(now, GLANCE);
        let is_halted = sight.view.paused || sight.view.waiting || sight.view.held_for.is_some();
        if is_halted || sight.view.vote.is_some() || sight.person_tells() {
            tale.wait = Wait {
                since: Some(now),
                is_asked: false,
            };
            self.share.ends = self.share.ends.max(now + self.scaled(share::AFTER_A_HALT));
        }
        if is_halted {
            return None;
        }
        if let Some(vote) = &sight.view.vote {
            return self.dispute(tale, sight, vote, now).map(Move::Act);
        }
        if self.turn != Some(sight.view.turn) {
            (self.turn, self.run, self.said) = (Some(sight.view.turn), 0, 0);
            self.so_far = TurnSoFar::from(sight.text);
            self.draft = self.draft.take().filter(Draft::has_begun);
            if sight.view.teller == sight.hand.seat {
                self.share = self.take_share(&mut tale.wait, sight, now);
            }
            self.pause(now, if self.share.sentences == 0 { 300 } else { 600 });
            return None;
        }
        if let Some(action) = self.discard(tale, sight) {
            Some(Move::Act(action))
        } else if sight.view.teller == sight.hand.seat {
            self.tell(tale, sight, now)
        } else {
            self.listen(tale, sight, now).map(Move::Act)
        }
    }

    /// `millis` at the usual pace.
    fn scaled(&self, millis: u64) -> Millis {
        let usual = u64::from(Pace::default().letters_a_second);
        Millis((millis * usual / u64::from(self.pace.letters_a_second.max(1))).max(1))
    }

    fn wait(&mut self, now: Millis, millis: u64) {
        self.wakes = now + self.scaled(millis);
    }

    /// A wait that is never quite the same twice.
    fn pause(&mut self, now: Millis, least: u64) {
        let millis = self.rng.random_range(least..least * 4 / 3);
        self.wait(now, millis);
    }
}
