//! Decks that a host brings from a shelf. The table gets a frozen copy, and never the shelf's key.

use std::sync::Arc;

use decks::GameKind;
use serde::{Deserialize, Serialize};
use story::{Field, ItemId, PackId, require};
use ts_rs::TS;

use crate::refusal::OwnDecksRefusal;
use crate::{Pack, PackError, Packs};

const MOST_AT_A_TABLE: usize = 8;

/// A shelf's deck as a table knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct OwnDeck {
    pub pack: PackId,
    pub title: String,
    /// What it was frozen from, so that its owner's page can tell when it is out of date.
    pub item: ItemId,
    pub revision: u32,
}

pub fn check_deck_count(decks: usize) -> Result<(), PackError> {
    let max = MOST_AT_A_TABLE;
    let refusal = OwnDecksRefusal::TooManyDecks { max };
    require(decks <= max, PackError::Shelf { refusal })
}

/// The packs of the decks that a host chose. One that is named twice, or has been deleted since a
/// page remembered it, is taken off `own`.
pub async fn chosen_packs(
    all: &Packs,
    game: GameKind,
    own: &mut Vec<OwnDeck>,
) -> Result<Vec<Arc<Pack>>, PackError> {
    check_deck_count(own.len())?;
    let mut packs: Vec<Arc<Pack>> = Vec::new();
    for mut deck in std::mem::take(own) {
        deck.title = Field::Title.read(&deck.title)?;
        require(deck.item.is_well_formed(), PackError::NoSuchDeck)?;
        let Some(pack) = all.get(&deck.pack).await? else {
            continue;
        };
        require(pack.deck.game == game, PackError::NoSuchDeck)?;
        if packs.iter().all(|other| other.id != pack.id) {
            packs.push(pack);
            own.push(deck);
        }
    }
    Ok(packs)
}
