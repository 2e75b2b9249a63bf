//! T32.

use rules::tale::{Settings, VoteWay};

use crate::table::*;

fn family(players: usize) -> Table {
    Table::set_up(players, |setup| setup.settings = Settings::family())
}

fn objected() -> Table {
    let mut table = family(4).dealt(B, [MEETING]);
    table.does(B, ByMention(MEETING)).does(A, Object);
    table
}

#[test]
fn t32_an_objection_stops_play_with_no_clock_and_no_ballot() {
    let mut table = objected();
    assert_eq!(table.game.next_deadline(), None);
    table
        .refuses(C, VoteDown, Refusal::MayNotVote)
        .refuses(B, Pass, Refusal::VoteOpen);
    let vote = table.wait(3600).view().vote.unwrap();
    assert_eq!(
        (vote.way, vote.undecided, vote.needed),
        (VoteWay::ShowOfHands, vec![C, D], 2)
    );
}

#[test]
fn t32_the_host_records_an_interrupt_a_challenge_and_an_ending() {
    objected().records(true).shows(A, [7, 8, 7, 7]);
    objected().records(false).shows(B, [8, 6, 7, 7]);
    family(3)
        .does(B, Challenge(Nonsense))
        .records(true)
        .shows(B, [9, 8, 8]);
    family(3)
        .does(B, Challenge(Nonsense))
        .records(false)
        .shows(A, [8; 3]);
    for (overturn, winner) in [(true, None), (false, Some(A))] {
        let mut table = family(3).holding(A, []);
        assert_eq!(
            table
                .does(A, PlayEnding)
                .does(B, Object)
                .records(overturn)
                .winner(),
            winner
        );
    }
}

#[test]
fn t32_a_second_tap_cannot_settle_the_next_dispute() {
    let mut table = objected();
    let late = table.record_of_hands(true);
    table
        .input(late)
        .does(C, Challenge(Nonsense))
        .refuses_input(late, Refusal::TooLate);
}

#[test]
fn t32_either_may_still_give_way() {
    objected().does(B, GiveIn).shows(A, [7, 8, 7, 7]);
    objected().does(A, Withdraw).wait(6).shows(B, [8, 6, 7, 7]);
}

#[test]
fn t32_someone_whose_phone_sleeps_can_raise_a_hand() {
    let mut table = family(3);
    table.input(GoAway(C)).does(B, Challenge(Nonsense));
    table.wait(3600).records(true).shows(B, [9, 8, 8]);
}

#[test]
fn t32_the_host_decides_neither_a_typed_game_nor_a_game_of_two() {
    let typed = Table::set_up(3, |setup| {
        (setup.settings, setup.hears_teller) = (Settings::family(), true)
    });
    for mut table in [typed, family(2), Table::of(3)] {
        let tap = table.does(B, Challenge(Nonsense)).record_of_hands(true);
        assert!(
            !table
                .refuses_input(tap, Refusal::NoShowOfHands)
                .wait(30)
                .is_voting()
        );
    }
}

#[test]
fn t32_the_family_preset_hides_its_clocks_and_waits_a_second_after_a_card() {
    let mut table = family(3).dealt(A, [KING]);
    table
        .does(A, Play(KING))
        .lasts(1, |table| !table.may(A, Pass));
    assert!(table.view().hidden_clocks && !Table::of(3).view().hidden_clocks);
}
