//! T35.

use rules::tale::TwoEndings;

use crate::table::*;

fn together(players: usize) -> Table {
    Table::set_up(players, |setup| {
        setup.settings.all_together = true;
        setup.settings.two_endings = TwoEndings::Everyone;
    })
}

/// Only A has a card left.
fn nearly_told() -> Table {
    together(3).holding(A, [KING]).holding(B, []).holding(C, [])
}

#[test]
fn t35_hands_and_one_shared_ending_are_face_up() {
    let table = together(3);
    let open = table.view().together.unwrap();
    for (seat, hand) in [A, B, C].into_iter().zip(open.hands) {
        assert_eq!((hand.seat, hand.cards), (seat, table.hand(seat)));
        assert_eq!(table.endings(seat), [open.ending]);
    }
    assert_eq!(Table::of(3).view().together, None);
}

#[test]
fn t35_interrupts_cost_nobody_a_card() {
    let mut table = together(3)
        .dealt(B, [MEETING, DOOR])
        .dealt(C, [ITEM_INTERRUPT]);
    table
        .does(B, ByMention(MEETING))
        .does(B, GiveIn)
        .shows(A, [8; 3]);
    table
        .does(B, ByMention(MEETING))
        .wait(4)
        .shows(B, [8, 7, 8]);
    table
        .does(B, Play(DOOR))
        .does(C, ByFamily(ITEM_INTERRUPT))
        .shows(C, [8, 6, 7]);
}

#[test]
fn t35_after_a_card_the_teller_may_hand_the_tale_to_anyone() {
    let mut table = together(4).dealt(A, [KING]).dealt(B, [MEETING]);
    table
        .refuses(A, HandOn(C), Refusal::MayNotHandOn)
        .does(A, Play(KING));
    table
        .input(GoAway(D))
        .refuses(A, HandOn(D), Refusal::NotPlaying);
    table
        .does(A, HandOn(C))
        .shows(C, [6, 7, 7, 7])
        .refuses(C, HandOn(A), Refusal::MayNotHandOn);
    table
        .does(B, ByMention(MEETING))
        .wait(4)
        .does(B, HandOn(A))
        .shows(A, [6, 6, 7, 7]);
    Table::of(2)
        .dealt(A, [KING])
        .tells(A, [KING])
        .refuses(A, HandOn(B), Refusal::MayNotHandOn);
}

#[test]
fn t35_a_player_with_no_card_left_gives_up_the_floor_for_nothing() {
    let mut table = together(3).holding(A, []).holding(B, []);
    table.does(A, Pass).does(B, HandOn(C)).shows(C, [0, 0, 8]);
}

#[test]
fn t35_when_every_hand_is_empty_anyone_tells_the_ending_and_nobody_wins() {
    let mut table = nearly_told();
    let card = table.endings(C)[0];
    table
        .refuses(C, PlayEnding, Refusal::StoryCardsLeft { count: 1 })
        .does(A, Play(KING));
    table
        .refuses(C, PlayEnding, Refusal::Beat)
        .wait(2)
        .does(C, PlayEnding);
    table
        .refuses(B, PlayEnding, Refusal::EndingOpen)
        .refuses(B, Object, Refusal::TooLate);
    let view = table.each([A, B], Applaud).view();
    assert_eq!(
        (view.phase, view.curtain),
        (Phase::Told { seat: C, card }, None)
    );
}

#[test]
fn t35_the_hand_of_someone_who_is_away_does_not_hold_up_the_ending() {
    assert!(nearly_told().input(GoAway(A)).may(B, PlayEnding));
}

#[test]
fn t35_the_shared_ending_suits_a_young_teller() {
    let mut setup = setup_of(2);
    (setup.settings.all_together, setup.players[1].young) = (true, Some(3));
    let cards = deck(40, 8);
    for seed in 0..20 {
        let deal = rules::tale::deal(&setup, &cards, &mut seeded(seed)).unwrap();
        assert!(cards[usize::from(deal.shared_ending.unwrap().0)].is_easy());
    }
}
