//! Who is asking: the owner of a shelf, or the holder of a link.

use std::sync::Arc;

use platform::Platform;
use store::{Content, Item, ItemKind, Quota, Shelf, Store};
use story::{ItemId, TokenHash};

use crate::{Error, Refusal};

/// All the shelves of one host.
pub struct Shelves {
    pub store: Store,
    pub platform: Arc<dyn Platform>,
    pub quota: Quota,
}

/// A device that has shown a shelf's key.
#[derive(Clone)]
pub struct Owner {
    pub shelves: Arc<Shelves>,
    pub shelf: Shelf,
    pub key: TokenHash,
}

pub(crate) fn hash_of(key: &str) -> Result<TokenHash, Refusal> {
    TokenHash::of(key).map_err(|_| Refusal::NoShelf)
}

impl Shelves {
    /// The shelf may be [in the bin](Owner::require_out_of_bin).
    pub async fn owner(self: &Arc<Self>, key: &str) -> Result<Owner, Error> {
        let key = hash_of(key)?;
        let shelf = self.store.shelf_with_key(key).await?;
        Ok(Owner {
            shelves: self.clone(),
            shelf: shelf.ok_or(Refusal::NoShelf)?,
            key,
        })
    }

    pub async fn linked(&self, link: &str) -> Result<Item, Error> {
        Ok(self
            .store
            .linked_item(link)
            .await?
            .ok_or(Refusal::NoSuchLink)?)
    }
}

impl Owner {
    pub fn store(&self) -> &Store {
        &self.shelves.store
    }

    pub async fn require_out_of_bin(&self) -> Result<(), Error> {
        match self.store().binned(self.shelf.id.as_str()).await? {
            Some(binned) => Err(Refusal::in_bin(&binned).into()),
            None => Ok(()),
        }
    }

    pub async fn item(&self, id: &ItemId) -> Result<Item, Error> {
        let item = self.store().item(&self.shelf.id, id).await?;
        Ok(item.ok_or(Refusal::NoSuchItem)?)
    }

    pub(crate) fn date(&self) -> i64 {
        self.shelves.platform.date()
    }

    pub(crate) async fn add(&self, content: (ItemKind, Content)) -> Result<ItemId, Error> {
        self.add_at(content, self.date(), Some(self.shelves.quota))
            .await
    }

    /// With no quota, the shelf is to be [weighed](Self::weigh) later.
    pub(crate) async fn add_at(
        &self,
        (kind, content): (ItemKind, Content),
        at: i64,
        quota: Option<Quota>,
    ) -> Result<ItemId, Error> {
        let id = self.shelves.platform.secret();
        let adding = self
            .store()
            .add_item(&self.shelf.id, (kind, &id), content, at, quota);
        adding.await.map_err(not_saved)?;
        Ok(id)
    }

    /// Refuses all that was added since its key was shown, if that is too much.
    pub(crate) async fn weigh(&self) -> Result<(), Error> {
        let (Shelf { id, size, .. }, quota) = (&self.shelf, self.shelves.quota);
        Ok(self.store().weigh(id, *size, quota).await?)
    }

    /// `revision` is the stored item's own.
    pub(crate) async fn replace(
        &self,
        id: &ItemId,
        revision: u32,
        content: Content,
    ) -> Result<(), Error> {
        let (store, quota) = (self.store(), self.shelves.quota);
        let replacing =
            store.replace_item(&self.shelf.id, id, revision, content, self.date(), quota);
        replacing.await.map_err(not_saved)
    }
}

fn not_saved(error: store::Error) -> Error {
    match error {
        store::Error::Conflict => Refusal::ItemChanged.into(),
        store::Error::Missing => Refusal::PictureGone.into(),
        other => other.into(),
    }
}
