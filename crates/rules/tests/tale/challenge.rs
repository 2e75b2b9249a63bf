//! T20.

use rules::tale::Reason;

use crate::table::*;

/// A has played King, then Door.
fn table() -> Table {
    let mut table = Table::of(4)
        .dealt(A, [KING, DOOR, VILLAGE])
        .dealt(C, [MEETING]);
    table.tells(A, [KING, DOOR]);
    table
}

#[test]
fn t20_a_challenge_that_holds_costs_a_card_and_the_tale_goes_to_the_tellers_left() {
    for reason in [
        Nonsense,
        Reason::Contradiction,
        Reason::LostThread,
        Reason::Silence,
    ] {
        let mut table = table();
        table
            .does(C, Challenge(reason))
            .does(D, VoteDown)
            .shows(B, [6, 7, 7, 7]);
        assert_eq!(table.played(), [KING, DOOR]);
        table.refuses(A, Discard(VILLAGE), Refusal::TooLate);
    }
}

#[test]
fn t20_a_card_that_broke_t10_goes_back_into_the_hand_first() {
    let mut table = table();
    table
        .does(C, Challenge(LastCard))
        .does(D, VoteDown)
        .shows(B, [7, 7, 7, 7]);
    assert_eq!(table.played(), [KING]);
    assert!(table.hand(A).contains(&DOOR));
}

#[test]
fn t20_the_last_card_is_still_the_tellers_own_after_a_wrong_interrupt() {
    let mut table = table();
    table.does(C, ByMention(MEETING)).does(C, GiveIn);
    table
        .does(D, Challenge(LastCard))
        .does(A, GiveIn)
        .shows(B, [7, 7, 8, 7]);
    assert_eq!(table.played(), [KING]);
}

#[test]
fn t20_a_teller_does_not_answer_for_the_last_tellers_card() {
    table()
        .does(A, Pass)
        .refuses(C, Challenge(LastCard), Refusal::NoCardToAnswer);
}

#[test]
fn t20_the_teller_may_give_in_but_only_to_a_challenge() {
    let mut table = table();
    table
        .refuses(A, GiveIn, Refusal::TooLate)
        .does(C, Challenge(Nonsense));
    table.refuses(B, GiveIn, Refusal::NotYourTurn);
    table.does(A, GiveIn).shows(B, [6, 7, 7, 7]);
}

#[test]
fn t20_all_the_other_players_vote() {
    let mut table = table();
    table
        .refuses(A, Challenge(Nonsense), Refusal::OwnTurn)
        .does(C, Challenge(Nonsense));
    assert_eq!(table.view().vote.unwrap().undecided, [B, D]);
    table.refuses(A, LetStand, Refusal::MayNotVote);
}

#[test]
fn t20_a_challenge_that_fails_costs_nobody_anything() {
    let mut table = table();
    table
        .does(C, Challenge(LastCard))
        .each([B, D], LetStand)
        .shows(A, [5, 7, 7, 7]);
    table.does(A, Play(VILLAGE));
}

#[test]
fn t20_each_player_has_one_challenge_in_each_turn() {
    let mut table = table();
    table
        .does(C, Challenge(Nonsense))
        .wait(15)
        .tells(A, [VILLAGE]);
    table.refuses(C, Challenge(LastCard), Refusal::AlreadyChallenged);
    table.does(D, Challenge(Nonsense)).wait(15);
    table.does(A, Pass).does(C, Challenge(Nonsense));
}

#[test]
fn t20_neither_withdrawing_nor_a_wrong_interrupt_gives_a_challenge_back() {
    let mut table = table();
    table.does(C, Challenge(Nonsense)).does(C, Withdraw);
    table.does(C, ByMention(MEETING)).does(C, GiveIn);
    table.refuses(C, Challenge(Nonsense), Refusal::AlreadyChallenged);
}

#[test]
fn t20_an_interrupt_that_stands_opens_a_turn_with_fresh_challenges() {
    let mut table = table();
    table
        .does(D, Challenge(Nonsense))
        .wait(15)
        .does(C, ByMention(MEETING))
        .wait(4);
    table
        .does(D, Challenge(Nonsense))
        .does(A, VoteDown)
        .shows(D, [6, 7, 7, 7]);
}

#[test]
fn t20_a_late_challenge_does_not_hit_the_next_teller() {
    let mut table = table();
    let late = table.sent_now(C, Challenge(Nonsense));
    table.does(A, Pass).refuses(C, late, Refusal::TooLate);
}
