//! Getting a shelf, and opening it from another device.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use language::{fold, tidy_line};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use platform::Weight;
use story::{Field, TokenHash, require};

use crate::owner::{Owner, Shelves, hash_of};
use crate::{Error, Refusal, bin};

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
    let Credentials {
        name,
        passphrase,
        current,
    } = credentials;
    let (name, passphrase) = (Field::Name.read(&name)?, new_passphrase(&passphrase)?);
    if owner.shelf.passphrase.is_some() {
        prove(owner, current.unwrap_or_default(), guesses).await?;
    }
    let (platform, owner) = (&owner.shelves.platform, owner.clone());
    let naming = async move || give_name(&owner, &name, &passphrase).await;
    platform.aside(Weight::Brief, naming).await?
}

/// For whoever has the right to, and in a heavy turn.
pub async fn give_name(owner: &Owner, name: &str, passphrase: &str) -> Result<(), Error> {
    let name = Field::Name.read(name)?;
    let hash = hash(
        &new_passphrase(passphrase)?,
        owner.shelves.platform.random(),
    )?;
    let (name_key, shelf) = (name_key(&name), &owner.shelf.id);
    let named =
        (owner.store()).name_shelf(shelf, (&name, &name_key), &hash, owner.key, owner.date());
    named
        .await
        .map_err(Refusal::NameTaken.on(store::Error::Conflict))
}

/// For a key that may have crossed a network in clear. The device makes up the new one, so a lost
/// answer loses nothing.
pub async fn replace_key(owner: &Owner, new: &str) -> Result<(), Error> {
    let replaced = owner
        .store()
        .replace_shelf_key(owner.key, TokenHash::of(new)?);
    Ok(replaced.await?)
}

/// Moves to this shelf all that the unnamed one with this key holds.
pub async fn merge(owner: &Owner, key: &str) -> Result<(), Error> {
    let other = match owner.shelves.owner(key).await {
        // That refusal would be taken for one of the asker's own key.
        Err(Error::Refused(_)) => return Err(Refusal::NoSuchItem.into()),
        other => other?.shelf,
    };
    require(other.name.is_none(), Refusal::Named)?;
    if other.id != owner.shelf.id {
        let binned = owner.store().binned(other.id.as_str()).await?;
        require(binned.is_none(), Refusal::NoSuchItem)?;
        (owner
            .store()
            .merge_shelves(&owner.shelf.id, &other.id, owner.shelves.quota))
        .await?;
    }
    Ok(())
}

/// Gives a new key. If the device has a `present` shelf with no name, its contents move to the one
/// that is opened. One that its owner had deleted comes back.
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
    bin::bring_shelf_back(shelves, &id).await?;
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

pub async fn hashed(shelves: &Shelves, passphrase: String) -> Result<String, Error> {
    let random = shelves.platform.random();
    let hashing = async move || hash(&passphrase, random);
    shelves.platform.aside(Weight::Brief, hashing).await?
}

fn hash(passphrase: &str, random: [u8; 32]) -> Result<String, Error> {
    let hash = Argon2::default().hash_password_with_salt(passphrase.as_bytes(), &random[..16]);
    Ok(hash.map_err(|_| platform::Overload::Failed)?.to_string())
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
    let checking = shelves.platform.aside(Weight::Brief, async move || {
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

pub fn matches(passphrase: &str, hash: &str) -> bool {
    let verify = |hash| Argon2::default().verify_password(passphrase.as_bytes(), &hash);
    PasswordHash::new(hash).is_ok_and(|hash| verify(hash).is_ok())
}

/// One spelling, whichever keyboard typed it: a phone curls apostrophes and adds a final space, and
/// a French one puts a no-break space before an exclamation mark.
pub(crate) fn spelling(passphrase: &str) -> String {
    (tidy_line(passphrase).replace(['’', '‘'], "'")).replace(['\u{a0}', '\u{202f}'], " ")
}

/// Both are stored. A change to either would lock owners out of their shelves.
#[test]
fn names_and_passphrases_keep_their_stored_form() {
    let typed = " L’E\u{301}cole\u{a0} du\u{200b} CŒUR\u{2011}Ｎ°2 ß 🐉 ";
    assert_eq!(name_key(typed), "l'ecole du coeur-n°2 ss 🐉");
    assert_eq!(spelling(typed), "L'École du CŒUR\u{2011}Ｎ°2 ß 🐉");
}
