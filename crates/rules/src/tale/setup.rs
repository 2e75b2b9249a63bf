//! From a set-up to a deal (T5, T6, T8, T26, T29, T34, T35).

use std::ops::RangeInclusive;

use rand::Rng;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Card, Settings, TwoEndings};
use crate::pile::{ids_where, shuffled, take};
use crate::{CardId, Millis, Seat};

pub const MIN_PLAYERS: usize = 2;
pub const MAX_PLAYERS: usize = 12;
/// The story cards that a young teller may be dealt (T34).
pub const YOUNG_HAND: RangeInclusive<u8> = 3..=5;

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
    /// The size of a young teller's hand (T34).
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub young: Option<u8>,
}

impl Player {
    pub const fn at(seat: Seat) -> Self {
        Self {
            seat,
            gentle: false,
            beginner: false,
            computer: false,
            young: None,
        }
    }

    pub(super) fn is_gentle(self) -> bool {
        self.gentle || self.young.is_some()
    }

    pub(super) fn may_vote(self) -> bool {
        !self.computer && self.young.is_none()
    }

    pub(super) fn may_hold(self, card: Card) -> bool {
        self.young.is_none() || card.is_easy()
    }

    pub(super) fn hand_size(self, usual: usize) -> usize {
        self.young.map_or(usual, usize::from)
    }

    pub(super) fn endings(self, settings: &Settings) -> usize {
        match settings.two_endings {
            _ if settings.all_together => 0,
            _ if self.young.is_some() => 1,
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
    TooFewEasyCards { needed: usize, found: usize },
    TooFewEasyEndings { needed: usize, found: usize },
    YoungHandOutOfRange { min: u8, max: u8 },
    DurationOutOfRange { min: Millis, max: Millis },
}

impl SetupError {
    pub fn check_young_hand(cards: u8) -> Result<(), Self> {
        let (min, max) = YOUNG_HAND.into_inner();
        (YOUNG_HAND.contains(&cards).then_some(())).ok_or(Self::YoungHandOutOfRange { min, max })
    }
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
    /// T35.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shared_ending: Option<CardId>,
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
    let endings = ids_where(cards, |card| card.is_ending());
    check(setup, cards)?;

    let (teller, turned_up) = match setup.first_teller {
        FirstTeller::Named { seat } => (seat, Vec::new()),
        FirstTeller::Alphabet => turn_up(players, cards, shuffled(story.clone(), rng)),
    };
    let (mut story_pile, mut ending_pile) = (shuffled(story, rng), shuffled(endings, rng));
    let hand_size = hand_size(players.len());
    let suits = |player: Player, card: CardId| player.may_hold(cards[usize::from(card.0)]);
    let suits_all = |card| players.iter().all(|&player| suits(player, card));
    let shared_ending = take_top(&mut ending_pile, settings.all_together.into(), suits_all).pop();
    let mut hands = vec![Vec::new(); players.len()];
    // The young go first, or the others might take the few cards that they can name.
    let mut order: Vec<_> = players.iter().zip(&mut hands).collect();
    order.sort_by_key(|(player, _)| player.young.is_none());
    for (&player, hand) in order {
        let suits = |card| suits(player, card);
        *hand = take_top(&mut story_pile, player.hand_size(hand_size), suits);
        hand.extend(take_top(&mut ending_pile, player.endings(settings), suits));
    }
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
        shared_ending,
    })
}

/// The topmost `count` cards that `wanted` keeps, in the order of the pile.
fn take_top(pile: &mut Vec<CardId>, count: usize, wanted: impl Fn(CardId) -> bool) -> Vec<CardId> {
    let from_the_top = pile.iter().rev().copied().filter(|&card| wanted(card));
    let mut taken: Vec<CardId> = from_the_top.take(count).collect();
    taken.iter().for_each(|&card| take(pile, card));
    taken.reverse();
    taken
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

fn check(setup: &Setup, cards: &[Card]) -> Result<(), SetupError> {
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
    let young: Vec<Player> = (players.iter().copied())
        .filter(|player| player.young.is_some())
        .collect();
    (young.iter().filter_map(|player| player.young)).try_for_each(SetupError::check_young_hand)?;
    let easy: Vec<Card> = cards
        .iter()
        .copied()
        .filter(|card| card.is_easy())
        .collect();
    let [story, endings] = shortages(setup, players, cards);
    let [easy_story, easy_endings] = shortages(setup, &young, &easy);
    let shortage = (story.map(|(needed, found)| SetupError::TooFewStoryCards { needed, found }))
        .or(endings.map(|(needed, found)| SetupError::TooFewEndings { needed, found }))
        .or(easy_story.map(|(needed, found)| SetupError::TooFewEasyCards { needed, found }))
        .or(easy_endings.map(|(needed, found)| SetupError::TooFewEasyEndings { needed, found }));
    shortage.map_or(Ok(()), Err)?;
    setup.settings.durations.check()
}

/// Of story cards, then of endings: how many these players need and `cards` has, if it has too few.
fn shortages(setup: &Setup, players: &[Player], cards: &[Card]) -> [Option<(usize, usize)>; 2] {
    let (usual, settings) = (hand_size(setup.players.len()), &setup.settings);
    let story: usize = players.iter().map(|player| player.hand_size(usual)).sum();
    let own: usize = players.iter().map(|player| player.endings(settings)).sum();
    let shared = usize::from(settings.all_together && !players.is_empty());
    [
        (story, cards.iter().filter_map(|card| card.family()).count()),
        (
            own + shared,
            cards.iter().filter(|card| card.is_ending()).count(),
        ),
    ]
    .map(|(needed, found)| (found < needed).then_some((needed, found)))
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
            Card::Ending { .. } | Card::Unwritten => u16::MAX,
        });
    (
        first.map_or(players[0].seat, |turned| turned.seat),
        turned_up,
    )
}
