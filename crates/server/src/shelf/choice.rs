//! Bringing one's own decks to a table. The table gets a frozen copy, and never the shelf's key.

use std::sync::Arc;

use axum::Json;
use decks::GameKind;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ShelfRefusal;
use super::owner::{Owner, is_id};
use super::work::Work;
use crate::app::{App, date};
use crate::http::Path;
use crate::packs::{Pack, PackId};
use crate::problem::{Problem, require};
use crate::text::Field;

const MOST_AT_A_TABLE: usize = 8;

/// A shelf's deck as a table knows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) struct OwnDeck {
    pub pack: PackId,
    title: String,
    /// What it was frozen from, so that its owner's page can tell when it is out of date.
    item: String,
    revision: u32,
}

pub(super) async fn freeze(
    owner: Owner,
    Path(item): Path<String>,
) -> Result<Json<OwnDeck>, Problem> {
    owner.frozen(item).await.map(Json)
}

impl Owner {
    pub(crate) async fn frozen(self, item: String) -> Result<OwnDeck, Problem> {
        let freezing = self.heavy(async move |owner| {
            let (deck, revision) = owner.deck(&item).await?;
            let cards = serde_json::to_string(&deck.deck()).expect("decks have only string keys");
            // With the deck's id in the hash, a pack is one shelf's alone, even if its cards are not.
            let pack = PackId::of(&format!("{item}{cards}"));
            let (title, photos) = (deck.title.clone(), Work::Deck(deck).photos());
            let Owner { app, shelf, .. } = owner;
            let quota = app.config.limits.shelves;
            app.store
                .add_shelf_pack(&shelf.id, pack.as_str(), cards, photos, date(), quota)
                .await?;
            Ok(OwnDeck {
                pack,
                title,
                item,
                revision,
            })
        });
        freezing.await
    }
}

pub(crate) fn check_deck_count(decks: usize) -> Result<(), Problem> {
    let max = MOST_AT_A_TABLE;
    require(decks <= max, ShelfRefusal::TooManyDecks { max }.into())
}

/// The packs of the decks that a host chose. One that is named twice, or has been deleted since a
/// page remembered it, is taken off `own`.
pub(crate) async fn chosen_packs(
    app: &App,
    game: GameKind,
    own: &mut Vec<OwnDeck>,
) -> Result<Vec<Arc<Pack>>, Problem> {
    check_deck_count(own.len())?;
    let mut packs: Vec<Arc<Pack>> = Vec::new();
    for mut deck in std::mem::take(own) {
        deck.title = Field::Title.read(&deck.title)?;
        require(is_id(&deck.item), Problem::NoSuchDeck)?;
        let pack = match app.packs.get(&deck.pack).await {
            Err(Problem::NoSuchDeck) => continue,
            found => found?,
        };
        require(pack.deck.game == game, Problem::NoSuchDeck)?;
        if packs.iter().all(|other| other.id != pack.id) {
            packs.push(pack);
            own.push(deck);
        }
    }
    Ok(packs)
}
