//! A shelf, out to a file and back.

use std::sync::Arc;

use axum::Router;
use axum::extract::{Request, State};
use axum::response::Response;
use axum::routing::{get, post};
use follow::moving;
use percent_encoding::percent_decode;
use platform::Weight;
use shelf::Refusal;
use shelf::access::prove;
use shelf::archive::{Packing, Unpacked, Unpacking, seal};

use super::access::Guesser;
use super::extract::{Body, Channel, Keyed, Unlocked};
use super::spool::{Written, send, with_large_body};
use super::{Answer, App, answer};
use crate::{Core, Problem, ScratchFile};

pub(super) fn routes() -> Router<Arc<Core>> {
    Router::new()
        .route("/api/shelf/archive", get(export_works).post(import))
        .route("/api/shelf/whole-archive", post(export_all))
}

fn written(media_type: &'static str, damaged: usize) -> Written {
    let headers = Vec::from_iter((damaged > 0).then_some(("left-out", damaged as u32)));
    Written {
        media_type,
        headers,
    }
}

async fn export_works(State(core): App, Keyed(owner): Keyed) -> Result<Response, Problem> {
    let weight = Weight::reading(owner.shelf.size);
    send(&core, weight, async move |file: &mut dyn ScratchFile| {
        Ok(written(
            "application/zip",
            Packing::new(&owner, file).finish().await?,
        ))
    })
    .await
}

async fn export_all(
    State(core): App,
    Keyed(owner): Keyed,
    Unlocked(records): Unlocked,
    guesser: Guesser,
    Body(passphrase): Body<String>,
) -> Result<Response, Problem> {
    prove(&owner, passphrase.clone(), guesser).await?;
    let (mut plain, weight) = (core.hosting.scratch(), Weight::reading(owner.shelf.size));
    send(&core, weight, async move |file: &mut dyn ScratchFile| {
        let damaged = moving::export(&owner, &records, &mut plain).await?;
        seal::seal(&mut plain, file, &passphrase, &*owner.shelves.platform)?;
        Ok(written("application/octet-stream", damaged))
    })
    .await
}

async fn import(
    State(core): App,
    Keyed(owner): Keyed,
    channel: Channel,
    body: Request,
) -> Answer<Unpacked> {
    let passphrase = body.headers().get("archive-passphrase");
    let passphrase = passphrase.map(|typed| {
        percent_decode(typed.as_bytes())
            .decode_utf8_lossy()
            .into_owned()
    });
    if passphrase.is_some() {
        channel.require_private()?;
    }
    let (hosting, max_bytes) = (core.hosting.clone(), core.shelves.quota.shelf);
    with_large_body(&core, body, max_bytes, async move |mut body| {
        if !seal::is_sealed(body.file())? {
            return answer(Unpacking::open(&owner, body.file())?.import().await);
        }
        let passphrase = passphrase.ok_or(shelf::Error::from(Refusal::ArchiveSealed))?;
        let mut plain = hosting.scratch();
        seal::unseal(body.file(), &mut plain, &passphrase)?;
        answer(moving::import(&owner, &mut plain, &passphrase).await)
    })
    .await
}
