//! A story's voices and drawings. A table's devices and a shelf's owner have the same four routes.

use std::collections::HashMap;
use std::io::{BufReader, Read};
use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use rules::Seat;
use serde::Deserialize;
use store::NewMedium;
use story::{Medium, MediumId, MediumKind, Spot, StoryId, TokenHash, require};

use super::extract::{Keyed, Path, Query, Visitor, header};
use super::spool::{Spool, with_large_body, with_picture};
use super::{Answer, App, answer};
use crate::media::{Album, ListedMedium};
use crate::problem::{MediaRefusal, ShelfRefusal};
use crate::{Core, Problem};

const MOST_SOUND_BYTES: u64 = 2 * sound::MOST_SAMPLES as u64;

#[derive(Deserialize)]
struct Named {
    id: MediumId,
}

#[derive(Deserialize)]
struct Placing {
    kind: MediumKind,
    spot: Spot,
    seat: Option<Seat>,
    at: Option<i64>,
    /// A drawing always does.
    #[serde(default)]
    replace: bool,
}

pub(super) fn starter() -> Router<Arc<Core>> {
    Router::new().route("/api/tables/{code}/media/{story}", get(list))
}

pub(super) fn routes() -> Router<Arc<Core>> {
    let one = get(read).put(put).delete(remove);
    starter()
        .route("/api/tables/{code}/media/{story}/{id}", one.clone())
        .route("/api/shelf/media/{story}", get(list))
        .route("/api/shelf/media/{story}/{id}", one)
}

pub(super) fn visit_types(types: &mut impl ts_rs::TypeVisitor) {
    types.visit::<ListedMedium>();
    types.visit::<Medium>();
}

impl FromRequestParts<Arc<Core>> for Album {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, core: &Arc<Core>) -> Result<Self, Problem> {
        let Path(path) = Path::<HashMap<String, String>>::from_request_parts(parts, core).await?;
        let story = StoryId::from(path["story"].as_str());
        let Some(code) = path.get("code") else {
            let Keyed(owner) = Keyed::from_request_parts(parts, core).await?;
            return Self::on_shelf(&owner, story).await;
        };
        let device = (code.parse()?, TokenHash::of(header(parts, "table-token"))?);
        let Visitor(address) = Visitor::from_request_parts(parts, core).await?;
        core.require_table(address, device.0).await?;
        Self::at_table(core, device, story).await
    }
}

async fn list(album: Album) -> Json<Vec<ListedMedium>> {
    Json(album.media)
}

async fn read(
    State(core): App,
    Path(Named { id }): Path<Named>,
    album: Album,
) -> Result<Response, Problem> {
    let kind = album.find(&id)?.medium.kind;
    let bytes = core
        .store
        .medium(&id)
        .await?
        .ok_or(MediaRefusal::NoSuchMedium)?;
    Ok(([(CONTENT_TYPE, kind.media_type())], bytes).into_response())
}

async fn remove(State(core): App, Path(Named { id }): Path<Named>, album: Album) -> Answer<()> {
    require(album.find(&id)?.removable, MediaRefusal::NotAllowed)?;
    answer(core.store.withdraw_medium(&id).await)
}

async fn put(
    State(core): App,
    Path(Named { id }): Path<Named>,
    Query(placing): Query<Placing>,
    album: Result<Album, Problem>,
    body: Request,
) -> Answer<Medium> {
    let Placing {
        kind,
        spot,
        seat,
        at,
        replace,
    } = placing;
    require(
        id.is_well_formed(),
        Problem::malformed("an id is 32 hexadecimal digits"),
    )?;
    require(
        spot.is_well_formed(),
        Problem::malformed("a spot is 1 to 64 ASCII characters"),
    )?;
    let is_voice = kind == MediumKind::Voice;
    if let Some(listed) = album.as_ref().ok().and_then(|album| album.find(&id).ok()) {
        return Ok(Json(listed.medium.clone()));
    }
    let album = album?;
    require(!is_voice || core.settings.voices, MediaRefusal::SwitchedOff)?;
    let (maker, story, others) = (album.maker(kind, seat)?, album.story, album.media);
    let replaced = others
        .into_iter()
        .filter(|old| old.removable && (replace || !is_voice));
    let replaced = replaced.filter(|old| old.medium.kind == kind && old.medium.spot == spot);
    let replaces = replaced.map(|old| old.medium.id).collect();
    let (bytes, millis) = receive(&core, kind, body).await?;
    let (date, size) = (core.platform.date(), bytes.len() as u32);
    let medium = Medium {
        id,
        kind,
        spot,
        seat,
        at: at.unwrap_or(date),
        millis,
        size,
    };
    let new = NewMedium {
        story,
        medium: medium.clone(),
        bytes,
        maker,
        replaces,
    };
    core.store
        .add_medium(new, date, core.shelves.quota)
        .await??;
    Ok(Json(medium))
}

/// What is to be stored of a body, and how long it lasts.
async fn receive(core: &Core, kind: MediumKind, body: Request) -> Result<(Vec<u8>, u32), Problem> {
    if kind == MediumKind::Drawing {
        let drawing = async |file: &[u8]| Ok((pictures::drawing(file)?, 0));
        return with_picture(core, body, pictures::MAX_DRAWING_BYTES, drawing).await;
    }
    let voice = with_large_body(core, body, MOST_SOUND_BYTES, async |body| {
        Ok(sound::keep(&samples(body)?)?)
    });
    match voice.await {
        Ok(voice) => Ok((voice.mp3, voice.millis)),
        Err(Problem::Shelf {
            refusal: ShelfRefusal::Owner(shelf::Refusal::FileTooLarge { .. }),
        }) => Err(sound::Refusal::TOO_LONG.into()),
        Err(problem) => Err(problem),
    }
}

fn samples(mut body: Spool) -> std::io::Result<Vec<i16>> {
    let mut samples = vec![0; body.length as usize / 2];
    body.file().rewind()?;
    let mut bytes = BufReader::new(body.file());
    for sample in &mut samples {
        let mut pair = [0; 2];
        bytes.read_exact(&mut pair)?;
        *sample = i16::from_le_bytes(pair);
    }
    Ok(samples)
}
