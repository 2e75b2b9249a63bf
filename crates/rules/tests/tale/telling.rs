//! T9 to T12.

use rules::CardId;
use rules::tale::{Action, News};

use crate::table::*;

#[test]
fn t9_the_teller_plays_a_card_face_up_and_goes_on() {
    let mut table = Table::of(3).holding(A, [KING, DOOR]);
    table.does(A, Play(KING)).shows(A, [1, 8, 8]);
    assert_eq!((table.hand(A), table.played()), (vec![DOOR], vec![KING]));
}

#[test]
fn t9_only_the_teller_plays_or_passes() {
    let mut table = Table::of(3).dealt(B, [KING]).holding(C, []);
    table.refuses(B, Play(KING), Refusal::NotYourTurn);
    table.refuses(B, Pass, Refusal::NotYourTurn);
    table.refuses(C, PlayEnding, Refusal::NotYourTurn);
}

#[test]
fn t9_only_a_story_card_in_the_hand_can_be_played() {
    let mut table = Table::of(3).dealt(A, [DOOR]).dealt(B, [KING]);
    table.tells(A, [DOOR]);
    for card in [DOOR, KING, WINDOW, table.endings(A)[0], CardId(u16::MAX)] {
        table.refuses(A, Play(card), Refusal::NotInHand);
    }
}

#[test]
fn t9_a_move_from_an_earlier_turn_does_not_land_in_this_one() {
    let mut table = Table::of(2).dealt(A, [KING]);
    let late = [Pass, Play(KING)].map(|play| table.sent_now(A, play));
    table.each([A, B], Pass);
    for play in late {
        table.refuses(A, play, Refusal::TooLate);
    }
}

#[test]
fn t2_an_interrupt_card_is_played_discarded_and_mentioned_like_any_other() {
    let mut table = Table::of(3)
        .dealt(A, [ITEM_INTERRUPT, PLACE_INTERRUPT])
        .dealt(C, [OTHER_ITEM_INTERRUPT]);
    table
        .tells(A, [ITEM_INTERRUPT])
        .does(A, Pass)
        .does(A, Discard(PLACE_INTERRUPT));
    table.does(C, ByMention(OTHER_ITEM_INTERRUPT));
    assert!(table.may(B, Object));
    table.wait(4).shows(C, [7, 9, 7]);
}

#[test]
fn t11_no_card_and_no_pass_for_two_seconds_after_a_card() {
    let mut table = Table::of(3).dealt(A, [KING, DOOR]);
    table.does(A, Play(KING));
    table
        .refuses(A, Play(DOOR), Refusal::Beat)
        .refuses(A, Pass, Refusal::Beat);
    table.lasts(2, |table| !table.may(A, Play(DOOR)) && !table.may(A, Pass));
    table.does(A, Play(DOOR)).refuses(A, Pass, Refusal::Beat);
}

#[test]
fn t11_no_ending_for_two_seconds_after_the_last_card() {
    let mut table = Table::of(3).holding(A, [KING]);
    table
        .does(A, Play(KING))
        .refuses(A, PlayEnding, Refusal::Beat);
    table.lasts(2, |table| !table.may(A, PlayEnding));
}

#[test]
fn t11_the_others_may_answer_during_the_beat() {
    let mut table = Table::of(3).dealt(A, [DOOR]).dealt(B, [ITEM_INTERRUPT]);
    table.does(A, Play(DOOR));
    for play in [
        ByFamily(ITEM_INTERRUPT),
        ByMention(ITEM_INTERRUPT),
        Challenge(LastCard),
    ] {
        assert!(table.may(B, play), "{play:?}");
    }
}

#[test]
fn t11_an_interrupt_card_has_its_beat_too() {
    let mut table = Table::of(3).dealt(A, [DOOR]).holding(B, [ITEM_INTERRUPT]);
    table.tells(A, [DOOR]).does(B, ByFamily(ITEM_INTERRUPT));
    table.lasts(2, |table| !table.may(B, PlayEnding));
}

#[test]
fn t12_passing_draws_one_card_and_the_tale_goes_left_round_the_circle() {
    let mut table = Table::of(3);
    table.does(A, Pass).shows(B, [9, 8, 8]);
    table.does(B, Pass).shows(C, [9, 9, 8]);
    table.does(C, Pass).shows(A, [9, 9, 9]);
}

