//! T7 and T36.

use rules::tale::HostAction::Stop;
use rules::tale::TwoEndings;

use crate::table::*;

fn table() -> Table {
    let table = Table::set_up(3, |setup| {
        setup.settings.two_endings = TwoEndings::Everyone;
        setup.players[2].computer = true;
    });
    table.holding(A, [])
}

#[test]
fn t36_every_ending_is_shown_once_the_game_is_over_and_no_sooner() {
    let mut table = table();
    let endings = [A, B, C].map(|seat| (seat, table.endings(seat)));
    assert_eq!(table.does(A, PlayEnding).view().curtain, None);
    let curtain = table.wait(8).view().curtain.unwrap().into_iter();
    assert_eq!(
        Vec::from_iter(curtain.map(|call| (call.seat, call.endings))),
        endings
    );
}

#[test]
fn t36_each_person_who_lost_may_tell_their_sentence() {
    let mut table = table();
    let may_tell = |table: &Table| [A, B, C, D].map(|seat| table.game.check_epilogue(seat).is_ok());
    assert_eq!(may_tell(&table), [false; 4]);
    assert_eq!(
        may_tell(table.does(A, PlayEnding).wait(8)),
        [false, true, false, false]
    );
}

#[test]
fn t36_a_game_that_is_stopped_shows_the_ending_that_was_being_judged() {
    let mut table = table();
    let played = table.endings(A)[0];
    let curtain = table
        .does(A, PlayEnding)
        .input(Host(Stop))
        .view()
        .curtain
        .unwrap();
    assert!(curtain[0].endings.contains(&played) && curtain[0].may_tell);
}
