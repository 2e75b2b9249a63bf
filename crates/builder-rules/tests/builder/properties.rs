//! What holds at every step of random games, in every combination of variants at every size.

use builder_rules::{Action, Actor, Board, Deal, Event, Game, Input, Mode, Parts, Phase, deal};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use rules::simulate::Report;
use rules::{CardId, Fading, Seat, Telling};

use crate::table::{deck, retelling, setup};

struct Moment<'a> {
    game: &'a Game,
    deal: &'a Deal,
    events: &'a [Event],
    rng: &'a mut ChaCha8Rng,
}

/// Each game at several sizes, with three parts and with nine, and a retelling at each fading.
fn deals(rng: &mut ChaCha8Rng) -> Vec<Deal> {
    let mut deals = Vec::from_iter(Fading::ALL.map(|fading| retelling(3, fading)));
    for mode in Mode::ALL {
        for variants in mode.combinations() {
            for (boards, parts) in [(1, 5), (2, 9), (3, 3), (3, 5), (8, 5)] {
                let mut setup = setup(mode, boards, &variants);
                setup.rules.parts = Parts(parts);
                deals.push(deal(&setup, &deck(), rng).unwrap());
            }
        }
    }
    deals
}

/// Plays each kind of game through to its gallery and a little beyond, undoing now and then.
fn at_every_step(mut check: impl FnMut(Moment)) {
    let mut rng = ChaCha8Rng::seed_from_u64(2024);
    for deal in deals(&mut rng) {
        let (mut game, mut events) = (Game::new(deck(), deal.clone()), Vec::new());
        let mut steps_in_gallery = 0;
        while steps_in_gallery < 12 {
            assert!(events.len() < 20_000, "{deal:?} does not finish");
            check(Moment {
                game: &game,
                deal: &deal,
                events: &events,
                rng: &mut rng,
            });
            let view = game.view(&Actor::ADULT);
            let may_undo = rng.random_ratio(1, 3);
            let offers: Vec<_> = view
                .offers
                .into_iter()
                .filter(|a| may_undo || *a != Action::Undo)
                .collect();
            let Some(action) = offers.choose(&mut rng).cloned() else {
                assert!(game.is_over(), "stuck in {:?}", game.phase());
                break;
            };
            for event in game
                .decide(
                    Input {
                        by: Actor::ADULT,
                        step: view.step,
                        action,
                    },
                    &mut rng,
                )
                .unwrap()
            {
                game.apply(&event);
                events.push(event);
            }
            steps_in_gallery += usize::from(game.is_over());
        }
    }
}

fn anyone(rng: &mut ChaCha8Rng) -> Actor {
    Actor {
        adult: rng.random_ratio(1, 4),
        seats: (0..9).map(Seat).filter(|_| rng.random()).collect(),
    }
}

#[test]
fn every_card_is_in_exactly_one_place_and_every_game_finishes_on_full_boards() {
    at_every_step(|Moment { game, .. }| {
        let mut cards = game.census();
        cards.sort();
        assert!(game.is_retelling() || cards.into_iter().eq((0..120).map(CardId)));
        let telling = game.is_over() || matches!(game.phase(), Phase::Tell { .. });
        assert!(!telling || game.boards().iter().all(Board::is_full));
    });
}

#[test]
fn every_story_is_of_its_game_s_kind_or_a_model_and_no_model_is_the_best() {
    at_every_step(|Moment { game, .. }| {
        for Board { seat, telling, .. } in game.boards() {
            assert!(match telling {
                Telling::Invention => !game.is_retelling(),
                Telling::Retelling { .. } => game.is_retelling(),
                Telling::Model =>
                    !matches!(game.phase(), Phase::Gallery { best } if best.contains(seat)),
            });
        }
    });
}

#[test]
fn every_offer_is_accepted() {
    at_every_step(|Moment { game, rng, .. }| {
        let by = anyone(rng);
        let view = game.view(&by);
        for action in view.offers {
            let events = game.decide(
                Input {
                    by: by.clone(),
                    step: view.step,
                    action,
                },
                rng,
            );
            assert!(!events.unwrap().is_empty());
        }
    });
}

