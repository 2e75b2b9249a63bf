//! The cards that games are dealt from. A pack is a deck frozen under its hash: editing the deck
//! cannot change a stored game, and all the tables that play it share one copy.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};

use decks::{Card, Deck, Kind};
use language::{Bilingual, Family, Lang};
use platform::Fault;
use referee::Element;
use rules::CardId;
use story::PackId;

use crate::{Library, PackError};

#[derive(Debug)]
pub struct Pack {
    pub id: PackId,
    pub deck: Deck,
    elements: Bilingual<OnceLock<Vec<Option<Element>>>>,
}

pub struct Packs {
    library: Arc<dyn Library>,
    known: Mutex<Known>,
}

/// Only what is in the store is in here.
#[derive(Default)]
struct Known {
    in_use: HashMap<PackId, Weak<Pack>>,
    built_in: HashMap<String, Arc<Pack>>,
}

impl Pack {
    pub fn new(id: PackId, deck: Deck) -> Self {
        Self {
            id,
            deck,
            elements: Bilingual::default(),
        }
    }

    /// Each card as the referee knows it, if it has a family. They are compiled on first use.
    pub fn elements(&self, lang: Lang) -> &[Option<Element>] {
        let all = || {
            self.deck
                .cards
                .iter()
                .map(|card| element(card, lang))
                .collect()
        };
        self.elements.get(lang).get_or_init(all)
    }
}

fn element(card: &Card, lang: Lang) -> Option<Element> {
    let family = match card.kind {
        _ if card.blank => return None,
        Kind::Character => Family::Character,
        Kind::Item => Family::Item,
        Kind::Place => Family::Place,
        Kind::Aspect => Family::Aspect,
        Kind::Event => Family::Event,
        Kind::Ending | Kind::Time | Kind::Problem | Kind::Solution | Kind::Feeling | Kind::Word => {
            return None;
        }
    };
    let (label, words) = (card.label.get(lang), card.words.get(lang));
    Some(Element::new(label, family, words, lang))
}

impl Packs {
    pub fn new(library: Arc<dyn Library>) -> Self {
        Self {
            library,
            known: Mutex::default(),
        }
    }

    pub async fn built_in(&self, name: &str) -> Result<Arc<Pack>, PackError> {
        if let Some(pack) = self.known().built_in.get(name) {
            return Ok(pack.clone());
        }
        let deck = decks::built_in(name).ok_or(PackError::NoSuchDeck)?;
        let pack = self.freeze(deck.clone()).await?;
        self.known().built_in.insert(name.to_owned(), pack.clone());
        Ok(pack)
    }

    /// The store never sweeps these away, so a table need not say that it uses one.
    pub fn is_built_in(&self, id: &PackId) -> bool {
        self.known().built_in.values().any(|pack| pack.id == *id)
    }

    /// For cards of our own, which are kept for good.
    pub async fn freeze(&self, deck: Deck) -> Result<Arc<Pack>, Fault> {
        let (id, json) = frozen(&deck);
        if let Some(pack) = self.in_memory(&id) {
            return Ok(pack);
        }
        self.library.save_pack(&id, &json, false).await?;
        Ok(self.share(Pack::new(id, deck)))
    }

    /// For the blanks that players wrote, which go when their table does.
    pub async fn freeze_written(&self, deck: Deck) -> Result<Arc<Pack>, Fault> {
        let (id, json) = frozen(&deck);
        self.library.save_pack(&id, &json, true).await?;
        Ok(self.share(Pack::new(id, deck)))
    }

    pub async fn get(&self, id: &PackId) -> Result<Option<Arc<Pack>>, Fault> {
        if let Some(pack) = self.in_memory(id) {
            return Ok(Some(pack));
        }
        let Some(json) = self.library.pack(id).await? else {
            return Ok(None);
        };
        let deck = serde_json::from_str(&json).map_err(|_| Fault::TableDamaged)?;
        Ok(Some(self.share(Pack::new(id.clone(), deck))))
    }

    fn in_memory(&self, id: &PackId) -> Option<Arc<Pack>> {
        self.known().in_use.get(id)?.upgrade()
    }

    fn share(&self, pack: Pack) -> Arc<Pack> {
        let pack = Arc::new(pack);
        let in_use = &mut self.known().in_use;
        in_use.retain(|_, pack| pack.strong_count() > 0);
        in_use.insert(pack.id.clone(), Arc::downgrade(&pack));
        pack
    }

    /// The maps are whole at every step, so a panic elsewhere leaves them usable.
    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn frozen(deck: &Deck) -> (PackId, String) {
    let json = serde_json::to_string(deck).expect("decks have only string keys");
    (PackId::of(&json), json)
}

/// A card's id is its position in a game's packs, laid end to end.
pub fn card_in(packs: &[Arc<Pack>], id: CardId) -> Option<Card> {
    let mut cards = packs.iter().flat_map(|pack| &pack.deck.cards);
    cards.nth(usize::from(id.0)).cloned()
}

pub fn pack_ids(packs: &[Arc<Pack>]) -> Vec<PackId> {
    packs.iter().map(|pack| pack.id.clone()).collect()
}
