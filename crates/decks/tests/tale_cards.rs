//! The words and counts of Le Conte's built-in decks.

use decks::Card;
use decks::Kind::{self, *};
use std::collections::HashSet;

const FAMILIES: [Kind; 5] = [Item, Character, Event, Aspect, Place];

fn deck(name: &str) -> &'static [Card] {
    &decks::built_in(name).expect("a built-in deck").cards
}

fn written() -> impl Iterator<Item = &'static Card> {
    decks::tale_cards().filter(|card| !card.blank)
}

fn count(kind: Kind, chosen: fn(&Card) -> bool) -> usize {
    let of_kind = deck("tale").iter().filter(|card| card.kind == kind);
    of_kind.filter(|card| chosen(card)).count()
}

#[test]
fn the_deck_has_the_counts_of_the_rules() {
    let ordinary = FAMILIES.map(|kind| count(kind, |card| !card.interrupt && !card.blank));
    assert_eq!(ordinary, [12, 21, 15, 20, 16]);
    let interrupts = FAMILIES.map(|kind| count(kind, |card| card.interrupt && !card.blank));
    assert_eq!(interrupts.iter().sum::<usize>(), 21);
    assert!(interrupts.iter().all(|&count| count >= 4));
    let blanks = FAMILIES.map(|kind| count(kind, |card| card.blank));
    assert_eq!(blanks.iter().sum::<usize>(), 7);
    assert!(!blanks.contains(&0));
    assert_eq!(count(Ending, |card| !card.blank && !card.interrupt), 55);
    assert_eq!(count(Ending, |card| card.blank), 1);
    assert_eq!(deck("tale").len(), 112 + 56);
}

#[test]
fn the_extra_pack_is_fifteen_written_story_cards() {
    let cards = deck("tale-extra");
    assert_eq!(cards.len(), 15);
    assert!(
        cards
            .iter()
            .all(|card| FAMILIES.contains(&card.kind) && !card.blank)
    );
}

#[test]
fn a_themed_pack_is_thirty_story_cards_with_an_interrupt_in_each_family_and_ten_endings() {
    for name in ["tale-sea", "tale-shivers"] {
        let cards = deck(name);
        let endings = cards.iter().filter(|card| card.kind == Ending).count();
        assert_eq!((cards.len() - endings, endings), (30, 10), "{name}");
        assert!(cards.iter().all(|card| !card.blank));
        for kind in FAMILIES {
            let family = || cards.iter().filter(|card| card.kind == kind);
            assert!(family().count() >= 5, "{name} {kind:?}");
            assert!(family().any(|card| card.interrupt), "{name} {kind:?}");
            assert!(family().any(Card::suits_young), "{name} {kind:?}");
        }
    }
}

#[test]
fn only_listed_decks_are_built_in() {
    assert!(
        decks::BUILT_IN
            .iter()
            .all(|name| decks::built_in(name).is_some())
    );
    assert_eq!(decks::built_in("tale/scenes"), None);
}

#[test]
fn no_label_comes_twice() {
    let (mut french, mut english) = (HashSet::new(), HashSet::new());
    for Card { label, .. } in written() {
        assert!(french.insert(label.fr.to_lowercase()), "{}", label.fr);
        assert!(english.insert(label.en.to_lowercase()), "{}", label.en);
    }
}

#[test]
fn labels_fit_their_card_and_only_endings_are_sentences() {
    for card in written() {
        let is_ending = card.kind == Ending;
        for label in [&card.label.fr, &card.label.en] {
            let longest = if is_ending { 140 } else { 18 };
            assert!(label.chars().count() <= longest, "{label}");
            assert!(label.starts_with(char::is_uppercase), "{label}");
            assert_eq!(label.ends_with(['.', '!', '?', '…']), is_ending, "{label}");
        }
    }
}

#[test]
fn typography_is_that_of_each_language() {
    for Card { label, .. } in written() {
        for wrong in ["'", "\"", "...", "  ", " ,", " .", "\u{202f}"] {
            assert!(!label.fr.contains(wrong), "{}", label.fr);
            assert!(!label.en.contains(wrong), "{}", label.en);
        }
        for (at, _) in label.fr.match_indices(['!', '?', ':', ';', '»']) {
            assert!(label.fr[..at].ends_with('\u{a0}'), "{}", label.fr);
        }
        assert!(!label.en.contains('\u{a0}'), "{}", label.en);
    }
}
