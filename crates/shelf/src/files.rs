//! A deck or a book as a file to save.

use decks::{Photos, bundle, sheet};
use language::Lang;
use print::{Options, Paper, Pdf};
use serde::Deserialize;

use store::Store;
use story::{BadInput, require};

use crate::work::Work;
use crate::{Error, Refusal};

const LONGEST_DATE: usize = 40;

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

/// It has no name, so no title ever goes in a header.
pub struct File {
    pub bytes: Vec<u8>,
    pub media_type: &'static str,
    /// The characters that a PDF could not show.
    pub missing: Vec<String>,
}

pub async fn make(store: &Store, mut work: Work, wanted: Wanted) -> Result<File, Error> {
    let mut photos = Photos::new();
    if let Format::Pdf | Format::Veillee = wanted.format {
        for id in work.photos() {
            photos.extend(
                store
                    .picture(&id)
                    .await?
                    .map(|jpeg| (id.as_str().into(), jpeg)),
            );
        }
    }
    let media_type = match wanted.format {
        Format::Pdf => "application/pdf",
        Format::Txt => "text/plain; charset=utf-8",
        Format::Csv => "text/csv; charset=utf-8",
        Format::Veillee => "application/zip",
    };
    let (bytes, missing) = write(work, &photos, wanted)?;
    Ok(File {
        bytes,
        media_type,
        missing,
    })
}

/// The file, and the characters that it could not show.
fn write(work: Work, photos: &Photos, wanted: Wanted) -> Result<(Vec<u8>, Vec<String>), Error> {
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
            require(!own.cards.is_empty(), Refusal::EmptyDeck)?;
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
        (Work::Book(book), Format::Pdf) => book.printed(chapter, date)?.pdf(photos, paper),
        (Work::Book(book), Format::Txt) => {
            // Without a byte-order mark, old editors garble the accents.
            let text = format!("\u{feff}{}", book.printed(chapter, date)?.text());
            return Ok((text.into_bytes(), Vec::new()));
        }
        _ => {
            return Err(BadInput::malformed(
                "a deck is pdf, csv or veillee; a story is pdf or txt",
            )
            .into());
        }
    };
    let Pdf { bytes, missing } = pdf?;
    Ok((bytes, missing))
}
