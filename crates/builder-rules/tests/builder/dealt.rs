use builder_rules::Action::{Keep, PickCommon, Trade};
use builder_rules::Category::*;
use builder_rules::Variant::{CommonCard, NoTrading, TwoSolutions};
use builder_rules::{Actor, Board, Phase, Refusal};
use rules::CardId;

use crate::table::*;

const A_PLACE: CardId = CardId(30);
const A_SOLUTION: CardId = CardId(100);

#[test]
fn everyone_is_dealt_a_full_board_and_sees_the_number_of_rounds() {
    let view = Table::dealt(4, &[]).view();
    assert!(view.boards.iter().all(Board::is_full));
    assert!(view.columns.iter().all(|column| column.face_up.is_empty()));
    assert_eq!((view.round, view.rounds), (1, 2));
}

#[test]
fn each_round_opens_with_a_roll_and_goes_clockwise() {
    let mut table = Table::dealt(3, &[]);
    table.starts(B).play(B, Keep).play(C, Keep).play(A, Keep);
    assert_eq!(
        (table.view().round, table.phase()),
        (
            2,
            Phase::RollOff {
                waiting: vec![A, B, C]
            }
        )
    );
    table.starts(C).play(C, Keep).play(A, Keep).play(B, Keep);
    assert_eq!(table.phase(), Phase::Tell { seat: A });
}

#[test]
fn a_trade_is_for_the_same_category_and_cannot_be_refused() {
    let mut table = Table::dealt(2, &[]);
    let (give, take) = (table.starts(A).card(A, Problem), table.card(B, Problem));
    assert_eq!(
        table.refusal(
            A,
            Trade {
                give,
                take: table.card(B, Time)
            }
        ),
        Refusal::WrongCategory { wanted: Problem }
    );
    assert_eq!(
        table.refusal(
            A,
            Trade {
                give: take,
                take: give
            }
        ),
        Refusal::NotYourCard { card: take }
    );
    table.play(A, Trade { give, take });
    assert_eq!(
        (table.card(A, Problem), table.card(B, Problem)),
        (take, give)
    );
}

#[test]
fn a_lone_board_tells_at_once() {
    assert_eq!(Table::dealt(1, &[]).phase(), Phase::Tell { seat: A });
}

#[test]
fn a_card_taken_in_a_trade_can_never_be_taken_back_wherever_it_lies() {
    let mut table = Table::dealt(3, &[]);
    let card = table.card(B, Place);
    let trade = table.swap(A, B, Place);
    table.starts(A).play(A, trade);
    assert_eq!(
        table.refusal(B, table.swap(B, A, Place)),
        Refusal::TakenFromYou { card }
    );

    let trade = table.swap(C, A, Place);
    table.play(B, Keep).play(C, trade).starts(B);
    assert_eq!(
        table.refusal(B, table.swap(B, C, Place)),
        Refusal::TakenFromYou { card }
    );
}

#[test]
fn a_card_that_one_gave_away_may_be_taken_back() {
    let mut table = Table::dealt(2, &[]);
    let (card, trade) = (table.card(A, Place), table.swap(A, B, Place));
    table.starts(A).play(A, trade).play(B, Keep).starts(A);
    assert_eq!(table.play(A, table.swap(A, B, Place)).card(A, Place), card);
}

#[test]
fn without_trading_the_stories_follow_the_deal() {
    assert_eq!(
        Table::dealt(3, &[NoTrading]).phase(),
        Phase::Tell { seat: A }
    );
}

#[test]
fn the_common_card_is_on_every_board_and_cannot_be_traded() {
    let mut table = Table::dealt(3, &[CommonCard]);
    assert_eq!(table.game.view(&Actor::ADULT).offers.len(), 120);
    assert!(
        table
            .attempt(Actor::default(), PickCommon { card: A_PLACE })
            .is_err()
    );
    table.adult(PickCommon { card: A_PLACE }).starts(A);
    assert_eq!([A, B, C].map(|seat| table.card(seat, Place)), [A_PLACE; 3]);
    assert_eq!(
        table.refusal(A, table.swap(A, B, Place)),
        Refusal::CommonCard
    );
}

#[test]
fn a_common_solution_leaves_the_other_solution_to_trade() {
    let mut table = Table::dealt(2, &[CommonCard, TwoSolutions]);
    table.adult(PickCommon { card: A_SOLUTION }).starts(A);
    let [give, take] = [A, B].map(|seat| table.board(seat).slots[5].unwrap());
    assert_eq!(
        table.refusal(
            A,
            Trade {
                give: A_SOLUTION,
                take
            }
        ),
        Refusal::CommonCard
    );
    assert_eq!(
        table.refusal(
            A,
            Trade {
                give,
                take: A_SOLUTION
            }
        ),
        Refusal::CommonCard
    );
    assert_eq!(
        table.play(A, Trade { give, take }).board(A).slots[4..],
        [Some(A_SOLUTION), Some(take)]
    );
}

#[test]
fn a_common_card_combines_with_no_trading() {
    let mut table = Table::dealt(2, &[CommonCard, NoTrading]);
    assert_eq!(
        table.adult(PickCommon { card: A_PLACE }).phase(),
        Phase::Tell { seat: A }
    );
}

#[test]
fn the_common_card_is_picked_on_a_device_that_plays_for_everyone() {
    let mut table = Table::dealt(2, &[CommonCard]);
    let pick = PickCommon { card: A_PLACE };
    assert_eq!(table.refusal(A, pick.clone()), Refusal::AdultOnly);
    let shared = Actor {
        adult: false,
        seats: vec![A, B],
    };
    assert_eq!(table.attempt(shared, pick), Ok(()));
}
