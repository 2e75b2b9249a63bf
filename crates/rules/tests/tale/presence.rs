//! T30.

use crate::table::*;

#[test]
fn t30_a_player_who_is_away_keeps_seat_and_hand() {
    let mut table = Table::of(3);
    let before = table.game.hand(B);
    table
        .input(GoAway(B))
        .wait(3600)
        .shows(A, [8; 3])
        .input(ComeBack(B));
    assert_eq!(table.game.hand(B), before);
}

#[test]
fn t30_an_absent_teller_loses_the_turn_after_twenty_seconds_with_no_penalty() {
    let mut table = Table::of(3);
    table.input(GoAway(A)).wait(10).input(GoAway(A));
    table
        .lasts(10, |table| table.teller() == A)
        .shows(B, [8; 3]);
}

#[test]
fn t30_a_teller_who_is_back_in_time_keeps_the_turn() {
    Table::of(3)
        .input(GoAway(A))
        .wait(19)
        .input(ComeBack(A))
        .wait(3600)
        .shows(A, [8; 3]);
}

#[test]
fn t30_the_turn_skips_the_absent_until_they_are_back() {
    let mut table = Table::of(4);
    table
        .input(GoAway(B))
        .input(GoAway(C))
        .does(A, Pass)
        .shows(D, [8, 7, 7, 7]);
    table
        .input(ComeBack(C))
        .each([D, A], Pass)
        .shows(C, [9, 7, 7, 8]);
}

#[test]
fn t30_nobody_waits_for_an_absent_interrupter() {
    let mut table = Table::of(3).dealt(B, [KING]);
    table
        .does(B, ByMention(KING))
        .input(GoAway(B))
        .wait(4 + 20)
        .shows(C, [9, 7, 8]);
}

#[test]
fn t30_nobody_waits_for_an_absent_teller_who_gets_the_floor_back() {
    let mut table = Table::of(3).dealt(C, [KING]);
    table
        .does(C, ByMention(KING))
        .input(GoAway(A))
        .does(C, GiveIn)
        .wait(20)
        .shows(B, [8, 8, 9]);
}

#[test]
fn t30_an_ending_wins_though_its_teller_is_away() {
    let mut table = Table::of(3).holding(A, []);
    assert_eq!(
        table.does(A, PlayEnding).input(GoAway(A)).wait(8).winner(),
        Some(A)
    );
}

#[test]
fn t30_a_player_who_leaves_discards_everything_for_good() {
    let mut table = Table::of(3).ending_pile(0);
    let ending = table.endings(B);
    table.input(Leave(B)).does(A, Pass).shows(C, [9, 8]);
    assert_eq!((table.view().discards, table.game.hand(B)), (8, None));
    table.refuses_input(ComeBack(B), Refusal::NotPlaying);
    assert_eq!(table.input(Join(Player::at(D))).endings(D), ending);
}

#[test]
fn t30_when_the_teller_leaves_the_tale_goes_left_at_once() {
    Table::of(4).input(Leave(A)).shows(B, [7; 3]);
    Table::of(4)
        .does(C, Challenge(Nonsense))
        .input(Leave(A))
        .shows(B, [7; 3]);
}

#[test]
fn t30_an_open_interrupt_leaves_with_its_player() {
    let mut table = Table::of(4).dealt(C, [KING]);
    table
        .does(C, ByMention(KING))
        .does(A, Object)
        .input(Leave(C))
        .wait(60)
        .shows(A, [7; 3]);
    assert_eq!(table.played(), []);
}

#[test]
fn t30_an_open_ending_leaves_with_its_player() {
    let mut table = Table::of(3).holding(A, []);
    table
        .does(A, PlayEnding)
        .input(Leave(A))
        .wait(60)
        .shows(B, [8; 2]);
    assert_eq!(table.view().phase, Phase::Telling);
}

#[test]
fn t30_an_interrupted_teller_who_left_neither_draws_nor_gets_the_floor_back() {
    let interrupted = || {
        let mut table = Table::of(4).dealt(C, [KING]);
        table.does(C, ByMention(KING)).input(Leave(A));
        table
    };
    let mut table = interrupted();
    let pile = table.view().pile;
    assert_eq!(table.wait(4).shows(C, [7, 6, 7]).view().pile, pile);
    interrupted().does(C, GiveIn).shows(B, [7, 8, 7]);
}

#[test]
fn t30_a_latecomer_gets_a_hand_of_the_starting_size_and_a_turn() {
    let mut table = Table::of(2);
    table.input(Join(Player::at(C))).shows(A, [10; 3]);
    assert_eq!(table.endings(C).len(), 1);
    table.each([A, B, C], Pass).shows(A, [11; 3]);
}

#[test]
fn t30_a_latecomer_needs_a_new_seat_a_free_place_and_an_ending() {
    Table::of(3).refuses_input(Join(Player::at(B)), Refusal::AlreadyPlaying);
    Table::of(3)
        .ending_pile(0)
        .refuses_input(Join(Player::at(D)), Refusal::NoEndingLeft);
    let thirteenth = Join(Player::at(seats(13).last().unwrap()));
    let mut table = Table::of(12);
    table
        .input(GoAway(B))
        .refuses_input(thirteenth, Refusal::TableFull { max: 12 });
    table.input(Leave(B)).input(thirteenth).shows(A, [5; 12]);
}

#[test]
fn t30_with_fewer_than_two_present_the_game_and_its_clocks_wait() {
    let mut table = Table::of(2).holding(A, []);
    table
        .does(A, PlayEnding)
        .wait(3)
        .input(GoAway(B))
        .wait(3600);
    assert!(table.view().waiting);
    table
        .input(ComeBack(B))
        .lasts(5, |table| table.winner().is_none());
}

#[test]
fn t30_a_latecomer_ends_the_wait_even_if_everyone_had_left() {
    let mut table = Table::of(2);
    table
        .input(Leave(B))
        .refuses(A, Pass, Refusal::WaitingForPlayers)
        .input(Leave(A));
    table
        .input(Join(Player::at(C)))
        .input(Join(Player::at(D)))
        .does(C, Pass)
        .shows(D, [11, 10]);
}

#[test]
fn t30_computers_do_not_play_on_by_themselves() {
    let mut table = Table::set_up(3, |setup| {
        setup.players[0].computer = true;
        setup.players[1].computer = true;
    });
    table
        .input(GoAway(C))
        .refuses(A, Pass, Refusal::WaitingForPlayers);
    table.input(ComeBack(C)).does(A, Pass);
}

#[test]
fn t30_a_leaver_does_not_keep_the_floor_when_all_the_others_are_away() {
    let mut table = Table::of(3);
    table
        .input(GoAway(B))
        .input(GoAway(C))
        .input(Leave(A))
        .shows(B, [8; 2]);
}
