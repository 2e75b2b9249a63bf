//! T21 and T22: who counts in a vote.

use crate::table::*;
use crate::vote::challenged;

fn gentle_a(players: usize) -> Table {
    Table::set_up(players, |setup| setup.players[0].gentle = true)
}

#[test]
fn t21_only_a_unanimous_challenge_goes_against_a_gentle_seat() {
    let nearly = || {
        let mut table = gentle_a(5);
        table.does(B, Challenge(Nonsense)).each([C, D], VoteDown);
        table
    };
    nearly().does(E, LetStand).shows(A, [6; 5]);
    nearly().wait(15).shows(A, [6; 5]);
    nearly().does(E, VoteDown).shows(B, [7, 6, 6, 6, 6]);
}

#[test]
fn t21_one_voice_saves_a_gentle_seats_ending() {
    let mut table = gentle_a(5).holding(A, []);
    table
        .does(A, PlayEnding)
        .does(B, Object)
        .each([C, D], VoteDown)
        .does(E, LetStand);
    assert_eq!(table.winner(), Some(A));
}

#[test]
fn t21_one_voice_saves_a_gentle_seats_interrupt() {
    let mut table = gentle_a(5).dealt(A, [KING]);
    table
        .does(A, Pass)
        .does(A, ByMention(KING))
        .does(C, Object)
        .does(D, VoteDown);
    table.does(E, LetStand).shows(A, [6, 7, 6, 6, 6]);
}

#[test]
fn t21_interrupting_a_gentle_seat_earns_no_protection() {
    let mut table = gentle_a(5).dealt(B, [KING]);
    table
        .does(B, ByMention(KING))
        .does(C, Object)
        .does(D, VoteDown)
        .shows(A, [6, 7, 6, 6, 6]);
}

#[test]
fn t22_players_who_are_away_do_not_count() {
    let mut table = Table::of(6);
    table
        .input(GoAway(E))
        .input(GoAway(F))
        .does(B, Challenge(Nonsense));
    table.refuses(E, LetStand, Refusal::NotPlaying);
    table.does(C, VoteDown).shows(B, [6, 5, 5, 5, 5, 5]);
}

#[test]
fn t22_computer_players_do_not_count_even_when_they_call_the_vote() {
    let mut table = Table::set_up(4, |setup| {
        setup.players[1].computer = true;
        setup.players[2].computer = true;
    });
    let vote = table.does(B, Challenge(Nonsense)).view().vote.unwrap();
    assert_eq!((vote.overturn, vote.undecided), (0, vec![D]));
    table
        .refuses(C, VoteDown, Refusal::MayNotVote)
        .does(D, VoteDown)
        .shows(B, [8, 7, 7, 7]);
}

#[test]
fn t22_a_leaver_does_not_close_a_vote_that_could_still_go_either_way() {
    for seat in [B, C] {
        for departure in [Leave(seat), GoAway(seat)] {
            assert!(challenged(5).input(departure).is_voting(), "{departure:?}");
        }
    }
}

#[test]
fn t22_a_vote_does_not_wait_for_a_leaver() {
    let mut table = challenged(4);
    table.does(C, LetStand).input(Leave(D)).shows(A, [7; 3]);
}

#[test]
fn t22_a_ballot_counts_only_while_its_voter_is_there() {
    let mut table = challenged(6);
    table.does(C, VoteDown).input(GoAway(C));
    assert_eq!(table.view().vote.unwrap().overturn, 1);
    table
        .input(ComeBack(C))
        .does(D, VoteDown)
        .shows(B, [6, 5, 5, 5, 5, 5]);
}
