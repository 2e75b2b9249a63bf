//! Stacking a table before its first move.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::tale::{self, Card, FirstTeller, Game, Player, Settings, Setup};
use rules::{CardId, Millis, Seat};

use super::{A, NAMED_CARDS, Table, deck, face, seats};

/// Classic settings, spoken aloud, and A tells first.
pub fn setup_of(players: usize) -> Setup {
    Setup {
        players: seats(players).map(Player::at).collect(),
        first_teller: FirstTeller::Named { seat: A },
        settings: Settings::classic(),
        hears_teller: false,
    }
}

pub fn seeded(seed: u64) -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(seed)
}

impl Table {
    pub fn of(players: usize) -> Self {
        Self::set_up(players, |_| {})
    }

    pub fn set_up(players: usize, change: impl FnOnce(&mut Setup)) -> Self {
        let mut setup = setup_of(players);
        change(&mut setup);
        // A named card stays out of the game until a test hands it to someone.
        let cards = [vec![Card::Unwritten; NAMED_CARDS], deck(100, 30)].concat();
        let mut rng = seeded(1);
        let deal = tale::deal(&setup, &cards, &mut rng).unwrap();
        Self {
            game: Game::new(cards.clone().into(), deal.clone(), Millis(0)),
            now: Millis(0),
            news: Vec::new(),
            cards,
            deal,
            rng,
        }
    }

    /// `seat` holds these story cards and no other.
    pub fn holding<const N: usize>(mut self, seat: Seat, cards: [CardId; N]) -> Self {
        self.replace(seat, &self.hand(seat), &cards);
        self.restart()
    }

    /// `seat` holds these story cards in a hand of the usual size.
    pub fn dealt<const N: usize>(mut self, seat: Seat, cards: [CardId; N]) -> Self {
        self.replace(seat, &self.hand(seat)[..N], &cards);
        self.restart()
    }

    /// Leaves nothing in the piles that a child can name.
    pub fn hard_piles(mut self) -> Self {
        let piles = [self.deal.story_pile.clone(), self.deal.ending_pile.clone()];
        for card in piles.concat() {
            if let Card::Story { easy, .. } | Card::Ending { easy } =
                &mut self.cards[usize::from(card.0)]
            {
                *easy = false;
            }
        }
        self.restart()
    }

    pub fn story_pile(mut self, size: usize) -> Self {
        let spare = self.deal.story_pile.split_off(size);
        self.put_away(&spare);
        self.restart()
    }

    pub fn ending_pile(mut self, size: usize) -> Self {
        let spare = self.deal.ending_pile.split_off(size);
        self.put_away(&spare);
        self.restart()
    }

    fn replace(&mut self, seat: Seat, old: &[CardId], new: &[CardId]) {
        let place = self
            .deal
            .players
            .iter()
            .position(|player| player.seat == seat);
        let hand = &mut self.deal.hands[place.unwrap()];
        hand.retain(|card| !old.contains(card));
        hand.extend(new);
        self.put_away(old);
        for &card in new {
            self.cards[usize::from(card.0)] = face(card);
        }
    }

    fn put_away(&mut self, cards: &[CardId]) {
        for card in cards {
            self.cards[usize::from(card.0)] = Card::Unwritten;
        }
    }

    fn restart(mut self) -> Self {
        self.game = Game::new(self.cards.clone().into(), self.deal.clone(), self.now);
        self
    }
}
