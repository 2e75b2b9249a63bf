//! The cards that games are dealt from. A pack is a deck frozen under its hash: editing the deck
//! cannot change a stored game, and all the tables that play it share one copy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use decks::{Card, Deck};
use language::{Bilingual, Element, Lang};
use rules::CardId;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use store::Store;
use ts_rs::TS;

use crate::app::date;
use crate::code::Code;
use crate::mutex::lock;
use crate::problem::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub(crate) struct PackId(String);

impl PackId {
    pub fn of(content: &str) -> Self {
        Self(hex::encode(&Sha256::digest(content)[..16]))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

#[derive(Debug)]
pub(crate) struct Pack {
    pub id: PackId,
    pub deck: Deck,
    elements: Bilingual<OnceLock<Vec<Option<Element>>>>,
}

impl Pack {
    pub fn new(id: PackId, deck: Deck) -> Self {
        Self {
            id,
            deck,
            elements: Bilingual::default(),
        }
    }

    /// Each card as the referee knows it, if it is a story card. They are compiled on first use.
    pub fn elements(&self, lang: Lang) -> &[Option<Element>] {
        let compile = |card| crate::tale::element(card, lang);
        let all = || self.deck.cards.iter().map(compile).collect();
        self.elements.get(lang).get_or_init(all)
    }
}

pub(crate) struct Packs {
    store: Store,
    /// Only what is in the store is in here.
    in_use: Mutex<HashMap<PackId, Weak<Pack>>>,
    built_in: Mutex<HashMap<String, Arc<Pack>>>,
}

impl Packs {
    pub fn new(store: Store) -> Self {
        Self {
            store,
            in_use: Mutex::default(),
            built_in: Mutex::default(),
        }
    }

    pub async fn built_in(&self, name: &str) -> Result<Arc<Pack>, Problem> {
        if let Some(pack) = lock(&self.built_in).get(name) {
            return Ok(pack.clone());
        }
        let pack = self
            .freeze(decks::built_in(name).ok_or(Problem::NoSuchDeck)?.clone())
            .await?;
        lock(&self.built_in).insert(name.to_owned(), pack.clone());
        Ok(pack)
    }

    /// For cards of our own, which are kept for good.
    pub async fn freeze(&self, deck: Deck) -> Result<Arc<Pack>, Problem> {
        let (id, json) = frozen(&deck);
        if let Some(pack) = self.in_memory(&id) {
            return Ok(pack);
        }
        self.store.save_pack(&id.0, &json).await?;
        Ok(self.share(Pack::new(id, deck)))
    }

    /// For the blanks that players wrote, which go when their table does.
    pub async fn freeze_written(&self, deck: Deck) -> Result<Arc<Pack>, Problem> {
        let (id, json) = frozen(&deck);
        self.store.save_written_pack(&id.0, &json, date()).await?;
        Ok(self.share(Pack::new(id, deck)))
    }

    pub async fn get(&self, id: &PackId) -> Result<Arc<Pack>, Problem> {
        if let Some(pack) = self.in_memory(id) {
            return Ok(pack);
        }
        let json = self.store.pack(&id.0).await?.ok_or(Problem::NoSuchDeck)?;
        let deck = serde_json::from_str(&json).map_err(|_| Problem::TableDamaged)?;
        Ok(self.share(Pack::new(id.clone(), deck)))
    }

    /// Keeps packs from being swept away while a table's log names them. The store never sweeps a
    /// built-in one, so passing over those that are known here only saves a write.
    pub async fn lend(&self, packs: &[Arc<Pack>], table: Code) -> Result<(), Problem> {
        for pack in packs {
            let is_built_in = lock(&self.built_in)
                .values()
                .any(|known| known.id == pack.id);
            if !is_built_in {
                self.store.lend_pack(&pack.id.0, table.as_str()).await?;
            }
        }
        Ok(())
    }

    fn in_memory(&self, id: &PackId) -> Option<Arc<Pack>> {
        lock(&self.in_use).get(id)?.upgrade()
    }

    fn share(&self, pack: Pack) -> Arc<Pack> {
        let pack = Arc::new(pack);
        let mut in_use = lock(&self.in_use);
        in_use.retain(|_, pack| pack.strong_count() > 0);
        in_use.insert(pack.id.clone(), Arc::downgrade(&pack));
        pack
    }
}

fn frozen(deck: &Deck) -> (PackId, String) {
    let json = serde_json::to_string(deck).expect("decks have only string keys");
    (PackId::of(&json), json)
}

/// A card's id is its position in a game's packs, laid end to end.
pub(crate) fn card_in(packs: &[Arc<Pack>], id: CardId) -> Option<Card> {
    let mut cards = packs.iter().flat_map(|pack| &pack.deck.cards);
    cards.nth(usize::from(id.0)).cloned()
}
