//! The seats and cards that tests call by name.

use rules::tale::{Card, Family};
use rules::{CardId, Seat};

// Out of order, since a seat's number is a name and says nothing of its place in the circle.
pub const A: Seat = Seat(7);
pub const B: Seat = Seat(2);
pub const C: Seat = Seat(40);
pub const D: Seat = Seat(0);
pub const E: Seat = Seat(9);
pub const F: Seat = Seat(3);

pub fn seats(count: usize) -> impl Iterator<Item = Seat> {
    [A, B, C, D, E, F]
        .into_iter()
        .chain((100..).map(Seat))
        .take(count)
}

pub const OLD_WOMAN: CardId = CardId(0);
pub const KING: CardId = CardId(1);
pub const JOURNEY: CardId = CardId(2);
pub const MEETING: CardId = CardId(3);
pub const VILLAGE: CardId = CardId(4);
pub const MOUNTAIN: CardId = CardId(5);
pub const DOOR: CardId = CardId(6);
pub const WINDOW: CardId = CardId(7);
pub const TALKING_ANIMAL: CardId = CardId(8);
pub const ITEM_INTERRUPT: CardId = CardId(9);
pub const OTHER_ITEM_INTERRUPT: CardId = CardId(10);
pub const PLACE_INTERRUPT: CardId = CardId(11);
pub const NAMED_CARDS: usize = 12;

pub fn face(card: CardId) -> Card {
    let family = match card {
        OLD_WOMAN | KING | TALKING_ANIMAL => Family::Character,
        JOURNEY | MEETING => Family::Event,
        VILLAGE | MOUNTAIN | PLACE_INTERRUPT => Family::Place,
        DOOR | WINDOW | ITEM_INTERRUPT | OTHER_ITEM_INTERRUPT => Family::Item,
        _ => Family::Aspect,
    };
    let interrupt = [ITEM_INTERRUPT, OTHER_ITEM_INTERRUPT, PLACE_INTERRUPT].contains(&card);
    Card::Story {
        family,
        interrupt,
        rank: card.0,
        easy: true,
    }
}

/// Story cards of every family, a third of them interrupt cards, then endings. A child can name three in four.
pub fn deck(story_cards: usize, endings: usize) -> Vec<Card> {
    let story = (0..story_cards).map(|index| Card::Story {
        family: Family::ALL[index % 5],
        interrupt: index % 3 == 0,
        rank: (index * 37 % 127) as u16,
        easy: index % 4 != 0,
    });
    let endings = (0..endings).map(|index| Card::Ending {
        easy: index % 4 != 3,
    });
    story.chain(endings).collect()
}
