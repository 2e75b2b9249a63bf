//! Axum's extractors refuse in plain text. These refuse with a problem, as every route must.

use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;

use axum::Json;
use axum::extract::{self, FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use serde::de::DeserializeOwned;

use follow::Records;
use shelf::Owner;
use store::Item;
use story::require;

use crate::{Core, Problem};

pub(crate) struct Path<T>(pub T);

pub(crate) struct Query<T>(pub T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        match extract::Path::from_request_parts(parts, state).await {
            Ok(extract::Path(value)) => Ok(Self(value)),
            Err(fault) => Err(Problem::malformed(fault.body_text())),
        }
    }
}

impl<T: DeserializeOwned, S: Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        match extract::Query::try_from_uri(&parts.uri) {
            Ok(extract::Query(value)) => Ok(Self(value)),
            Err(fault) => Err(Problem::malformed(fault.body_text())),
        }
    }
}

/// A body of JSON.
pub(crate) struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        match Json::from_request(request, state).await {
            Ok(Json(value)) => Ok(Self(value)),
            Err(fault) if fault.status() == StatusCode::PAYLOAD_TOO_LARGE => Err(Problem::TOO_LONG),
            Err(fault) => Err(Problem::malformed(fault.body_text())),
        }
    }
}

/// The address that a request is counted against. A host that has several visitors puts it among
/// the request's extensions.
#[derive(Clone, Copy)]
pub struct Visitor(pub IpAddr);

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        let alone = Self(Ipv4Addr::LOCALHOST.into());
        Ok(parts.extensions.get().copied().unwrap_or(alone))
    }
}

/// How a request has come. A host that is reached over a network puts it among the request's extensions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Channel {
    /// It has crossed no network.
    #[default]
    Local,
    Encrypted,
    /// Anyone on the way may have read it.
    Clear,
}

impl Channel {
    fn of(parts: &Parts) -> Self {
        parts.extensions.get().copied().unwrap_or_default()
    }

    pub(crate) fn require_private(self) -> Result<(), Problem> {
        require(self != Self::Clear, Problem::NeedsHttps)
    }
}

impl<S: Sync> FromRequestParts<S> for Channel {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Problem> {
        Ok(Self::of(parts))
    }
}

/// A request whose `Shelf-Key` header opens a shelf. `Authorization` is left to a proxy.
pub(crate) struct Keyed(pub Owner);

/// The same, though the shelf may be in the bin.
pub(crate) struct OnceKeyed(pub Owner);

/// A request with the `Operator-Key`, from a device that is not locked against children.
pub(crate) struct Operator;

/// What a request's `Shelf-Link` header leads to. In the path, the secret would reach a proxy's log.
pub(crate) struct Linked(pub Item);

/// A request whose key opens a follow-up too.
pub(crate) struct Unlocked(pub Records);

pub(super) fn header<'a>(parts: &'a Parts, name: &str) -> &'a str {
    let value = parts
        .headers
        .get(name)
        .and_then(|value| value.to_str().ok());
    value.unwrap_or_default()
}

impl FromRequestParts<Arc<Core>> for Keyed {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        let OnceKeyed(owner) = OnceKeyed::from_request_parts(parts, core).await?;
        owner.require_out_of_bin().await?;
        Ok(Self(owner))
    }
}

impl FromRequestParts<Arc<Core>> for OnceKeyed {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        let owner = core.shelves.owner(header(parts, "shelf-key")).await?;
        if owner.shelf.name.is_some() {
            Channel::of(parts).require_private()?;
        }
        Ok(Self(owner))
    }
}

impl FromRequestParts<Arc<Core>> for Operator {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        Channel::of(parts).require_private()?;
        require(
            core.is_operator(header(parts, "operator-key")),
            Problem::NotOperator,
        )?;
        if let Ok(Keyed(owner)) = Keyed::from_request_parts(parts, core).await {
            follow::lock::require_unlocked(&owner).await?;
        }
        Ok(Self)
    }
}

impl FromRequestParts<Arc<Core>> for Linked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        Ok(Self(
            core.shelves.linked(header(parts, "shelf-link")).await?,
        ))
    }
}

impl FromRequestParts<Arc<Core>> for Unlocked {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        let Keyed(owner) = Keyed::from_request_parts(parts, core).await?;
        Ok(Self(follow::lock::open(&owner).await?))
    }
}
