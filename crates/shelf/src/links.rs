//! Whether a book's link gives its voices. It does not until its owner says so.

use story::{ItemId, require};

use crate::book::Open;
use crate::owner::Owner;
use crate::reading::{Reading, Way};
use crate::{Error, Refusal};

/// `None` for what has no voice to give.
pub async fn shares_voices(owner: &Owner, id: &ItemId) -> Result<Option<bool>, Error> {
    let item = owner.item(id).await?;
    if item.entry.kind != store::ItemKind::Book {
        return Ok(None);
    }
    let shares = Open::of(&item)?.binding.shares_voices(&item);
    let reading = Reading::of(owner.store(), &item, Way::Direct).await?;
    Ok((shares || reading.has_voices()).then_some(shares))
}

/// It holds for the link that the book has now, and for no later one.
pub async fn share_voices(owner: &Owner, id: &ItemId, shared: bool) -> Result<(), Error> {
    let item = owner.item(id).await?;
    require(item.entry.link.is_some(), Refusal::NoSuchLink)?;
    let mut open = Open::of(&item)?;
    open.binding.voiced_link = item.entry.link.clone().filter(|_| shared);
    owner.replace(id, item.entry.revision, open.content()).await
}
