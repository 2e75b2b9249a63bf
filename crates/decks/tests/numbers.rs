//! The numbers by which QR codes and phones know Le Conte's cards.

use decks::{Source, built_in, numbered_tale};

fn source(characters: &str) -> Source {
    let file = format!("game = 'tale'\n[cards]\ncharacter = [{characters}]");
    Source::new(vec![("tale/cards.toml".to_owned(), file)])
}

#[test]
fn every_written_card_has_a_number_and_none_is_dropped() {
    let cards = &built_in("tale").unwrap().cards;
    let written: Vec<_> = cards.iter().filter(|card| !card.blank).collect();
    assert!(numbered_tale().values().all(|card| written.contains(&card)));
    let numbers = numbered_tale().keys().map(|&number| usize::from(number));
    assert!(numbers.eq(1..=written.len()));
}

#[test]
fn the_numbers_that_phones_hold_keep_their_cards() {
    let picture = |number: u8| numbered_tale()[&number].picture.as_deref().unwrap();
    assert_eq!([1, 22].map(picture), ["king", "wolf"]);
    let is_ending = |number: u8| numbered_tale()[&number].kind == decks::Kind::Ending;
    assert!(!(1..=105).any(is_ending) && (106..=160).all(is_ending));
}

#[test]
fn a_number_does_not_depend_on_the_order_of_the_lines() {
    let cards = source("{ number = 2, fr = 'B', en = 'B' }, { number = 1, fr = 'A', en = 'A' }");
    assert_eq!(cards.numbered("tale").unwrap()[&1].label.fr, "A");
}

#[test]
fn a_missing_or_repeated_number_is_named() {
    let fault = |cards: &str| source(cards).numbered("tale").unwrap_err().to_string();
    assert!(fault("{ fr = 'Un roi', en = 'A king' }").contains("“Un roi” needs a `number`"));
    let twice = "{ number = 7, fr = 'A', en = 'A' }, { number = 7, fr = 'B', en = 'B' }";
    assert!(fault(twice).contains("two cards have `number = 7`"));
}
