use crate::{Card, Deck, Source};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The names of the built-in decks. Each is a folder of `decks/`.
pub const BUILT_IN: &[&str] = &["tale", "tale-extra", "builder"];

/// One of [`BUILT_IN`].
pub fn built_in(name: &str) -> Option<&'static Deck> {
    static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
        let source = Source::embedded();
        let read = |name: &&str| source.deck(name).unwrap_or_else(|error| panic!("{error}"));
        BUILT_IN.iter().map(read).collect()
    });
    DECKS.get(BUILT_IN.iter().position(|known| *known == name)?)
}

/// Le Conte's written cards, by numbers that last from release to release, as positions do not.
pub fn numbered_tale() -> &'static BTreeMap<u8, Card> {
    static CARDS: LazyLock<BTreeMap<u8, Card>> = LazyLock::new(|| {
        let cards = Source::embedded().numbered("tale");
        cards.unwrap_or_else(|error| panic!("{error}"))
    });
    &CARDS
}