#[test]
fn t12_any_one_story_card_may_be_discarded_even_the_one_just_drawn() {
    for choice in 0..2 {
        let mut table = Table::of(3).holding(A, [KING]);
        let mut hand = table.does(A, Pass).hand(A);
        table.does(A, Discard(hand.remove(choice)));
        assert_eq!((table.hand(A), table.view().discards), (hand.clone(), 1));
        table.refuses(A, Discard(hand[0]), Refusal::TooLate);
    }
}

#[test]
fn t12_only_the_passer_discards_and_never_an_ending() {
    let mut table = Table::of(3).dealt(A, [KING]).dealt(B, [DOOR]);
    let ending = table.endings(A)[0];
    table
        .refuses(A, Discard(KING), Refusal::TooLate)
        .does(A, Pass);
    table.refuses(B, Discard(DOOR), Refusal::TooLate);
    table.refuses(A, Discard(DOOR), Refusal::NotInHand);
    table.refuses(A, Discard(ending), Refusal::NotInHand);
}

#[test]
fn t12_the_discard_may_be_declined_or_left_to_lapse() {
    let mut table = Table::of(3).dealt(A, [KING]).dealt(B, [DOOR]);
    table
        .does(A, Pass)
        .does(A, KeepCards)
        .refuses(A, Discard(KING), Refusal::TooLate);
    table
        .does(B, Pass)
        .lasts(20, |table| table.may(B, Discard(DOOR)));
    table.shows(C, [9, 9, 8]);
}

#[test]
fn t12_the_next_teller_does_not_wait_for_the_discard() {
    let mut table = Table::of(3).dealt(A, [KING]).dealt(B, [DOOR]);
    table
        .does(A, Pass)
        .does(B, Play(DOOR))
        .does(A, Discard(KING))
        .shows(B, [8, 7, 8]);
}

#[test]
fn t12_a_discard_cannot_be_saved_for_after_the_next_move() {
    let mut table = Table::of(3).dealt(A, [KING, JOURNEY]);
    table.does(A, Pass).does(A, ByMention(JOURNEY));
    table.refuses(A, Discard(KING), Refusal::TooLate);
}

#[test]
fn t12_two_passes_do_not_add_up_to_two_discards() {
    let mut table = Table::of(2).dealt(A, [KING, DOOR]);
    table.each([A, B, A], Pass).does(A, Discard(KING));
    table.refuses(A, Discard(DOOR), Refusal::TooLate);
}

#[test]
fn play_flows_with_no_vote_until_someone_objects() {
    let mut table = Table::of(4)
        .dealt(A, [KING, DOOR])
        .dealt(B, [ITEM_INTERRUPT])
        .holding(C, [JOURNEY]);
    table
        .tells(A, [KING, DOOR])
        .does(B, ByFamily(ITEM_INTERRUPT));
    table
        .does(C, ByMention(JOURNEY))
        .wait(4)
        .does(C, PlayEnding);
    let offers = table.game.hand(D).unwrap().offers;
    assert!(
        !offers
            .iter()
            .any(|action| matches!(action, Action::Vote { .. }))
    );
    assert_eq!(table.wait(8).winner(), Some(C));
    assert!(
        !table
            .news
            .iter()
            .any(|news| matches!(news, News::VoteCalled { .. }))
    );
}

#[test]
fn t11_the_beat_does_not_hold_up_the_next_teller() {
    let mut table = Table::of(3).dealt(A, [KING]).dealt(B, [DOOR]);
    table
        .does(A, Play(KING))
        .does(C, Challenge(Nonsense))
        .does(A, GiveIn);
    table.does(B, Play(DOOR));
}

#[test]
fn t10_a_card_needs_a_sentence_that_carries_no_other() {
    use rules::tale::{Refusal, Sentence};
    let check = |cards: Option<usize>| Sentence::check_card(cards.map(|cards| Sentence { cards }));
    assert_eq!(check(Some(0)), Ok(()));
    assert_eq!(check(Some(1)), Err(Refusal::OneCardToASentence));
    assert_eq!(check(None), Err(Refusal::NothingWritten));
}

#[test]
fn t10_a_card_whose_sentence_is_only_its_name_goes_back_and_costs_nothing() {
    use rules::tale::Input::NameAlone;
    let mut table = Table::of(2)
        .dealt(A, [KING, DOOR])
        .dealt(B, [ITEM_INTERRUPT]);
    table
        .tells(A, [KING, DOOR])
        .refuses_input(NameAlone(KING), Refusal::TooLate);
    table.input(NameAlone(DOOR)).shows(A, [9, 10]);
    table.refuses(B, ByFamily(ITEM_INTERRUPT), Refusal::NoCardToAnswer);
    assert!(table.may(A, Play(DOOR)));
}
