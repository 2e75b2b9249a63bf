use builder_rules::Action::{Keep, Roll, RollAll, Take};
use builder_rules::Category::{self, *};
use builder_rules::Variant::InOrder;
use builder_rules::{Actor, Input, Phase, Refusal};

use crate::table::*;

#[test]
fn the_highest_roll_starts_and_those_tied_for_it_roll_again() {
    let mut table = Table::draft(4, &[InOrder]);
    table.rolls(D, 5).rolls(A, 4).rolls(B, 5).rolls(C, 4);
    assert_eq!(
        table.phase(),
        Phase::RollOff {
            waiting: vec![B, D]
        }
    );
    assert_eq!(
        table.refusal(A, Roll { seat: A }),
        Refusal::NoRollDue { seat: A }
    );
    assert_eq!(table.rolls(B, 1).rolls(D, 2).phase(), choosing(D, Time));
}

#[test]
fn children_roll_for_who_starts_at_the_same_moment_but_once_each() {
    let mut table = Table::draft(3, &[InOrder]);
    let step = table.view().step;
    let roll = |seat| Input {
        by: Actor::child(seat),
        step,
        action: Roll { seat },
    };
    assert_eq!((table.send(roll(C)), table.send(roll(A))), (Ok(()), Ok(())));
    assert_eq!(table.send(roll(A)), Err(Refusal::NoRollDue { seat: A }));
}

#[test]
fn a_shared_device_rolls_for_its_own_seats_only() {
    let mut table = Table::draft(3, &[InOrder]);
    table
        .attempt(
            Actor {
                adult: false,
                seats: vec![A, C],
            },
            RollAll,
        )
        .unwrap();
    assert_eq!(table.phase(), Phase::RollOff { waiting: vec![B] });
}

#[test]
fn each_category_in_turn_goes_round_from_whoever_rolled_highest() {
    let mut table = Table::draft(3, &[InOrder]);
    let orders = [[B, C, A], [A, B, C], [C, A, B], [C, A, B], [B, C, A]];
    for (category, order) in Category::ALL.into_iter().zip(orders) {
        table.starts(order[0]);
        for seat in order {
            assert_eq!(table.phase(), choosing(seat, category));
            table.takes(seat, category);
        }
    }
    assert_eq!(table.phase(), Phase::Tell { seat: A });
}

#[test]
fn in_order_nothing_is_stolen_or_traded() {
    let mut table = Table::draft(2, &[InOrder]);
    table.starts(A).takes(A, Time);
    assert_eq!(
        table.refusal(
            B,
            Take {
                card: table.card(A, Time)
            }
        ),
        Refusal::NoStealing
    );
    assert_eq!(table.refusal(B, Keep), Refusal::MustFill);
    table.takes(B, Time).starts(A);
    assert_eq!(
        table.refusal(A, table.swap(A, B, Time)),
        Refusal::WrongCategory { wanted: Place }
    );
}

#[test]
fn a_lone_player_has_nobody_to_roll_against() {
    let mut table = Table::draft(1, &[InOrder]);
    assert_eq!(table.takes(A, Time).phase(), choosing(A, Place));
}
