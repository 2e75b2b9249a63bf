//! A person, who opens, and some tellers, on a clock that never waits.

use decks::Card;
use language::Lang;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::tale::{self, Action, Game, Input, Phase};
use rules::{Millis, Seat};
use tellers::{Move, Pace, Pattern, Persona, Sight, Strength, Tale, Teller};

use crate::support::{PERSON, built_in, rule_cards, setup};

/// Openings, then sentences for any point of a tale, in French and in English.
const SCRIPT: &str = include_str!("script.txt");

pub struct Solo {
    pub game: Game,
    pub text: String,
    pub tale: Tale,
    /// The longest that the person has had nothing to do.
    pub longest_wait: Millis,
    /// What each teller said, each time that it had the floor and spoke.
    pub turns: Vec<String>,
    faces: Vec<Card>,
    lang: Lang,
    seats: Vec<Seat>,
    tellers: Vec<Teller>,
    rng: ChaCha8Rng,
    now: Millis,
}

impl Solo {
    pub fn new(lang: Lang, strengths: &[Strength], heard: &[Pattern], seed: u64) -> Self {
        let (faces, mut rng) = (built_in(), ChaCha8Rng::seed_from_u64(seed));
        let (cards, count) = (rule_cards(&faces), u16::try_from(strengths.len()).unwrap());
        let deal = tale::deal(&setup(count + 1, PERSON), &cards, &mut rng).unwrap();
        let tellers = (strengths.iter().zip(Persona::ALL).zip(seed * 10..)).map(
            |((&strength, persona), seed)| Teller::new(persona, strength, Pace::default(), seed),
        );
        Self {
            game: Game::new(cards, deal, Millis(0)),
            text: String::new(),
            tale: Tale::new(&faces, lang).after(heard),
            longest_wait: Millis(0),
            turns: Vec::new(),
            seats: (1..=count).map(Seat).collect(),
            tellers: tellers.collect(),
            faces,
            lang,
            rng,
            now: Millis(0),
        }
    }

    /// The labels of the person's story cards.
    pub fn hand(&self) -> Vec<&str> {
        let cards = self.game.hand(PERSON).unwrap().cards.into_iter();
        cards
            .map(|card| {
                self.faces[usize::from(card.0)]
                    .label
                    .get(self.lang)
                    .as_ref()
            })
            .collect()
    }

    pub fn has_the_floor(&self) -> bool {
        self.game.teller() == PERSON && self.game.phase() == Phase::Telling
    }

    /// Writes a sentence, plays the card at this place in the hand, and stops to think for four seconds.
    pub fn write(&mut self, sentence: &str, card: Option<usize>) {
        self.text = format!("{} {sentence}", self.text).trim_start().to_owned();
        if let Some(at) = card {
            let card = self.game.hand(PERSON).unwrap().cards[at];
            self.act(
                PERSON,
                Action::PlayCard {
                    turn: self.game.turn(),
                    card,
                },
            );
        }
        let end = self.now + Millis::seconds(4);
        while self.now < end && self.has_the_floor() {
            self.step();
        }
    }

    /// Passes, unless a teller has cut in. Returns what is said until the person has something to do.
    pub fn listen(&mut self) -> String {
        if self.has_the_floor() {
            self.act(
                PERSON,
                Action::Pass {
                    turn: self.game.turn(),
                },
            );
            let card = *self.game.hand(PERSON).unwrap().cards.last().unwrap();
            self.act(PERSON, Action::Discard { card });
        }
        let (start, since) = (self.text.len(), self.now);
        let is_ending =
            |game: &Game| game.is_over() || matches!(game.phase(), Phase::Ending { .. });
        while !self.has_the_floor() && !is_ending(&self.game) {
            let (teller, from) = (self.game.teller(), self.text.len());
            while self.game.teller() == teller && !is_ending(&self.game) {
                self.step();
            }
            self.turns
                .extend(Some(self.text[from..].trim().to_owned()).filter(|said| !said.is_empty()));
        }
        self.longest_wait = self.longest_wait.max(Millis(self.now.0 - since.0));
        self.text[start..].trim().to_owned()
    }

    /// A stand-in who never interrupts. Each turn it writes a sentence from the script, then one for
    /// a card, and passes. Returns whether it was first to empty its hand.
    pub fn play_out(&mut self, number: usize) -> bool {
        let column = |row: &'static str| row.split(" | ").nth(usize::from(self.lang == Lang::En));
        let rows: Vec<&str> = SCRIPT
            .lines()
            .filter_map(column)
            .filter(|row| row.contains('.'))
            .collect();
        let (openings, middles) = rows.split_at(10);
        let mut next = openings[number % openings.len()];
        for turn in 0..100 {
            self.write(next, None);
            if self.has_the_floor() {
                let lead = if self.lang == Lang::Fr {
                    "Puis on parla de ceci :"
                } else {
                    "Then there was talk of this:"
                };
                self.write(
                    &format!("{lead} {}.", self.hand()[0].to_lowercase()),
                    Some(0),
                );
            }
            if self.has_the_floor() && self.hand().is_empty() {
                return true;
            }
            self.listen();
            if !self.has_the_floor() || self.hand().is_empty() {
                return self.has_the_floor();
            }
            next = middles[(number * 7 + turn) % middles.len()];
        }
        panic!("no end to {}", self.text);
    }

    fn act(&mut self, seat: Seat, action: Action) {
        self.input(Input::Player { seat, action });
    }

    fn input(&mut self, input: Input) {
        for event in self.game.decide(input, &mut self.rng).unwrap() {
            self.game.apply(&event, self.now);
        }
    }

    fn step(&mut self) {
        let at = (0..self.tellers.len())
            .min_by_key(|&at| self.tellers[at].wakes())
            .unwrap();
        self.now = self.now.max(self.tellers[at].wakes());
        while let Some((clock, _)) = self
            .game
            .next_deadline()
            .filter(|(_, due)| *due <= self.now)
        {
            self.input(Input::Timeout(clock));
        }
        let sight = Sight {
            view: &self.game.view(self.now),
            hand: &self.game.hand(self.seats[at]).unwrap(),
            text: &self.text,
            computers: &self.seats,
        };
        match self.tellers[at].step(&mut self.tale, sight, self.now) {
            Some(Move::Type(letters)) => self.text.push_str(&letters),
            Some(Move::Act(action)) => self.act(self.seats[at], action),
            None => {}
        }
    }
}

/// Games in a row on one device. Of the tellers' sentences, how many there were and how many had a
/// pattern that had been met before.
pub fn repeats(
    lang: Lang,
    strengths: &[Strength],
    games: std::ops::Range<u16>,
    remembers: bool,
) -> (usize, usize) {
    let (mut heard, mut again) = (Vec::new(), 0);
    for game in games {
        let mut solo = Solo::new(
            lang,
            strengths,
            if remembers { &heard } else { &[] },
            game.into(),
        );
        solo.play_out(game.into());
        for pattern in solo.tale.told() {
            again += usize::from(heard.contains(pattern));
            heard.push(*pattern);
        }
    }
    (heard.len(), again)
}
