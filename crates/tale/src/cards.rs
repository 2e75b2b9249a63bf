use std::sync::Arc;

use decks::{Deck, Kind};
use language::{Lang, sort_key};
use rules::tale::{Card, Family};

pub(crate) fn family(kind: Kind) -> Option<Family> {
    match kind {
        Kind::Character => Some(Family::Character),
        Kind::Item => Some(Family::Item),
        Kind::Place => Some(Family::Place),
        Kind::Aspect => Some(Family::Aspect),
        Kind::Event => Some(Family::Event),
        Kind::Ending | Kind::Time | Kind::Problem | Kind::Solution | Kind::Feeling | Kind::Word => {
            None
        }
    }
}

/// The cards of these decks, end to end, as Le Conte's rules see them. `lang` gives the alphabet (T8).
pub fn rule_cards<'a>(decks: impl IntoIterator<Item = &'a Deck>, lang: Lang) -> Arc<[Card]> {
    let cards: Vec<&decks::Card> = decks.into_iter().flat_map(|deck| &deck.cards).collect();
    let key = |card: &&decks::Card| family(card.kind).map(|_| sort_key(card.label.get(lang), lang));
    let keys: Vec<Option<String>> = cards.iter().map(key).collect();
    let mut alphabet: Vec<&Option<String>> = keys.iter().collect();
    alphabet.sort_unstable();
    let convert = |(card, key): (&&decks::Card, &Option<String>)| match family(card.kind) {
        _ if card.blank => Card::Unwritten,
        Some(family) => {
            let rank = alphabet.partition_point(|other| *other < key);
            Card::Story {
                family,
                interrupt: card.interrupt,
                rank: u16::try_from(rank).unwrap_or(u16::MAX),
                easy: card.suits_young(),
            }
        }
        None if card.kind == Kind::Ending => Card::Ending {
            easy: card.suits_young(),
        },
        None => Card::Unwritten,
    };
    cards.iter().zip(&keys).map(convert).collect()
}
