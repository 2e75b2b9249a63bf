//! T21 and T22: who counts in a vote, and what happens when nobody does.

use rules::tale::Input;

use crate::table::*;
use crate::vote::challenged;

fn gentle_a(players: usize) -> Table {
    Table::set_up(players, |setup| setup.players[0].gentle = true)
}

/// In a game of two, B has just interrupted A.
fn duel() -> Table {
    let mut table = Table::of(2).dealt(B, [MEETING, JOURNEY]);
    table.does(B, ByMention(MEETING));
    table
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
fn t21_the_referee_does_not_go_against_a_gentle_seat() {
    let mut table = duel();
    table
        .input(Input::SetGentle {
            seat: B,
            gentle: true,
        })
        .input(Input::Referee { mentioned: false });
    table.does(A, Object).shows(B, [11, 9]);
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

#[test]
fn t22_in_a_game_of_two_a_sure_referee_decides_an_interrupt() {
    duel()
        .input(Input::Referee { mentioned: false })
        .does(A, Object)
        .shows(A, [10, 11]);
    duel()
        .input(Input::Referee { mentioned: true })
        .does(A, Object)
        .shows(B, [11, 9]);
}

#[test]
fn t22_in_a_game_of_two_an_interrupt_stands_if_the_referee_is_not_sure() {
    duel().does(A, Object).shows(B, [11, 9]);
}

#[test]
fn t22_the_referee_decides_nothing_unless_someone_objects() {
    duel()
        .input(Input::Referee { mentioned: false })
        .wait(4)
        .shows(B, [11, 9]);
}

#[test]
fn t22_the_referees_opinion_is_of_one_interrupt() {
    let mut table = duel();
    table
        .input(Input::Referee { mentioned: false })
        .does(B, GiveIn);
    table.refuses_input(Input::Referee { mentioned: false }, Refusal::TooLate);
    table
        .does(B, ByMention(JOURNEY))
        .does(A, Object)
        .shows(B, [11, 10]);
}

#[test]
fn t22_the_referee_has_no_say_where_someone_may_vote() {
    let mut table = Table::of(3).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .input(Input::Referee { mentioned: false });
    table
        .does(A, Object)
        .lasts(15, Table::is_voting)
        .shows(B, [9, 7, 8]);
}

#[test]
fn t22_in_a_game_of_two_the_challenger_is_the_whole_vote() {
    challenged(2).shows(B, [11, 10]);
}

#[test]
fn t22_whatever_nobody_may_vote_on_stands() {
    let mut table = Table::set_up(2, |setup| setup.players[1].computer = true).holding(A, []);
    table.does(B, Challenge(Nonsense)).shows(A, [0, 10]);
    assert_eq!(table.does(A, PlayEnding).does(B, Object).winner(), Some(A));
}
