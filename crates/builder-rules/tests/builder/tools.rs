use builder_rules::Action::{EnterRoll, Keep, Roll, Take, Undo};
use builder_rules::Category::{self, *};
use builder_rules::Variant::InOrder;
use builder_rules::{Actor, Input, Phase, Refusal};

use crate::table::*;

#[test]
fn an_undo_takes_back_the_last_move_and_its_roll_stands() {
    let mut table = Table::draft(2, &[]);
    let before = table.rolls(A, 3).view();
    let after = table.takes(A, Character).adult(Undo).view();
    assert_eq!(
        (after.boards, after.columns, after.dice),
        (before.boards, before.columns, before.dice)
    );
    assert_eq!(after.phase, choosing(A, Character));
    assert_eq!(
        table.attempt(Actor::ADULT, Undo),
        Err(Refusal::NothingToUndo)
    );
}

#[test]
fn an_undo_gives_the_next_child_no_second_roll() {
    let mut table = Table::draft(2, &[]);
    let dice = table.gathers(A, Time).play(B, Roll { seat: B }).view().dice;
    for _ in 0..10 {
        table.adult(Undo).takes(A, Time).play(B, Roll { seat: B });
        assert_eq!(table.view().dice, dice);
    }
}

#[test]
fn undoing_the_move_that_filled_a_board_reopens_the_gathering() {
    let mut table = Table::draft(2, &[]);
    table.gathers(A, Time).gathers(B, Time);
    for category in &Category::ALL[1..4] {
        table.gathers(A, *category).idles(B);
    }
    table.gathers(A, Solution).adult(Undo);
    assert_eq!(
        (table.phase(), table.board(B).cards().count()),
        (choosing(A, Solution), 1)
    );
}

#[test]
fn an_undone_trade_bars_no_card() {
    let mut table = Table::dealt(2, &[]);
    let trade = table.swap(A, B, Time);
    assert_eq!(table.starts(A).play(A, trade).adult(Undo).board(B).lost, []);
}

#[test]
fn a_story_ended_by_mistake_can_be_reopened() {
    let mut table = Table::dealt(1, &[]);
    assert_eq!(table.tells(A).adult(Undo).phase(), Phase::Tell { seat: A });
}

#[test]
fn the_adult_enters_a_real_die_and_can_correct_a_slip() {
    let mut table = Table::draft(2, &[]);
    assert_eq!(table.rolls(A, 2).rolls(A, 5).phase(), choosing(A, Solution));
    for face in [0, 7] {
        assert_eq!(
            table.attempt(Actor::ADULT, EnterRoll { seat: A, face }),
            Err(Refusal::NoSuchFace { face })
        );
    }
}

#[test]
fn the_adult_acts_for_any_child_and_a_child_has_no_tools() {
    let mut table = Table::dealt(2, &[]);
    assert_eq!(
        table.refusal(A, EnterRoll { seat: A, face: 6 }),
        Refusal::AdultOnly
    );
    assert_eq!(
        table.starts(B).refusal(A, Keep),
        Refusal::NotYourTurn { seat: B }
    );
    assert_eq!(table.adult(Keep).phase(), choosing(A, None));
    assert_eq!(table.refusal(A, Undo), Refusal::AdultOnly);
}

#[test]
fn two_taps_at_once_on_one_tablet_do_not_play_the_next_turn() {
    let mut table = Table::draft(2, &[InOrder]);
    let (step, cards) = (table.starts(A).view().step, table.face_up(Time));
    let tap = |card| Input {
        by: Actor::ADULT,
        step,
        action: Take { card },
    };
    assert_eq!(
        (table.send(tap(cards[0])), table.send(tap(cards[1]))),
        (Ok(()), Err(Refusal::TooLate))
    );
    assert_eq!(table.adult(Undo).send(tap(cards[1])), Err(Refusal::TooLate));
}
