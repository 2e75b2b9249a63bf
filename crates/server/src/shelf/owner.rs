//! Who is asking: the owner of a shelf, or the holder of a link.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use store::{Item, Shelf};

use super::ShelfRefusal;
use crate::app::App;
use crate::problem::Problem;
use crate::token::TokenHash;

/// A request whose `Shelf-Key` header opens a shelf. `Authorization` is left to a proxy.
#[derive(Clone)]
pub(crate) struct Owner {
    pub app: Arc<App>,
    pub shelf: Shelf,
    /// The key's hash.
    pub key: String,
}

/// What a request's `Shelf-Link` header leads to. In the path, the secret would reach a proxy's log.
pub(super) struct Linked(pub Item);

/// 128 random bits: a key, a link or an id.
pub(crate) fn secret() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

/// Whether it has the form of a [`secret`].
pub(crate) fn is_id(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

pub(super) fn hash_of(key: &str) -> Result<String, Problem> {
    let hash = TokenHash::of(key).map_err(|_| ShelfRefusal::NoShelf)?;
    Ok(hash.hex())
}

fn header<'a>(parts: &'a Parts, name: &str) -> &'a str {
    let value = parts
        .headers
        .get(name)
        .and_then(|value| value.to_str().ok());
    value.unwrap_or_default()
}

impl FromRequestParts<Arc<App>> for Owner {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let key = hash_of(header(parts, "shelf-key"))?;
        let shelf = app.store.shelf_with_key(&key).await?;
        Ok(Self {
            app: app.clone(),
            shelf: shelf.ok_or(ShelfRefusal::NoShelf)?,
            key,
        })
    }
}

impl FromRequestParts<Arc<App>> for Linked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let item = app.store.linked_item(header(parts, "shelf-link")).await?;
        Ok(Self(item.ok_or(ShelfRefusal::NoSuchLink)?))
    }
}
