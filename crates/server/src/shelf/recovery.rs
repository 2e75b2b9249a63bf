//! The way back into a shelf whose passphrase is forgotten: a code, which works once.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use language::fold;
use rand::Rng;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use store::Store;
use ts_rs::TS;

use super::ShelfRefusal;
use super::access::{hashed, name_key, new_passphrase};
use super::owner::{Owner, hash_of, secret};
use crate::app::App;
use crate::http::Visitor;
use crate::problem::{Problem, require};

/// Crockford's base 32: on paper, no two of these look alike.
const SYMBOLS: &[u8] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// Five groups of four make 100 bits, so a fast hash is enough.
const GROUPS: usize = 5;

#[derive(Deserialize, TS)]
#[ts(rename = "ShelfRecovery")]
pub(super) struct Recovery {
    name: String,
    code: String,
    /// The new one.
    passphrase: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "RecoveredShelf")]
pub(super) struct Recovered {
    key: String,
    /// It replaces the one that was spent.
    code: String,
}

fn new_code() -> String {
    let mut rng = rand::rng();
    let mut symbol = || char::from(SYMBOLS[rng.random_range(0..SYMBOLS.len())]);
    let groups: [String; GROUPS] = std::array::from_fn(|_| (0..4).map(|_| symbol()).collect());
    groups.join("-")
}

/// Case, spaces and dashes do not count, and O, I and L are read as the digits that they resemble.
fn digest(typed: &str) -> String {
    let symbol = |typed: char| match typed {
        'o' => '0',
        'i' | 'l' => '1',
        other => other,
    };
    let typed = fold(typed);
    let symbols = typed.chars().filter(char::is_ascii_alphanumeric);
    hex::encode(Sha256::digest(symbols.map(symbol).collect::<String>()))
}

async fn replace_code(store: &Store, shelf: &str) -> Result<String, store::Error> {
    let code = new_code();
    store.set_recovery_code(shelf, &digest(&code)).await?;
    Ok(code)
}

/// For the operator: a new recovery code for the shelf of this name, if there is one.
pub async fn reset_passphrase(store: &Store, name: &str) -> Result<Option<String>, store::Error> {
    match store.shelf_named(&name_key(name)).await? {
        Some(shelf) => replace_code(store, &shelf.id).await.map(Some),
        None => Ok(None),
    }
}

/// It takes the passphrase, or whoever held an open device could take the shelf.
pub(super) async fn renew(
    owner: Owner,
    Visitor(address): Visitor,
    passphrase: Result<Json<String>, JsonRejection>,
) -> Result<Json<String>, Problem> {
    owner.prove(address, passphrase?.0).await?;
    Ok(Json(replace_code(&owner.app.store, &owner.shelf.id).await?))
}

/// Sets a new passphrase, and closes the shelf on every other device.
pub(super) async fn recover(
    State(app): State<Arc<App>>,
    Visitor(address): Visitor,
    request: Result<Json<Recovery>, JsonRejection>,
) -> Result<Json<Recovered>, Problem> {
    let (Json(request), throttle) = (request?, &app.wrong_passphrases);
    let passphrase = new_passphrase(&request.passphrase)?;
    let per_minute = throttle.per_minute;
    let too_many = || ShelfRefusal::TooManyWrongPassphrases { per_minute }.into();
    require(throttle.allows(address), too_many())?;
    let found = app.store.shelf_named(&name_key(&request.name)).await?;
    let (shelf, spent) = (
        found.map(|shelf| shelf.id).unwrap_or_default(),
        digest(&request.code),
    );
    if app.store.recovery_code(&shelf).await?.as_ref() != Some(&spent) {
        require(throttle.count(address), too_many())?;
        return Err(ShelfRefusal::WrongRecoveryCode.into());
    }
    let (hash, key, code) = (hashed(&app, passphrase).await?, secret(), new_code());
    let recovered = app
        .store
        .recover_shelf(&shelf, (&spent, &digest(&code)), &hash, &hash_of(&key)?)
        .await;
    recovered.map_err(ShelfRefusal::WrongRecoveryCode.on(store::Error::Missing))?;
    Ok(Json(Recovered { key, code }))
}
