//! The photos on a shelf's cards.

use std::collections::{HashMap, HashSet};

use decks::{Card, upload_of};
use pictures::Crop;
use platform::Weight;
use store::Quota;
use story::PictureId;

use crate::Error;
use crate::owner::Owner;

/// Returns what a card calls it.
pub async fn upload(owner: &Owner, file: &[u8], crop: Crop) -> Result<String, Error> {
    let jpeg = pictures::prepare(file, crop)?;
    Ok(name(&add(owner, jpeg, Some(owner.shelves.quota)).await?))
}

pub(crate) fn of_cards(cards: Vec<&mut Card>) -> Vec<&mut Option<String>> {
    cards.into_iter().map(|card| &mut card.picture).collect()
}

/// What `make` gives of a picture that was found inside a file. Ours are small, and need no turn of their own.
pub(crate) async fn remade(
    owner: &Owner,
    file: Vec<u8>,
    make: fn(&[u8]) -> Result<Vec<u8>, pictures::Refusal>,
) -> Result<Vec<u8>, Error> {
    let platform = &owner.shelves.platform;
    Ok(match Weight::holding(pictures::memory_for(&file)) {
        weight @ Weight::Large(_) => platform.aside(weight, async move || make(&file)).await?,
        _ => make(&file),
    }?)
}

/// The photos that come in with one file. The shelf is to be [weighed](Owner::weigh) afterwards.
#[derive(Default)]
pub(crate) struct Adoption {
    /// By the shelf, once a card has asked.
    held: Option<HashSet<PictureId>>,
    /// What each of the file's is called here.
    names: HashMap<String, Option<String>>,
    /// For a caller that has to take them back.
    pub added: Vec<PictureId>,
}

impl Adoption {
    /// Gives cards from the file their pictures: those that the shelf has, else what `read` finds in
    /// the file, else none.
    pub async fn adopt(
        &mut self,
        owner: &Owner,
        names: Vec<&mut Option<String>>,
        mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, Error>,
    ) -> Result<(), Error> {
        for named in names {
            let Some(id) = named.as_deref().and_then(upload_of).map(str::to_owned) else {
                continue;
            };
            let held = match &self.held {
                Some(held) => held,
                None => (self.held).insert(owner.store().pictures_on(&owner.shelf.id).await?),
            };
            if held.contains(&id.as_str().into()) {
                continue;
            }
            if !self.names.contains_key(&id) {
                let mut picture = None;
                if let Some(file) = read(&id)? {
                    let new = add(owner, remade(owner, file, pictures::adopt).await?, None).await?;
                    picture = Some(name(&new));
                    self.added.push(new);
                }
                self.names.insert(id.clone(), picture);
            }
            named.clone_from(&self.names[&id]);
        }
        Ok(())
    }
}

async fn add(owner: &Owner, jpeg: Vec<u8>, quota: Option<Quota>) -> Result<PictureId, Error> {
    let id = PictureId::of(&jpeg);
    owner
        .store()
        .add_picture(&owner.shelf.id, &id, jpeg, owner.date(), quota)
        .await?;
    Ok(id)
}

fn name(id: &PictureId) -> String {
    format!("upload:{}", id.as_str())
}
