//! The state of a game, and the questions that every rule asks of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::clock::Clock;
use super::undo::Checkpoint;
use super::vote::Vote;
use super::{
    Card, Deal, InterruptBy, MIN_PLAYERS, Pile, Player, Refusal, Settings, Turn, TurnedUp,
};
use crate::{CardId, Millis, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) cards: Arc<[Card]>,
    pub(super) settings: Settings,
    /// Whether the teller's keys are heard, and whether their voice is.
    pub(super) hears_teller: bool,
    pub(super) microphone_works: bool,
    pub(super) hand_size: usize,
    pub(super) turned_up: Vec<TurnedUp>,
    /// Those who left stay in the circle, so that "on their left" keeps its meaning.
    pub(super) circle: Vec<Seated>,
    pub(super) story: Stock,
    pub(super) endings: Stock,
    /// The ending that everyone steers to, all together (T35). It is in no hand and no pile.
    pub(super) shared_ending: Option<CardId>,
    /// The story cards that lie on the table, oldest first.
    pub(super) table: Vec<CardId>,
    /// The cards of the tale, with those that T29 took off the table.
    pub(super) played: Vec<Played>,
    pub(super) teller: Seat,
    pub(super) turn: Turn,
    pub(super) turns_begun: u32,
    pub(super) votes_called: u32,
    pub(super) phase: Phase,
    pub(super) vote: Option<Vote>,
    /// The last card that the teller played in this turn, not counting the interrupt that began it.
    pub(super) last_card: Option<CardId>,
    pub(super) began_by_interrupt: bool,
    /// Who has used their challenge in this turn.
    pub(super) challengers: Vec<Seat>,
    /// Who has objected to the open interrupt or ending. One objection each keeps withdrawals from stalling it.
    pub(super) objectors: Vec<Seat>,
    pub(super) applause: Vec<Seat>,
    /// The player for whom the host holds the floor (T33).
    pub(super) held_for: Option<Seat>,
    pub(super) moves_begun: u32,
    pub(super) checkpoint: Option<Arc<Checkpoint>>,
    pub(super) clocks: Vec<Clock>,
    pub(super) paused: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Seated {
    pub player: Player,
    pub presence: Presence,
    /// Story cards and endings, in the order in which they came.
    pub hand: Vec<CardId>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stock {
    /// The last card is the top.
    pub pile: Vec<CardId>,
    pub discards: Vec<CardId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Present,
    Away,
    Left,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Played {
    pub seat: Seat,
    pub card: CardId,
    pub interrupt: Option<InterruptBy>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Phase {
    Telling,
    /// The teller's interrupt is open to objection (T16). `from` was telling, in `from_turn`.
    Interrupt {
        card: CardId,
        from: Seat,
        from_turn: Turn,
    },
    /// The teller's ending is open to objection (T24).
    Ending {
        card: CardId,
    },
    Won {
        seat: Seat,
        card: CardId,
    },
    /// `seat` told the shared ending, and nobody wins (T35).
    Told {
        seat: Seat,
        card: CardId,
    },
    /// The host ended the game.
    Stopped,
}

impl Game {
    /// `cards` are those that `deal` was made from.
    pub fn new(cards: Arc<[Card]>, deal: Deal, now: Millis) -> Self {
        let seat = |(player, hand)| Seated {
            player,
            presence: Presence::Present,
            hand,
        };
        let mut game = Self {
            cards,
            settings: deal.settings,
            hears_teller: deal.hears_teller,
            microphone_works: false,
            hand_size: deal.hand_size,
            turned_up: deal.turned_up,
            circle: deal.players.into_iter().zip(deal.hands).map(seat).collect(),
            story: Stock {
                pile: deal.story_pile,
                discards: Vec::new(),
            },
            endings: Stock {
                pile: deal.ending_pile,
                discards: Vec::new(),
            },
            shared_ending: deal.shared_ending,
            table: Vec::new(),
            played: Vec::new(),
            teller: deal.teller,
            turn: Turn(1),
            turns_begun: 1,
            votes_called: 0,
            phase: Phase::Telling,
            vote: None,
            last_card: None,
            began_by_interrupt: false,
            challengers: Vec::new(),
            objectors: Vec::new(),
            applause: Vec::new(),
            held_for: None,
            moves_begun: 0,
            checkpoint: None,
            clocks: Vec::new(),
            paused: false,
        };
        game.sync_clocks(now);
        game
    }

    pub fn teller(&self) -> Seat {
        self.teller
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The cards of the tale, in their order.
    pub fn played(&self) -> &[Played] {
        &self.played
    }

    pub fn is_over(&self) -> bool {
        matches!(
            self.phase,
            Phase::Won { .. } | Phase::Told { .. } | Phase::Stopped
        )
    }

    /// The card that ended the tale.
    pub fn ending(&self) -> Option<CardId> {
        match self.phase {
            Phase::Won { card, .. } | Phase::Told { card, .. } => Some(card),
            _ => None,
        }
    }

    /// Whether this seat was dealt in as a young teller (T34).
    pub fn is_young(&self, seat: Seat) -> bool {
        self.seated(seat)
            .is_some_and(|seated| seated.player.young.is_some())
    }

    /// Whether the tale may go on: nothing has stopped play, and no ending has been played.
    pub fn teller_may_speak(&self) -> bool {
        let telling = matches!(self.phase, Phase::Telling | Phase::Interrupt { .. });
        telling && self.vote.is_none() && self.held_for.is_none() && self.halt().is_none()
    }

    /// Over, paused, or waiting for people (T30).
    pub fn is_halted(&self) -> bool {
        self.halt().is_some()
    }

    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        self.seated(seat).map(|seated| seated.presence)
    }

    /// Who holds the most story cards; of several, the first on the winner's left (T28).
    pub fn slowest(&self) -> Option<Seat> {
        self.round_from(self.teller)
            .filter(|seated| seated.presence != Presence::Left)
            .min_by_key(|seated| std::cmp::Reverse(self.held(seated, Pile::Story).count()))
            .map(|seated| seated.player.seat)
    }

    /// Whether each card in play is in exactly one place, and no unwritten blank is anywhere.
    pub fn cards_are_whole(&self) -> bool {
        let shown_ending = match self.phase {
            Phase::Ending { card } | Phase::Won { card, .. } => Some(card),
            _ => None,
        };
        let places = [
            &self.story.pile,
            &self.story.discards,
            &self.endings.pile,
            &self.endings.discards,
            &self.table,
        ];
        let hands = self.circle.iter().map(|seated| &seated.hand);
        let mut counts = vec![0_usize; self.cards.len()];
        for card in places
            .into_iter()
            .chain(hands)
            .flatten()
            .chain(&self.shared_ending.or(shown_ending))
        {
            counts[usize::from(card.0)] += 1;
        }
        self.cards
            .iter()
            .zip(counts)
            .all(|(card, count)| count == usize::from(*card != Card::Unwritten))
    }

    /// Why nobody may play just now, if so.
    pub(super) fn halt(&self) -> Option<Refusal> {
        if self.is_over() {
            Some(Refusal::GameOver)
        } else if self.paused {
            Some(Refusal::Paused)
        } else {
            self.lacks_players().then_some(Refusal::WaitingForPlayers)
        }
    }

    pub(super) fn lacks_players(&self) -> bool {
        self.present().count() < MIN_PLAYERS || self.present().all(|player| player.computer)
    }

    pub(super) fn card(&self, card: CardId) -> Card {
        self.cards
            .get(usize::from(card.0))
            .copied()
            .unwrap_or(Card::Unwritten)
    }

    pub(super) fn pile_of(&self, card: CardId) -> Pile {
        if self.card(card).is_ending() {
            Pile::Endings
        } else {
            Pile::Story
        }
    }

    pub(super) fn stock(&self, pile: Pile) -> &Stock {
        match pile {
            Pile::Story => &self.story,
            Pile::Endings => &self.endings,
        }
    }

    pub(super) fn seated(&self, seat: Seat) -> Option<&Seated> {
        self.circle.iter().find(|seated| seated.player.seat == seat)
    }

    /// Those who have not left, be they away.
    pub(super) fn still_seated(&self) -> impl Iterator<Item = &Seated> {
        (self.circle.iter()).filter(|seated| seated.presence != Presence::Left)
    }

    pub(super) fn present(&self) -> impl Iterator<Item = Player> {
        self.circle
            .iter()
            .filter(|seated| seated.presence == Presence::Present)
            .map(|seated| seated.player)
    }

    pub(super) fn held(&self, seated: &Seated, pile: Pile) -> impl Iterator<Item = CardId> {
        seated
            .hand
            .iter()
            .copied()
            .filter(move |&card| self.pile_of(card) == pile)
    }

    pub(super) fn story_cards(&self, seat: Seat) -> usize {
        self.seated(seat)
            .map_or(0, |seated| self.held(seated, Pile::Story).count())
    }

    /// The whole circle, from the player on `seat`'s left round to `seat`.
    pub(super) fn round_from(&self, seat: Seat) -> impl Iterator<Item = &Seated> {
        let position = self
            .circle
            .iter()
            .position(|seated| seated.player.seat == seat)
            .map_or(0, |at| at + 1);
        self.circle[position..]
            .iter()
            .chain(&self.circle[..position])
    }
}
