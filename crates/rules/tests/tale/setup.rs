//! T5 to T8, and the set-ups that are refused.

use std::collections::BTreeSet;

use rules::tale::{Card, Deal, FirstTeller, Game, Setup, SetupError, TwoEndings, deal};
use rules::{CardId, Millis};

use crate::table::*;

fn dealt(setup: &Setup, cards: &[Card], seed: u64) -> Deal {
    deal(setup, cards, &mut seeded(seed)).unwrap()
}

fn error(setup: &Setup, cards: &[Card]) -> Option<SetupError> {
    deal(setup, cards, &mut seeded(0)).err()
}

fn all_cards(deal: &Deal) -> Vec<CardId> {
    let mut cards = [
        deal.hands.concat(),
        deal.story_pile.clone(),
        deal.ending_pile.clone(),
    ]
    .concat();
    cards.sort();
    cards
}

fn by_alphabet(players: usize) -> Setup {
    Setup {
        first_teller: FirstTeller::Alphabet,
        ..setup_of(players)
    }
}

#[test]
fn t5_an_unwritten_blank_stays_out_of_the_game() {
    let cards = [vec![Card::Unwritten; 7], deck(25, 3)].concat();
    let deal = dealt(&by_alphabet(2), &cards, 0);
    assert_eq!(all_cards(&deal), (7..35).map(CardId).collect::<Vec<_>>());
    assert!(deal.turned_up.iter().all(|turned| turned.card >= CardId(7)));
}

#[test]
fn t6_each_player_gets_one_ending_and_a_hand_sized_for_the_table() {
    for (players, size) in (2..=12).zip([10, 8, 7, 6, 5, 5, 5, 5, 5, 5, 5]) {
        let table = Table::of(players);
        assert_eq!(table.counts(), vec![size; players]);
        for seat in seats(players) {
            assert_eq!(
                (table.hand(seat).len(), table.endings(seat).len()),
                (size, 1)
            );
        }
    }
}

#[test]
fn t6_a_table_seats_two_to_twelve() {
    for players in [0, 1, 13] {
        let expected = SetupError::PlayerCount { min: 2, max: 12 };
        assert_eq!(error(&by_alphabet(players), &deck(112, 56)), Some(expected));
    }
}

#[test]
fn t6_nobody_sits_twice() {
    let mut setup = setup_of(3);
    setup.players[2].seat = A;
    assert_eq!(error(&setup, &deck(112, 56)), Some(SetupError::SeatTwice));
}

#[test]
fn t7_both_piles_are_shuffled() {
    let [one, other] = [1, 2].map(|seed| dealt(&setup_of(4), &deck(112, 56), seed));
    assert_ne!(one.story_pile, other.story_pile);
    assert_ne!(one.ending_pile, other.ending_pile);
}

#[test]
fn t7_counts_and_the_cards_played_are_public_in_their_order() {
    let mut table = Table::of(3).dealt(A, [DOOR, KING]).dealt(C, [JOURNEY]);
    table
        .tells(A, [DOOR, KING])
        .does(C, ByMention(JOURNEY))
        .wait(4);
    let played: Vec<_> = table
        .view()
        .played
        .iter()
        .map(|played| (played.seat, played.card))
        .collect();
    assert_eq!(played, [(A, DOOR), (A, KING), (C, JOURNEY)]);
    assert_eq!(table.counts(), [7, 8, 7]);
}

#[test]
fn t7_someone_who_is_not_playing_has_no_hand_and_no_move() {
    let mut table = Table::of(3);
    assert_eq!(table.game.hand(F), None);
    table.refuses(F, Challenge(Nonsense), Refusal::NotPlaying);
}

#[test]
fn t8_the_host_may_name_the_first_teller() {
    let table = Table::set_up(4, |setup| {
        setup.first_teller = FirstTeller::Named { seat: C }
    });
    assert_eq!((table.teller(), table.view().turned_up), (C, vec![]));
}

#[test]
fn t8_the_named_teller_must_be_at_the_table() {
    let setup = Setup {
        first_teller: FirstTeller::Named { seat: F },
        ..setup_of(3)
    };
    assert_eq!(
        error(&setup, &deck(112, 56)),
        Some(SetupError::FirstTellerNotSeated)
    );
}

#[test]
fn t8_by_the_alphabet_the_turned_up_card_that_sorts_first_starts() {
    let cards = deck(112, 56);
    let rank = |card: CardId| match cards[usize::from(card.0)] {
        Card::Story { rank, .. } => rank,
        other => panic!("{other:?} was turned up"),
    };
    let mut starters = BTreeSet::new();
    for seed in 0..40 {
        let game = Game::new(
            cards.clone().into(),
            dealt(&by_alphabet(4), &cards, seed),
            Millis(0),
        );
        let mut turned_up = game.view(Millis(0)).turned_up;
        assert!(turned_up.iter().map(|turned| turned.seat).eq(seats(4)));
        turned_up.sort_by_key(|turned| rank(turned.card));
        assert_eq!(game.teller(), turned_up[0].seat);
        starters.insert(game.teller());
    }
    assert_eq!(starters.len(), 4);
}

#[test]
fn t8_turned_up_cards_go_back_and_are_shuffled_in_before_the_deal() {
    let deals: Vec<_> = (0..20)
        .map(|seed| dealt(&by_alphabet(2), &deck(20, 2), seed))
        .collect();
    assert!(
        deals
            .iter()
            .all(|deal| all_cards(deal).into_iter().eq((0..22).map(CardId)))
    );
    let went_to_its_finder: BTreeSet<_> = deals
        .iter()
        .map(|deal| deal.hands[0].contains(&deal.turned_up[0].card))
        .collect();
    assert_eq!(went_to_its_finder, [false, true].into());
}

#[test]
fn t29_a_deck_too_small_is_refused_with_the_numbers() {
    let with_blanks = [deck(27, 4), vec![Card::Unwritten; 7]].concat();
    assert_eq!(
        error(&setup_of(4), &with_blanks),
        Some(SetupError::TooFewStoryCards {
            needed: 28,
            found: 27
        })
    );
    assert_eq!(
        error(&setup_of(4), &deck(28, 3)),
        Some(SetupError::TooFewEndings {
            needed: 4,
            found: 3
        })
    );
    assert_eq!(error(&setup_of(4), &deck(28, 4)), None);
}

#[test]
fn t29_second_endings_count_towards_what_the_deck_needs() {
    let mut setup = setup_of(4);
    setup.settings.two_endings = TwoEndings::Everyone;
    assert_eq!(
        error(&setup, &deck(28, 7)),
        Some(SetupError::TooFewEndings {
            needed: 8,
            found: 7
        })
    );
}

#[test]
fn t31_an_absurd_duration_is_refused() {
    for vote in [Millis(0), Millis(u64::MAX)] {
        let mut setup = setup_of(4);
        setup.settings.durations.vote = vote;
        assert!(matches!(
            error(&setup, &deck(112, 56)),
            Some(SetupError::DurationOutOfRange { .. })
        ));
    }
}
