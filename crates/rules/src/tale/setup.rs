//! From a set-up to a deal (T5, T6, T8, T26, T29).

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Settings, TwoEndings};
use crate::pile::{ids_where, shuffled};
use crate::{CardId, Millis, Seat};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// In the order of the circle: each has the next on their left.
    pub players: Vec<Player>,
    pub first_teller: FirstTeller,
    pub settings: Settings,
    /// Whether the game can tell that the teller is silent (T19).
    pub hears_teller: bool,
}

impl Setup {
    /// T28. `slowest` is the last game's [`Game::slowest`](super::Game::slowest), who may have left since.
    pub fn follow_last_game(&mut self, slowest: Option<Seat>) {
        let plays = |seat: &Seat| self.players.iter().any(|player| player.seat == *seat);
        if let Some(seat) = slowest.filter(|seat| self.settings.slowest_starts && plays(seat)) {
            self.first_teller = FirstTeller::Named { seat };
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    pub seat: Seat,
    /// T21.
    pub gentle: bool,
    /// T26.
    pub beginner: bool,
    /// Computers do not vote (T22).
    pub computer: bool,
}

impl Player {
    pub const fn at(seat: Seat) -> Self {
        Self {
            seat,
            gentle: false,
            beginner: false,
            computer: false,
        }
    }

    pub(super) fn endings(self, settings: &Settings) -> usize {
        match settings.two_endings {
            TwoEndings::Everyone => 2,
            TwoEndings::Beginners if self.beginner => 2,
            TwoEndings::Beginners | TwoEndings::Nobody => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FirstTeller {
    Named { seat: Seat },
    Alphabet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum SetupError {
    PlayerCount { min: usize, max: usize },
    SeatTwice,
    FirstTellerNotSeated,
    TooFewStoryCards { needed: usize, found: usize },
    TooFewEndings { needed: usize, found: usize },
    DurationOutOfRange { min: Millis, max: Millis },
}

/// The start of a game, with the outcome of its shuffles. It is secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub players: Vec<Player>,
    pub settings: Settings,
    pub hears_teller: bool,
    pub teller: Seat,
    pub turned_up: Vec<TurnedUp>,
    pub hand_size: usize,
    /// Each player's story cards and endings, in the order of `players`.
    pub hands: Vec<Vec<CardId>>,
    /// The last card of a pile is its top.
    pub story_pile: Vec<CardId>,
    pub ending_pile: Vec<CardId>,
}

/// A card that was turned up to find the first teller (T8).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct TurnedUp {
    pub seat: Seat,
    pub card: CardId,
}

pub fn deal(setup: &Setup, cards: &[Card], rng: &mut impl Rng) -> Result<Deal, SetupError> {
    let Setup {
        players, settings, ..
    } = setup;
    let story = ids_where(cards, |card| card.family().is_some());
    let endings = ids_where(cards, |card| *card == Card::Ending);
    check(setup, story.len(), endings.len())?;

    let (teller, turned_up) = match setup.first_teller {
        FirstTeller::Named { seat } => (seat, Vec::new()),
        FirstTeller::Alphabet => turn_up(players, cards, shuffled(story.clone(), rng)),
    };
    let (mut story_pile, mut ending_pile) = (shuffled(story, rng), shuffled(endings, rng));
    let hand_size = hand_size(players.len());
    let hands = players
        .iter()
        .map(|player| {
            let mut hand = story_pile.split_off(story_pile.len() - hand_size);
            hand.extend(ending_pile.drain(ending_pile.len() - player.endings(settings)..));
            hand
        })
        .collect();
    Ok(Deal {
        players: players.clone(),
        settings: *settings,
        hears_teller: setup.hears_teller,
        teller,
        turned_up,
        hand_size,
        hands,
        story_pile,
        ending_pile,
    })
}

fn hand_size(players: usize) -> usize {
    match players {
        ..=2 => 10,
        3 => 8,
        4 => 7,
        5 => 6,
        _ => 5,
    }
}

fn check(setup: &Setup, story_cards: usize, endings: usize) -> Result<(), SetupError> {
    let players = &setup.players;
    let count = |seat| players.iter().filter(|player| player.seat == seat).count();
    if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players.len()) {
        return Err(SetupError::PlayerCount {
            min: MIN_PLAYERS,
            max: MAX_PLAYERS,
        });
    }
    if players.iter().any(|player| count(player.seat) > 1) {
        return Err(SetupError::SeatTwice);
    }
    if matches!(setup.first_teller, FirstTeller::Named { seat } if count(seat) == 0) {
        return Err(SetupError::FirstTellerNotSeated);
    }
    let needed = players.len() * hand_size(players.len());
    if story_cards < needed {
        return Err(SetupError::TooFewStoryCards {
            needed,
            found: story_cards,
        });
    }
    let needed = players
        .iter()
        .map(|player| player.endings(&setup.settings))
        .sum();
    if endings < needed {
        return Err(SetupError::TooFewEndings {
            needed,
            found: endings,
        });
    }
    setup.settings.durations.check()
}

fn turn_up(players: &[Player], cards: &[Card], pile: Vec<CardId>) -> (Seat, Vec<TurnedUp>) {
    let turned_up: Vec<TurnedUp> = players
        .iter()
        .zip(pile)
        .map(|(player, card)| TurnedUp {
            seat: player.seat,
            card,
        })
        .collect();
    let first = turned_up
        .iter()
        .min_by_key(|turned| match cards[usize::from(turned.card.0)] {
            Card::Story { rank, .. } => rank,
            Card::Ending | Card::Unwritten => u16::MAX,
        });
    (
        first.map_or(players[0].seat, |turned| turned.seat),
        turned_up,
    )
}
