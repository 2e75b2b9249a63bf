//! A deck or a story as a file to save.

use std::io::Write;
use std::sync::Arc;

use axum::extract::State;
use axum::http::HeaderValue;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_LENGTH, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use decks::{Photos, bundle, sheet};
use language::Lang;
use print::{Options, Paper, Pdf};
use serde::Deserialize;

use super::ShelfRefusal;
use super::deck::OwnCards;
use super::owner::{Linked, Owner};
use super::spool::{Spool, failed};
use super::work::Work;
use crate::app::App;
use crate::heavy::wait;
use crate::http::{Path, Query};
use crate::problem::{Problem, require};

const MOST_MISSING_NAMED: usize = 10;
const LONGEST_DATE: usize = 40;

#[derive(Deserialize)]
pub(super) struct Wanted {
    format: Format,
    /// Of a deck's cards. A story has its own.
    #[serde(default)]
    lang: Lang,
    #[serde(default)]
    paper: Paper,
    #[serde(default)]
    low_ink: bool,
    /// One story of a book, from 0.
    chapter: Option<usize>,
    /// As it is to be printed: only the reader's device knows their time zone.
    date: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Pdf,
    Txt,
    Csv,
    Veillee,
}

pub(super) async fn own(
    owner: Owner,
    Path(id): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let item = owner.item(&id).await?;
    send(owner.app, Work::of(&item)?, wanted).await
}

pub(super) async fn shared(
    State(app): State<Arc<App>>,
    Linked(item): Linked,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    send(app, Work::of(&item)?, wanted).await
}

pub(super) async fn built_in(
    State(app): State<Arc<App>>,
    Path(name): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Problem> {
    let decks::Deck { game, cards } = decks::built_in(&name).ok_or(Problem::NoSuchDeck)?.clone();
    let title = game.title().to_owned();
    send(app, Work::Deck(OwnCards { title, game, cards }), wanted).await
}

/// The page names the file, so no title ever goes in a header.
pub(crate) fn download(spool: Spool, media_type: &'static str) -> Result<Response, Problem> {
    let (body, length) = spool.into_body()?;
    let headers = [
        (CONTENT_TYPE, media_type),
        (CONTENT_DISPOSITION, "attachment"),
    ];
    Ok((headers, [(CONTENT_LENGTH, length)], body).into_response())
}

/// Tells the page which characters a PDF could not show.
pub(crate) fn name_missing(mut response: Response, missing: &[String]) -> Response {
    let characters = missing.iter().flat_map(|text| text.chars());
    for character in characters.take(MOST_MISSING_NAMED) {
        let code_point = HeaderValue::from(u32::from(character));
        response
            .headers_mut()
            .append("missing-character", code_point);
    }
    response
}

pub(crate) fn unprintable(error: print::Error) -> ShelfRefusal {
    tracing::error!(%error, "a PDF failed");
    ShelfRefusal::WorkFailed
}

async fn send(app: Arc<App>, work: Work, wanted: Wanted) -> Result<Response, Problem> {
    let (mut spool, store) = (Spool::new(&app).await?, app.store.clone());
    let making = app.heavy.run(move || {
        let (mut work, mut photos) = (work, Photos::new());
        if let Format::Pdf | Format::Veillee = wanted.format {
            for id in work.photos() {
                photos.extend(wait(store.picture(&id))?.map(|jpeg| (id, jpeg)));
            }
        }
        let media_type = match wanted.format {
            Format::Pdf => "application/pdf",
            Format::Txt => "text/plain; charset=utf-8",
            Format::Csv => "text/csv; charset=utf-8",
            Format::Veillee => "application/zip",
        };
        let (bytes, missing) = write(work, &photos, wanted)?;
        spool.file.write_all(&bytes).map_err(failed)?;
        Ok(name_missing(download(spool, media_type)?, &missing))
    });
    making.await
}

/// The file, and the characters that it could not show.
fn write(work: Work, photos: &Photos, wanted: Wanted) -> Result<(Vec<u8>, Vec<String>), Problem> {
    let Wanted {
        format,
        lang,
        paper,
        low_ink,
        chapter,
        date,
    } = wanted;
    let date = date.map(|date| date.chars().take(LONGEST_DATE).collect());
    let pdf = match (work, format) {
        (Work::Deck(own), Format::Csv) => return Ok((sheet::write(&own.deck(), lang), Vec::new())),
        (Work::Deck(own), Format::Veillee) => {
            return Ok((bundle::write(&own.title, &own.deck(), photos), Vec::new()));
        }
        (Work::Deck(own), Format::Pdf) => {
            require(!own.cards.is_empty(), ShelfRefusal::EmptyDeck.into())?;
            print::game(
                &own.deck(),
                photos,
                Options {
                    lang,
                    paper,
                    low_ink,
                },
            )
        }
        (Work::Story(story), Format::Pdf) => story.book(chapter, date)?.pdf(photos, paper),
        (Work::Story(story), Format::Txt) => {
            // Without a byte-order mark, old editors garble the accents.
            let text = format!("\u{feff}{}", story.book(chapter, date)?.text());
            return Ok((text.into_bytes(), Vec::new()));
        }
        _ => {
            return Err(Problem::malformed(
                "a deck is pdf, csv or veillee; a story is pdf or txt",
            ));
        }
    };
    let Pdf { bytes, missing } = pdf.map_err(unprintable)?;
    Ok((bytes, missing))
}
