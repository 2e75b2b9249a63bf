//! A game takes in a child who arrives late.

use builder_rules::{
    Action, Actor, Board, Category, Game, Mode, Progress, SetupError, Variant, deal,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rules::{CardId, Seat};

use crate::removal::{moves_on, step};
use crate::table::*;

const LATE: Seat = Seat(9);

fn admit(game: &mut Game, reserve: &[CardId]) {
    (game.with(LATE, reserve).unwrap().iter()).for_each(|event| game.apply(event));
}

#[test]
fn from_any_moment_of_any_game_a_latecomer_gets_a_full_board_and_tells() {
    let mut rng = ChaCha8Rng::seed_from_u64(21);
    for mode in Mode::ALL {
        for variants in mode.combinations() {
            for boards in [1, 3] {
                let deal = deal(&setup(mode, boards, &variants), &deck(), &mut rng).unwrap();
                let mut game = Game::new(deck(), deal);
                while !game.is_over() {
                    let mut joined = game.clone();
                    admit(&mut joined, &[]);
                    assert!(!joined.view(&Actor::ADULT).offers.contains(&Action::Undo));
                    while !step(&mut joined, &mut rng, moves_on).is_empty() {}
                    let is_done = |board: &Board| board.is_full() && board.story == Progress::Told;
                    assert_eq!(joined.boards().len(), usize::from(boards) + 1);
                    assert!(joined.boards().iter().all(is_done), "{mode:?} {variants:?}");
                    let mut cards = joined.census();
                    cards.sort();
                    assert!(cards.into_iter().eq((0..120).map(CardId)));
                    step(&mut game, &mut rng, moves_on);
                }
            }
        }
    }
}

#[test]
fn a_latecomer_has_the_common_card_too() {
    let mut table = Table::dealt(2, &[Variant::CommonCard]);
    table.adult(Action::PickCommon { card: CardId(30) });
    admit(&mut table.game, &[]);
    assert_eq!(table.game.boards()[2].slots[1], Some(CardId(30)));
}

#[test]
fn a_pile_that_is_too_short_takes_from_the_reserve_or_the_latecomer_is_refused() {
    let mut setup = setup(Mode::Deal, 2, &[]);
    setup.set_aside = (2..24).map(CardId).collect();
    let mut game = Table::new(&setup).game;
    let Err(SetupError::DeckTooSmall { shortages }) = game.with(LATE, &[CardId(0), CardId(30)])
    else {
        panic!("a card that is in play was dealt again");
    };
    let short = shortages
        .iter()
        .map(|one| (one.category, one.have, one.need));
    assert!(short.eq([(Category::Time, 0, 1)]));
    admit(&mut game, &[CardId(7), CardId(8)]);
    assert_eq!(game.boards()[2].slots[0], Some(CardId(7)));
    assert!(!game.census().contains(&CardId(8)));
}

#[test]
fn a_full_table_takes_no_latecomer() {
    assert_eq!(
        Table::dealt(8, &[]).game.with(LATE, &[]),
        Err(SetupError::Boards { boards: 9, max: 8 })
    );
}
