//! A deck or a book as a file to save.

use std::io::{Seek, Write};

use decks::{Photos, bundle, sheet};
use language::Lang;
use platform::Weight;
use print::{Asset, Edition, Layout, Options, Paper, Pdf, StoryMedia};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use store::{Item, ItemKind, Store};
use story::{BadInput, PictureId, StoryId, require};

use crate::reading::{Reading, Way};
use crate::{Error, OwnCards, Refusal};

const PDF: &str = "application/pdf";
/// A PDF is made in memory, where each picture is held about four times. So its pictures are shrunk
/// to weigh no more than this in all, which takes several hundred of them.
const PICTURES_IN_A_PDF: u64 = 60_000_000;
/// About what a picture or a voice weighs, and what a card takes while it is being drawn.
const A_PICTURE: u64 = 200_000;
const A_GRAINY_PICTURE: u64 = 500_000;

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

/// A file that is yet to be written.
pub struct Export {
    source: Source,
    wanted: Wanted,
    cards: u64,
    pictures: u64,
    voices: u64,
}

enum Source {
    Deck(OwnCards),
    Book(Reading),
}

impl Export {
    pub async fn of(store: &Store, item: &Item, way: Way, wanted: Wanted) -> Result<Self, Error> {
        if item.entry.kind == ItemKind::Deck {
            return Ok(Self::of_deck(OwnCards::of(item)?, wanted));
        }
        let mut reading = Reading::of(store, item, way).await?;
        let photos = PictureId::all_on(reading.book.cards().map(|card| &*card)).len();
        let drawings = reading.places().filter(|media| media.drawing.is_some());
        Ok(Self {
            pictures: (photos + drawings.count()) as u64,
            voices: reading.places().flat_map(|media| &media.voices).count() as u64,
            cards: reading.book.cards().count() as u64,
            source: Source::Book(reading),
            wanted,
        })
    }

    pub fn of_deck(deck: OwnCards, wanted: Wanted) -> Self {
        Self {
            cards: deck.cards.len() as u64,
            pictures: PictureId::all_on(&deck.cards).len() as u64,
            voices: 0,
            source: Source::Deck(deck),
            wanted,
        }
    }

    pub fn weight(&self) -> Weight {
        match self.wanted.format {
            Format::Csv | Format::Txt => Weight::Brief,
            Format::Pdf => {
                let pictures = (self.pictures * A_GRAINY_PICTURE).min(PICTURES_IN_A_PDF);
                Weight::holding(self.cards * A_PICTURE / 3 + pictures * 9 / 2)
            }
            _ => Weight::reading((self.pictures + self.voices) * A_PICTURE),
        }
    }

    /// All but a PDF go into `file` as they are made, so that only one picture or voice is ever in memory.
    pub async fn write(self, store: &Store, file: impl Write + Seek) -> Result<File, Error> {
        let share = (PICTURES_IN_A_PDF / self.pictures.max(1)) as usize;
        match self.source {
            Source::Deck(deck) => of_deck(store, deck, self.wanted, share, file).await,
            Source::Book(book) => of_book(store, book, self.wanted, share, file).await,
        }
    }
}

/// `share` is the most that one picture may weigh in a PDF.
async fn of_deck(
    store: &Store,
    own: OwnCards,
    wanted: Wanted,
    share: usize,
    file: impl Write + Seek,
) -> Result<File, Error> {
    let Wanted {
        lang,
        paper,
        low_ink,
        ..
    } = wanted;
    let on_cards = PictureId::all_on(&own.cards);
    match wanted.format {
        Format::Csv => Ok(File::of(
            "text/csv; charset=utf-8",
            sheet::write(&own.deck(), lang),
        )),
        Format::Veillee => {
            let mut zip = bundle::Writer::begin(file, &own.title, &own.deck())?;
            for id in on_cards {
                if let Some(jpeg) = store.picture(&id).await? {
                    zip.add_photo(id.as_str(), &jpeg)?;
                }
            }
            zip.finish()?;
            Ok(File::of("application/zip", Vec::new()))
        }
        Format::Pdf => {
            require(!own.cards.is_empty(), Refusal::EmptyDeck)?;
            let options = Options {
                lang,
                paper,
                low_ink,
            };
            let photos = photos(store, on_cards, share).await?;
            Ok(print::game(&own.deck(), &photos, options)?.into())
        }
        _ => Err(BadInput::malformed("a deck is pdf, csv or veillee").into()),
    }
}

async fn of_book(
    store: &Store,
    Reading {
        mut book,
        media,
        changed_at,
    }: Reading,
    wanted: Wanted,
    share: usize,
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
            let mut photos = photos(store, on_cards, share).await?;
            let places = book.media.iter().flat_map(StoryMedia::all);
            for id in places.filter_map(|media| media.drawing.as_ref()) {
                photos.extend(
                    fetch(Asset::Medium(id))
                        .await?
                        .map(|jpeg| (id.clone(), pictures::within(jpeg, share))),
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

/// Those of them that are stored, each in `share` bytes at most.
pub async fn photos(store: &Store, ids: Vec<PictureId>, share: usize) -> Result<Photos, Error> {
    let mut photos = Photos::new();
    for id in ids {
        photos.extend(
            store
                .picture(&id)
                .await?
                .map(|jpeg| (id.as_str().into(), pictures::within(jpeg, share))),
        );
    }
    Ok(photos)
}
