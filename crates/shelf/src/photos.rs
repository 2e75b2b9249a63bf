//! The photos on a shelf's cards.

use std::collections::HashMap;

use decks::{Card, upload_of};
use pictures::Crop;
use story::PictureId;

use crate::Error;
use crate::owner::Owner;

/// Returns what a card calls it.
pub async fn upload(owner: &Owner, file: &[u8], crop: Crop) -> Result<String, Error> {
    Ok(name(&add(owner, pictures::prepare(file, crop)?).await?))
}

pub(crate) fn of_cards(cards: Vec<&mut Card>) -> Vec<&mut Option<String>> {
    cards.into_iter().map(|card| &mut card.picture).collect()
}

/// Gives cards from a file their pictures: those that the shelf has, else what `read` finds in
/// the file, else none. `added` notes the uploads, for a caller that has to take them back.
pub(crate) async fn adopt(
    owner: &Owner,
    names: Vec<&mut Option<String>>,
    mut read: impl FnMut(&str) -> Result<Option<Vec<u8>>, Error>,
    added: &mut Vec<PictureId>,
) -> Result<(), Error> {
    let held = owner.store().pictures_on(&owner.shelf.id).await?;
    let mut adopted: HashMap<String, Option<String>> = HashMap::new();
    for named in names {
        let id = named.as_deref().and_then(upload_of);
        let Some(id) = id
            .filter(|id| !held.contains(&(*id).into()))
            .map(str::to_owned)
        else {
            continue;
        };
        if !adopted.contains_key(&id) {
            let mut picture = None;
            if let Some(file) = read(&id)? {
                let new = add(owner, pictures::adopt(&file)?).await?;
                picture = Some(name(&new));
                added.push(new);
            }
            adopted.insert(id.clone(), picture);
        }
        named.clone_from(&adopted[&id]);
    }
    Ok(())
}

async fn add(owner: &Owner, jpeg: Vec<u8>) -> Result<PictureId, Error> {
    let (id, quota) = (PictureId::of(&jpeg), owner.shelves.quota);
    owner
        .store()
        .add_picture(&owner.shelf.id, &id, jpeg, owner.date(), quota)
        .await?;
    Ok(id)
}

fn name(id: &PictureId) -> String {
    format!("upload:{}", id.as_str())
}
