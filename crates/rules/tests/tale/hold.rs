//! T33: the host holds the floor.

use rules::tale::HostAction::Release;

use crate::table::*;

/// A has just played an item, and the floor is held for B.
fn held() -> Table {
    let mut table = Table::of(3)
        .dealt(A, [DOOR, KING])
        .dealt(B, [MEETING, ITEM_INTERRUPT])
        .dealt(C, [JOURNEY]);
    table.tells(A, [DOOR]).holds_for(B);
    table
}

#[test]
fn t33_nobody_else_moves_while_the_floor_is_held() {
    let mut table = held();
    for (seat, play) in [
        (A, Play(KING)),
        (A, Pass),
        (C, ByMention(JOURNEY)),
        (C, Challenge(Nonsense)),
    ] {
        table.refuses(seat, play, Refusal::FloorHeld);
    }
    assert!(!table.game.teller_may_speak());
}

#[test]
fn t33_the_floor_is_held_until_the_card_is_found() {
    held()
        .wait(3600)
        .does(B, ByMention(MEETING))
        .wait(4)
        .shows(B, [8, 7, 8]);
    let mut table = held();
    table
        .wait(3600)
        .does(B, ByFamily(ITEM_INTERRUPT))
        .shows(B, [8, 7, 8]);
    assert_eq!(table.view().held_for, None);
}

#[test]
fn t33_giving_up_costs_nothing() {
    let mut table = held();
    table
        .refuses(C, GiveUp, Refusal::TooLate)
        .does(B, GiveUp)
        .shows(A, [7, 8, 8]);
    assert!(table.may(A, Play(KING)));
}

#[test]
fn t33_the_floor_goes_back_when_the_host_says_or_the_player_goes() {
    for input in [Host(Release), GoAway(B), Leave(B)] {
        assert!(held().input(input).may(A, Play(KING)), "{input:?}");
    }
}

#[test]
fn t33_the_floor_is_held_for_one_listener_while_the_tale_is_told() {
    let mut table = held();
    table
        .refuses_input(table.holding_for(C), Refusal::FloorHeld)
        .does(B, GiveUp);
    table.refuses_input(table.holding_for(A), Refusal::OwnTurn);
    let late = table.holding_for(C);
    table
        .does(B, ByMention(MEETING))
        .refuses_input(late, Refusal::TooLate);
    table.refuses_input(table.holding_for(C), Refusal::InterruptOpen);
}
