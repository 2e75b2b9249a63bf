//! A deck or a book as a file to save.

use std::io::{Seek, Write};

use decks::{Photos, bundle, sheet};
use language::Lang;
use print::{Asset, Edition, Layout, Options, Paper, Pdf, StoryMedia};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use store::Store;
use story::{BadInput, PictureId, StoryId, require};

use crate::reading::Reading;
use crate::{Error, OwnCards, Refusal};

const PDF: &str = "application/pdf";

#[derive(Deserialize)]
pub struct Wanted {
    format: Format,
    /// Of a deck's cards. A story has its own.
    #[serde(default)]
    lang: Lang,
    #[serde(default)]
    paper: Paper,
    #[serde(default)]
    low_ink: bool,
    /// Of a book's PDF.
    #[serde(default)]
    layout: Layout,
    /// One story of a book, from 0.
    chapter: Option<usize>,
    /// The same by its id, which still names the right child once the book has gained a story.
    story: Option<StoryId>,
    /// As it is to be printed: only the reader's device knows their time zone.
    date: Option<String>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Format {
    Pdf,
    Txt,
    Html,
    Epub,
    Csv,
    Veillee,
}

/// It has no name, so no title ever goes in a header.
pub struct File {
    /// What is left to write of it.
    pub bytes: Vec<u8>,
    pub media_type: &'static str,
    /// The characters that a PDF could not show.
    pub missing: Vec<String>,
}

impl File {
    fn of(media_type: &'static str, bytes: Vec<u8>) -> Self {
        let missing = Vec::new();
        Self {
            bytes,
            media_type,
            missing,
        }
    }
}

impl From<Pdf> for File {
    fn from(Pdf { bytes, missing }: Pdf) -> Self {
        Self {
            missing,
            ..Self::of(PDF, bytes)
        }
    }
}

pub async fn of_deck(store: &Store, own: OwnCards, wanted: Wanted) -> Result<File, Error> {
    let Wanted {
        lang,
        paper,
        low_ink,
        ..
    } = wanted;
    let photos = photos(store, PictureId::all_on(&own.cards));
    match wanted.format {
        Format::Csv => Ok(File::of(
            "text/csv; charset=utf-8",
            sheet::write(&own.deck(), lang),
        )),
        Format::Veillee => {
            let zip = bundle::write(&own.title, &own.deck(), &photos.await?);
            Ok(File::of("application/zip", zip))
        }
        Format::Pdf => {
            require(!own.cards.is_empty(), Refusal::EmptyDeck)?;
            let options = Options {
                lang,
                paper,
                low_ink,
            };
            Ok(print::game(&own.deck(), &photos.await?, options)?.into())
        }
        _ => Err(BadInput::malformed("a deck is pdf, csv or veillee").into()),
    }
}

/// A format that has the voices goes into `file` as it is made, so that only one of them is ever in memory.
pub async fn of_book(
    store: &Store,
    Reading {
        mut book,
        media,
        changed_at,
    }: Reading,
    wanted: Wanted,
    file: impl Write + Seek,
) -> Result<File, Error> {
    let only = match &wanted.story {
        Some(id) => {
            let position = book.chapters.iter().position(|chapter| chapter.id == *id);
            Some(position.ok_or(Refusal::NoSuchItem)?)
        }
        None => wanted.chapter,
    };
    let chosen = (0..)
        .zip(&book.chapters)
        .filter(|(at, _)| only.is_none_or(|only| only == *at));
    let stories = String::from_iter(chosen.map(|(_, chapter)| chapter.id.as_str()));
    let on_cards = PictureId::all_on(book.cards().map(|card| &*card));
    let book = book.printed(media, only, wanted.date)?;
    let fetch = async |asset: Asset<'_>| match asset {
        Asset::Photo(hash) => Ok::<_, Error>(store.picture(&hash.into()).await?),
        Asset::Medium(id) => Ok(store.medium(&id.into()).await?),
    };
    match wanted.format {
        Format::Html => {
            book.html(file, fetch).await?;
            Ok(File::of("text/html; charset=utf-8", Vec::new()))
        }
        Format::Epub => {
            let id = hex::encode(&Sha256::digest(stories)[..16]);
            book.epub(file, &Edition { id, changed_at }, fetch).await?;
            Ok(File::of("application/epub+zip", Vec::new()))
        }
        Format::Pdf => {
            let mut photos = photos(store, on_cards).await?;
            let places = book.media.iter().flat_map(StoryMedia::all);
            for id in places.filter_map(|media| media.drawing.as_ref()) {
                photos.extend(
                    fetch(Asset::Medium(id))
                        .await?
                        .map(|jpeg| (id.clone(), jpeg)),
                );
            }
            Ok(book.pdf(&photos, wanted.paper, wanted.layout)?.into())
        }
        Format::Txt => {
            // Without a byte-order mark, old editors garble the accents.
            let text = format!("\u{feff}{}", book.text());
            Ok(File::of("text/plain; charset=utf-8", text.into()))
        }
        _ => Err(BadInput::malformed("a story is pdf, html, epub or txt").into()),
    }
}

/// Those of them that are stored.
pub async fn photos(store: &Store, ids: Vec<PictureId>) -> Result<Photos, Error> {
    let mut photos = Photos::new();
    for id in ids {
        photos.extend(
            store
                .picture(&id)
                .await?
                .map(|jpeg| (id.as_str().into(), jpeg)),
        );
    }
    Ok(photos)
}
