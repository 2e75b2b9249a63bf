//! Where each card is, worked out from the events alone, with none of the game's own book-keeping.

use std::collections::BTreeMap;
use std::sync::Arc;

use rules::tale::{Card, Deal, Event, Game, News, Pile, Secret};
use rules::{CardId, Millis, Seat};

use super::moves::held;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Place {
    Pile,
    Hand(Seat),
    Table,
    Discards,
    /// The ending that is everyone's.
    Shared,
}

#[derive(Debug, PartialEq)]
pub enum Fault {
    BadDeal,
    /// An event took the card from a place where it was not.
    NotThere(CardId),
    WrongHand(Seat),
    WrongCount(Place),
}

/// A map cannot hold a card in two places, so the game is right wherever it agrees with this.
pub struct Ledger {
    cards: Arc<[Card]>,
    places: BTreeMap<CardId, Place>,
    /// Where they were when the last move began.
    before: BTreeMap<CardId, Place>,
    /// Who last played an ending, and which.
    ending: Option<(Seat, CardId)>,
}

impl Ledger {
    pub fn open(cards: &Arc<[Card]>, deal: &Deal) -> Result<Self, Fault> {
        let piles = deal.story_pile.iter().chain(&deal.ending_pile);
        let mut dealt: Vec<_> = piles.map(|&card| (card, Place::Pile)).collect();
        for (player, hand) in deal.players.iter().zip(&deal.hands) {
            dealt.extend(hand.iter().map(|&card| (card, Place::Hand(player.seat))));
        }
        dealt.extend(deal.shared_ending.map(|card| (card, Place::Shared)));
        dealt.sort_by_key(|&(card, _)| card);
        let written = (0..)
            .map(CardId)
            .zip(cards.iter())
            .filter(|(_, card)| **card != Card::Unwritten);
        if !written
            .map(|(id, _)| id)
            .eq(dealt.iter().map(|&(id, _)| id))
        {
            return Err(Fault::BadDeal);
        }
        Ok(Self {
            cards: cards.clone(),
            places: dealt.into_iter().collect(),
            before: BTreeMap::new(),
            ending: None,
        })
    }

    pub fn follow(&mut self, event: &Event) -> Result<(), Fault> {
        use Place::{Discards, Hand, Table};
        match *event {
            Event::News(News::CardPlayed { seat, card } | News::Interrupted { seat, card, .. }) => {
                self.shift(card, &[Hand(seat)], Table)
            }
            Event::News(News::EndingPlayed { card, .. }) if self.places[&card] == Place::Shared => {
                Ok(())
            }
            Event::News(News::EndingPlayed { seat, card }) => {
                self.ending = Some((seat, card));
                self.shift(card, &[Hand(seat)], Table)
            }
            Event::News(News::Stopped) => match self.ending {
                Some((seat, card)) if self.places[&card] == Table => {
                    self.shift(card, &[Table], Hand(seat))
                }
                _ => Ok(()),
            },
            Event::Secret(Secret::MoveBegan { .. }) => {
                self.before = self.places.clone();
                Ok(())
            }
            Event::News(News::Undone { .. }) => {
                self.places = std::mem::take(&mut self.before);
                Ok(())
            }
            Event::Secret(Secret::Recovered { seat, card }) => {
                self.shift(card, &[Discards], Hand(seat))
            }
            Event::Secret(Secret::PileShuffled { ref cards, .. }) => {
                (cards.iter()).try_for_each(|&card| self.shift(card, &[Place::Pile], Place::Pile))
            }
            Event::News(News::InterruptFell { card, .. } | News::EndingRefused { card, .. }) => {
                self.shift(card, &[Table], Discards)
            }
            Event::News(News::CardTakenBack { seat, card }) => {
                self.shift(card, &[Table], Hand(seat))
            }
            Event::Secret(Secret::Drew { seat, card }) => {
                self.shift(card, &[Place::Pile], Hand(seat))
            }
            Event::Secret(Secret::Discarded { seat, card }) => {
                self.shift(card, &[Hand(seat)], Discards)
            }
            Event::Secret(Secret::PileRemade { pile, ref cards }) => {
                let sources: &[Place] = match pile {
                    Pile::Story => &[Place::Pile, Discards, Table],
                    Pile::Endings => &[Place::Pile, Discards],
                };
                cards
                    .iter()
                    .try_for_each(|&card| self.shift(card, sources, Place::Pile))
            }
            _ => Ok(()),
        }
    }

    /// Compares with all that the game shows: every hand, and the sizes of the story piles.
    pub fn audit(&self, game: &Game) -> Result<(), Fault> {
        let view = game.view(Millis(0));
        let holders = self.places.values().filter_map(|place| match place {
            Place::Hand(seat) => Some(*seat),
            _ => None,
        });
        let mut seats: Vec<_> = view
            .players
            .iter()
            .map(|player| player.seat)
            .chain(holders)
            .collect();
        seats.sort();
        seats.dedup();
        for seat in seats {
            let mut hand = held(game, seat);
            hand.retain(|card| self.places.get(card) != Some(&Place::Shared));
            hand.sort();
            if !self.at(Place::Hand(seat)).eq(hand) {
                return Err(Fault::WrongHand(seat));
            }
        }
        for (place, size) in [(Place::Pile, view.pile), (Place::Discards, view.discards)] {
            let story = self
                .at(place)
                .filter(|card| !self.cards[usize::from(card.0)].is_ending());
            if story.count() != size {
                return Err(Fault::WrongCount(place));
            }
        }
        Ok(())
    }

    fn at(&self, place: Place) -> impl Iterator<Item = CardId> {
        self.places
            .iter()
            .filter(move |(_, at)| **at == place)
            .map(|(&card, _)| card)
    }

    fn shift(&mut self, card: CardId, from: &[Place], to: Place) -> Result<(), Fault> {
        let place = self
            .places
            .get_mut(&card)
            .filter(|place| from.contains(place));
        *place.ok_or(Fault::NotThere(card))? = to;
        Ok(())
    }
}
