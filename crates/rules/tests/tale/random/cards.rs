//! Every card is in exactly one place, and both ways of checking that can fail.

use rules::Millis;
use rules::tale::{Deal, Event, Game, Secret};

use super::ledger::{Fault, Ledger, Place};
use super::moves::held;
use super::play::{GAMES, Record, steps};
use crate::table::{A, B};

/// A game with cards to spare in its piles, and secret hands.
fn sample() -> &'static Record {
    let mut roomy = GAMES.iter().skip(2).step_by(3);
    roomy
        .find(|record| record.deal.shared_ending.is_none())
        .unwrap()
}

#[test]
fn every_card_is_always_in_exactly_one_place() {
    for record in GAMES.iter() {
        let mut ledger = Ledger::open(&record.cards, &record.deal).unwrap();
        for (index, step) in record.steps.iter().enumerate() {
            let followed = step
                .events
                .iter()
                .try_for_each(|event| ledger.follow(event));
            let verdicts = (
                followed.and_then(|()| ledger.audit(&step.game)),
                step.game.cards_are_whole(),
            );
            assert_eq!(
                verdicts,
                (Ok(()), true),
                "game {}, step {index}",
                record.seed
            );
        }
    }
}

#[test]
fn a_young_seat_never_holds_a_card_that_a_child_cannot_name() {
    let mut hands = 0;
    for (at, record, step) in steps() {
        let players = step.game.view(step.now).players.into_iter();
        // A latecomer comes after the shared ending was chosen.
        let is_own = |card: &rules::CardId| Some(*card) != record.deal.shared_ending;
        for player in players.filter(|player| player.young.is_some()) {
            let mut cards = held(&step.game, player.seat).into_iter().filter(is_own);
            assert!(
                cards.all(|card| record.cards[usize::from(card.0)].is_easy()),
                "{at}"
            );
            hands += 1;
        }
    }
    assert!(hands > 0);
}

#[test]
fn both_checks_catch_a_deal_that_loses_doubles_or_invents_a_card() {
    let faults: [fn(&mut Deal); 4] = [
        |deal| deal.story_pile.truncate(1),
        |deal| deal.ending_pile.truncate(1),
        |deal| deal.story_pile[0] = deal.hands[0][0],
        |deal| deal.story_pile.push(rules::CardId(0)),
    ];
    for fault in faults {
        let Record { cards, deal, .. } = sample();
        let mut deal = deal.clone();
        fault(&mut deal);
        assert_eq!(Ledger::open(cards, &deal).err(), Some(Fault::BadDeal));
        assert!(!Game::new(cards.clone(), deal, Millis(0)).cards_are_whole());
    }
}

#[test]
fn both_checks_catch_a_card_drawn_from_another_hand() {
    let Record { cards, deal, .. } = sample();
    let card = deal.hands[0][0];
    let forged = Event::Secret(Secret::Drew { seat: B, card });
    let mut ledger = Ledger::open(cards, deal).unwrap();
    assert_eq!(ledger.follow(&forged), Err(Fault::NotThere(card)));

    let mut game = sample().start();
    game.apply(&forged, Millis(0));
    assert_eq!(ledger.audit(&game), Err(Fault::WrongHand(B)));
    assert!(!game.cards_are_whole());
}

#[test]
fn the_ledger_catches_a_game_that_strays_from_its_events() {
    let Record { cards, deal, .. } = sample();
    let mut ledger = Ledger::open(cards, deal).unwrap();
    let mut thinner = deal.clone();
    let card = thinner.story_pile.pop().unwrap();
    assert_eq!(
        ledger.audit(&Game::new(cards.clone(), thinner, Millis(0))),
        Err(Fault::WrongCount(Place::Pile))
    );

    ledger
        .follow(&Secret::Drew { seat: A, card }.into())
        .unwrap();
    assert_eq!(ledger.audit(&sample().start()), Err(Fault::WrongHand(A)));
}
