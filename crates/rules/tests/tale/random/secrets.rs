//! T7: what a seat receives, and when, is the same whatever the others hold.
//!
//! Each game is played again as a twin, in which the cards that one seat never sees trade places.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::{IndexedRandom, SliceRandom};
use rules::tale::{Action, Card, Event, Game, Input, News, Secret};
use rules::{CardId, Millis, Seat};

use super::moves::{every_action, held, open_vote};
use super::play::{GAMES, Record, Step};
use crate::table::seeded;

type Swap = BTreeMap<CardId, CardId>;

fn seen_by(seat: Seat, record: &Record, steps: &[Step]) -> BTreeSet<CardId> {
    let is_face_up = record.deal.shared_ending.is_some();
    let shown = steps
        .iter()
        .flat_map(|step| &step.events)
        .filter_map(|event| match *event {
            Event::News(
                News::CardPlayed { card, .. }
                | News::Interrupted { card, .. }
                | News::EndingPlayed { card, .. },
            ) => Some(card),
            Event::Secret(Secret::Drew { seat: drawer, card }) if drawer == seat || is_face_up => {
                Some(card)
            }
            _ => None,
        });
    let dealt = record
        .deal
        .hands
        .iter()
        .flatten()
        .copied()
        .filter(|_| is_face_up);
    let curtain = steps
        .last()
        .and_then(|step| step.game.view(step.now).curtain);
    let endings = curtain.into_iter().flatten().flat_map(|call| call.endings);
    shown
        .chain(held(&record.start(), seat))
        .chain(dealt)
        .chain(endings)
        .collect()
}

/// Story cards trade places with story cards, and endings with endings. Everyone knows that a young
/// seat's are easy, so those stay easy.
fn swap_unseen(record: &Record, seen: &BTreeSet<CardId>) -> Swap {
    let mut swap = Swap::new();
    for kind in [(false, false), (false, true), (true, false), (true, true)] {
        let is_of_kind =
            |card: Card| card != Card::Unwritten && (card.is_ending(), card.is_easy()) == kind;
        let cards = (0..).map(CardId).zip(record.cards.iter());
        let unseen: Vec<_> = cards
            .filter(|(id, card)| is_of_kind(**card) && !seen.contains(id))
            .map(|(id, _)| id)
            .collect();
        let mut shuffled = unseen.clone();
        shuffled.shuffle(&mut seeded(record.seed));
        swap.extend(unseen.into_iter().zip(shuffled));
    }
    swap
}

fn twin_of(record: &Record, swap: &Swap) -> Game {
    let mut deal = record.deal.clone();
    let places = deal
        .hands
        .iter_mut()
        .chain([&mut deal.story_pile, &mut deal.ending_pile]);
    for card in places.flatten() {
        *card = *swap.get(card).unwrap_or(card);
    }
    Game::new(record.cards.clone(), deal, Millis(0))
}

/// Only these two actions name a card without showing it.
fn twin_input(mut input: Input, swap: &Swap) -> Input {
    if let Input::Player {
        action: Action::Discard { card } | Action::TradeEnding { card, .. },
        ..
    } = &mut input
    {
        *card = *swap.get(card).unwrap_or(card);
    }
    input
}

fn news(events: &[Event]) -> Vec<&Event> {
    events
        .iter()
        .filter(|event| matches!(event, Event::News(_)))
        .collect()
}

/// Returns whether the twins' hands differed at all.
fn compare_twins(record: &Record, steps: &[Step], seat: Seat) -> bool {
    let swap = swap_unseen(record, &seen_by(seat, record, steps));
    let (mut twin, mut rng) = (twin_of(record, &swap), seeded(0));
    let hidden: Vec<_> = swap.keys().copied().collect();
    for (index, step) in steps.iter().enumerate() {
        let (game, at) = (
            &step.game,
            format!("game {}, step {index}, {seat:?}", record.seed),
        );
        let events = twin
            .decide(twin_input(step.input, &swap), &mut step.rng.clone())
            .expect(&at);
        for event in &events {
            twin.apply(event, step.now);
        }
        assert_eq!(news(&events), news(&step.events), "{at}");
        assert_eq!(twin.view(step.now), game.view(step.now), "{at}");
        assert_eq!(twin.hand(seat), game.hand(seat), "{at}");
        assert_eq!(twin.next_deadline(), game.next_deadline(), "{at}");

        // Trying a card that one does not hold must not tell where it is.
        let own = held(game, seat);
        let tried: Vec<_> = hidden
            .choose(&mut rng)
            .into_iter()
            .chain(own.choose(&mut rng))
            .copied()
            .collect();
        for action in every_action(game, &tried, game.turn(), open_vote(game)) {
            let mut refusal =
                |game: &Game| game.decide(Input::Player { seat, action }, &mut rng).err();
            assert_eq!(refusal(&twin), refusal(game), "{at}: {action:?}");
        }
    }
    record
        .deal
        .hands
        .iter()
        .flatten()
        .any(|card| swap.get(card).is_some_and(|twin| twin != card))
}

#[test]
fn a_seat_cannot_tell_twin_games_apart() {
    let (mut twins, mut differing) = (0, 0);
    for record in GAMES.iter() {
        // The shorter the game, the more is still hidden.
        for length in [20, record.steps.len()] {
            let seat = record.deal.players.choose(&mut seeded(twins)).unwrap().seat;
            let steps = &record.steps[..length.min(record.steps.len())];
            differing += u64::from(compare_twins(record, steps, seat));
            twins += 1;
        }
    }
    assert!(
        differing * 2 > twins,
        "only {differing} of {twins} twins held different hands"
    );
}
