//! The narrator's clips, which `scripts/narrator` makes. `web/tools/narrator` checks the rest of them.

use decks::{BUILT_IN, built_in};
use serde_json::{Value, json};

#[test]
fn every_built_in_card_has_a_clip() {
    let index: Value =
        serde_json::from_str(include_str!("../../../narrator/clips/index.json")).unwrap();
    let mut silent = Vec::new();
    for deck in BUILT_IN.iter().map(|name| built_in(name).unwrap()) {
        let script = &index[json!(deck.game).as_str().unwrap()];
        for card in deck.cards.iter().filter(|card| !card.blank) {
            let labels = [("fr", &card.label.fr), ("en", &card.label.en)];
            silent.extend(
                labels
                    .into_iter()
                    .filter(|(lang, label)| script[lang][label].is_null()),
            );
        }
    }
    assert!(silent.is_empty(), "run scripts/narrator for {silent:?}");
}
