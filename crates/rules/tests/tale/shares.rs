//! T37: each player's share of the cards.

use std::collections::BTreeSet;

use rules::CardId;
use rules::tale::{Card, SetupError, Share, share_out};

use crate::table::*;

const STORY_CARDS: usize = 105;
const ENDINGS: usize = 55;

fn shared(players: usize, two_endings: bool, seed: u64) -> Vec<Share<CardId>> {
    let mut cards = deck(STORY_CARDS, ENDINGS);
    cards.extend([Card::Unwritten; 8]);
    share_out(players, two_endings, &cards, &mut seeded(seed)).unwrap()
}

/// Checks twenty deals for every number of players, with one ending and with two.
fn in_every_deal(check: impl Fn(&[Share<CardId>], bool)) {
    for players in 2..=12 {
        for two_endings in [false, true] {
            for seed in 0..20 {
                let shares = shared(players, two_endings, seed);
                assert_eq!(shares.len(), players);
                check(&shares, two_endings);
            }
        }
    }
}

fn sorted<'a>(piles: impl Iterator<Item = &'a Vec<CardId>>) -> Vec<usize> {
    let mut cards: Vec<usize> = piles.flatten().map(|card| card.0.into()).collect();
    cards.sort_unstable();
    cards
}

#[test]
fn t37_every_story_card_goes_to_exactly_one_player() {
    in_every_deal(|shares, _| {
        let dealt = sorted(shares.iter().flat_map(|one| [&one.hand, &one.story_pile]));
        assert_eq!(dealt, Vec::from_iter(0..STORY_CARDS));
    });
}

#[test]
fn t37_no_ending_is_dealt_twice() {
    in_every_deal(|shares, _| {
        let dealt = sorted(
            shares
                .iter()
                .flat_map(|one| [&one.endings, &one.ending_pile]),
        );
        assert!(dealt.windows(2).all(|pair| pair[0] != pair[1]));
        let endings = STORY_CARDS..STORY_CARDS + ENDINGS;
        assert!(dealt.iter().all(|card| endings.contains(card)));
    });
}

#[test]
fn t37_hands_are_those_of_a_table() {
    in_every_deal(|shares, two_endings| {
        let size = [10, 8, 7, 6].get(shares.len() - 2).copied().unwrap_or(5);
        for share in shares {
            assert_eq!(share.hand.len(), size);
            assert_eq!(share.endings.len(), 1 + usize::from(two_endings));
        }
    });
}

#[test]
fn t37_story_piles_differ_by_one_card_at_most_and_ending_piles_by_none() {
    in_every_deal(|shares, _| {
        let sizes = || shares.iter().map(|share| share.story_pile.len());
        assert!(sizes().max().unwrap() - sizes().min().unwrap() <= 1);
        let spares = shares[0].ending_pile.len();
        assert!((2..=3).contains(&spares));
        assert!(shares.iter().all(|share| share.ending_pile.len() == spares));
    });
}

#[test]
fn t37_any_story_card_may_come_to_any_hand() {
    let deals: Vec<_> = (0..300).map(|seed| shared(3, false, seed)).collect();
    for place in 0..3 {
        let seen: BTreeSet<_> = deals.iter().flat_map(|deal| &deal[place].hand).collect();
        assert_eq!(seen.len(), STORY_CARDS);
    }
}

#[test]
fn t37_too_few_or_too_many_players_are_refused() {
    let cards = deck(STORY_CARDS, ENDINGS);
    for players in [0, 1, 13, usize::MAX] {
        let refused = share_out(players, false, &cards, &mut seeded(0));
        assert_eq!(refused, Err(SetupError::PlayerCount { min: 2, max: 12 }));
    }
}

#[test]
fn t37_a_deck_with_nothing_to_spare_leaves_empty_piles() {
    for share in share_out(2, false, &deck(20, 3), &mut seeded(0)).unwrap() {
        assert_eq!((share.story_pile.len(), share.ending_pile.len()), (0, 0));
    }
}
