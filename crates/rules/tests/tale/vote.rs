//! T22: how a vote runs and ends. `voters` has who counts in it.

use crate::table::*;

/// B has just challenged A.
pub fn challenged(players: usize) -> Table {
    let mut table = Table::of(players);
    table.does(B, Challenge(Nonsense));
    table
}

#[test]
fn t22_play_stops_for_a_vote() {
    let mut table = Table::of(4)
        .dealt(A, [KING])
        .dealt(B, [DOOR, WINDOW])
        .dealt(C, [ITEM_INTERRUPT]);
    table
        .does(A, Pass)
        .tells(B, [DOOR])
        .does(D, Challenge(Nonsense));
    for (seat, play) in [
        (A, Discard(KING)),
        (B, Play(WINDOW)),
        (B, Pass),
        (C, ByMention(ITEM_INTERRUPT)),
        (C, ByFamily(ITEM_INTERRUPT)),
        (C, Challenge(Nonsense)),
    ] {
        table.refuses(seat, play, Refusal::VoteOpen);
    }
}

#[test]
fn t22_clocks_stop_for_a_vote_and_go_on_from_where_they_were() {
    let mut table = Table::of(4).dealt(A, [DOOR]).dealt(C, [ITEM_INTERRUPT]);
    table
        .does(A, Play(DOOR))
        .wait(1)
        .does(B, Challenge(Nonsense))
        .wait(15);
    table.lasts(1, |table| !table.may(A, Pass));
    table.lasts(3, |table| table.may(C, ByFamily(ITEM_INTERRUPT)));
}

#[test]
fn t22_it_takes_more_than_half_and_ends_as_soon_as_they_have_voted() {
    for (players, needed) in (3..=12).zip([2, 2, 3, 3, 4, 4, 5, 5, 6, 6]) {
        let mut table = challenged(players);
        for seat in seats(players).skip(2).take(needed - 1) {
            assert_eq!(table.view().vote.unwrap().needed, needed);
            table.does(seat, VoteDown);
        }
        assert_eq!(
            (table.is_voting(), table.teller()),
            (false, B),
            "{players} players"
        );
    }
}

#[test]
fn t22_it_ends_as_soon_as_a_majority_is_out_of_reach() {
    let mut table = challenged(6);
    assert!(table.each([C, D], LetStand).is_voting());
    table.does(E, LetStand).shows(A, [5; 6]);
}

#[test]
fn t22_on_a_tie_the_thing_stands() {
    challenged(5)
        .does(C, VoteDown)
        .each([D, E], LetStand)
        .shows(A, [6; 5]);
}

#[test]
fn t22_it_ends_after_fifteen_seconds_and_no_answer_lets_the_thing_stand() {
    let mut table = challenged(5);
    table
        .wait(10)
        .does(C, VoteDown)
        .lasts(5, Table::is_voting)
        .shows(A, [6; 5]);
}

#[test]
fn t22_an_interrupt_stands_when_nobody_answers_the_vote() {
    let mut table = Table::of(4).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .does(A, Object)
        .lasts(15, Table::is_voting)
        .shows(B, [8, 6, 7, 7]);
}

#[test]
fn t22_the_caller_has_voted_and_nobody_votes_twice() {
    let mut table = challenged(6);
    assert_eq!(table.view().vote.unwrap().overturn, 1);
    table.refuses(B, VoteDown, Refusal::AlreadyAnswered);
    table
        .does(C, LetStand)
        .refuses(C, VoteDown, Refusal::AlreadyAnswered);
}

#[test]
fn t22_only_the_caller_may_withdraw() {
    let mut table = challenged(6);
    table
        .does(C, VoteDown)
        .refuses(C, Withdraw, Refusal::NotTheCaller);
    table.does(B, Withdraw).wait(60).shows(A, [5; 6]);
}

#[test]
fn t22_after_a_withdrawal_the_others_have_the_rest_of_their_time_to_object() {
    let mut table = Table::of(4).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .wait(1)
        .does(A, Object)
        .wait(10)
        .does(A, Withdraw);
    table.refuses(A, Object, Refusal::AlreadyAnswered);
    table
        .lasts(3, |table| table.may(C, Object))
        .shows(B, [8, 6, 7, 7]);
}

#[test]
fn t22_no_ballot_carries_over_to_the_next_vote() {
    let mut table = challenged(6);
    let late = table.sent_now(E, VoteDown);
    table
        .does(C, VoteDown)
        .does(B, Withdraw)
        .does(D, Challenge(Nonsense));
    table.refuses(E, late, Refusal::TooLate);
    assert_eq!(table.view().vote.unwrap().undecided, [B, C, E, F]);
}
