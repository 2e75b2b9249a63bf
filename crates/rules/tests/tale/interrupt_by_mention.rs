//! T13 and T15 to T18.

use crate::table::*;

/// B has just interrupted A with Meeting.
fn interrupted() -> Table {
    let mut table = Table::of(4)
        .dealt(A, [KING])
        .dealt(B, [MEETING, DOOR])
        .dealt(C, [JOURNEY]);
    table.does(B, ByMention(MEETING));
    table
}

#[test]
fn t13_another_player_interrupts_with_a_story_card_that_they_hold() {
    let mut table = Table::of(4).dealt(A, [KING]).dealt(C, [MEETING]);
    let ending = table.endings(C)[0];
    table.refuses(A, ByMention(KING), Refusal::OwnTurn);
    table.refuses(B, ByMention(MEETING), Refusal::NotInHand);
    table.refuses(C, ByMention(ending), Refusal::NotInHand);
    table.does(C, ByMention(MEETING)).shows(C, [7, 7, 6, 7]);
}

#[test]
fn t15_an_interrupt_that_stands_stays_on_the_table_and_the_old_teller_draws() {
    let mut table = interrupted();
    table.wait(4).shows(B, [8, 6, 7, 7]);
    assert_eq!(table.played(), [MEETING]);
}

#[test]
fn t15_the_tale_goes_left_from_the_interrupter() {
    let mut table = Table::of(4).dealt(C, [MEETING]);
    table
        .does(C, ByMention(MEETING))
        .wait(4)
        .does(C, Pass)
        .shows(D, [8, 7, 7, 7]);
}

#[test]
fn t16_it_is_open_to_objection_for_four_seconds_and_nobody_draws() {
    let mut table = interrupted();
    let objection = table.sent_now(A, Object);
    table.lasts(4, |table| {
        table.may(A, Object) && table.counts() == [7, 6, 7, 7]
    });
    table.refuses(A, objection, Refusal::TooLate);
}

#[test]
fn t16_meanwhile_the_new_teller_neither_plays_nor_passes_nor_is_challenged() {
    let mut table = interrupted();
    table.wait(3);
    for (seat, play) in [(B, Play(DOOR)), (B, Pass), (C, Challenge(Nonsense))] {
        table.refuses(seat, play, Refusal::InterruptOpen);
    }
    table.refuses(A, Play(KING), Refusal::NotYourTurn);
    table.wait(1).does(B, Play(DOOR));
}

#[test]
fn t16_interrupting_with_the_last_card_is_no_shortcut_to_the_ending() {
    let mut table = Table::of(4).holding(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .lasts(4, |table| !table.may(B, PlayEnding));
}

#[test]
fn t16_anyone_but_the_interrupter_may_object() {
    let mut table = interrupted();
    assert!([A, C, D].iter().all(|&seat| table.may(seat, Object)));
    table.refuses(B, Object, Refusal::OwnTurn);
}

#[test]
fn t16_neither_the_teller_nor_the_interrupter_votes() {
    let mut table = interrupted();
    let vote = table.does(A, Object).view().vote.unwrap();
    assert_eq!((vote.overturn, vote.undecided), (0, vec![C, D]));
    table
        .refuses(A, VoteDown, Refusal::MayNotVote)
        .refuses(B, LetStand, Refusal::MayNotVote);
}

#[test]
fn t16_an_interrupt_that_survives_its_vote_stands_at_once() {
    let mut table = interrupted();
    table
        .does(A, Object)
        .does(C, LetStand)
        .shows(B, [8, 6, 7, 7]);
    table.refuses(D, Object, Refusal::TooLate);
}

#[test]
fn t17_a_wrong_interrupt_costs_the_card_and_two_draws() {
    let mut table = interrupted();
    table
        .does(A, Object)
        .each([C, D], VoteDown)
        .shows(A, [7, 8, 7, 7]);
    assert!(!table.hand(B).contains(&MEETING));
    assert_eq!((table.played(), table.view().discards), (vec![], 1));
    table.wait(10).does(A, Play(KING)).shows(A, [6, 8, 7, 7]);
}

#[test]
fn t17_giving_in_costs_the_same_before_or_after_an_objection() {
    interrupted().does(B, GiveIn).shows(A, [7, 8, 7, 7]);
    interrupted()
        .does(C, Object)
        .does(B, GiveIn)
        .shows(A, [7, 8, 7, 7]);
}

#[test]
fn t17_only_the_interrupter_gives_in_and_only_until_it_stands() {
    let mut table = interrupted();
    table.refuses(A, GiveIn, Refusal::NotYourTurn);
    table.wait(4).refuses(B, GiveIn, Refusal::TooLate);
}

#[test]
fn t18_the_second_of_two_interrupts_costs_nothing_and_stays_unseen() {
    let mut table = Table::of(4).dealt(B, [MEETING]).dealt(C, [JOURNEY]);
    let second = table.sent_now(C, ByMention(JOURNEY));
    table
        .does(B, ByMention(MEETING))
        .refuses(C, second, Refusal::LostRace);
    table
        .wait(4)
        .refuses(C, second, Refusal::LostRace)
        .shows(B, [8, 6, 7, 7]);
    assert_eq!(table.played(), [MEETING]);
}

#[test]
fn t18_an_interrupt_loses_the_race_while_another_is_open() {
    let mut table = interrupted();
    table.refuses(C, ByMention(JOURNEY), Refusal::LostRace);
    table.refuses(A, ByMention(KING), Refusal::LostRace);
    table.wait(4).does(A, ByMention(KING));
}

#[test]
fn t18_an_interrupt_loses_the_race_to_a_pass_even_if_the_same_player_tells_again() {
    let mut table = Table::of(2).dealt(B, [MEETING]);
    let late = table.sent_now(B, ByMention(MEETING));
    table.does(A, Pass).refuses(B, late, Refusal::LostRace);
    table.does(B, Pass).refuses(B, late, Refusal::LostRace);
}

#[test]
fn t18_a_late_objection_does_not_hit_the_next_interrupt() {
    let mut table = interrupted();
    let late = table.sent_now(D, Object);
    table
        .does(B, GiveIn)
        .does(C, ByMention(JOURNEY))
        .refuses(D, late, Refusal::TooLate);
}
