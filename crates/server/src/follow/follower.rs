//! Who may reach the follow-up: a key to a shelf that has a passphrase, unless that key is locked.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::extract::rejection::JsonRejection;
use axum::http::request::Parts;
use store::FollowKind;

use crate::app::App;
use crate::http::Visitor;
use crate::problem::{Problem, require};
use crate::shelf::{Owner, ShelfRefusal};

/// One shelf's follow-up. As an extractor, it is the guard of every route.
#[derive(Clone)]
pub(crate) struct Follower {
    pub app: Arc<App>,
    /// The shelf's id.
    pub shelf: String,
}

impl FromRequestParts<Arc<App>> for Follower {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Problem> {
        let Owner { app, shelf, key } = Owner::from_request_parts(parts, app).await?;
        require(
            shelf.passphrase.is_some(),
            ShelfRefusal::NeedsPassphrase.into(),
        )?;
        require(
            !app.store.is_locked(&key).await?,
            ShelfRefusal::Locked.into(),
        )?;
        let shelf = shelf.id;
        Ok(Self { app, shelf })
    }
}

/// Any game of La Fabrique asks for this, so a shelf that follows nobody is left alone.
pub(super) async fn lock(Owner { app, shelf, key }: Owner) -> Result<Json<bool>, Problem> {
    let children = app.store.follow_rows(&shelf.id, FollowKind::Child, None);
    let follows = !children.await?.is_empty();
    if follows {
        app.store.set_locked(&key, true).await?;
    }
    Ok(Json(follows))
}

pub(super) async fn unlock(
    owner: Owner,
    Visitor(address): Visitor,
    passphrase: Result<Json<String>, JsonRejection>,
) -> Result<Json<()>, Problem> {
    owner.prove(address, passphrase?.0).await?;
    Ok(Json(owner.app.store.set_locked(&owner.key, false).await?))
}
