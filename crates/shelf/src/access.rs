//! Getting a shelf, and opening it from another device.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use language::{fold, tidy_line};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use platform::Weight;
use story::{Field, require};

use crate::owner::{Owner, Shelves, hash_of};
use crate::{Error, Refusal};

const PASSPHRASE_LENGTHS: (usize, usize) = (10, 200);

/// The count of one visitor's wrong passphrases and recovery codes.
pub trait Guesses: Send + Sync + 'static {
    fn per_minute(&self) -> u32;

    /// Whether they may still guess.
    fn allows(&self) -> bool;

    /// Counts a wrong one, and returns whether it was within the limit.
    fn count(&self) -> bool;
}

#[derive(Serialize, TS)]
pub struct ShelfKey {
    key: String,
}

#[derive(Deserialize, TS)]
#[ts(rename = "ShelfCredentials")]
pub struct Credentials {
    name: String,
    passphrase: String,
    /// To change those of a shelf that has them: the present passphrase.
    #[ts(optional)]
    current: Option<String>,
}

pub async fn create(shelves: &Shelves) -> Result<ShelfKey, Error> {
    let Shelves {
        store,
        platform,
        quota,
    } = shelves;
    let key: String = platform.secret();
    store
        .create_shelf(&platform.secret(), hash_of(&key)?, *quota)
        .await?;
    Ok(ShelfKey { key })
}

/// Sets the name and the passphrase. Other devices must then open the shelf again.
pub async fn protect(
    owner: &Owner,
    credentials: Credentials,
    guesses: impl Guesses,
) -> Result<(), Error> {
    let (
        Owner {
            shelves,
            shelf,
            key,
        },
        Credentials {
            name,
            passphrase,
            current,
        },
    ) = (owner, credentials);
    let (name, passphrase) = (Field::Name.read(&name)?, new_passphrase(&passphrase)?);
    if shelf.passphrase.is_some() {
        prove(owner, current.unwrap_or_default(), guesses).await?;
    }
    let (hash, name_key) = (hashed(shelves, passphrase).await?, name_key(&name));
    let named = shelves
        .store
        .name_shelf(&shelf.id, &name, &name_key, &hash, *key);
    named
        .await
        .map_err(Refusal::NameTaken.on(store::Error::Conflict))
}

/// Gives a new key. If the device has a `present` shelf with no name, its contents move to the one
/// that is opened.
pub async fn open(
    shelves: &Shelves,
    present: Option<Owner>,
    Credentials {
        name, passphrase, ..
    }: Credentials,
    guesses: impl Guesses,
) -> Result<ShelfKey, Error> {
    let found = shelves.store.shelf_named(&name_key(&name)).await?;
    let (id, hash) = found.map(|shelf| (shelf.id, shelf.passphrase)).unzip();
    let hash = verify(shelves, passphrase, hash.flatten(), guesses).await?;
    let id = id.ok_or(Refusal::WrongPassphrase)?;
    let present = present.filter(|owner| owner.shelf.name.is_none());
    let (absorbed, key): (_, String) = (
        present.map(|owner| owner.shelf.id),
        shelves.platform.secret(),
    );
    let added = (shelves.store).add_shelf_key(&id, &hash, hash_of(&key)?, absorbed, shelves.quota);
    added
        .await
        .map_err(Refusal::WrongPassphrase.on(store::Error::Missing))?;
    Ok(ShelfKey { key })
}

pub async fn close(
    Owner {
        shelves,
        shelf,
        key,
    }: &Owner,
) -> Result<(), Error> {
    require(shelf.name.is_some(), Refusal::Unnamed)?;
    Ok(shelves.store.delete_shelf_key(*key).await?)
}

/// A shelf's name as it is compared.
pub(crate) fn name_key(typed: &str) -> String {
    fold(&tidy_line(typed))
}

pub(crate) fn new_passphrase(typed: &str) -> Result<String, Error> {
    let (passphrase, (min, max)) = (spelling(typed), PASSPHRASE_LENGTHS);
    require(
        (min..=max).contains(&language::length(&passphrase)),
        Refusal::PassphraseLength { min, max },
    )?;
    Ok(passphrase)
}

pub(crate) async fn hashed(shelves: &Shelves, passphrase: String) -> Result<String, Error> {
    let random = shelves.platform.random();
    let hashing = shelves.platform.aside(Weight::Heavy, async move || {
        let hash = Argon2::default().hash_password_with_salt(passphrase.as_bytes(), &random[..16]);
        Ok(hash.map_err(|_| platform::Overload::Failed)?.to_string())
    });
    hashing.await?
}

/// Checks that whoever holds this device knows the passphrase.
pub async fn prove(owner: &Owner, typed: String, guesses: impl Guesses) -> Result<(), Error> {
    let hash = owner.shelf.passphrase.clone();
    require(hash.is_some(), Refusal::NeedsPassphrase)?;
    verify(&owner.shelves, typed, hash, guesses).await.map(drop)
}

pub(crate) fn too_many(guesses: &impl Guesses) -> Refusal {
    let per_minute = guesses.per_minute();
    Refusal::TooManyWrongPassphrases { per_minute }
}

/// Returns `hash` if `typed` matches it. With none, the name was wrong, which counts the same.
async fn verify(
    shelves: &Shelves,
    typed: String,
    hash: Option<String>,
    guesses: impl Guesses,
) -> Result<String, Error> {
    require(guesses.allows(), too_many(&guesses))?;
    let checking = shelves.platform.aside(Weight::Heavy, async move || {
        // Guesses that were sent together all passed the check above.
        require(guesses.allows(), too_many(&guesses))?;
        match hash.filter(|hash| matches(&spelling(&typed), hash)) {
            Some(hash) if guesses.allows() => Ok(hash),
            None if guesses.count() => Err(Refusal::WrongPassphrase),
            _ => Err(too_many(&guesses)),
        }
    });
    Ok(checking.await??)
}

fn matches(passphrase: &str, hash: &str) -> bool {
    let verify = |hash| Argon2::default().verify_password(passphrase.as_bytes(), &hash);
    PasswordHash::new(hash).is_ok_and(|hash| verify(hash).is_ok())
}

/// One spelling, whichever keyboard typed it: a phone curls apostrophes and adds a final space, and
/// a French one puts a no-break space before an exclamation mark.
fn spelling(passphrase: &str) -> String {
    (tidy_line(passphrase).replace(['’', '‘'], "'")).replace(['\u{a0}', '\u{202f}'], " ")
}

/// Both are stored. A change to either would lock owners out of their shelves.
#[test]
fn names_and_passphrases_keep_their_stored_form() {
    let typed = " L’E\u{301}cole\u{a0} du\u{200b} CŒUR\u{2011}Ｎ°2 ß 🐉 ";
    assert_eq!(name_key(typed), "l'ecole du coeur-n°2 ss 🐉");
    assert_eq!(spelling(typed), "L'École du CŒUR\u{2011}Ｎ°2 ß 🐉");
}
