//! T33: the host takes back the last move.

use std::collections::BTreeSet;

use rules::tale::HostAction::Pause;
use rules::tale::{MoveKind, Settings};

use crate::table::*;

fn table() -> Table {
    Table::of(3)
        .dealt(A, [KING, DOOR])
        .dealt(B, [MEETING, ITEM_INTERRUPT])
}

#[test]
fn t33_a_card_goes_back_to_its_hand_in_everyones_sight() {
    let mut table = table();
    table.tells(A, [KING]).does(A, Play(DOOR));
    let last = table.view().undo.unwrap();
    assert_eq!((last.what, last.seat), (MoveKind::Card, A));
    table.undoes().shows(A, [7, 8, 8]);
    assert_eq!(table.played(), [KING]);
    assert!(
        matches!(table.news.last(), Some(rules::tale::News::Undone { lifted: Some(lifted), .. }) if lifted.card == DOOR)
    );
    assert!(table.may(A, Play(DOOR)));
}

#[test]
fn t33_an_interrupt_is_taken_back_whatever_came_of_it() {
    let outcomes: [fn(&mut Table) -> &mut Table; 4] = [
        |table| table,
        |table| table.wait(4),
        |table| table.does(A, Object),
        |table| table.does(B, GiveIn),
    ];
    for outcome in outcomes {
        let mut table = table();
        let hands = [A, B].map(|seat| table.hand(seat));
        outcome(table.does(B, ByMention(MEETING)))
            .undoes()
            .shows(A, [8; 3]);
        assert_eq!([A, B].map(|seat| table.hand(seat)), hands);
        assert_eq!((table.played(), table.view().discards), (vec![], 0));
    }
}

#[test]
fn t33_a_drawn_card_goes_back_and_the_pile_is_shuffled() {
    let mut table = table();
    let pile = table.view().pile;
    let drawn: BTreeSet<_> = (0..6)
        .map(|_| {
            let card = table.does(A, Pass).hand(A)[8];
            assert_eq!(table.undoes().shows(A, [8; 3]).view().pile, pile);
            card
        })
        .collect();
    assert!(drawn.len() > 3, "{drawn:?}");
}

#[test]
fn t33_a_pass_is_taken_back_with_its_discard() {
    let mut table = table();
    table
        .does(A, Pass)
        .does(A, Discard(KING))
        .undoes()
        .shows(A, [8; 3]);
    assert!(table.hand(A).contains(&KING) && !table.may(A, KeepCards));
}

#[test]
fn t33_a_discard_that_comes_after_another_move_is_a_move_of_its_own() {
    let mut table = table();
    table
        .does(A, Pass)
        .tells(B, [MEETING])
        .does(A, Discard(KING))
        .undoes()
        .shows(B, [9, 7, 8]);
    assert!(table.may(A, Discard(DOOR)));
}

#[test]
fn t33_an_ending_is_taken_back_until_it_has_won() {
    let mut table = Table::of(3).holding(A, []);
    let ending = table.endings(A);
    table
        .does(A, PlayEnding)
        .does(B, Object)
        .does(C, VoteDown)
        .undoes()
        .shows(A, [0, 8, 8]);
    assert_eq!(table.endings(A), ending);
    let late = table.does(A, PlayEnding).undoing();
    table.wait(8).refuses_input(late, Refusal::GameOver);
}

#[test]
fn t33_a_show_of_hands_that_was_wrongly_recorded_is_asked_again() {
    let mut table =
        Table::set_up(3, |setup| setup.settings = Settings::family()).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .does(A, Object)
        .records(true)
        .undoes();
    assert_eq!(table.played(), [MEETING]);
    table.records(false).shows(B, [9, 7, 8]);
}

#[test]
fn t33_the_card_before_can_be_answered_again() {
    let mut table = table();
    table.tells(A, [DOOR]).does(A, Play(KING)).wait(60).undoes();
    table.does(B, ByFamily(ITEM_INTERRUPT)).shows(B, [8, 7, 8]);
}

#[test]
fn t33_only_the_last_move_is_taken_back_and_only_once() {
    let mut table = table();
    let first = table.tells(A, [KING]).undoing();
    let second = table.tells(A, [DOOR]).undoing();
    table.refuses_input(first, Refusal::TooLate).input(second);
    assert_eq!(table.view().undo, None);
    table
        .tells(A, [DOOR])
        .refuses_input(second, Refusal::TooLate);
}

#[test]
fn t33_an_answer_to_the_move_that_was_taken_back_costs_nothing() {
    let mut table = table();
    let late = table.does(A, Play(KING)).sent_now(B, ByMention(MEETING));
    table.undoes().refuses(B, late, Refusal::LostRace);
}

#[test]
fn t33_an_undo_brings_nobody_back_and_ends_no_pause() {
    let mut table = table();
    let view = table
        .does(A, Play(KING))
        .input(GoAway(C))
        .input(Host(Pause))
        .undoes()
        .view();
    assert!(view.paused && view.players[2].presence == rules::tale::Presence::Away);
    for input in [Leave(C), Join(Player::at(D))] {
        assert_eq!(Table::of(3).does(A, Pass).input(input).view().undo, None);
    }
}
