//! The way back into a shelf whose passphrase is forgotten: a code, which works once.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use store::Store;
use ts_rs::TS;

use platform::Platform;
use story::{ShelfId, require};

use crate::access::{Guesses, hashed, name_key, new_passphrase, prove, too_many};
use crate::owner::{Owner, Shelves, hash_of};
use crate::written_code::{digest, new_code};
use crate::{Error, Refusal, bin};

/// Five groups of four make 100 bits, so a fast hash is enough.
const GROUPS: usize = 5;

#[derive(Deserialize, TS)]
#[ts(rename = "ShelfRecovery")]
pub struct Recovery {
    name: String,
    code: String,
    /// The new one.
    passphrase: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "RecoveredShelf")]
pub struct Recovered {
    key: String,
    /// It replaces the one that was spent.
    code: String,
}

async fn replace_code(
    store: &Store,
    platform: &Arc<dyn Platform>,
    shelf: &ShelfId,
) -> Result<String, store::Error> {
    let code = new_code(platform, GROUPS);
    store.set_recovery_code(shelf, &digest(&code)).await?;
    Ok(code)
}

/// For the operator: a new recovery code for the shelf of this name, if there is one.
pub async fn reset(
    store: &Store,
    platform: &Arc<dyn Platform>,
    name: &str,
) -> Result<Option<String>, store::Error> {
    match store.shelf_named(&name_key(name)).await? {
        Some(shelf) => replace_code(store, platform, &shelf.id).await.map(Some),
        None => Ok(None),
    }
}

/// It takes the passphrase, or whoever held an open device could take the shelf.
pub async fn renew(
    owner: &Owner,
    passphrase: String,
    guesses: impl Guesses,
) -> Result<String, Error> {
    prove(owner, passphrase, guesses).await?;
    let Shelves {
        store, platform, ..
    } = &*owner.shelves;
    Ok(replace_code(store, platform, &owner.shelf.id).await?)
}

/// Sets a new passphrase, and closes the shelf on every other device.
pub async fn recover(
    shelves: &Shelves,
    request: Recovery,
    guesses: impl Guesses,
) -> Result<Recovered, Error> {
    let Shelves {
        store, platform, ..
    } = shelves;
    let passphrase = new_passphrase(&request.passphrase)?;
    require(guesses.allows(), too_many(&guesses))?;
    let found = store.shelf_named(&name_key(&request.name)).await?;
    let (shelf, spent) = (
        found.map_or("".into(), |shelf| shelf.id),
        digest(&request.code),
    );
    if store.recovery_code(&shelf).await?.as_ref() != Some(&spent) {
        require(guesses.count(), too_many(&guesses))?;
        return Err(Refusal::WrongRecoveryCode.into());
    }
    let hash = hashed(shelves, passphrase).await?;
    bin::bring_shelf_back(shelves, &shelf).await?;
    let (key, code): (String, _) = (platform.secret(), new_code(platform, GROUPS));
    let recovered =
        (store.recover_shelf(&shelf, (&spent, &digest(&code)), &hash, hash_of(&key)?)).await;
    recovered.map_err(Refusal::WrongRecoveryCode.on(store::Error::Missing))?;
    Ok(Recovered { key, code })
}
