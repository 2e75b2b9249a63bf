//! A game goes on without a seat, whenever it is taken out.

use std::collections::BTreeSet;

use builder_rules::{Action, Actor, Board, Event, Game, Input, Mode, Phase, Variant, deal};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::{CardId, Seat};

use crate::table::{A, B, C, deck, setup};

/// Plays one offer that is `wanted`, and returns its events: none, if there is no such offer.
pub fn step(game: &mut Game, rng: &mut ChaCha8Rng, wanted: impl Fn(&Action) -> bool) -> Vec<Event> {
    let view = game.view(&Actor::ADULT);
    let offers: Vec<_> = view.offers.into_iter().filter(wanted).collect();
    let Some(action) = offers.choose(rng).cloned() else {
        return Vec::new();
    };
    let (by, step) = (Actor::ADULT, view.step);
    let events = game.decide(Input { by, step, action }, rng).unwrap();
    events.iter().for_each(|event| game.apply(event));
    events
}

/// What children do by themselves, without dawdling.
pub fn moves_on(action: &Action) -> bool {
    use Action::*;
    matches!(
        action,
        PickCommon { .. }
            | Roll { .. }
            | Take { .. }
            | Keep
            | NameFeeling { .. }
            | EndStory
            | Vote { .. }
    )
}

fn remove(game: &mut Game, seat: Seat) {
    (game.without(seat).unwrap().iter()).for_each(|event| game.apply(event));
}

/// To the end of its vote, with an undo first and now and then, and perhaps a second seat removed.
fn play_on(mut game: Game, mut gone: Vec<Seat>, rng: &mut ChaCha8Rng) {
    let mut may_undo = true;
    for _ in 0..5000 {
        let view = format!("{:?}", game.view(&Actor::ADULT));
        assert!(
            gone.iter().all(|seat| !view.contains(&format!("{seat:?}"))),
            "{gone:?} in {view}"
        );
        let mut cards = game.census();
        cards.sort();
        assert!(cards.into_iter().eq((0..120).map(CardId)));
        if let Phase::Gallery { .. } = game.phase() {
            return assert!(game.boards().iter().all(Board::is_full));
        }
        if game.boards().len() > 1 && rng.random_ratio(1, 30) {
            gone.push(game.boards().choose(rng).unwrap().seat);
            remove(&mut game, gone[gone.len() - 1]);
        } else if !may_undo || step(&mut game, rng, |action| *action == Action::Undo).is_empty() {
            assert!(
                !step(&mut game, rng, moves_on).is_empty(),
                "stuck in {view}"
            );
        }
        may_undo = rng.random_ratio(1, 20);
    }
    panic!("the game does not end");
}

#[test]
fn from_any_moment_of_any_game_the_others_play_to_the_end_and_never_see_the_seat_again() {
    let (mut rng, mut phases) = (ChaCha8Rng::seed_from_u64(16), BTreeSet::new());
    for mode in Mode::ALL {
        for (variants, boards) in mode
            .combinations()
            .iter()
            .flat_map(|v| [2, 3, 4].map(|n| (v, n)))
        {
            let deal = deal(&setup(mode, boards, variants), &deck(), &mut rng).unwrap();
            let (mut game, mut has_voted) = (Game::new(deck(), deal), false);
            loop {
                let (mut without, seat) = (game.clone(), Seat(rng.random_range(0..boards)));
                let phase = format!("{:?}", game.phase());
                phases.insert(phase.split(' ').next().unwrap().to_owned());
                remove(&mut without, seat);
                assert_eq!(without.without(seat), None);
                play_on(without, vec![seat], &mut rng);
                if step(&mut game, &mut rng, moves_on).is_empty() {
                    if std::mem::replace(&mut has_voted, true) {
                        break;
                    }
                    step(&mut game, &mut rng, |action| *action == Action::OpenVote);
                }
            }
        }
    }
    assert_eq!(phases.len(), 7, "{phases:?}");
}

#[test]
fn in_a_round_each_of_the_others_still_has_exactly_one_turn() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    for (turns_played, seat) in (0..3).flat_map(|turns| [A, B, C].map(|seat| (turns, seat))) {
        let deal = deal(&setup(Mode::Deal, 3, &[]), &deck(), &mut rng).unwrap();
        let (mut game, mut turns) = (Game::new(deck(), deal), Vec::new());
        while game.view(&Actor::ADULT).round == 1 {
            let is_due = turns.len() == turns_played && game.boards().len() == 3;
            match *game.phase() {
                Phase::Choose { .. } if is_due => remove(&mut game, seat),
                ref phase => {
                    if let Phase::Choose { seat, .. } = phase {
                        turns.push(*seat);
                    }
                    step(&mut game, &mut rng, moves_on);
                }
            }
        }
        turns.retain(|&other| other != seat);
        turns.sort();
        assert!(
            turns
                .into_iter()
                .eq([A, B, C].into_iter().filter(|&other| other != seat))
        );
    }
}

#[test]
fn a_hidden_story_is_neither_in_the_gallery_nor_chosen_even_after_an_undo() {
    let mut rng = ChaCha8Rng::seed_from_u64(16);
    let deal = deal(
        &setup(Mode::Deal, 3, &[Variant::NoTrading]),
        &deck(),
        &mut rng,
    )
    .unwrap();
    let mut game = Game::new(deck(), deal);
    while !step(&mut game, &mut rng, moves_on).is_empty() {}
    step(&mut game, &mut rng, |action| {
        *action == Action::NameBest { seats: vec![A] }
    });
    game.hide_story(A);
    for _ in 0..2 {
        let view = format!("{:?}", game.view(&Actor::ADULT));
        assert!(
            game.is_over() && !view.contains("Seat(0)") && view.contains("Seat(1)"),
            "{view}"
        );
        step(&mut game, &mut rng, |action| *action == Action::Undo);
        step(&mut game, &mut rng, |action| *action == Action::EndStory);
    }
}
