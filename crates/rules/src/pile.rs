use rand::Rng;
use rand::seq::SliceRandom;

use crate::CardId;

/// The ids of the cards that `wanted` keeps.
pub fn ids_where<C>(cards: &[C], wanted: impl Fn(&C) -> bool) -> Vec<CardId> {
    (0..=u16::MAX)
        .zip(cards)
        .filter(|(_, card)| wanted(card))
        .map(|(id, _)| CardId(id))
        .collect()
}

pub fn shuffled(mut cards: Vec<CardId>, rng: &mut impl Rng) -> Vec<CardId> {
    cards.shuffle(rng);
    cards
}

/// Takes `card` out of `cards`, and leaves the others in their order.
pub fn take(cards: &mut Vec<CardId>, card: CardId) {
    if let Some(position) = cards.iter().rposition(|&other| other == card) {
        cards.remove(position);
    }
}
