use builder_rules::Action::{Keep, Trade, TryFirst};
use builder_rules::Category::{self, *};
use builder_rules::Variant::{InOrder, TwoSolutions};
use builder_rules::{Phase, Refusal};

use crate::table::*;

#[test]
fn a_solution_is_taken_while_either_slot_is_empty() {
    let mut table = Table::draft(1, &[TwoSolutions]);
    table.gathers(A, Solution).rolls(A, 5);
    let trade = Trade {
        give: table.card(A, Solution),
        take: table.face_up(Solution)[0],
    };
    assert_eq!(table.refusal(A, Keep), Refusal::MustFill);
    assert_eq!(table.refusal(A, trade), Refusal::MustFill);
    table.takes(A, Solution).rolls(A, 5);
    assert_eq!(
        table.offers(A).len(),
        2 * 4 + 1,
        "either solution for a face-up one, or keep"
    );
}

#[test]
fn a_board_is_not_full_until_it_has_both_solutions() {
    let mut table = Table::draft(1, &[TwoSolutions]);
    for category in Category::ALL {
        table.gathers(A, category);
    }
    assert_eq!(table.phase(), Phase::Roll { seat: A });
    assert_eq!(table.gathers(A, Solution).phase(), Phase::Tell { seat: A });
}

#[test]
fn in_order_the_solutions_go_round_twice() {
    let mut table = Table::draft(2, &[InOrder, TwoSolutions]);
    for category in [Time, Place, Character, Problem, Solution, Solution] {
        table.starts(B).takes(B, category).takes(A, category);
    }
    assert_eq!(table.phase(), Phase::Tell { seat: A });
}

#[test]
fn the_teller_chooses_which_solution_is_tried_first() {
    let mut table = Table::dealt(1, &[TwoSolutions]);
    let slots = table.board(A).slots;
    let card = slots[5].unwrap();
    assert_eq!(
        table.play(A, TryFirst { card }).board(A).slots[4..],
        [slots[5], slots[4]]
    );
    assert_eq!(
        table.refusal(A, TryFirst { card }),
        Refusal::OutOfReach { card },
        "a double tap does not swap back"
    );
}
