//! Games between tellers, and a teller facing a person.

use std::sync::Arc;

use decks::{Card, Kind};
use language::{Bilingual, Lang};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::simulate::Report;
use rules::tale::{self, Action, Family, FirstTeller, Game, Input, Player, Settings, Setup};
use rules::{CardId, Millis, Seat};
use tellers::simulate::{self, Cards};
use tellers::{Move, Pace, Persona, Sight, Strength, Tale, Teller};

pub const PERSON: Seat = Seat(0);
pub const COMPUTER: Seat = Seat(1);

pub fn built_in() -> Vec<Card> {
    cards_of(&["tale", "tale-extra"])
}

pub fn cards_of(names: &[&str]) -> Vec<Card> {
    let decks = names.iter().map(|name| decks::built_in(name).unwrap());
    decks.flat_map(|deck| deck.cards.clone()).collect()
}

pub fn written(kind: Kind, label: &str) -> Card {
    Card {
        kind,
        label: Bilingual::same(label.to_owned()),
        interrupt: false,
        blank: false,
        nameable: false,
        picture: None,
        words: Bilingual::default(),
    }
}

pub fn rule_cards(faces: &[Card]) -> Arc<[tale::Card]> {
    let convert = |card: &Card| {
        let family = match card.kind {
            _ if card.blank => return tale::Card::Unwritten,
            Kind::Character => Family::Character,
            Kind::Item => Family::Item,
            Kind::Place => Family::Place,
            Kind::Aspect => Family::Aspect,
            Kind::Event => Family::Event,
            _ => return tale::Card::Ending { easy: false },
        };
        tale::Card::Story {
            family,
            interrupt: card.interrupt,
            rank: 0,
            easy: false,
        }
    };
    faces.iter().map(convert).collect()
}

pub fn setup(players: u16, first: Seat) -> Setup {
    Setup {
        players: (0..players).map(Seat).map(Player::at).collect(),
        first_teller: FirstTeller::Named { seat: first },
        settings: Settings::classic(),
        hears_teller: false,
    }
}

/// Seats take it in turns to start.
pub fn games(
    faces: &[Card],
    lang: Lang,
    strengths: &[Strength],
    count: u16,
    seed: u64,
) -> (Report, Vec<String>) {
    games_with(Settings::classic(), (faces, lang), strengths, count, seed)
}

pub fn games_with(
    settings: Settings,
    (faces, lang): (&[Card], Lang),
    strengths: &[Strength],
    count: u16,
    seed: u64,
) -> (Report, Vec<String>) {
    let cards = Cards {
        faces,
        rules: rule_cards(faces),
        lang,
    };
    let players = u16::try_from(strengths.len()).unwrap();
    let (mut rng, mut report) = (
        ChaCha8Rng::seed_from_u64(seed),
        Report::new(strengths.len()),
    );
    let play = |game| {
        let mut setup = Setup {
            settings,
            ..setup(players, Seat(game % players))
        };
        simulate::game(&mut setup, &cards, strengths, &mut rng, &mut report).unwrap()
    };
    let tales = (0..count).map(play).collect();
    (report, tales)
}

/// A person, who tells first, and one sharp teller.
pub struct Duel {
    pub game: Game,
    pub text: String,
    pub now: Millis,
    pub tale: Tale,
    pub teller: Teller,
    faces: Vec<Card>,
    lang: Lang,
}

impl Duel {
    /// Cards are named in English.
    pub fn new(lang: Lang, persons: &[&str], computers: &[&str], seed: u64) -> Self {
        Self::with(built_in(), lang, persons, computers, seed)
    }

    pub fn with(
        faces: Vec<Card>,
        lang: Lang,
        persons: &[&str],
        computers: &[&str],
        seed: u64,
    ) -> Self {
        let id = |label: &&str| find(&faces, label);
        let cards = rule_cards(&faces);
        let mut deal = tale::deal(
            &setup(2, PERSON),
            &cards,
            &mut ChaCha8Rng::seed_from_u64(seed),
        )
        .unwrap();
        for (hand, labels) in deal.hands.iter_mut().zip([persons, computers]) {
            hand.retain(|card| cards[usize::from(card.0)].is_ending());
            hand.extend(labels.iter().map(id));
        }
        deal.story_pile
            .retain(|card| !deal.hands.iter().any(|hand| hand.contains(card)));
        Self {
            game: Game::new(cards, deal, Millis(0)),
            text: String::new(),
            now: Millis(0),
            tale: Tale::new(&faces, lang),
            teller: Teller::new(Persona::Owl, Strength::Sharp, Pace::default(), seed),
            faces,
            lang,
        }
    }

    pub fn card(&self, label: &str) -> CardId {
        find(&self.faces, label)
    }

    /// As after a restart of the server.
    pub fn forget(&mut self, pace: Pace) {
        self.tale = Tale::new(&self.faces, self.lang);
        self.teller = Teller::new(Persona::Owl, Strength::Sharp, pace, 1);
    }

    pub fn act(&mut self, seat: Seat, action: Action) {
        self.input(Input::Player { seat, action });
    }

    fn input(&mut self, input: Input) {
        for event in self
            .game
            .decide(input, &mut ChaCha8Rng::seed_from_u64(0))
            .unwrap()
        {
            self.game.apply(&event, self.now);
        }
    }

    pub fn step(&mut self) -> Option<Move> {
        self.now = self.now.max(self.teller.wakes());
        while let Some((clock, _)) = self
            .game
            .next_deadline()
            .filter(|(_, due)| *due <= self.now)
        {
            self.input(Input::Timeout(clock));
        }
        let sight = Sight {
            view: &self.game.view(self.now),
            hand: &self.game.hand(COMPUTER).unwrap(),
            text: &self.text,
            computers: &[COMPUTER],
        };
        let made = self.teller.step(&mut self.tale, sight, self.now);
        match &made {
            Some(Move::Type(letters)) => self.text.push_str(letters),
            Some(Move::Act(action)) => self.act(COMPUTER, *action),
            None => {}
        }
        made
    }

    /// The teller's first action within so many seconds.
    pub fn next_action(&mut self, seconds: u64) -> Option<Action> {
        let end = self.now + Millis::seconds(seconds);
        while self.now < end {
            if let Some(Move::Act(action)) = self.step() {
                return Some(action);
            }
        }
        None
    }

    /// The person writes this and passes. Returns what the teller says until its turn is over.
    pub fn after(&mut self, text: &str) -> String {
        self.text.push_str(text);
        let start = self.text.len();
        self.act(
            PERSON,
            Action::Pass {
                turn: self.game.turn(),
            },
        );
        while self.game.teller() == COMPUTER && !self.game.is_over() {
            self.step();
        }
        self.text[start..].to_owned()
    }
}

fn find(faces: &[Card], label: &str) -> CardId {
    let at = faces
        .iter()
        .position(|card| card.label.en == label)
        .unwrap();
    CardId(u16::try_from(at).unwrap())
}