#[test]
fn what_is_not_offered_is_refused_and_changes_nothing() {
    at_every_step(|Moment { game, rng, .. }| {
        let (by, before) = (anyone(rng), game.clone());
        let view = game.view(&by);
        let mut cards: Vec<CardId> = view.boards.iter().flat_map(Board::cards).collect();
        cards.extend([CardId(rng.random_range(0..140)), CardId(u16::MAX)]);
        let [card, take] = [(); 2].map(|()| *cards.choose(rng).unwrap());
        let [seat, best] = [(); 2].map(|()| Seat(rng.random_range(0..10)));
        let actions = [
            Action::PickCommon { card },
            Action::Roll { seat },
            Action::RollAll,
            Action::EnterRoll {
                seat,
                face: rng.random_range(0..8),
            },
            Action::Take { card },
            Action::Trade { give: card, take },
            Action::Keep,
            Action::TryFirst { card },
            Action::PickFeeling { card },
            Action::EndStory,
            Action::SkipStory,
            Action::ChooseTeller { seat },
            Action::NameBest { seats: vec![seat] },
            Action::OpenVote,
            Action::Vote { seat, best },
            Action::CloseVote,
            Action::Undo,
        ];
        for action in actions
            .into_iter()
            .filter(|action| !view.offers.contains(action))
        {
            let input = Input {
                by: by.clone(),
                step: view.step,
                action,
            };
            assert!(game.decide(input.clone(), rng).is_err(), "{input:?}");
        }
        assert_eq!(*game, before);
    });
}

fn replay(deal: Deal, events: &[Event]) -> Game {
    let mut game = Game::new(deck(), deal);
    events.iter().for_each(|event| game.apply(event));
    game
}

#[test]
fn a_view_is_the_same_whatever_the_order_of_the_piles_and_whatever_the_votes() {
    at_every_step(
        |Moment {
             game,
             deal,
             events,
             rng,
         }| {
            if events.is_empty() || game.is_over() || rng.random_ratio(1, 20) {
                let mut deal = deal.clone();
                deal.piles.iter_mut().for_each(|pile| pile.shuffle(rng));
                let change_vote = |event: &Event| match *event {
                    Event::Voted { seat, .. } => Event::Voted {
                        seat,
                        best: deal.first,
                    },
                    ref other => other.clone(),
                };
                let events: Vec<Event> = events.iter().map(change_vote).collect();
                let by = anyone(rng);
                assert_eq!(replay(deal, &events).view(&by), game.view(&by));
            }
        },
    );
}

#[test]
fn stored_events_replay_to_the_same_game() {
    at_every_step(
        |Moment {
             game,
             deal,
             events,
             rng,
         }| {
            if rng.random_ratio(1, 30) {
                let stored = serde_json::to_string(&(deal, events)).unwrap();
                let (deal, events): (Deal, Vec<Event>) = serde_json::from_str(&stored).unwrap();
                assert_eq!(replay(deal, &events), *game);
            }
        },
    );
}

#[test]
fn a_simulation_finishes_every_game_at_every_size_and_repeats_from_its_seed() {
    for mode in Mode::ALL {
        for (variants, boards) in mode
            .combinations()
            .iter()
            .flat_map(|v| (1..=8).map(move |n| (v, n)))
        {
            let run = || {
                let (mut rng, mut report) =
                    (ChaCha8Rng::seed_from_u64(3), Report::new(boards.into()));
                builder_rules::simulate(
                    &setup(mode, boards, variants),
                    &deck().into(),
                    &mut rng,
                    &mut report,
                )
                .unwrap();
                report
            };
            let report = run();
            assert_eq!(
                (report.games, report.finished),
                (1, 1),
                "{mode:?} {variants:?} at {boards}"
            );
            assert_eq!(report, run());
        }
    }
}
