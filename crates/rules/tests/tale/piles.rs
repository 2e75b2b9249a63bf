//! T29.

use crate::table::*;

#[test]
fn t29_an_empty_pile_is_remade_from_its_discards_before_any_played_card() {
    let mut table = Table::of(3).dealt(A, [KING, DOOR]).story_pile(1);
    table
        .tells(A, [KING])
        .does(A, Pass)
        .does(A, Discard(DOOR))
        .does(B, Pass);
    assert!(table.hand(B).contains(&DOOR));
    assert_eq!((table.view().pile, table.view().discards), (0, 0));
}

#[test]
fn t29_failing_discards_it_is_remade_from_the_cards_played_longest_ago() {
    let mut table = Table::of(3)
        .holding(A, [KING, DOOR, VILLAGE, JOURNEY])
        .holding(B, [])
        .story_pile(0);
    table
        .tells(A, [KING, DOOR, VILLAGE, JOURNEY])
        .each([A, B], Pass);
    let mut drawn = [table.hand(A), table.hand(B)].concat();
    drawn.sort();
    assert_eq!(drawn, [KING, DOOR]);
}

#[test]
fn t29_the_record_of_the_tale_keeps_them_and_they_can_be_played_again() {
    let mut table = Table::of(2).holding(A, [KING, DOOR]).story_pile(0);
    table
        .tells(A, [KING, DOOR])
        .each([A, B], Pass)
        .tells(A, [KING]);
    assert_eq!(table.played(), [KING, DOOR, KING]);
    table.does(B, Challenge(LastCard)).does(A, GiveIn);
    assert_eq!(table.played(), [KING, DOOR]);
}

#[test]
fn t29_a_pile_that_empties_between_two_draws_is_remade_for_the_second() {
    let mut table = Table::of(3).dealt(B, [MEETING]).story_pile(1);
    table
        .does(B, ByMention(MEETING))
        .does(B, GiveIn)
        .shows(A, [8, 9, 8]);
}

#[test]
fn t29_with_no_card_anywhere_the_draw_is_skipped_and_play_goes_on() {
    let mut table = Table::of(3).story_pile(0);
    table.does(A, Pass).shows(B, [8; 3]);
    table
        .does(A, Challenge(Nonsense))
        .does(B, GiveIn)
        .shows(C, [8; 3]);
}

#[test]
fn t29_a_card_in_dispute_is_not_shuffled_away_for_a_latecomer() {
    let mut table = Table::of(3)
        .dealt(A, [KING])
        .dealt(B, [MEETING])
        .story_pile(0);
    table
        .tells(A, [KING])
        .does(B, ByMention(MEETING))
        .input(Join(Player::at(D)));
    assert_eq!(table.hand(D), [KING]);

    let mut table = Table::of(3).dealt(A, [KING, DOOR]).story_pile(0);
    table
        .tells(A, [KING, DOOR])
        .does(B, Challenge(LastCard))
        .input(Join(Player::at(D)));
    assert_eq!(table.hand(D), [KING]);
    assert!(table.does(A, GiveIn).hand(A).contains(&DOOR));
}

#[test]
fn t29_the_ending_pile_is_remade_from_its_discards() {
    let mut table = Table::set_up(3, |setup| setup.settings.trade_ending = true).ending_pile(1);
    let discarded = table.endings(A);
    table.each([A, B], TradeEnding);
    assert_eq!(table.endings(B), discarded);
}

#[test]
fn t29_with_no_other_ending_nobody_is_left_without_one() {
    let mut table = Table::set_up(3, |setup| setup.settings.trade_ending = true)
        .holding(A, [])
        .ending_pile(0);
    let before = [table.endings(A), table.endings(B)];
    table
        .does(A, PlayEnding)
        .does(B, Object)
        .does(C, VoteDown)
        .does(B, TradeEnding);
    assert_eq!([table.endings(A), table.endings(B)], before);
}
