//! T23 to T25.

use rules::tale::{Action, HostAction};

use crate::table::*;

/// A has just played their ending.
fn ended() -> Table {
    let mut table = Table::of(4).holding(A, []).dealt(B, [KING]);
    table.does(A, PlayEnding);
    table
}

#[test]
fn t23_the_ending_waits_until_no_story_card_is_left() {
    let mut table = Table::of(3).holding(A, [KING, ITEM_INTERRUPT]);
    table.refuses(A, PlayEnding, Refusal::StoryCardsLeft { count: 2 });
    table
        .tells(A, [KING])
        .refuses(A, PlayEnding, Refusal::StoryCardsLeft { count: 1 });
    let card = table.endings(A)[0];
    table.tells(A, [ITEM_INTERRUPT]).does(A, PlayEnding);
    assert_eq!(table.view().phase, Phase::Ending { card });
}

#[test]
fn t23_only_ones_own_ending_can_be_played() {
    let mut table = Table::of(3).holding(A, []);
    let theft = Action::PlayEnding {
        turn: table.game.turn(),
        card: table.endings(B)[0],
    };
    table.refuses(A, Exactly(theft), Refusal::NotInHand);
}

#[test]
fn t23_an_empty_hand_wins_nothing_and_its_teller_can_still_be_interrupted() {
    let mut table = Table::of(3).holding(A, [DOOR]).dealt(B, [KING]);
    table.tells(A, [DOOR]).wait(60).does(B, ByMention(KING));
    table
        .refuses(A, PlayEnding, Refusal::NotYourTurn)
        .wait(4)
        .shows(B, [1, 7, 8]);
}

#[test]
fn t23_once_the_ending_is_played_there_is_no_interrupt_challenge_or_pass() {
    let mut table = ended();
    table.refuses(B, ByMention(KING), Refusal::LostRace);
    table.refuses(B, Challenge(Nonsense), Refusal::EndingOpen);
    table.refuses(A, Pass, Refusal::EndingOpen);
}

#[test]
fn t24_an_ending_wins_when_nobody_objects_within_eight_seconds() {
    let mut table = ended();
    table.lasts(8, |table| table.winner().is_none() && table.may(B, Object));
    assert_eq!(table.winner(), Some(A));
}

#[test]
fn t24_it_wins_at_once_when_all_the_others_have_applauded() {
    let mut table = ended();
    table
        .refuses(A, Applaud, Refusal::OwnTurn)
        .each([B, C], Applaud);
    assert_eq!(
        table.refuses(B, Applaud, Refusal::AlreadyAnswered).winner(),
        None
    );
    assert_eq!(table.does(D, Applaud).winner(), Some(A));
}

#[test]
fn t24_applause_does_not_wait_for_the_absent() {
    let mut table = ended();
    table.does(B, Applaud).input(GoAway(C)).input(Leave(D));
    assert_eq!(table.winner(), Some(A));
}

#[test]
fn t24_an_objection_calls_a_vote_among_all_the_others() {
    let mut table = ended();
    table
        .does(C, Applaud)
        .wait(7)
        .refuses(A, Object, Refusal::OwnTurn)
        .does(B, Object)
        .wait(10);
    assert_eq!(table.view().vote.unwrap().undecided, [C, D]);
    assert_eq!(table.each([C, D], LetStand).winner(), Some(A));
}

#[test]
fn t24_an_ending_wins_when_nobody_answers_the_vote() {
    let mut table = ended();
    table
        .does(B, Object)
        .lasts(15, |table| table.winner().is_none());
}

#[test]
fn t24_nothing_follows_the_end_of_the_tale() {
    let mut table = ended();
    table.wait(8).refuses(B, Object, Refusal::GameOver);
    table.refuses_input(Host(HostAction::Stop), Refusal::GameOver);
    table.refuses_input(Join(Player::at(E)), Refusal::GameOver);
    assert_eq!(table.game.next_deadline(), None);
    assert!(seats(4).all(|seat| table.game.hand(seat).unwrap().offers.is_empty()));
}

#[test]
fn t25_a_refused_ending_is_replaced_with_a_story_card_and_the_tale_goes_left() {
    let mut table = Table::of(4).holding(A, []);
    let refused = table.endings(A);
    table
        .does(A, PlayEnding)
        .does(C, Object)
        .does(D, VoteDown)
        .wait(60)
        .shows(B, [1, 7, 7, 7]);
    assert_eq!(table.endings(A).len(), 1);
    assert_ne!(table.endings(A), refused);
    assert_eq!(table.view().phase, Phase::Telling);
}

#[test]
fn t25_applause_and_objections_do_not_carry_over_to_the_next_ending() {
    let mut table = Table::of(4).holding(A, []).holding(B, []);
    table
        .does(A, PlayEnding)
        .does(D, Applaud)
        .does(C, Object)
        .does(B, VoteDown);
    table.does(B, PlayEnding);
    assert!(table.may(C, Object));
    assert_eq!(table.each([A, C], Applaud).winner(), None);
}

#[test]
fn t24_whoever_applauded_cannot_then_object() {
    ended()
        .does(B, Applaud)
        .refuses(B, Object, Refusal::AlreadyAnswered);
}
