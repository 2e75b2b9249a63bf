use rand::Rng;
use rand::seq::SliceRandom;
use rules::CardId;

use super::state::{FACE_UP, State};
use super::turn::Play;
use super::{Card, Category, Deal, MAX_BOARDS, Mode, Rules, Setup, SetupError, Shortage, Variant};

pub fn deal(setup: &Setup, cards: &[Card], rng: &mut impl Rng) -> Result<Deal, SetupError> {
    setup.check(cards)?;
    let mut piles = setup.piles(cards);
    piles.iter_mut().for_each(|pile| pile.shuffle(rng));
    let mut deal = Deal {
        rules: setup.rules.clone(),
        seats: setup.seats.clone(),
        first: setup.first,
        piles,
        feelings: setup.kept(cards, Card::Feeling),
        opening: Vec::new(),
        retelling: None,
    };
    let mut play = Play::new(&deal, State::new(&deal));
    play.open();
    deal.opening = play.events;
    Ok(deal)
}

impl Setup {
    /// What [`deal`] would refuse, for a lobby to show beforehand.
    pub fn check(&self, cards: &[Card]) -> Result<(), SetupError> {
        self.rules.check()?;
        self.check_seats()?;
        let max = usize::from(u16::MAX);
        if cards.len() > max {
            return Err(SetupError::DeckTooLarge {
                cards: cards.len(),
                max,
            });
        }
        let piles = self.piles(cards);
        let short = |common| shortages(&self.rules, self.seats.len(), &piles, common);
        let saved_by_sharing = self.rules.has(Variant::CommonCard)
            && Category::ALL
                .into_iter()
                .any(|common| short(Some(common)).is_empty());
        match short(None) {
            shortages if shortages.is_empty() || saved_by_sharing => Ok(()),
            shortages => Err(SetupError::DeckTooSmall { shortages }),
        }
    }

    pub fn check_seats(&self) -> Result<(), SetupError> {
        let (seats, boards) = (&self.seats, self.seats.len());
        if !(1..=MAX_BOARDS).contains(&boards) {
            return Err(SetupError::Boards {
                boards,
                max: MAX_BOARDS,
            });
        }
        if let Some(twice) = (0..boards).find(|&i| seats[..i].contains(&seats[i])) {
            return Err(SetupError::SeatTwice { seat: seats[twice] });
        }
        if !seats.contains(&self.first) {
            return Err(SetupError::FirstNotSeated { seat: self.first });
        }
        Ok(())
    }

    fn piles(&self, cards: &[Card]) -> [Vec<CardId>; 5] {
        Category::ALL.map(|category| self.kept(cards, Card::Part(category)))
    }

    pub(super) fn kept(&self, cards: &[Card], kind: Card) -> Vec<CardId> {
        (0..=u16::MAX)
            .map(CardId)
            .zip(cards)
            .filter(|&(id, &card)| card == kind && !self.set_aside.contains(&id))
            .map(|(id, _)| id)
            .collect()
    }
}

/// The piles that cannot fill every board, when the common card, if any, is of this category.
pub(super) fn shortages(
    rules: &Rules,
    boards: usize,
    piles: &[Vec<CardId>; 5],
    common: Option<Category>,
) -> Vec<Shortage> {
    let showing = if rules.mode == Mode::Draft {
        FACE_UP
    } else {
        0
    };
    let tally = |category: Category| {
        let slots = rules.slots().into_iter().filter(|&slot| slot == category);
        let shared = if common == Some(category) {
            boards - 1
        } else {
            0
        };
        Shortage {
            category,
            have: piles[category as usize].len(),
            need: boards * slots.count() + showing - shared,
        }
    };
    (rules.parts.categories().iter().copied())
        .map(tally)
        .filter(|tally| tally.have < tally.need)
        .collect()
}
