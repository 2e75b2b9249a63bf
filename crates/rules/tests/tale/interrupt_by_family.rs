//! T14, with what T15 and T18 say of it.

use rules::tale::Family;

use crate::table::*;

fn table() -> Table {
    Table::of(4)
        .dealt(A, [DOOR, VILLAGE])
        .dealt(B, [ITEM_INTERRUPT, WINDOW])
        .dealt(C, [OTHER_ITEM_INTERRUPT])
        .dealt(D, [PLACE_INTERRUPT])
}

#[test]
fn t14_an_interrupt_card_of_the_same_family_stands_at_once() {
    let mut table = table();
    table
        .does(A, Play(DOOR))
        .does(B, ByFamily(ITEM_INTERRUPT))
        .shows(B, [7, 6, 7, 7]);
    assert_eq!(table.played(), [DOOR, ITEM_INTERRUPT]);
}

#[test]
fn t14_one_that_fits_cannot_be_disputed() {
    let mut table = table();
    table.does(A, Play(DOOR)).does(B, ByFamily(ITEM_INTERRUPT));
    table.refuses(A, Object, Refusal::TooLate);
    table.refuses(A, Challenge(LastCard), Refusal::NoCardToAnswer);
}

#[test]
fn t14_a_try_that_does_not_fit_is_refused_with_the_reason() {
    let mut table = table();
    table.does(A, Play(DOOR));
    table.refuses(
        D,
        ByFamily(PLACE_INTERRUPT),
        Refusal::WrongFamily {
            family: Family::Item,
        },
    );
    table.refuses(B, ByFamily(WINDOW), Refusal::NotAnInterruptCard);
    table.refuses(D, ByFamily(ITEM_INTERRUPT), Refusal::NotInHand);
}

#[test]
fn t14_a_mere_mention_never_allows_it() {
    table().refuses(B, ByFamily(ITEM_INTERRUPT), Refusal::NoCardToAnswer);
}

#[test]
fn t14_a_card_played_to_interrupt_cannot_be_answered() {
    for interrupt in [ByFamily(ITEM_INTERRUPT), ByMention(WINDOW)] {
        let mut table = table();
        table.does(A, Play(DOOR)).does(B, interrupt);
        assert!(!table.may(C, ByFamily(OTHER_ITEM_INTERRUPT)));
        table
            .wait(4)
            .refuses(C, ByFamily(OTHER_ITEM_INTERRUPT), Refusal::NoCardToAnswer);
    }
}

#[test]
fn t14_an_interrupt_card_told_like_any_other_can_be_answered() {
    let mut table = table();
    table.does(A, Pass).does(B, Play(ITEM_INTERRUPT));
    table
        .does(C, ByFamily(OTHER_ITEM_INTERRUPT))
        .shows(C, [8, 7, 6, 7]);
}

#[test]
fn t14_the_teller_cannot_answer_their_own_card() {
    let mut table = table();
    table
        .does(A, Pass)
        .tells(B, [WINDOW])
        .refuses(B, ByFamily(ITEM_INTERRUPT), Refusal::OwnTurn);
}

#[test]
fn t14_just_means_within_five_seconds() {
    let mut table = table();
    table
        .does(A, Play(DOOR))
        .lasts(5, |table| table.may(B, ByFamily(ITEM_INTERRUPT)));
    table.refuses(B, ByFamily(ITEM_INTERRUPT), Refusal::TooLate);
}

#[test]
fn t14_the_next_card_ends_the_chance_and_has_five_seconds_of_its_own() {
    let mut table = table();
    table.tells(A, [DOOR]).does(A, Play(VILLAGE));
    table.refuses(
        B,
        ByFamily(ITEM_INTERRUPT),
        Refusal::WrongFamily {
            family: Family::Place,
        },
    );
    table.lasts(5, |table| table.may(D, ByFamily(PLACE_INTERRUPT)));
}

#[test]
fn t14_a_pass_ends_the_chance() {
    let mut table = table();
    table.tells(A, [DOOR]).does(A, Pass);
    table.refuses(C, ByFamily(OTHER_ITEM_INTERRUPT), Refusal::NoCardToAnswer);
}

#[test]
fn t14_an_ending_ends_the_chance_even_if_it_is_refused() {
    let mut table = Table::of(3).holding(A, [DOOR]).dealt(C, [ITEM_INTERRUPT]);
    table.tells(A, [DOOR]).does(A, PlayEnding).refuses(
        C,
        ByFamily(ITEM_INTERRUPT),
        Refusal::LostRace,
    );
    table.does(B, Object).does(C, VoteDown);
    table.refuses(C, ByFamily(ITEM_INTERRUPT), Refusal::NoCardToAnswer);
}

#[test]
fn t14_a_wrong_interrupt_in_between_does_not_use_up_the_chance() {
    let mut table = table();
    table
        .does(A, Play(DOOR))
        .does(D, ByMention(PLACE_INTERRUPT))
        .does(D, GiveIn);
    table
        .does(B, ByFamily(ITEM_INTERRUPT))
        .shows(B, [7, 6, 7, 8]);
}

#[test]
fn t14_the_window_opens_even_when_nobody_could_use_it() {
    let mut table = Table::of(2).dealt(A, [DOOR]).holding(B, [KING]);
    table
        .does(A, Play(DOOR))
        .lasts(5, |table| table.view().answerable == Some(Family::Item));
}

#[test]
fn t18_of_two_interrupt_cards_the_first_wins() {
    let mut table = table();
    let second = table
        .does(A, Play(DOOR))
        .sent_now(B, ByFamily(ITEM_INTERRUPT));
    table
        .does(C, ByFamily(OTHER_ITEM_INTERRUPT))
        .refuses(B, second, Refusal::LostRace);
    table.shows(C, [7, 7, 6, 7]);
}
