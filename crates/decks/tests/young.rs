//! The cards that a young teller may be dealt (T34).

use decks::Kind::{self, *};
use decks::{Card, GameKind, built_in};

/// As release 0.2.0 stored it, with no mark.
fn own(kind: Kind, picture: Option<&str>) -> Card {
    let card = serde_json::json!({
        "kind": kind, "label": { "fr": "Mamie", "en": "Granny" }, "interrupt": false,
        "blank": false, "picture": picture, "words": { "fr": [], "en": [] },
    });
    serde_json::from_value(card).unwrap()
}

#[test]
fn the_deck_has_enough_in_every_family_and_twenty_endings() {
    let cards = &built_in("tale").unwrap().cards;
    for kind in GameKind::Tale.kinds() {
        let suited = cards.iter().filter(|c| c.kind == kind && c.suits_young());
        let least = if kind == Ending { 20 } else { 8 };
        assert!(suited.count() >= least, "{kind:?}");
    }
}

#[test]
fn of_our_cards_only_the_marked_suit() {
    for card in decks::tale_cards() {
        assert_eq!(card.suits_young(), card.nameable, "{}", card.label.en);
    }
}

#[test]
fn an_own_card_suits_if_it_is_concrete_and_its_author_pictured_it() {
    for picture in ["upload:abc1", "🦒", "anvil", "pirate"] {
        let suits = GameKind::Tale
            .kinds()
            .map(|kind| own(kind, Some(picture)).suits_young());
        assert_eq!(suits, [true, true, true, false, false, false], "{picture}");
    }
    for picture in [None, Some("kingdom")] {
        assert!(!own(Place, picture).suits_young(), "{picture:?}");
    }
    let blank = Card {
        blank: true,
        ..own(Item, Some("🦒"))
    };
    assert!(!blank.suits_young());
}

#[test]
fn an_unmarked_card_is_stored_as_before_so_that_its_pack_keeps_its_hash() {
    assert!(
        !serde_json::to_string(&own(Item, None))
            .unwrap()
            .contains("nameable")
    );
}
