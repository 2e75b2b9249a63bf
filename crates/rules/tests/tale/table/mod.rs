//! A game with a clock of its own, so that a test reads like its rule.

mod arrange;
mod cards;
mod moves;

use rand_chacha::ChaCha8Rng;
pub use rules::tale::Input::{ComeBack, GoAway, Host, Join, Leave};
pub use rules::tale::Reason::{LastCard, Nonsense};
use rules::tale::{Card, Deal, Event, Game, Input, News, View};
pub use rules::tale::{Phase, Player, Refusal};
use rules::{CardId, Millis, Seat};

pub use arrange::{seeded, setup_of};
pub use cards::*;
pub use moves::Move::{self, *};

pub struct Table {
    pub game: Game,
    pub now: Millis,
    /// All that the table has been told.
    pub news: Vec<News>,
    cards: Vec<Card>,
    deal: Deal,
    rng: ChaCha8Rng,
}

impl Table {
    #[track_caller]
    pub fn does(&mut self, seat: Seat, play: Move) -> &mut Self {
        let action = self.action(seat, play);
        self.input(Input::Player { seat, action })
    }

    #[track_caller]
    pub fn each<const N: usize>(&mut self, seats: [Seat; N], play: Move) -> &mut Self {
        for seat in seats {
            self.does(seat, play);
        }
        self
    }

    /// Plays the cards, and waits out the beat after each.
    #[track_caller]
    pub fn tells<const N: usize>(&mut self, seat: Seat, cards: [CardId; N]) -> &mut Self {
        let beat = self.deal.settings.durations.beat;
        for card in cards {
            self.does(seat, Play(card)).wait_ms(beat.0);
        }
        self
    }

    #[track_caller]
    pub fn input(&mut self, input: Input) -> &mut Self {
        let events = self.game.decide(input, &mut self.rng);
        for event in events.expect("the input should be accepted") {
            self.game.apply(&event, self.now);
            if let Event::News(news) = event {
                self.news.push(news);
            }
        }
        assert!(self.game.cards_are_whole(), "after {input:?}");
        self
    }

    #[track_caller]
    pub fn refuses(&mut self, seat: Seat, play: Move, why: Refusal) -> &mut Self {
        let action = self.action(seat, play);
        self.refuses_input(Input::Player { seat, action }, why)
    }

    #[track_caller]
    pub fn refuses_input(&mut self, input: Input, why: Refusal) -> &mut Self {
        assert_eq!(
            self.game.decide(input, &mut self.rng),
            Err(why),
            "{input:?}"
        );
        self
    }

    pub fn wait(&mut self, seconds: u64) -> &mut Self {
        self.wait_ms(seconds * 1000)
    }

    /// Lets time pass, and runs out each clock when it is due.
    pub fn wait_ms(&mut self, millis: u64) -> &mut Self {
        let until = self.now + Millis(millis);
        while let Some((clock, due)) = self.game.next_deadline().filter(|&(_, due)| due <= until) {
            self.now = due;
            self.input(Input::Timeout(clock));
        }
        self.now = until;
        self
    }

    /// Asserts that `holds` stays true for exactly this many seconds, and lets them pass.
    #[track_caller]
    pub fn lasts(&mut self, seconds: u64, holds: impl Fn(&Self) -> bool) -> &mut Self {
        assert!(
            holds(self.wait_ms(seconds * 1000 - 1)),
            "over before {seconds} s"
        );
        assert!(!holds(self.wait_ms(1)), "not over after {seconds} s");
        self
    }

    pub fn may(&self, seat: Seat, play: Move) -> bool {
        self.game
            .hand(seat)
            .unwrap()
            .offers
            .contains(&self.action(seat, play))
    }

    pub fn view(&self) -> View {
        self.game.view(self.now)
    }

    pub fn teller(&self) -> Seat {
        self.view().teller
    }

    pub fn is_voting(&self) -> bool {
        self.view().vote.is_some()
    }

    pub fn winner(&self) -> Option<Seat> {
        match self.view().phase {
            Phase::Won { seat, .. } => Some(seat),
            _ => None,
        }
    }

    pub fn hand(&self, seat: Seat) -> Vec<CardId> {
        self.game.hand(seat).unwrap().cards
    }

    pub fn holds_only_easy_cards(&self, seat: Seat) -> bool {
        let held = [self.hand(seat), self.endings(seat)].concat();
        held.iter()
            .all(|card| self.cards[usize::from(card.0)].is_easy())
    }

    pub fn endings(&self, seat: Seat) -> Vec<CardId> {
        self.game.hand(seat).unwrap().endings
    }

    /// How many story cards each player holds, round the circle.
    pub fn counts(&self) -> Vec<usize> {
        self.view()
            .players
            .iter()
            .map(|player| player.cards)
            .collect()
    }

    pub fn played(&self) -> Vec<CardId> {
        self.view()
            .played
            .iter()
            .map(|played| played.card)
            .collect()
    }

    /// Asserts who is telling, with no vote open, and how many story cards each player holds.
    #[track_caller]
    pub fn shows<const N: usize>(&mut self, teller: Seat, counts: [usize; N]) -> &mut Self {
        assert_eq!((self.teller(), self.counts()), (teller, counts.to_vec()));
        assert_eq!(self.view().vote, None);
        self
    }
}
