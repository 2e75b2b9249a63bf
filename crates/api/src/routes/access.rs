//! Getting a shelf, and opening it from another device.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::request::Parts;
use axum::routing::{get, post, put};
use axum::{Json, Router};
use follow::lock;
use serde::Serialize;
use shelf::access::{self, Credentials, Guesses, ShelfKey};
use shelf::recovery::{self, Recovered, Recovery};
use store::BinKind;
use story::require;
use ts_rs::TS;

use super::extract::{Body, Channel, Keyed, Visitor};
use super::{Answer, App, answer};
use crate::problem::ShelfRefusal;
use crate::{Core, Occasion, Problem};

#[derive(Serialize, TS)]
struct ShelfView {
    name: Option<String>,
    #[ts(type = "number")]
    bytes: u64,
    #[ts(type = "number")]
    max_bytes: u64,
    /// For links, as in a table's greeting.
    public_url: Option<String>,
    network_url: Option<String>,
    /// When the host last backed everything up by itself.
    #[ts(type = "number | null")]
    backed_up_at: Option<i64>,
    /// Whether some of the host's data has been found damaged.
    damaged: bool,
    /// How many decks, books and tables are in its bin.
    in_bin: usize,
}

/// Whoever is typing a passphrase or a code, which must not have come in clear.
pub(super) struct Guesser(Arc<Core>, IpAddr);

impl FromRequestParts<Arc<Core>> for Guesser {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        Channel::from_request_parts(parts, core)
            .await?
            .require_private()?;
        Ok(Self::at(
            core,
            Visitor::from_request_parts(parts, core).await?,
        ))
    }
}

impl Guesser {
    pub fn at(core: &Arc<Core>, Visitor(address): Visitor) -> Self {
        Self(core.clone(), address)
    }
}

impl Guesses for Guesser {
    fn per_minute(&self) -> u32 {
        self.0.wrong_passphrases.per_minute
    }

    fn allows(&self) -> bool {
        self.0.wrong_passphrases.allows(self.1)
    }

    fn count(&self) -> bool {
        self.0.wrong_passphrases.count(self.1)
    }
}

pub(super) fn starter() -> Router<Arc<Core>> {
    Router::new().route("/api/shelf", post(create))
}

pub(super) fn routes() -> Router<Arc<Core>> {
    starter()
        .route("/api/shelf", get(describe))
        .route("/api/shelf/name", put(protect))
        .route("/api/shelf/recovery-code", post(renew))
        .route("/api/shelf/recovery", post(recover))
        .route("/api/shelf/key", post(open).put(replace_key).delete(close))
        .route("/api/shelf/merge", post(merge))
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ShelfView>();
    types.visit::<ShelfKey>();
    types.visit::<Credentials>();
    types.visit::<Recovery>();
    types.visit::<Recovered>();
}

async fn create(State(core): App, Visitor(address): Visitor) -> Answer<ShelfKey> {
    let per_minute = core.new_shelves.per_minute;
    require(
        core.new_shelves.count(address),
        ShelfRefusal::TooManyNewShelves { per_minute },
    )?;
    answer(access::create(&core.shelves).await)
}

async fn describe(State(core): App, Keyed(owner): Keyed) -> Answer<ShelfView> {
    let backups = core.hosting.backups().map(|backups| backups.list());
    let last = backups
        .unwrap_or_default()
        .into_iter()
        .find(|backup| backup.occasion != Occasion::Salvaged);
    let bin = core.store.bin_of(&owner.shelf.id).await?;
    Ok(Json(ShelfView {
        backed_up_at: last.map(|backup| backup.at),
        damaged: core.store.has_met_damage(),
        in_bin: bin
            .iter()
            .filter(|binned| binned.kind != BinKind::Record)
            .count(),
        name: owner.shelf.name,
        bytes: owner.shelf.size,
        max_bytes: core.shelves.quota.shelf,
        public_url: core.settings.public_url.clone(),
        network_url: core.hosting.network_url(),
    }))
}

async fn protect(
    Keyed(owner): Keyed,
    guesser: Guesser,
    Body(credentials): Body<Credentials>,
) -> Answer<()> {
    lock::require_no_code_due(&owner).await?;
    answer(access::protect(&owner, credentials, guesser).await)
}

async fn open(
    State(core): App,
    present: Result<Keyed, Problem>,
    guesser: Guesser,
    Body(credentials): Body<Credentials>,
) -> Answer<ShelfKey> {
    let present = present.ok().map(|Keyed(owner)| owner);
    answer(access::open(&core.shelves, present, credentials, guesser).await)
}

async fn replace_key(Keyed(owner): Keyed, Body(key): Body<String>) -> Answer<()> {
    answer(access::replace_key(&owner, &key).await)
}

async fn merge(Keyed(owner): Keyed, Body(key): Body<String>) -> Answer<()> {
    answer(access::merge(&owner, &key).await)
}

async fn close(Keyed(owner): Keyed) -> Answer<()> {
    answer(access::close(&owner).await)
}

async fn renew(
    Keyed(owner): Keyed,
    guesser: Guesser,
    Body(passphrase): Body<String>,
) -> Answer<String> {
    lock::require_no_code_due(&owner).await?;
    answer(recovery::renew(&owner, passphrase, guesser).await)
}

async fn recover(
    State(core): App,
    guesser: Guesser,
    Body(request): Body<Recovery>,
) -> Answer<Recovered> {
    answer(recovery::recover(&core.shelves, request, guesser).await)
}
