use builder_rules::Category::{self, *};
use builder_rules::Variant::*;
use builder_rules::{Action, Actor, Card, Mode, Refusal, SetupError, Shortage};
use rules::{CardId, Seat};

use crate::table::*;

#[test]
fn the_five_categories_are_numbered_from_time_to_solution() {
    assert_eq!(
        [Time, Place, Character, Problem, Solution].map(Category::number),
        [1, 2, 3, 4, 5]
    );
}

#[test]
fn a_board_has_a_slot_for_each_category_and_anyone_can_see_it() {
    let boards = Table::dealt(3, &[]).view().boards;
    assert_eq!(boards.len(), 3);
    for board in boards {
        let kinds: Vec<Card> = board
            .cards()
            .map(|card| deck()[usize::from(card.0)])
            .collect();
        assert_eq!(kinds, Category::ALL.map(Card::Part));
    }
}

#[test]
fn one_to_eight_may_play() {
    let check = |boards| setup(Mode::Draft, boards, &[]).check(&deck());
    assert_eq!((check(1), check(8)), (Ok(()), Ok(())));
    assert_eq!(check(0), Err(SetupError::Boards { boards: 0, max: 8 }));
    assert_eq!(check(9), Err(SetupError::Boards { boards: 9, max: 8 }));
}

#[test]
fn each_seat_has_one_board_and_the_youngest_is_among_them() {
    let mut setup = setup(Mode::Draft, 2, &[]);
    setup.first = Seat(5);
    assert_eq!(
        setup.check(&deck()),
        Err(SetupError::FirstNotSeated { seat: Seat(5) })
    );
    setup.seats = vec![A, B, A];
    assert_eq!(setup.check(&deck()), Err(SetupError::SeatTwice { seat: A }));
}

#[test]
fn there_are_one_to_five_rounds_of_trading() {
    let mut setup = setup(Mode::Deal, 2, &[]);
    for rounds in 0..=6 {
        setup.rules.rounds = rounds;
        let refused = [0, 6]
            .contains(&rounds)
            .then_some(SetupError::Rounds { rounds, max: 5 });
        assert_eq!(setup.check(&deck()).err(), refused);
    }
}

#[test]
fn only_the_combinations_that_the_rules_allow_can_be_played() {
    let draft = [
        &[][..],
        &[AllBoards],
        &[InOrder],
        &[TwoSolutions],
        &[AllBoards, TwoSolutions],
        &[InOrder, TwoSolutions],
    ];
    assert_eq!(Mode::Draft.combinations(), draft);
    assert_eq!(Mode::Deal.combinations().len(), 8);

    let refusal = |mode, variants| setup(mode, 2, variants).check(&deck()).unwrap_err();
    assert_eq!(
        refusal(Mode::Draft, &[InOrder, AllBoards]),
        SetupError::VariantsClash {
            one: AllBoards,
            other: InOrder
        }
    );
    assert_eq!(
        refusal(Mode::Draft, &[CommonCard]),
        SetupError::VariantOfOtherGame {
            variant: CommonCard
        }
    );
    assert_eq!(
        refusal(Mode::Deal, &[InOrder]),
        SetupError::VariantOfOtherGame { variant: InOrder }
    );
}

#[test]
fn cards_set_aside_stay_out_of_the_game() {
    let mut setup = setup(Mode::Deal, 2, &[CommonCard]);
    setup.set_aside = vec![CardId(3), HAPPY];
    let mut table = Table::new(&setup);
    assert_eq!(table.game.census().len(), 119);
    assert!(!table.view().feelings.contains(&HAPPY));
    assert_eq!(
        table.attempt(Actor::ADULT, Action::PickCommon { card: CardId(3) }),
        Err(Refusal::OutOfReach { card: CardId(3) })
    );
}

#[test]
fn a_deck_too_small_is_refused_with_the_numbers() {
    let mut setup = setup(Mode::Draft, 8, &[TwoSolutions]);
    setup.set_aside = (0..12).chain(96..100).map(CardId).collect();
    assert_eq!(setup.check(&deck()), Ok(()));

    setup.set_aside.extend([CardId(12), CardId(100)]);
    let shortages = vec![
        Shortage {
            category: Time,
            have: 11,
            need: 12,
        },
        Shortage {
            category: Solution,
            have: 19,
            need: 20,
        },
    ];
    assert_eq!(
        setup.check(&deck()),
        Err(SetupError::DeckTooSmall { shortages })
    );

    setup.rules.mode = Mode::Deal;
    assert_eq!(setup.check(&deck()), Ok(()), "a deal shows no spare cards");
}

#[test]
fn a_pile_of_one_card_is_enough_if_that_card_is_common() {
    let mut setup = setup(Mode::Deal, 4, &[CommonCard]);
    setup.set_aside = (1..24).map(CardId).collect();
    assert_eq!(
        Table::new(&setup).game.view(&Actor::ADULT).offers,
        [Action::PickCommon { card: CardId(0) }]
    );

    setup.set_aside.extend((25..48).map(CardId));
    assert!(matches!(
        setup.check(&deck()),
        Err(SetupError::DeckTooSmall { .. })
    ));
}
