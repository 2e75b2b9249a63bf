//! Offers and decisions agree, and a refusal leaves no trace.

use rand::Rng;
use rand::seq::IndexedRandom;
use rules::tale::{HostAction, Input, Player, Turn, VoteWay};
use rules::{CardId, Seat};

use super::moves::{every_action, held, open_vote};
use super::play::steps;
use crate::table::seeded;

#[test]
fn every_offered_action_is_accepted_and_no_other() {
    let mut rng = seeded(0);
    for (at, record, step) in steps() {
        let game = &step.game;
        // One seat at each step keeps this quick: the teller, any player, or one who may have left.
        let player = game
            .view(step.now)
            .players
            .choose(&mut rng)
            .map(|player| player.seat);
        let founder = record.deal.players.choose(&mut rng).unwrap().seat;
        let seat = *[game.teller(), player.unwrap_or(founder), founder]
            .choose(&mut rng)
            .unwrap();

        let any_card = CardId(rng.random_range(0..=record.cards.len() as u16));
        let cards = [held(game, seat), vec![any_card]].concat();
        let (turn, vote) = (game.turn(), open_vote(game));
        let mut actions = every_action(game, &cards, turn, vote);
        actions.extend(every_action(
            game,
            &cards[..1],
            Turn(turn.0 - 1),
            vote.wrapping_sub(1),
        ));

        let offers = game.hand(seat).map_or(Vec::new(), |hand| hand.offers);
        assert!(
            offers.iter().all(|offer| actions.contains(offer)),
            "{at}: {offers:?}"
        );
        for action in actions {
            let outcome = game.decide(Input::Player { seat, action }, &mut rng);
            assert_eq!(
                outcome.is_ok(),
                offers.contains(&action),
                "{at}: {seat:?}, {action:?}, {outcome:?}"
            );
            assert_ne!(outcome, Ok(vec![]), "{at}: {action:?} did nothing");
        }
    }
}

#[test]
fn the_host_may_do_what_the_view_shows_and_no_more() {
    for (at, _, step) in steps() {
        let view = step.game.view(step.now);
        let accepts = |action| {
            step.game
                .decide(Input::Host(action), &mut seeded(0))
                .is_ok()
        };
        let last = view.undo.map_or(0, |last| last.step);
        assert_eq!(
            accepts(HostAction::Undo { step: last }),
            view.undo.is_some(),
            "{at}"
        );
        assert!(!accepts(HostAction::Undo { step: last + 1 }), "{at}");
        let hands_are_up = view
            .vote
            .is_some_and(|vote| vote.way == VoteWay::ShowOfHands);
        let (vote, overturn) = (open_vote(&step.game), true);
        assert_eq!(
            accepts(HostAction::Settle { vote, overturn }),
            hands_are_up && !step.game.is_halted(),
            "{at}"
        );
    }
}

/// `decide` only borrows the game, so the generator is all that a refusal could disturb.
#[test]
fn a_refusal_changes_nothing_not_even_the_next_shuffle() {
    let (stranger, mut refusals) = (Seat(1000), 0);
    for (at, _, step) in steps() {
        let seat = step.game.teller();
        let actions = every_action(
            &step.game,
            &[CardId(1)],
            step.game.turn(),
            open_vote(&step.game),
        );
        let others = [
            Input::Join(Player::at(stranger)),
            Input::Leave(stranger),
            step.input,
        ];
        for input in actions
            .into_iter()
            .map(|action| Input::Player { seat, action })
            .chain(others)
        {
            let mut rng = step.rng.clone();
            if step.game.decide(input, &mut rng).is_err() {
                assert_eq!(
                    rng.get_word_pos(),
                    step.rng.get_word_pos(),
                    "{at}: {input:?}"
                );
                refusals += 1;
            }
        }
    }
    assert!(refusals > 0);
}
