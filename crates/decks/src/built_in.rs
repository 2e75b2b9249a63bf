use crate::{Card, Deck, GameKind, Kind, Source};
use std::collections::BTreeMap;
use std::sync::LazyLock;

/// The names of the built-in decks. Each is a folder of `decks/`.
pub const BUILT_IN: &[&str] = &[
    "tale",
    "tale-extra",
    "tale-sea",
    "tale-shivers",
    "builder",
    "builder-polar",
    "builder-farm",
    "builder-castle",
    "builder-space",
];

/// La Fabrique's themes, which are played alone or shuffled in with `builder`. They have no feelings.
pub const BUILDER_THEMES: &[&str] = BUILT_IN.split_at(5).1;

/// One of [`BUILT_IN`].
pub fn built_in(name: &str) -> Option<&'static Deck> {
    static DECKS: LazyLock<Vec<Deck>> = LazyLock::new(|| {
        let source = Source::embedded_cards();
        let read = |name: &&str| source.deck(name).unwrap_or_else(|error| panic!("{error}"));
        BUILT_IN.iter().map(read).collect()
    });
    DECKS.get(BUILT_IN.iter().position(|known| *known == name)?)
}

/// The cards of Le Conte's deck, then of each of its packs.
pub fn tale_cards() -> impl Iterator<Item = &'static Card> {
    let decks = BUILT_IN.iter().filter_map(|name| built_in(name));
    (decks.filter(|deck| deck.game == GameKind::Tale)).flat_map(|deck| &deck.cards)
}

/// Whether this is one of our marked cards, in either language. A sheet has no column for the mark.
pub(crate) fn is_nameable(kind: Kind, label: &str, picture: &str) -> bool {
    tale_cards().any(|card| {
        card.nameable
            && card.kind == kind
            && card.picture.as_deref() == Some(picture)
            && (card.label.fr == label || card.label.en == label)
    })
}

/// Le Conte's written cards, by numbers that last from release to release, as positions do not.
pub fn numbered_tale() -> &'static BTreeMap<u8, Card> {
    static CARDS: LazyLock<BTreeMap<u8, Card>> = LazyLock::new(|| {
        let cards = Source::embedded_cards().numbered("tale");
        cards.unwrap_or_else(|error| panic!("{error}"))
    });
    &CARDS
}
