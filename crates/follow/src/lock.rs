//! Who may reach the follow-up: a key to a shelf that has a passphrase, unless that key is locked.

use shelf::Owner;
use shelf::access::{Guesses, prove};
use store::FollowKind;
use story::require;

use crate::{Error, Records, Refusal};

/// The one way in, for every route.
pub async fn open(owner: &Owner) -> Result<Records, Error> {
    require(
        owner.shelf.passphrase.is_some(),
        shelf::Refusal::NeedsPassphrase,
    )?;
    require(!owner.store().is_locked(owner.key).await?, Refusal::Locked)?;
    Ok(Records {
        shelves: owner.shelves.clone(),
        shelf: owner.shelf.id.clone(),
    })
}

/// Any game of La Fabrique asks for this, so a shelf that follows nobody is left alone. Returns
/// whether it locked.
pub async fn lock(owner: &Owner) -> Result<bool, Error> {
    let children = owner
        .store()
        .follow_rows(&owner.shelf.id, FollowKind::Child, None);
    let follows = !children.await?.is_empty();
    if follows {
        owner.store().set_locked(owner.key, true).await?;
    }
    Ok(follows)
}

pub async fn unlock(owner: &Owner, passphrase: String, guesses: impl Guesses) -> Result<(), Error> {
    prove(owner, passphrase, guesses).await?;
    Ok(owner.store().set_locked(owner.key, false).await?)
}
