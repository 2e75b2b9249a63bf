//! T22, where nobody but the two who disagree could vote.

use rules::tale::VoteWay;

use crate::table::*;
use crate::vote::challenged;

/// In a game of two, A has objected to B's interrupt.
fn objected() -> Table {
    let mut table = Table::of(2).dealt(B, [MEETING]);
    table.does(B, ByMention(MEETING)).does(A, Object);
    table
}

fn way(table: &Table) -> Option<VoteWay> {
    table.view().vote.map(|vote| vote.way)
}

#[test]
fn t22_between_two_an_objection_stops_play_and_then_the_interrupt_stands() {
    let mut table = objected();
    assert_eq!(way(&table), Some(VoteWay::OneAgainstOne));
    table
        .refuses(A, VoteDown, Refusal::MayNotVote)
        .refuses(B, Pass, Refusal::VoteOpen)
        .lasts(15, Table::is_voting)
        .shows(B, [11, 9]);
}

#[test]
fn t22_between_two_either_may_give_way() {
    objected().does(B, GiveIn).shows(A, [10, 11]);
    objected().does(A, Withdraw).wait(4).shows(B, [11, 9]);
    challenged(2).does(A, GiveIn).shows(B, [11, 10]);
    challenged(2).does(B, Withdraw).shows(A, [10, 10]);
}

#[test]
fn t22_between_two_one_tap_takes_neither_the_turn_nor_the_ending() {
    challenged(2).lasts(15, Table::is_voting).shows(A, [10, 10]);
    let mut table = Table::of(2).holding(A, []);
    table.does(A, PlayEnding).does(B, Object);
    assert_eq!(table.lasts(15, Table::is_voting).winner(), Some(A));
}

#[test]
fn t22_computers_the_young_and_the_absent_leave_it_one_against_one() {
    let computer = Table::set_up(3, |setup| setup.players[2].computer = true);
    let young = Table::set_up(3, |setup| setup.players[2].young = Some(3));
    let mut absent = Table::of(3);
    absent.input(GoAway(C));
    for mut table in [computer, young, absent] {
        assert_eq!(
            way(table.does(B, Challenge(Nonsense))),
            Some(VoteWay::OneAgainstOne)
        );
    }
}

#[test]
fn t22_a_third_player_who_comes_back_votes_beside_the_caller() {
    let mut table = Table::of(3);
    table
        .input(GoAway(C))
        .does(B, Challenge(Nonsense))
        .input(ComeBack(C));
    table.does(C, VoteDown).shows(B, [9, 8, 8]);
}

#[test]
fn t22_a_third_player_who_leaves_does_not_hand_the_caller_the_vote() {
    challenged(3)
        .input(Leave(C))
        .lasts(15, Table::is_voting)
        .shows(A, [8, 8]);
}

#[test]
fn t22_in_a_game_of_three_the_third_player_judges_an_interrupt() {
    let mut table = Table::of(3).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .does(C, Object)
        .shows(A, [8, 9, 8]);
}
