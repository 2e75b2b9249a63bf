//! Getting a shelf, and opening it from another device.

use std::net::IpAddr;
use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier, phc::PasswordHash};
use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use language::{fold, tidy_line};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::ShelfRefusal;
use super::owner::{Owner, hash_of, secret};
use crate::app::App;
use crate::http::Visitor;
use crate::problem::{Problem, require};
use crate::text::Field;

const PASSPHRASE_LENGTHS: (usize, usize) = (10, 200);

#[derive(Serialize, TS)]
pub(super) struct ShelfView {
    name: Option<String>,
    #[ts(type = "number")]
    bytes: u64,
    #[ts(type = "number")]
    max_bytes: u64,
    /// For links, as in a table's greeting.
    public_url: Option<String>,
    network_url: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct ShelfKey {
    key: String,
}

#[derive(Deserialize, TS)]
#[ts(rename = "ShelfCredentials")]
pub(super) struct Credentials {
    name: String,
    passphrase: String,
    /// To change those of a shelf that has them: the present passphrase.
    #[ts(optional)]
    current: Option<String>,
}

pub(super) async fn create(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
) -> Result<Json<ShelfKey>, Problem> {
    let per_minute = app.new_shelves.per_minute;
    let too_many = ShelfRefusal::TooManyNewShelves { per_minute };
    require(app.new_shelves.count(address), too_many.into())?;
    let (key, quota) = (secret(), app.config.limits.shelves);
    app.store
        .create_shelf(&secret(), &hash_of(&key)?, quota)
        .await?;
    Ok(Json(ShelfKey { key }))
}

pub(super) async fn describe(Owner { app, shelf, .. }: Owner) -> Json<ShelfView> {
    Json(ShelfView {
        name: shelf.name,
        bytes: shelf.size,
        max_bytes: app.config.limits.shelves.shelf,
        public_url: app.config.public_url.clone(),
        network_url: app.config.network.best(),
    })
}

/// Sets the name and the passphrase. Other devices must then open the shelf again.
pub(super) async fn protect(
    Owner { app, shelf, key }: Owner,
    Visitor(address): Visitor,
    request: Result<Json<Credentials>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    let Json(Credentials {
        name,
        passphrase,
        current,
    }) = request?;
    let (name, passphrase) = (Field::Name.read(&name)?, new_passphrase(&passphrase)?);
    if shelf.passphrase.is_some() {
        verify(&app, address, current.unwrap_or_default(), shelf.passphrase).await?;
    }
    let hash = hashed(&app, passphrase).await?;
    let named = app
        .store
        .name_shelf(&shelf.id, &name, &name_key(&name), &hash, &key)
        .await;
    named
        .map(Json)
        .map_err(ShelfRefusal::NameTaken.on(store::Error::Conflict))
}

/// Gives a new key. If the request bears the key of a shelf with no name, that shelf's contents
/// move to the one that is opened.
pub(super) async fn open(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    present: Result<Owner, Problem>,
    request: Result<Json<Credentials>, JsonRejection>,
) -> Result<Json<ShelfKey>, Problem> {
    let Json(Credentials {
        name, passphrase, ..
    }) = request?;
    let found = app.store.shelf_named(&name_key(&name)).await?;
    let (id, hash) = found
        .map(|shelf| (shelf.id, shelf.passphrase))
        .unwrap_or_default();
    let hash = verify(&app, address, passphrase, hash).await?;
    let present = present.ok().filter(|owner| owner.shelf.name.is_none());
    let absorbed = present.map(|owner| owner.shelf.id);
    let (key, quota) = (secret(), app.config.limits.shelves);
    let added = app
        .store
        .add_shelf_key(&id, &hash, &hash_of(&key)?, absorbed, quota)
        .await;
    added.map_err(ShelfRefusal::WrongPassphrase.on(store::Error::Missing))?;
    Ok(Json(ShelfKey { key }))
}

pub(super) async fn close(Owner { app, shelf, key }: Owner) -> Result<Json<()>, Problem> {
    require(shelf.name.is_some(), ShelfRefusal::Unnamed.into())?;
    Ok(Json(app.store.delete_shelf_key(&key).await?))
}

/// A shelf's name as it is compared.
pub(super) fn name_key(typed: &str) -> String {
    fold(&tidy_line(typed))
}

pub(super) fn new_passphrase(typed: &str) -> Result<String, Problem> {
    let (passphrase, (min, max)) = (spelling(typed), PASSPHRASE_LENGTHS);
    require(
        (min..=max).contains(&language::length(&passphrase)),
        ShelfRefusal::PassphraseLength { min, max }.into(),
    )?;
    Ok(passphrase)
}

pub(super) async fn hashed(app: &App, passphrase: String) -> Result<String, Problem> {
    let hashing = app.heavy.run(move || {
        let hash = Argon2::default()
            .hash_password_with_salt(passphrase.as_bytes(), &rand::random::<[u8; 16]>());
        Ok(hash.map_err(|_| ShelfRefusal::WorkFailed)?.to_string())
    });
    hashing.await
}

impl Owner {
    /// Checks that whoever holds this device knows the passphrase.
    pub(crate) async fn prove(&self, address: IpAddr, typed: String) -> Result<(), Problem> {
        let hash = self.shelf.passphrase.clone();
        require(hash.is_some(), ShelfRefusal::NeedsPassphrase.into())?;
        verify(&self.app, address, typed, hash).await.map(drop)
    }
}

/// Returns `hash` if `typed` matches it. With none, the name was wrong, which counts the same.
async fn verify(
    app: &Arc<App>,
    address: IpAddr,
    typed: String,
    hash: Option<String>,
) -> Result<String, Problem> {
    let per_minute = app.wrong_passphrases.per_minute;
    let too_many = move || ShelfRefusal::TooManyWrongPassphrases { per_minute }.into();
    require(app.wrong_passphrases.allows(address), too_many())?;
    let shared = app.clone();
    let checking = app.heavy.run(move || {
        // Guesses that were sent together all passed the check above.
        let throttle = &shared.wrong_passphrases;
        require(throttle.allows(address), too_many())?;
        match hash.filter(|hash| matches(&spelling(&typed), hash)) {
            Some(hash) if throttle.allows(address) => Ok(hash),
            None if throttle.count(address) => Err(ShelfRefusal::WrongPassphrase.into()),
            _ => Err(too_many()),
        }
    });
    checking.await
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
