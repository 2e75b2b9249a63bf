//! T34.

use rules::tale::{self, Card, SetupError, TwoEndings};

use crate::table::*;

fn young_a(players: usize) -> Table {
    Table::set_up(players, |setup| setup.players[0].young = Some(3))
}

#[test]
fn t34_a_young_seat_is_dealt_three_to_five_easy_cards_and_one_easy_ending() {
    for cards in 3..=5 {
        let mut table = Table::set_up(3, |setup| {
            setup.players[1].young = Some(cards);
            setup.settings.two_endings = TwoEndings::Everyone;
        });
        table.shows(A, [8, cards.into(), 8]);
        assert!(table.holds_only_easy_cards(B));
        assert_eq!([A, B].map(|seat| table.endings(seat).len()), [2, 1]);
    }
}

#[test]
fn t34_the_young_are_served_first_and_a_deck_with_too_little_for_them_is_refused() {
    let deal = |cards: u8, easy_story: usize, easy_endings: usize| {
        let mut deck = deck(40, 4);
        for (index, card) in deck.iter_mut().enumerate() {
            if let Card::Story { easy, .. } | Card::Ending { easy } = card {
                *easy = index < easy_story || (40..40 + easy_endings).contains(&index);
            }
        }
        let mut setup = setup_of(3);
        setup.players[2].young = Some(cards);
        tale::deal(&setup, &deck, &mut seeded(1)).map(|deal| deal.hands[2].len())
    };
    assert_eq!(deal(4, 4, 1), Ok(5));
    assert_eq!(
        deal(4, 3, 1),
        Err(SetupError::TooFewEasyCards {
            needed: 4,
            found: 3
        })
    );
    assert_eq!(
        deal(4, 4, 0),
        Err(SetupError::TooFewEasyEndings {
            needed: 1,
            found: 0
        })
    );
    for cards in [2, 6] {
        assert_eq!(
            deal(cards, 9, 1),
            Err(SetupError::YoungHandOutOfRange { min: 3, max: 5 })
        );
    }
}

#[test]
fn t34_a_young_seat_draws_only_easy_cards_and_so_does_a_young_latecomer() {
    let mut table = young_a(2);
    for _ in 0..20 {
        table.does(A, Pass).does(B, Pass);
    }
    table
        .input(Join(Player {
            young: Some(4),
            ..Player::at(C)
        }))
        .shows(A, [23, 30, 4]);
    assert_eq!(
        [A, B, C].map(|seat| table.holds_only_easy_cards(seat)),
        [true, false, true]
    );
}

#[test]
fn t34_with_nothing_easy_in_the_pile_it_draws_from_the_discards_or_not_at_all() {
    let mut table = young_a(2).holding(A, [KING, DOOR]).hard_piles();
    table.does(A, Pass).does(A, Discard(KING)).shows(B, [1, 10]);
    assert_eq!(table.does(B, Pass).does(A, Pass).hand(A), [DOOR, KING]);

    let mut table = young_a(3).holding(A, []).hard_piles();
    let ending = table.endings(A);
    table.does(A, PlayEnding).does(B, Object).does(C, VoteDown);
    assert_eq!(table.shows(B, [0, 8, 8]).endings(A), ending);
}

#[test]
fn t34_a_wrong_interrupt_draws_one_card() {
    let mut table = Table::set_up(3, |setup| setup.players[1].young = Some(3)).dealt(B, [MEETING]);
    table
        .does(B, ByMention(MEETING))
        .does(B, GiveIn)
        .shows(A, [8, 3, 8]);
}

#[test]
fn t34_a_young_seat_is_gentle() {
    let mut table = young_a(5);
    table
        .does(B, Challenge(Nonsense))
        .each([C, D], VoteDown)
        .does(E, LetStand);
    assert_eq!(table.teller(), A);
    let mut typed = Table::set_up(2, |setup| {
        (setup.players[0].young, setup.hears_teller) = (Some(3), true)
    });
    typed.wait(3600).shows(A, [3, 10]);
}

#[test]
fn t34_a_young_seat_never_votes_nor_calls_a_vote_and_may_applaud() {
    let mut table = Table::set_up(4, |setup| setup.players[3].young = Some(3)).holding(A, []);
    table
        .refuses(D, Challenge(Nonsense), Refusal::MayNotVote)
        .does(A, PlayEnding);
    table
        .refuses(D, Object, Refusal::MayNotVote)
        .does(D, Applaud)
        .does(B, Object);
    table.refuses(D, LetStand, Refusal::MayNotVote);
    assert_eq!(table.view().vote.unwrap().undecided, [C]);
}
