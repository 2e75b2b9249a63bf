use decks::{Card, Kind};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// A card, whichever deck or edition holds it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct CardName {
    kind: Kind,
    /// In French.
    pub label: String,
}

impl CardName {
    pub fn of(card: &Card) -> Self {
        Self {
            kind: card.kind,
            label: card.label.fr.clone(),
        }
    }
}
