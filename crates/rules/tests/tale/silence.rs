//! T19, and the gentle seats of T21 that are spared it.

use rules::Millis;
use rules::tale::{Input, News, Reason, Settings, Setup};

use crate::table::*;

fn typed(change: impl FnOnce(&mut Setup)) -> Table {
    Table::set_up(3, |setup| {
        setup.hears_teller = true;
        change(setup);
    })
}

fn keystroke(table: &mut Table) -> &mut Table {
    table.game.hear_teller(table.now);
    table
}

#[test]
fn t19_a_silent_teller_draws_and_the_tale_goes_left() {
    let mut table = typed(|_| {});
    table
        .lasts(5 + 20, |table| table.teller() == A)
        .shows(B, [9, 8, 8]);
    assert!(table.news.contains(&News::FellSilent { seat: A }));
    assert!(
        !table.may(A, KeepCards),
        "silence is not a pass: it earns no discard"
    );
}

#[test]
fn t19_each_keystroke_gives_twenty_seconds_more() {
    let mut table = typed(|_| {});
    for _ in 0..3 {
        keystroke(table.wait(19));
    }
    table.lasts(20, |table| table.teller() == A);
}

#[test]
fn t19_an_early_keystroke_does_not_cost_the_grace() {
    keystroke(typed(|_| {}).wait(1)).lasts(24, |table| table.teller() == A);
}

fn microphone(table: &mut Table, works: bool) -> &mut Table {
    table.game.set_microphone(works, table.now);
    table
}

#[test]
fn t19_with_a_microphone_five_seconds_follow_the_grace() {
    microphone(&mut Table::of(3), true)
        .lasts(5 + 5, |table| table.teller() == A)
        .shows(B, [9, 8, 8]);
}

#[test]
fn t19_speech_gives_the_spoken_silence_back() {
    let mut table = Table::set_up(3, |setup| {
        setup.settings.durations.spoken_silence = Millis::seconds(7);
    });
    microphone(&mut table, true).wait(11);
    table.game.hear_teller(table.now);
    table.lasts(7, |table| table.teller() == A);
}

#[test]
fn t19_a_failed_microphone_stops_the_clock_and_a_mended_one_starts_it_in_full() {
    let mut table = Table::of(3);
    microphone(&mut table, true).wait(9);
    microphone(&mut table, false).wait(3600).shows(A, [8, 8, 8]);
    microphone(&mut table, true).lasts(5 + 5, |table| table.teller() == A);
}

#[test]
fn t21_a_gentle_seat_has_no_silence_clock_at_a_microphone() {
    let mut table = Table::set_up(3, |setup| setup.players[0].gentle = true);
    microphone(&mut table, true).wait(3600).shows(A, [8, 8, 8]);
}

#[test]
fn t19_every_turn_has_its_grace() {
    let mut table = typed(|_| {}).dealt(A, [KING]);
    table
        .wait(24)
        .does(A, Pass)
        .lasts(25, |table| table.teller() == B);
    table
        .wait(24)
        .does(A, ByMention(KING))
        .wait(4)
        .lasts(25, |table| table.teller() == A);
}

#[test]
fn t19_where_the_game_cannot_tell_silence_is_a_challenge() {
    let mut table = Table::of(3);
    table.wait(3600).shows(A, [8, 8, 8]);
    table
        .does(B, Challenge(Reason::Silence))
        .does(C, VoteDown)
        .shows(B, [9, 8, 8]);
}

#[test]
fn t19_the_family_preset_has_no_silence_clock() {
    typed(|setup| setup.settings = Settings::family())
        .wait(3600)
        .shows(A, [8, 8, 8]);
}

#[test]
fn t19_a_teller_is_not_silent_while_their_ending_is_judged() {
    let mut table = typed(|_| {}).holding(A, []);
    assert_eq!(table.wait(24).does(A, PlayEnding).wait(8).winner(), Some(A));
}

#[test]
fn t21_a_gentle_seat_has_no_silence_clock_and_the_others_keep_theirs() {
    let mut table = typed(|setup| setup.players[0].gentle = true);
    table.wait(3600).shows(A, [8, 8, 8]);
    table.does(A, Pass).lasts(25, |table| table.teller() == B);
}

#[test]
fn t21_the_host_may_mark_a_seat_gentle_in_mid_turn() {
    let mut table = typed(|_| {});
    table
        .wait(24)
        .input(Input::SetGentle {
            seat: A,
            gentle: true,
        })
        .wait(3600);
    table
        .input(Input::SetGentle {
            seat: A,
            gentle: false,
        })
        .lasts(25, |table| table.teller() == A);
}

#[test]
fn t22_the_silence_clock_stops_for_a_vote() {
    let mut table = typed(|_| {});
    table
        .wait(22)
        .does(B, Challenge(Nonsense))
        .wait(15)
        .lasts(3, |table| table.teller() == A);
}

#[test]
fn t30_a_teller_who_is_away_is_not_punished_for_silence() {
    let mut table = typed(|_| {});
    table
        .wait(24)
        .input(GoAway(A))
        .lasts(20, |table| table.teller() == A)
        .shows(B, [8, 8, 8]);
}
