//! T31, and the clocks as the server uses them.

use rules::Millis;
use rules::tale::HostAction::{Pause, Resume, Stop};
use rules::tale::{ClockKind, Durations, Input};

use crate::table::*;

#[test]
fn t31_a_pause_stops_play_and_clocks_until_the_host_resumes() {
    let mut table = Table::of(3).dealt(B, [KING]);
    table
        .does(B, ByMention(KING))
        .wait(1)
        .input(Host(Pause))
        .wait(3600);
    table
        .refuses(A, Object, Refusal::Paused)
        .refuses(B, GiveIn, Refusal::Paused);
    table
        .input(Host(Resume))
        .lasts(3, |table| table.may(A, Object));
}

#[test]
fn t31_a_pause_holds_a_vote_open_while_phones_sleep() {
    let mut table = Table::of(4);
    table
        .does(B, Challenge(Nonsense))
        .wait(5)
        .input(Host(Pause));
    table
        .input(GoAway(C))
        .input(GoAway(D))
        .wait(3600)
        .input(ComeBack(C))
        .input(ComeBack(D));
    table
        .input(Host(Resume))
        .lasts(10, Table::is_voting)
        .shows(A, [7; 4]);
}

#[test]
fn t31_the_host_may_end_the_game_at_any_point_and_nobody_wins() {
    let inputs = [(A, Play(KING)), (A, PlayEnding), (B, Object)];
    for moves in 0..=inputs.len() {
        let mut table = Table::of(3).holding(A, [KING]);
        for &(seat, play) in &inputs[..moves] {
            table.wait(2).does(seat, play);
        }
        table
            .input(Host(Pause))
            .input(Host(Stop))
            .refuses(A, Pass, Refusal::GameOver);
        let view = table.view();
        assert_eq!(
            (view.phase, view.vote, view.clocks),
            (Phase::Stopped, None, vec![])
        );
    }
}

#[test]
fn t31_every_duration_is_a_table_setting() {
    let [
        beat,
        family,
        objection,
        vote,
        ending,
        discard,
        absence,
        silence,
        grace,
    ] = [1, 3, 6, 7, 9, 11, 13, 40, 2].map(Millis::seconds);
    let mut table = Table::set_up(3, |setup| {
        setup.hears_teller = true;
        setup.settings.durations = Durations {
            beat,
            family,
            objection,
            vote,
            ending,
            discard,
            absence,
            silence,
            spoken_silence: Millis::seconds(17),
            grace,
        };
    })
    .dealt(A, [DOOR])
    .holding(B, [ITEM_INTERRUPT]);
    table
        .does(A, Play(DOOR))
        .lasts(1, |table| !table.may(A, Pass));
    table.lasts(3 - 1, |table| table.may(B, ByFamily(ITEM_INTERRUPT)));
    table
        .does(C, Challenge(Nonsense))
        .lasts(7, Table::is_voting);
    table.lasts(2 + 40 - 3, |table| table.teller() == A);
    table
        .input(GoAway(B))
        .lasts(13, |table| table.teller() == B)
        .input(ComeBack(B));
    table
        .does(C, Pass)
        .lasts(11, |table| table.may(C, KeepCards));
    table
        .does(B, ByMention(ITEM_INTERRUPT))
        .lasts(6, |table| table.may(A, Object));
    table
        .does(B, PlayEnding)
        .lasts(9, |table| table.winner().is_none());
}

#[test]
fn asking_for_what_is_already_so_is_no_news() {
    let mut table = Table::of(3);
    table
        .input(Host(Resume))
        .input(ComeBack(A))
        .input(Input::SetGentle {
            seat: A,
            gentle: false,
        });
    assert_eq!(table.news, []);
}

#[test]
fn a_clock_that_is_gone_or_stopped_cannot_run_out() {
    let mut table = Table::of(3).dealt(B, [KING]);
    let late = Input::Timeout(ClockKind::Objection);
    table
        .does(B, ByMention(KING))
        .does(A, Object)
        .refuses_input(late, Refusal::TooLate);
    table.does(B, GiveIn).refuses_input(late, Refusal::TooLate);
}

#[test]
fn after_a_restart_every_clock_starts_again_in_full() {
    let mut table = Table::of(3).holding(A, []);
    table.does(A, PlayEnding).wait(7).does(B, Object).wait(14);
    table.game.restart_clocks(table.now);
    table
        .wait(14)
        .does(B, Withdraw)
        .lasts(8, |table| table.winner().is_none());
}
